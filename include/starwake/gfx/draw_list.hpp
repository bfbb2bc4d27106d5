#pragma once

#include <starwake/gfx/colour.hpp>
#include <starwake/gfx/geometry.hpp>

#include <cstdint>
#include <span>
#include <vector>

namespace starwake::gfx {

/// Names pixels that an Art holds.
enum class ImageId : std::uint32_t { none };

enum class Blend : std::uint8_t {
    alpha,  ///< It covers what is beneath.
    add,    ///< It adds light to it.
};

enum class Shape : std::uint8_t {
    image,  ///< This is `image`, stretched to `size`.
    box,    ///< This is a rectangle of `size`, smooth-edged when it is turned.
    /// This is an upright rectangle that goes from `tint` at the top to `end_tint` at the bottom.
    fade_down,
    fade_right,  ///< This is the same from left to right.
    ring,        ///< This is a smooth ring: `size` holds its outer and its inner diameter.
    glow,        ///< This is an upright ellipse of `size` whose opacity falls from the centre as (1 - r²)².
    /// Every three centres are the corners of a triangle, each with a colour. It takes the pixels whose
    /// centres it covers, so two that share an edge leave no seam. `size` is that of their box.
    triangles,
};

struct Corner {
    Point position;
    Colour colour;
};

/// A DrawCommand is one thing to draw, at one or more positions. All lengths are in output pixels.
struct DrawCommand {
    Shape shape = Shape::box;
    Blend blend = Blend::alpha;
    bool flip_x = false;  ///< It mirrors an image before it is turned.
    ImageId image = ImageId::none;
    Size size;
    float angle = 0;      ///< The angle is in degrees clockwise about the centre.
    Colour tint = white;  ///< This multiplies an image, and is the colour of any other shape.
    Colour end_tint = white;
    std::uint8_t whiten = 0;  ///< At 255, an image becomes its own white silhouette.
    PixelBounds clip;
    std::uint32_t first = 0, count = 0;  ///< These select its centres in the list.
    std::uint32_t first_colour = 0;      ///< The colours of triangles' corners start here.
};

/// A DrawList is a whole picture, back to front, with no tie to any renderer.
///
/// Upright rectangles, and upright images shown at their own size, land on whole pixels: each edge goes to
/// the nearest, and halves go right and down. Everything else is placed exactly and filtered.
struct DrawList {
    PixelSize size;
    Colour background = black;
    std::vector<DrawCommand> commands;
    std::vector<Point> centres;
    std::vector<Colour> corner_colours;

    /// Starts a new picture and keeps the memory of the last.
    void reset(PixelSize output, Colour fill = black) {
        size = output;
        background = fill;
        commands.clear();
        centres.clear();
        corner_colours.clear();
    }

    std::span<const Point> centres_of(const DrawCommand& command) const {
        return std::span{centres}.subspan(command.first, command.count);
    }
    std::span<const Colour> colours_of(const DrawCommand& command) const {
        return std::span{corner_colours}.subspan(command.first_colour,
                                                 command.shape == Shape::triangles ? command.count : 0);
    }
};

}  // namespace starwake::gfx
