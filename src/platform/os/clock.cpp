#include <starwake/platform/clock.hpp>

#include <algorithm>
#include <thread>

namespace starwake::platform {

Nanoseconds SystemClock::now() {
    return std::chrono::steady_clock::now().time_since_epoch();
}

void SystemClock::sleep_until(Nanoseconds moment) {
#ifdef _WIN32
    // Windows sleeps in whole milliseconds at best, so the last stretch is waited out awake.
    constexpr Nanoseconds awake = std::chrono::microseconds{1500};
#else
    constexpr Nanoseconds awake{};
#endif
    std::this_thread::sleep_for(moment - awake - now());
    while (now() < moment) std::this_thread::yield();
}

Nanoseconds FramePacer::wait(int frames_per_second) {
    const Nanoseconds period = Nanoseconds{std::chrono::seconds{1}} / std::max(1, frames_per_second);
    const Nanoseconds now = clock_->now();
    due_ = started_ ? due_ + period : now;
    started_ = true;
    if (now < due_) {
        clock_->sleep_until(due_);
        return period;
    }
    const auto missed = (now - due_) / period;
    due_ += missed * period;
    return (1 + missed) * period;
}

}  // namespace starwake::platform
