#ifndef _WIN32

#include <starwake/platform/stop_requests.hpp>

#include <array>
#include <atomic>
#include <csignal>

namespace starwake::platform {
namespace {

struct StopSignal {
    int number;
    struct sigaction usual {};
};

std::array<StopSignal, 3> stop_signals{{{SIGINT}, {SIGTERM}, {SIGHUP}}};
int stop_listeners = 0;
std::atomic<int> noted_signal{0};

void note_signal(int number) {
    noted_signal = number;
}

}  // namespace

StopRequests::StopRequests() {
    if (stop_listeners++ > 0) return;
    noted_signal = 0;
    struct sigaction noting {};
    noting.sa_handler = note_signal;
    noting.sa_flags = SA_RESTART;
    for (StopSignal& stop : stop_signals) {
        sigaction(stop.number, nullptr, &stop.usual);
        if (stop.usual.sa_handler != SIG_IGN) sigaction(stop.number, &noting, nullptr);
    }
}

StopRequests::~StopRequests() {
    // A terminal that closes sends SIGHUP twice: once from the shell, and once from the kernel.
    if (--stop_listeners > 0 || any()) return;
    for (const StopSignal& stop : stop_signals) sigaction(stop.number, &stop.usual, nullptr);
}

bool StopRequests::any() const {
    return noted_signal != 0;
}

void StopRequests::obey() const {
    const int number = noted_signal;
    if (number == 0) return;
    std::signal(number, SIG_DFL);
    std::raise(number);
}

}  // namespace starwake::platform

#endif
