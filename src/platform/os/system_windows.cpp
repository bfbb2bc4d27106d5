#ifdef _WIN32

#include <starwake/platform/storage.hpp>

#include "system_calls.hpp"

#define WIN32_LEAN_AND_MEAN
#ifndef NOMINMAX
#define NOMINMAX
#endif
#include <dxgi.h>
#include <fcntl.h>
#include <io.h>
#include <sys/stat.h>
#include <windows.h>
#include <wrl/client.h>

#include <algorithm>
#include <cerrno>

namespace starwake::platform::system {
namespace {

HANDLE handle_of(int descriptor) {
    return reinterpret_cast<HANDLE>(_get_osfhandle(descriptor));
}

/// Quotes an argument so that CommandLineToArgvW gives it back: backslashes are doubled only before a quote.
std::wstring quoted_argument(const std::string& argument) {
    std::wstring text = L"\"";
    std::size_t backslashes = 0;
    for (const wchar_t character : path_from_utf8(argument).wstring()) {
        if (character == L'"') text.append(backslashes + 1, L'\\');
        backslashes = character == L'\\' ? backslashes + 1 : 0;
        text += character;
    }
    return text.append(backslashes, L'\\') + L"\" ";
}

}  // namespace

std::filesystem::path data_folder_of(const std::filesystem::path& program_folder) {
    return program_folder / "data";
}

int process_id() {
    return static_cast<int>(GetCurrentProcessId());
}

int open_for_writing(const std::filesystem::path& file) {
    return _wopen(file.c_str(), _O_WRONLY | _O_CREAT | _O_TRUNC | _O_BINARY | _O_NOINHERIT,
                  _S_IREAD | _S_IWRITE);
}

int open_existing(const std::filesystem::path& file) {
    return _wopen(file.c_str(), _O_RDWR | _O_BINARY | _O_NOINHERIT);
}

int open_nameless(const std::filesystem::path&) {
    return -1;
}

std::filesystem::path share_nameless(int) {
    return {};
}

bool name_nameless(int, const std::filesystem::path&) {
    return false;
}

bool replace(const std::filesystem::path& from, const std::filesystem::path& to) {
    // Virus scanners and indexers hold a new file open for a moment.
    constexpr int attempts = 20;
    constexpr DWORD pause_ms = 25;
    for (int attempt = 1; !MoveFileExW(from.c_str(), to.c_str(), MOVEFILE_REPLACE_EXISTING); ++attempt) {
        const DWORD error = GetLastError();
        const bool held = error == ERROR_ACCESS_DENIED || error == ERROR_SHARING_VIOLATION;
        if (!held || attempt == attempts) {
            errno = held ? EACCES : EIO;
            return false;
        }
        Sleep(pause_ms);
    }
    return true;
}

bool seek(int descriptor, std::int64_t offset) {
    return _lseeki64(descriptor, offset, SEEK_SET) >= 0;
}

bool write_all(int descriptor, std::string_view bytes) {
    while (!bytes.empty()) {
        const auto count = static_cast<unsigned>(std::min<std::size_t>(bytes.size(), 1 << 20));
        const int written = _write(descriptor, bytes.data(), count);
        if (written <= 0) return false;
        bytes.remove_prefix(written);
    }
    return true;
}

bool flush_to_disk(int descriptor) {
    return _commit(descriptor) == 0;
}

bool close(int descriptor) {
    return _close(descriptor) == 0;
}

void flush_folder(const std::filesystem::path&) {}

bool lock(int descriptor) {
    OVERLAPPED from_start{};
    errno = ENOLCK;
    return LockFileEx(handle_of(descriptor), LOCKFILE_EXCLUSIVE_LOCK, 0, 1, 0, &from_start) != 0;
}

bool try_lock(int descriptor) {
    // Nobody can read a locked byte, so this one lies far past the end.
    OVERLAPPED far_off{};
    far_off.OffsetHigh = 1U << 30U;
    errno = ENOLCK;
    return LockFileEx(handle_of(descriptor), LOCKFILE_EXCLUSIVE_LOCK | LOCKFILE_FAIL_IMMEDIATELY, 0, 1, 0,
                      &far_off) != 0;
}

Child start(const std::vector<std::string>& arguments) {
    std::wstring line;
    for (const std::string& argument : arguments) line += quoted_argument(argument);
    int ends[2];
    if (_pipe(ends, 1 << 16, _O_BINARY | _O_NOINHERIT) != 0) return {};
    SetHandleInformation(handle_of(ends[0]), HANDLE_FLAG_INHERIT, HANDLE_FLAG_INHERIT);
    STARTUPINFOW startup{.cb = sizeof startup,
                         .dwFlags = STARTF_USESTDHANDLES,
                         .hStdInput = handle_of(ends[0]),
                         .hStdOutput = GetStdHandle(STD_OUTPUT_HANDLE),
                         .hStdError = GetStdHandle(STD_ERROR_HANDLE)};
    PROCESS_INFORMATION process{};
    const bool started =
        CreateProcessW(nullptr, line.data(), nullptr, nullptr, TRUE, 0, nullptr, nullptr, &startup, &process);
    const bool missing = GetLastError() == ERROR_FILE_NOT_FOUND;
    close(ends[0]);
    if (!started) {
        close(ends[1]);
        errno = missing ? ENOENT : ENOEXEC;
        return {};
    }
    CloseHandle(process.hThread);
    return {reinterpret_cast<std::intptr_t>(process.hProcess), ends[1]};
}

int wait_for(const Child& child) {
    const auto process = reinterpret_cast<HANDLE>(child.handle);
    DWORD status = 1;
    WaitForSingleObject(process, INFINITE);
    GetExitCodeProcess(process, &status);
    CloseHandle(process);
    return static_cast<int>(status);
}

void terminate(const Child& child) {
    TerminateProcess(reinterpret_cast<HANDLE>(child.handle), 1);
}

bool may_have_gpu() {
    // Windows always lists an adapter of Microsoft's own, which draws in software.
    constexpr UINT microsoft = 0x1414;
    Microsoft::WRL::ComPtr<IDXGIFactory> factory;
    if (FAILED(CreateDXGIFactory(__uuidof(IDXGIFactory), &factory))) return false;
    Microsoft::WRL::ComPtr<IDXGIAdapter> adapter;
    for (UINT index = 0; SUCCEEDED(factory->EnumAdapters(index, &adapter)); ++index) {
        DXGI_ADAPTER_DESC description{};
        if (SUCCEEDED(adapter->GetDesc(&description)) && description.VendorId != microsoft) return true;
    }
    return false;
}

}  // namespace starwake::platform::system

#endif
