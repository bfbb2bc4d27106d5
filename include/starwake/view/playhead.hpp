#pragma once

#include <starwake/view/layout.hpp>

namespace starwake::view {

/// Returns where the animation of a Look or an Ornament is, `age` ticks after its start.
gfx::Playhead playhead_of(const auto& figure, double age) {
    const Size frame = to_size(figure.frame_size.value_or(Vec2{}));
    return {age, {static_cast<int>(frame.width), static_cast<int>(frame.height)}, figure.frame_ticks};
}

}  // namespace starwake::view
