#pragma once

#include <cstdint>
#include <filesystem>

namespace starwake {

/// A file that was read before must be read again if its version differs.
struct FileVersion {
    std::filesystem::path path;
    std::filesystem::file_time_type modified;
    std::uintmax_t size = 0;

    /// A missing file has a version too, which differs from any that it had.
    static FileVersion of(const std::filesystem::path& file);

    /// Returns whether the file on the disk still has this version.
    bool is_current() const { return of(path) == *this; }

    friend bool operator==(const FileVersion&, const FileVersion&) = default;
};

}  // namespace starwake
