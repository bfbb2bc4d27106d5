#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <string_view>

namespace starwake::test {

std::filesystem::path source_folder();
std::filesystem::path build_folder();

/// A folder of public test files under $STARWAKE_CORPORA. Empty, with a warning that the test is skipped,
/// when the variable is unset; fails the test when the folder is missing.
std::optional<std::filesystem::path> corpus(std::string_view name);

std::string read_file(const std::filesystem::path& path);

/// An empty folder that is removed with all its contents at the end of the scope.
class ScratchFolder {
public:
    ScratchFolder();
    ScratchFolder(const ScratchFolder&) = delete;
    ScratchFolder& operator=(const ScratchFolder&) = delete;
    ~ScratchFolder();

    const std::filesystem::path& path() const { return path_; }

    /// Writes a file, making the folders on its way, and returns its full path.
    std::filesystem::path write(const std::filesystem::path& name, std::string_view bytes) const;

private:
    std::filesystem::path path_;
};

}  // namespace starwake::test
