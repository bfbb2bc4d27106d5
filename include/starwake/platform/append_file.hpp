#pragma once

#include <cstdint>
#include <filesystem>
#include <string_view>

namespace starwake::platform {

/// An AppendFile is a new file that only grows. It is marked as in use for as long as this object and its
/// process live.
class AppendFile {
public:
    /// Makes the file and its folder. Throws Failure.
    explicit AppendFile(const std::filesystem::path& file);
    AppendFile(const AppendFile&) = delete;
    AppendFile& operator=(const AppendFile&) = delete;
    ~AppendFile();

    /// Returns once the bytes are on the disk. If it throws Failure, the next call writes over whatever part
    /// of them got there.
    void append(std::string_view bytes);

    /// Returns whether an AppendFile in any process has this file.
    static bool is_in_use(const std::filesystem::path& file);

private:
    int descriptor_;
    std::int64_t size_ = 0;
};

}  // namespace starwake::platform
