#include <starwake/play/tick_clock.hpp>

#include <starwake/content/basics.hpp>

#include <algorithm>
#include <cstdlib>

namespace starwake::play {
namespace {

/// Time is counted in nanoseconds times ticks a second times per cent, so that nothing is ever rounded away.
constexpr std::int64_t whole_tick = std::int64_t{1'000'000'000} * 100;

}  // namespace

int TickClock::advance(std::chrono::nanoseconds elapsed, int percent) {
    const std::int64_t progress = elapsed.count() * ticks_per_second * percent;
    if (std::abs(progress - whole_tick) < whole_tick / 10'000) {
        // The display is in step, so the clock drifts toward showing each tick whole, which has the least
        // delay.
        ahead_ = std::max<std::int64_t>(0, ahead_ - whole_tick / 200);
        return 1;
    }
    ahead_ -= progress;
    const std::int64_t ticks = (whole_tick - 1 - ahead_) / whole_tick;
    ahead_ += ticks * whole_tick;
    return static_cast<int>(ticks);
}

float TickClock::blend() const {
    return static_cast<float>(whole_tick - ahead_) / static_cast<float>(whole_tick);
}

}  // namespace starwake::play
