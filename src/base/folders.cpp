#include <starwake/base/folders.hpp>

#include <chrono>
#include <memory>

#include <starwake/base/utf8.hpp>

#ifdef _WIN32
#include "windows_handle.hpp"
#else
#include <dirent.h>
#include <fcntl.h>
#include <sys/stat.h>

#include <cerrno>
#endif

namespace starwake {
namespace {

std::filesystem::file_time_type file_time(std::chrono::nanoseconds since_1970) {
    return std::chrono::file_clock::from_sys(std::chrono::sys_time<std::chrono::nanoseconds>{since_1970});
}

bool is_dot_or_dots(std::string_view name) {
    return name == "." || name == "..";
}

}  // namespace

#ifdef _WIN32

namespace {

EntryType type_of(DWORD attributes) {
    return (attributes & FILE_ATTRIBUTE_DIRECTORY) != 0 ? EntryType::folder : EntryType::file;
}

/// Other reparse points, such as OneDrive's, do not lead elsewhere.
bool is_link(const WIN32_FIND_DATAW& found) {
    return (found.dwFileAttributes & FILE_ATTRIBUTE_REPARSE_POINT) != 0 &&
           IsReparseTagNameSurrogate(found.dwReserved0);
}

WindowsHandle open_target(const std::filesystem::path& path) {
    return open_existing(path, 0, FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE);
}

template <typename Information>
FileStatus status_from(const Information& information) {
    const auto joined = [](std::uint64_t high, std::uint64_t low) { return high << 32U | low; };
    constexpr std::int64_t from_1601_to_1970 = 116'444'736'000'000'000;
    const FILETIME time = information.ftLastWriteTime;
    const std::uint64_t steps = joined(time.dwHighDateTime, time.dwLowDateTime) - from_1601_to_1970;
    return {type_of(information.dwFileAttributes),
            joined(information.nFileSizeHigh, information.nFileSizeLow),
            file_time(std::chrono::nanoseconds{static_cast<std::int64_t>(steps * 100)})};
}

}  // namespace

std::vector<FolderEntry> list_folder(const std::filesystem::path& folder, std::size_t most,
                                     std::error_code& error) {
    error.clear();
    WIN32_FIND_DATAW found;
    const HANDLE first = FindFirstFileExW((folder / "*").c_str(), FindExInfoBasic, &found,
                                          FindExSearchNameMatch, nullptr, FIND_FIRST_EX_LARGE_FETCH);
    if (first == INVALID_HANDLE_VALUE) {
        error = last_windows_error();
        return {};
    }
    const std::unique_ptr<void, decltype(&FindClose)> search{first, FindClose};
    std::vector<FolderEntry> entries;
    do {
        std::string name = to_utf8(found.cFileName);
        if (is_dot_or_dots(name)) continue;
        entries.push_back(
            {std::move(name), is_link(found) ? EntryType::link : type_of(found.dwFileAttributes)});
    } while (entries.size() < most && FindNextFileW(first, &found));
    if (entries.size() < most && GetLastError() != ERROR_NO_MORE_FILES) error = last_windows_error();
    return entries;
}

FileStatus status_of(const std::filesystem::path& path, std::error_code& error) {
    error.clear();
    WIN32_FILE_ATTRIBUTE_DATA own;
    if (GetFileAttributesExW(path.c_str(), GetFileExInfoStandard, &own)) {
        if ((own.dwFileAttributes & FILE_ATTRIBUTE_REPARSE_POINT) == 0) return status_from(own);
        BY_HANDLE_FILE_INFORMATION target;
        const WindowsHandle file = open_target(path);
        if (file && GetFileInformationByHandle(file.get(), &target)) return status_from(target);
    }
    error = last_windows_error();
    return {};
}

std::filesystem::path real_path(const std::filesystem::path& path, std::error_code& error) {
    error.clear();
    const WindowsHandle file = open_target(path);
    std::wstring name(32'768, L'\0');
    // Not every volume has a drive letter, but each has a name in the kernel.
    name.resize(file ? GetFinalPathNameByHandleW(file.get(), name.data(), static_cast<DWORD>(name.size()),
                                                 VOLUME_NAME_NT)
                     : 0);
    if (name.empty()) error = last_windows_error();
    return name;
}

#else

namespace {

std::error_code last_error() {
    return {errno, std::generic_category()};
}

EntryType type_of(mode_t mode) {
    if (S_ISREG(mode)) return EntryType::file;
    if (S_ISDIR(mode)) return EntryType::folder;
    return S_ISLNK(mode) ? EntryType::link : EntryType::other;
}

EntryType type_of(DIR* folder, const dirent& entry) {
    if (entry.d_type != DT_UNKNOWN) return type_of(DTTOIF(entry.d_type));
    struct stat status {};
    fstatat(dirfd(folder), entry.d_name, &status, AT_SYMLINK_NOFOLLOW);
    return type_of(status.st_mode);
}

struct CloseFolder {
    void operator()(DIR* folder) const { closedir(folder); }
};

}  // namespace

std::vector<FolderEntry> list_folder(const std::filesystem::path& folder, std::size_t most,
                                     std::error_code& error) {
    const std::unique_ptr<DIR, CloseFolder> stream{opendir(folder.c_str())};
    error = stream ? std::error_code{} : last_error();
    std::vector<FolderEntry> entries;
    while (stream && entries.size() < most) {
        errno = 0;
        const dirent* entry = readdir(stream.get());
        if (entry == nullptr) {
            error = last_error();
            break;
        }
        if (!is_dot_or_dots(entry->d_name)) entries.push_back({entry->d_name, type_of(stream.get(), *entry)});
    }
    return entries;
}

FileStatus status_of(const std::filesystem::path& path, std::error_code& error) {
    struct stat status {};
    error = stat(path.c_str(), &status) == 0 ? std::error_code{} : last_error();
    if (error) return {};
#ifdef __APPLE__
    const timespec time = status.st_mtimespec;
#else
    const timespec time = status.st_mtim;
#endif
    return {type_of(status.st_mode), static_cast<std::uintmax_t>(status.st_size),
            file_time(std::chrono::seconds{time.tv_sec} + std::chrono::nanoseconds{time.tv_nsec})};
}

std::filesystem::path real_path(const std::filesystem::path& path, std::error_code& error) {
    return std::filesystem::canonical(path, error);
}

#endif

}  // namespace starwake
