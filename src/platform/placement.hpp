#pragma once

#include <starwake/view/draw_list.hpp>

#include "texels.hpp"

#include <cmath>
#include <numbers>

/// The rules of a draw list that both renderers must read in the same way.
namespace starwake::platform {

/// Nothing is drawn that is larger, or further from the picture, than this many pixels.
inline constexpr float farthest_pixel = 1 << 20;

/// False for NaN too.
inline bool within_reach(float a, float b) {
    return std::abs(a) < farthest_pixel && std::abs(b) < farthest_pixel;
}

/// The nearest pixel edge, with halves going up, for a coordinate that is within reach.
inline int pixel_edge(float coordinate) {
    const float raised = coordinate + 0.5f;
    const int truncated = static_cast<int>(raised);
    return truncated - (raised < static_cast<float>(truncated) ? 1 : 0);
}

inline view::PixelRect snapped_box(view::Point centre, view::Size size) {
    const int left = pixel_edge(centre.x - size.width / 2);
    const int top = pixel_edge(centre.y - size.height / 2);
    return {left, top, left + pixel_edge(size.width), top + pixel_edge(size.height)};
}

inline view::Point snapped_centre(view::Point centre, view::Size size) {
    const view::PixelRect box = snapped_box(centre, size);
    return {static_cast<float>(box.left + box.right) / 2, static_cast<float>(box.top + box.bottom) / 2};
}

/// Whether the image is upright and at its own size, and so is shown pixel for pixel.
inline bool is_unfiltered(const view::Stamp& stamp, const Texels& texels) {
    return stamp.angle == 0 && stamp.size.width == static_cast<float>(texels.width) &&
           stamp.size.height == static_cast<float>(texels.height);
}

inline bool is_drawable(const view::Stamp& stamp) {
    const bool has_height = stamp.size.height > 0 || stamp.shape == view::Shape::ring;
    return stamp.size.width > 0 && has_height && within_reach(stamp.size.width, stamp.size.height) &&
           std::isfinite(stamp.angle);
}

/// The direction of the stamp's own x axis in the picture.
inline view::Point x_axis(const view::Stamp& stamp) {
    if (stamp.angle == 0) return {1, 0};
    const float radians = stamp.angle * (std::numbers::pi_v<float> / 180);
    return {std::cos(radians), std::sin(radians)};
}

/// A colour premultiplied for its blend: light that is added is a colour that hides nothing.
inline view::Colour ink_of(view::Colour colour, view::Blend blend) {
    view::Colour ink = view::shaded(colour, colour.a / 255.0f);
    if (blend == view::Blend::add) ink.a = 0;
    return ink;
}

}  // namespace starwake::platform
