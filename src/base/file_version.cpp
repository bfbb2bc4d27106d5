#include <starwake/base/file_version.hpp>

#include <starwake/base/folders.hpp>

namespace starwake {

FileVersion FileVersion::of(const std::filesystem::path& file) {
    std::error_code ignored;
    const FileStatus status = status_of(file, ignored);
    return {file, status.modified, status.size};
}

}  // namespace starwake
