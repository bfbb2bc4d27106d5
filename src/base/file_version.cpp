#include <starwake/base/file_version.hpp>

namespace starwake {

FileVersion FileVersion::of(const std::filesystem::path& file) {
    std::error_code ignored;
    return {file, std::filesystem::last_write_time(file, ignored), std::filesystem::file_size(file, ignored)};
}

}  // namespace starwake
