#pragma once

#include <cstdint>
#include <filesystem>

namespace starwake::platform {

/// Tells whether a file that was read before must be read again.
struct FileVersion {
    std::filesystem::path path;
    std::filesystem::file_time_type changed;
    std::uintmax_t size = 0;

    /// A missing file has a version too, which differs from any that it had.
    static FileVersion of(const std::filesystem::path& file) {
        std::error_code ignored;
        return {file, std::filesystem::last_write_time(file, ignored),
                std::filesystem::file_size(file, ignored)};
    }

    friend bool operator==(const FileVersion&, const FileVersion&) = default;
};

}  // namespace starwake::platform
