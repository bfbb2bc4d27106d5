#pragma once

#include <filesystem>
#include <memory>

namespace starwake {

/// A new folder among the user's temporary files, which holds only files and is removed with this object.
/// Making one also removes those that killed runs of the program have left.
class PrivateFolder {
public:
    /// Throws Failure.
    PrivateFolder();
    PrivateFolder(const PrivateFolder&) = delete;
    PrivateFolder& operator=(const PrivateFolder&) = delete;
    ~PrivateFolder();

    const std::filesystem::path& path() const { return path_; }

    class Lock;

private:
    std::filesystem::path path_;
    std::unique_ptr<Lock> lock_;
};

}  // namespace starwake
