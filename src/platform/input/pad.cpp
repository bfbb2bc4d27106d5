#include "pad.hpp"

#include <cmath>

namespace starwake::platform {

gfx::Point Pad::steering(float dead_zone) const {
    // Worn sticks do not reach their rim.
    constexpr float full_travel = 0.95f;
    const float length = std::hypot(stick.x, stick.y);
    if (length <= dead_zone) return {};
    return stick * (std::min(1.0f, (length - dead_zone) / (full_travel - dead_zone)) / length);
}

std::optional<input::PadButton> Pad::next_pointing() const {
    using enum input::PadButton;
    const auto travel = [this](input::PadButton way) {
        return way == left ? -stick.x : way == right ? stick.x : way == up ? -stick.y : stick.y;
    };
    if (pointing && travel(*pointing) > 0.35f) return pointing;
    constexpr std::array ways{up, down, left, right};
    const input::PadButton way = *std::ranges::max_element(ways, {}, travel);
    return travel(way) > 0.6f ? std::optional{way} : std::nullopt;
}

}  // namespace starwake::platform
