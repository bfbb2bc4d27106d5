#pragma once

#include <starwake/gfx/bitmap.hpp>
#include <starwake/gfx/geometry.hpp>

#include <cstdint>
#include <span>
#include <vector>

namespace starwake::platform {

/// A Pixel is 0xAARRGGBB with premultiplied alpha.
using Pixel = std::uint32_t;

/// This is the widest vector that the compositor uses, in pixels.
inline constexpr int widest_vector = 16;

/// This is what lies beyond an image's edge when it is filtered.
enum class EdgeMode : std::uint8_t {
    soft,  ///< Nothing does, so that a turned sprite has a smooth outline.
    hard,  ///< The edge repeats, so that an opaque image stays opaque to its edge.
};

/// This is an image in the form that both renderers draw from. Clear pixels surround it: a row above, two
/// below, one column to the left and `widest_vector` to the right, so that kernels need not look out for its
/// edges.
struct PremultipliedImage {
    /// A PixelRun is a stretch of a row that is not clear.
    struct PixelRun {
        int begin, end;
        bool opaque;
    };

    static constexpr int cell = 8;

    PremultipliedImage(const gfx::Bitmap& bitmap, EdgeMode kind);
    /// Gives up the bitmap's memory as it goes, so that a large picture is never held twice.
    PremultipliedImage(gfx::Bitmap&& bitmap, EdgeMode kind);

    const Pixel* row(int y) const { return pixels.data() + static_cast<std::ptrdiff_t>(y + 1) * stride + 1; }
    std::span<const PixelRun> runs_of(int y) const {
        return std::span{runs}.subspan(first_run[y], first_run[y + 1] - first_run[y]);
    }
    /// Returns false only if every pixel within `cell` of this one is clear. It must be inside the image.
    bool inked_near(int x, int y) const {
        return inked[static_cast<std::size_t>(y / cell) * cells_across + x / cell] != 0;
    }
    std::size_t bytes() const { return pixels.size() * sizeof(Pixel) + runs.size() * sizeof(PixelRun); }

    int width, height, stride;
    EdgeMode edge;
    std::uint64_t serial;  ///< No other image of this process has had it.
    std::vector<Pixel> pixels;
    std::vector<PixelRun> runs;
    std::vector<std::uint32_t> first_run;
    bool opaque = true;  ///< This is true if every pixel is opaque.
    int cells_across;
    /// This has a flag for each cell. It is empty for hard edges, which are seldom filtered.
    std::vector<std::uint8_t> inked;

private:
    PremultipliedImage(gfx::PixelSize size, EdgeMode kind);
    /// Adds these rows, which must be the next, and finishes the image after its last.
    void append_rows(const gfx::Bitmap& bitmap, int begin, int end);
};

/// A FrameBuffer points to pixels to draw on, whose alpha has no meaning.
struct FrameBuffer {
    Pixel* pixels;
    int width, height, stride;

    Pixel* row(int y) const { return pixels + static_cast<std::ptrdiff_t>(y) * stride; }
};

gfx::Colour straight_colour(Pixel pixel);
gfx::Bitmap straight_bitmap(const PremultipliedImage& image);
gfx::Bitmap opaque_bitmap(const FrameBuffer& frame);

}  // namespace starwake::platform
