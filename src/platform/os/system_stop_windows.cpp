#ifdef _WIN32

#include <starwake/platform/stop_requests.hpp>

#define WIN32_LEAN_AND_MEAN
#ifndef NOMINMAX
#define NOMINMAX
#endif
#include <windows.h>

#include <atomic>
#include <mutex>
#include <thread>

namespace starwake::platform {
namespace {

std::atomic<int> stop_listeners{0};
std::atomic<bool> stop_noted{false};

/// Windows may end the process as soon as its notice is answered, so the answer waits for the main thread to
/// end the process first.
void note_and_delay_the_end() {
    constexpr DWORD longest_exit_ms = 20'000;
    stop_noted = true;
    Sleep(longest_exit_ms);
}

BOOL WINAPI on_console_event(DWORD event) {
    if (event != CTRL_C_EVENT && event != CTRL_BREAK_EVENT) {
        note_and_delay_the_end();
    } else if (stop_listeners > 0) {
        stop_noted = true;
    }
    return stop_noted;
}

LRESULT CALLBACK on_session_message(HWND window, UINT message, WPARAM ending, LPARAM details) {
    if (message == WM_ENDSESSION && ending) note_and_delay_the_end();
    if (message != WM_CLOSE) return DefWindowProcW(window, message, ending, details);
    // A program that asks this one to close may pick this window rather than the game's.
    stop_noted = true;
    return 0;
}

/// A program that uses windows hears of sign-out only through one. SDL's will not do, since it runs on the
/// thread that has to save and exit; nor will a message-only window, which is not told.
void watch_session() {
    const WNDCLASSW type{.lpfnWndProc = on_session_message,
                         .hInstance = GetModuleHandleW(nullptr),
                         .lpszClassName = L"StarwakeSession"};
    RegisterClassW(&type);
    CreateWindowW(type.lpszClassName, L"", 0, 0, 0, 0, 0, nullptr, nullptr, type.hInstance, nullptr);
    for (MSG message; GetMessageW(&message, nullptr, 0, 0) > 0;) DispatchMessageW(&message);
}

}  // namespace

StopRequests::StopRequests() {
    if (stop_listeners++ == 0) stop_noted = false;
    // Both stay until the process ends: taking a handler away would wait for it to return.
    static std::once_flag started;
    std::call_once(started, [] {
        SetConsoleCtrlHandler(on_console_event, TRUE);
        std::thread{watch_session}.detach();
    });
}

StopRequests::~StopRequests() {
    --stop_listeners;
}

bool StopRequests::any() const {
    return stop_noted;
}

void StopRequests::obey() const {
    if (any()) ExitProcess(CONTROL_C_EXIT);
}

}  // namespace starwake::platform

#endif
