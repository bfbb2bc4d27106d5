#pragma once

#ifdef _WIN32

#include <filesystem>
#include <memory>

#define WIN32_LEAN_AND_MEAN
#ifndef NOMINMAX
#define NOMINMAX
#endif
#include <windows.h>

namespace starwake {

struct CloseWindowsHandle {
    void operator()(HANDLE handle) const { CloseHandle(handle); }
};
using WindowsHandle = std::unique_ptr<void, CloseWindowsHandle>;

/// Opens a file or a folder, through any links. Returns null if it cannot.
inline WindowsHandle open_existing(const std::filesystem::path& path, DWORD access, DWORD sharing) {
    const HANDLE handle = CreateFileW(path.c_str(), access, sharing, nullptr, OPEN_EXISTING,
                                      FILE_FLAG_BACKUP_SEMANTICS, nullptr);
    return WindowsHandle{handle == INVALID_HANDLE_VALUE ? nullptr : handle};
}

inline std::error_code last_windows_error() {
    return {static_cast<int>(GetLastError()), std::system_category()};
}

}  // namespace starwake

#endif
