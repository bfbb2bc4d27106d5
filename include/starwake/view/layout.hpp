#pragma once

#include <starwake/content/basics.hpp>
#include <starwake/gfx/canvas.hpp>
#include <starwake/math/floating.hpp>
#include <starwake/view/gfx_names.hpp>

namespace starwake::view {

inline constexpr Size field_size{field_width, field_height};
inline constexpr Rect field_area{0, 0, field_width, field_height};

using starwake::to_float;

constexpr Point to_point(Vec2 value) {
    return {to_float(value.x), to_float(value.y)};
}

constexpr Size to_size(Vec2 value) {
    return {to_float(value.x), to_float(value.y)};
}

constexpr Colour to_colour(Rgb colour) {
    return {colour.red, colour.green, colour.blue};
}

/// Returns a canvas in the field's units, with the field as large as fits in the middle of `window`. It is
/// not clipped: its bounds() are the whole window, and its from_pixels() turns the mouse into a position in
/// the field.
inline Canvas field_canvas(const Canvas& window) {
    return window.fitted(field_size, window.bounds());
}

/// Returns whether there is room beside the field for the HUD's panels.
inline bool has_side_panels(const Canvas& field) {
    return field.bounds().x <= -200;
}

}  // namespace starwake::view
