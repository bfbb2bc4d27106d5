#pragma once

#include <starwake/gfx/canvas.hpp>
#include <starwake/input/controls.hpp>

namespace starwake::ui {

/// Remembers where a canvas lay in the last picture, so that the next update can find the pointer on it.
class PointerMap {
public:
    PointerMap() = default;
    explicit PointerMap(const gfx::Canvas& canvas) : origin_(canvas.to_pixels({})), scale_(canvas.scale()) {}

    /// The result is in the canvas's units.
    gfx::Point position_of(const input::Pointer& pointer) const {
        return (pointer.position - origin_) * (1 / scale_);
    }

private:
    gfx::Point origin_;
    float scale_ = 1;
};

}  // namespace starwake::ui
