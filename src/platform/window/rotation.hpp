#pragma once

#include <starwake/platform/window.hpp>

#include "image/premultiplied_image.hpp"

namespace starwake::platform {

/// Maps between an upright picture and the screen that shows it turned.
struct ScreenTransform {
    Rotation rotation;
    gfx::PixelSize screen;

    gfx::PixelSize picture() const {
        const bool sideways = rotation == Rotation::right || rotation == Rotation::left;
        return sideways ? gfx::PixelSize{screen.height, screen.width} : screen;
    }

    gfx::Point to_screen(gfx::Point point) const {
        const auto width = static_cast<float>(screen.width);
        const auto height = static_cast<float>(screen.height);
        if (rotation == Rotation::none) return point;
        if (rotation == Rotation::right) return {width - point.y, point.x};
        if (rotation == Rotation::left) return {point.y, height - point.x};
        return {width - point.x, height - point.y};
    }

    /// Returns the position in the picture of the middle of one of a window's units, which may be several
    /// pixels.
    gfx::Point from_window(gfx::Point unit, gfx::PixelSize window) const {
        const auto in_pixels = [](float at, int pixels, int units) {
            return (at + 0.5f) * static_cast<float>(pixels) / static_cast<float>(units);
        };
        return inverse().to_screen(
            {in_pixels(unit.x, screen.width, window.width), in_pixels(unit.y, screen.height, window.height)});
    }

    ScreenTransform inverse() const {
        return {static_cast<Rotation>((4 - static_cast<int>(rotation)) % 4), picture()};
    }
};

/// Copies a picture onto a screen whose size is the picture's own, once turned.
void copy_turned(const FrameBuffer& picture, Rotation rotation, const FrameBuffer& screen);

/// Returns what a screen shows, turned back.
gfx::Bitmap upright_bitmap(const FrameBuffer& screen, Rotation rotation);

}  // namespace starwake::platform
