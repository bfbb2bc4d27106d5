#pragma once

#include <starwake/gfx/colour.hpp>

#include <cstddef>
#include <vector>

namespace starwake::gfx {

/// A Bitmap is pixels in memory, row by row from the top with no padding: four bytes each, R, G, B and
/// straight alpha.
struct Bitmap {
    int width = 0, height = 0;
    std::vector<Colour> pixels;

    Bitmap() = default;
    Bitmap(int columns, int rows, Colour fill = transparent)
        : width(columns), height(rows), pixels(static_cast<std::size_t>(columns) * rows, fill) {}

    friend bool operator==(const Bitmap&, const Bitmap&) = default;

    Colour& at(int x, int y) { return pixels[static_cast<std::size_t>(y) * width + x]; }
    const Colour& at(int x, int y) const { return pixels[static_cast<std::size_t>(y) * width + x]; }
};

}  // namespace starwake::gfx
