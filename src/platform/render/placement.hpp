#pragma once

#include <starwake/gfx/draw_list.hpp>

#include "image/premultiplied_image.hpp"

#include <array>
#include <cmath>
#include <numbers>

/// This file holds the rules of a draw list that both renderers must read in the same way.
namespace starwake::platform {

/// Nothing is drawn that is larger, or further from the picture, than this many pixels.
inline constexpr float farthest_pixel = 1 << 20;

/// Returns whether both values are below farthest_pixel in size, which NaN is not.
inline bool is_in_draw_range(float a, float b) {
    return std::abs(a) < farthest_pixel && std::abs(b) < farthest_pixel;
}

/// Returns the nearest pixel edge, with halves going up, for a coordinate that is in range.
inline int pixel_edge(float coordinate) {
    const float raised = coordinate + 0.5f;
    const int truncated = static_cast<int>(raised);
    return truncated - (raised < static_cast<float>(truncated) ? 1 : 0);
}

inline gfx::PixelBounds snapped_box(gfx::Point centre, gfx::Size size) {
    const int left = pixel_edge(centre.x - size.width / 2);
    const int top = pixel_edge(centre.y - size.height / 2);
    return {left, top, left + pixel_edge(size.width), top + pixel_edge(size.height)};
}

inline gfx::Point snapped_centre(gfx::Point centre, gfx::Size size) {
    const gfx::PixelBounds box = snapped_box(centre, size);
    return {static_cast<float>(box.left + box.right) / 2, static_cast<float>(box.top + box.bottom) / 2};
}

/// Returns whether the image is upright and at its own size, and so is shown pixel for pixel.
inline bool is_unfiltered(const gfx::DrawCommand& command, const PremultipliedImage& image) {
    return command.angle == 0 && command.size.width == static_cast<float>(image.width) &&
           command.size.height == static_cast<float>(image.height);
}

inline bool is_drawable(const gfx::DrawCommand& command) {
    const bool has_height = command.size.height > 0 || command.shape == gfx::Shape::ring;
    return command.size.width > 0 && has_height &&
           is_in_draw_range(command.size.width, command.size.height) && std::isfinite(command.angle);
}

inline bool is_drawable_triangle(std::span<const gfx::Point> corners) {
    return std::ranges::all_of(corners, [](gfx::Point at) { return is_in_draw_range(at.x, at.y); });
}

/// Returns the direction of the draw command's own x axis in the picture.
inline gfx::Point x_axis(const gfx::DrawCommand& command) {
    if (command.angle == 0) return {1, 0};
    const float radians = command.angle * (std::numbers::pi_v<float> / 180);
    return {std::cos(radians), std::sin(radians)};
}

/// Returns a colour premultiplied for its blend: light that is added is a colour that hides nothing.
inline gfx::Colour premultiplied_tint(gfx::Colour colour, gfx::Blend blend) {
    gfx::Colour ink = gfx::shaded(colour, colour.a / 255.0f);
    if (blend == gfx::Blend::add) ink.a = 0;
    return ink;
}

}  // namespace starwake::platform
