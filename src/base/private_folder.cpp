// A folder is locked while it is in use. The system lifts the lock when its process ends, however it ends.

#include <starwake/base/private_folder.hpp>

#include <random>

#include <starwake/base/failure.hpp>
#include <starwake/base/folders.hpp>
#include <starwake/base/utf8.hpp>

#ifdef _WIN32
#include "windows_handle.hpp"
#else
#include <fcntl.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cerrno>
#endif

namespace starwake {

#ifdef _WIN32

class PrivateFolder::Lock {
public:
    /// Two locks clash, since each writes and neither shares writing. The folder can still be listed and
    /// removed.
    explicit Lock(const std::filesystem::path& folder)
        : handle_{open_existing(folder, FILE_ADD_FILE, FILE_SHARE_READ | FILE_SHARE_DELETE)} {}

    bool held() const { return handle_ != nullptr; }

    static std::error_code make_folder(const std::filesystem::path& path) {
        return CreateDirectoryW(path.c_str(), nullptr) ? std::error_code{} : last_windows_error();
    }

private:
    WindowsHandle handle_;
};

#else

class PrivateFolder::Lock {
public:
    explicit Lock(const std::filesystem::path& folder)
        : descriptor_{open(folder.c_str(), O_RDONLY | O_DIRECTORY | O_NOFOLLOW | O_CLOEXEC)} {
        struct stat status {};
        held_ = flock(descriptor_, LOCK_EX | LOCK_NB) == 0 && lstat(folder.c_str(), &status) == 0 &&
                status.st_uid == geteuid();
    }
    Lock(const Lock&) = delete;
    Lock& operator=(const Lock&) = delete;
    ~Lock() {
        if (descriptor_ >= 0) close(descriptor_);
    }

    bool held() const { return held_; }

    static std::error_code make_folder(const std::filesystem::path& path) {
        return {mkdir(path.c_str(), S_IRWXU) == 0 ? 0 : errno, std::generic_category()};
    }

private:
    int descriptor_;
    bool held_ = false;
};

#endif

namespace {

constexpr std::string_view private_prefix = "starwake-unpacked-";

void remove_with_files(const std::filesystem::path& folder) {
    std::error_code ignored;
    for (const FolderEntry& entry : list_folder(folder, SIZE_MAX, ignored))
        std::filesystem::remove(folder / path_from_utf8(entry.name), ignored);
    std::filesystem::remove(folder, ignored);
}

void remove_abandoned(const std::filesystem::path& parent) {
    std::error_code ignored;
    for (const FolderEntry& entry : list_folder(parent, SIZE_MAX, ignored)) {
        if (entry.type != EntryType::folder || !entry.name.starts_with(private_prefix)) continue;
        const std::filesystem::path folder = parent / path_from_utf8(entry.name);
        if (const PrivateFolder::Lock lock{folder}; lock.held()) remove_with_files(folder);
    }
}

}  // namespace

PrivateFolder::PrivateFolder() {
    std::error_code error;
    const std::filesystem::path parent = std::filesystem::temp_directory_path(error);
    if (error) throw Failure{"there is no folder for temporary files (" + error.message() + ")"};
    remove_abandoned(parent);
    // Another run may take a new folder for an abandoned one before it is locked.
    for (int tries = 0; tries < 8; ++tries) {
        path_ = parent / (std::string{private_prefix} + std::to_string(std::random_device{}()));
        error = Lock::make_folder(path_);
        if (error) continue;
        lock_ = std::make_unique<Lock>(path_);
        if (lock_->held()) return;
    }
    throw Failure{"no folder can be made in " + to_utf8(parent) + " (" +
                  (error ? error.message() : "it cannot be locked") + ")"};
}

PrivateFolder::~PrivateFolder() {
    remove_with_files(path_);
}

}  // namespace starwake
