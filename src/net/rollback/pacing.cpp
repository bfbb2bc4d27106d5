#include <starwake/net/rollback/pacing.hpp>

#include <algorithm>
#include <cmath>

namespace starwake::net {

int delay_for(LinkQuality link, int present) {
    const float one_way = (link.round_trip_ms / 2 + link.jitter_ms) * ticks_per_second / 1000;
    const float ideal = std::min(one_way * 0.6f, float{delay_limit});
    return std::abs(ideal - static_cast<float>(present)) < 0.7f ? present
                                                                : static_cast<int>(std::lround(ideal));
}

void TapLatch::see(sim::Input held) {
    taps_ |= static_cast<std::uint16_t>(held.buttons & ~held_.buttons);
    held_ = held;
}

sim::Input TapLatch::take() {
    // A button that was let go and pressed again is up for a frame, or the world would see no second press.
    const auto again = static_cast<std::uint16_t>(taps_ & taken_);
    taken_ = static_cast<std::uint16_t>((held_.buttons | taps_) & ~again);
    taps_ = again;
    return {taken_, held_.stick_x, held_.stick_y};
}

void ClockTrim::note_lead(Frame frames) {
    own_ += (static_cast<float>(std::clamp<Frame>(frames, -100, 100)) - own_) / 24;
}

MatchTime ClockTrim::trimmed(MatchTime elapsed) const {
    const float excess = own_ - partner_;
    if (std::abs(excess) < 0.15f) return elapsed;
    const auto parts = static_cast<std::int64_t>(std::clamp(-excess * 40, -2500.0f, 200.0f));
    return elapsed + elapsed * parts / 10'000;
}

}  // namespace starwake::net
