#include "support/paths.hpp"

#include <cstdlib>
#include <fstream>
#include <random>
#include <sstream>

#include "support/catch.hpp"

namespace starwake::test {

std::filesystem::path source_folder() {
    return STARWAKE_SOURCE_DIR;
}

std::filesystem::path build_folder() {
    return STARWAKE_BINARY_DIR;
}

std::optional<std::filesystem::path> corpora_folder() {
    const char* root = std::getenv("STARWAKE_CORPORA");
    if (root == nullptr || *root == '\0') return std::nullopt;
    return root;
}

std::optional<std::filesystem::path> corpus(std::string_view name) {
    const std::optional<std::filesystem::path> root = corpora_folder();
    if (!root) {
        WARN("skipped: STARWAKE_CORPORA is not set");
        return std::nullopt;
    }
    const std::filesystem::path folder = *root / name;
    if (!std::filesystem::is_directory(folder))
        FAIL("STARWAKE_CORPORA is set, but " << folder << " is missing");
    return folder;
}

std::string read_file(const std::filesystem::path& path) {
    const std::ifstream file{path, std::ios::binary};
    if (!file) FAIL("cannot read " << path);
    std::ostringstream bytes;
    bytes << file.rdbuf();
    return bytes.str();
}

ScratchFolder::ScratchFolder() {
    std::random_device entropy;
    do {
        path_ = std::filesystem::temp_directory_path() / ("starwake-test-" + std::to_string(entropy()));
    } while (!std::filesystem::create_directory(path_));
}

ScratchFolder::~ScratchFolder() {
    std::error_code ignored;
    std::filesystem::remove_all(path_, ignored);
}

std::filesystem::path ScratchFolder::write(const std::filesystem::path& name, std::string_view bytes) const {
    std::filesystem::path full = path_ / name;
    std::filesystem::create_directories(full.parent_path());
    std::ofstream{full, std::ios::binary} << bytes;
    return full;
}

}  // namespace starwake::test
