// This file holds arithmetic on vectors of pixels. Highway includes this once for each instruction set.
#if defined(STARWAKE_PIXEL_OPS) == defined(HWY_TARGET_TOGGLE)
#ifdef STARWAKE_PIXEL_OPS
#undef STARWAKE_PIXEL_OPS
#else
#define STARWAKE_PIXEL_OPS
#endif

#include "placement.hpp"

#include <hwy/highway.h>

#include <cstring>
#include <utility>

HWY_BEFORE_NAMESPACE();
namespace starwake::platform::HWY_NAMESPACE {

namespace hn = hwy::HWY_NAMESPACE;

// Vectors are kept in structs here, which SVE's sizeless ones cannot be: composite_simd.cpp leaves SVE out.
constexpr hn::CappedTag<Pixel, widest_vector> words;
constexpr hn::RebindToSigned<decltype(words)> ints;
constexpr hn::RebindToFloat<decltype(words)> floats;
constexpr int lanes = static_cast<int>(hn::MaxLanes(words));
using PixelVec = hn::Vec<decltype(words)>;
using FloatVec = hn::Vec<decltype(floats)>;

/// This is a factor from 0 to 256 in each half of each word, for the channels that are two bytes apart.
using FactorVec = PixelVec;

#if HWY_TARGET == HWY_SCALAR
HWY_INLINE PixelVec multiply_halves(PixelVec a, FactorVec b) {
    return hn::Set(words, (a.raw & 0xFFFF) * (b.raw & 0xFFFF) | (a.raw >> 16) * (b.raw >> 16) << 16);
}
HWY_INLINE PixelVec odd_bytes(PixelVec a) {
    return hn::Set(words, a.raw >> 8 & 0x00FF00FF);
}
HWY_INLINE PixelVec add_channels(PixelVec a, PixelVec b) {
    const auto pair = [](Pixel x, Pixel y) {
        const Pixel sum = (x & 0x00FF00FF) + (y & 0x00FF00FF);
        return (sum | (sum >> 8 & 0x00010001) * 255) & 0x00FF00FF;
    };
    return hn::Set(words, pair(a.raw, b.raw) | pair(a.raw >> 8, b.raw >> 8) << 8);
}
#else
constexpr hn::Repartition<std::uint16_t, decltype(words)> halves;
constexpr hn::Repartition<std::uint8_t, decltype(words)> bytes;

HWY_INLINE PixelVec multiply_halves(PixelVec a, FactorVec b) {
    return hn::BitCast(words, hn::Mul(hn::BitCast(halves, a), hn::BitCast(halves, b)));
}
HWY_INLINE PixelVec odd_bytes(PixelVec a) {
    return hn::BitCast(words, hn::ShiftRight<8>(hn::BitCast(halves, a)));
}
/// Stops at 255.
HWY_INLINE PixelVec add_channels(PixelVec a, PixelVec b) {
    return hn::BitCast(words, hn::SaturatedAdd(hn::BitCast(bytes, a), hn::BitCast(bytes, b)));
}
#endif

HWY_INLINE PixelVec even_bytes(PixelVec a) {
    return hn::And(a, hn::Set(words, 0x00FF00FF));
}
HWY_INLINE FactorVec in_both_halves(PixelVec values) {
    return hn::Or(values, hn::ShiftLeft<16>(values));
}
HWY_INLINE FactorVec complement(FactorVec factors) {
    return hn::Sub(hn::Set(words, 0x01000100), factors);
}
/// Packs pixels from the top bytes of the products for blue and red, and for green and alpha.
HWY_INLINE PixelVec from_products(PixelVec even, PixelVec odd) {
    return hn::Or(odd_bytes(even), hn::And(odd, hn::Set(words, 0xFF00FF00)));
}
HWY_INLINE PixelVec from_products_rounded(PixelVec even, PixelVec odd) {
    const PixelVec half = hn::Set(words, 0x00800080);
    return from_products(hn::Add(even, half), hn::Add(odd, half));
}

HWY_INLINE PixelVec scaled(PixelVec colour, FactorVec even, FactorVec odd) {
    return from_products_rounded(multiply_halves(even_bytes(colour), even),
                                 multiply_halves(odd_bytes(colour), odd));
}

HWY_INLINE PixelVec between(PixelVec from, PixelVec to, FactorVec amount) {
    const FactorVec rest = complement(amount);
    return from_products_rounded(
        hn::Add(multiply_halves(even_bytes(from), rest), multiply_halves(even_bytes(to), amount)),
        hn::Add(multiply_halves(odd_bytes(from), rest), multiply_halves(odd_bytes(to), amount)));
}

/// Blends premultiplied `top` over `beneath`. The result is exact where `top` is clear or opaque.
HWY_INLINE PixelVec over(PixelVec top, PixelVec beneath) {
    const FactorVec rest = complement(in_both_halves(hn::ShiftRight<24>(top)));
    return add_channels(top, from_products(multiply_halves(even_bytes(beneath), rest),
                                           multiply_halves(odd_bytes(beneath), rest)));
}

/// Converts shares between 0 and 1 to factors.
HWY_INLINE FactorVec factors_of(FloatVec shares) {
    const FloatVec rounded = hn::Add(hn::Mul(shares, hn::Set(floats, 256)), hn::Set(floats, 0.5f));
    return in_both_halves(hn::BitCast(words, hn::ConvertTo(ints, rounded)));
}

HWY_INLINE FloatVec clamped(FloatVec values, float low, float high) {
    return hn::Min(hn::Max(values, hn::Set(floats, low)), hn::Set(floats, high));
}

/// Returns 0, 1, 2 and so on. Highway's Iota, which FirstN uses too, fills a buffer each time unless built
/// with -O3.
HWY_INLINE FloatVec lane_numbers() {
    static constexpr float numbers[widest_vector] = {0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15};
    return hn::LoadU(floats, numbers);
}

/// Returns `start + step × column` for a vector of columns from `x` on.
HWY_INLINE FloatVec ramp(int x, float start, float step) {
    const FloatVec columns = hn::Add(lane_numbers(), hn::Set(floats, static_cast<float>(x)));
    return hn::Add(hn::Mul(columns, hn::Set(floats, step)), hn::Set(floats, start));
}

HWY_INLINE PixelVec broadcast(gfx::Colour ink) {
    return hn::Set(words, Pixel{ink.a} << 24 | Pixel{ink.r} << 16 | Pixel{ink.g} << 8 | ink.b);
}

/// This is where a draw command is drawn.
struct RenderTarget {
    FrameBuffer frame;
    gfx::PixelBounds clip;  ///< This is inside the frame.
};

/// Lays `source(x)`, a vector of pixels from column x on, over columns `begin` to `end` of row `y`.
template <class Source>
HWY_INLINE void blend_span(FrameBuffer frame, int y, int begin, int end, const Source& source) {
    Pixel* const row = frame.row(y);
    int x = begin;
    for (; x + lanes <= end; x += lanes)
        hn::StoreU(over(source(x), hn::LoadU(words, row + x)), words, row + x);
    if (x >= end) return;
    const auto within = hn::Lt(lane_numbers(), hn::Set(floats, static_cast<float>(end - x)));
    const PixelVec last = hn::IfThenElseZero(hn::RebindMask(words, within), source(x));
    // Clear pixels change nothing, so a whole vector may run past the span, as long as it stays in the frame.
    if (row + x + lanes <= frame.row(frame.height - 1) + frame.width) {
        hn::StoreU(over(last, hn::LoadU(words, row + x)), words, row + x);
        return;
    }
    Pixel spare[lanes] = {};
    std::memcpy(spare, row + x, (end - x) * sizeof(Pixel));
    hn::StoreU(over(last, hn::LoadU(words, spare)), words, spare);
    std::memcpy(row + x, spare, (end - x) * sizeof(Pixel));
}

/// These are the whole pixels within `low` to `high` whose centres lie in a range of coordinates.
struct ColumnRange {
    int begin, end;

    static ColumnRange covering(float from, float to, int low, int high) {
        const auto edge = [=](float at) {
            return pixel_edge(std::min(static_cast<float>(high), std::max(static_cast<float>(low), at)));
        };
        return {edge(from), edge(to)};
    }
};

/// Calls `draw(y, columns, start)` for each row of a turned rectangle. In the rectangle's own frame, the
/// centre of the pixel in column x is at `start + x × (axis.x, -axis.y)`.
template <class Draw>
HWY_INLINE void for_each_turned_row(gfx::PixelBounds clip, gfx::Point centre, gfx::Point axis, gfx::Size half,
                                    const Draw& draw) {
    const float extent = std::abs(axis.y) * half.width + std::abs(axis.x) * half.height;
    const ColumnRange rows =
        ColumnRange::covering(centre.y - extent, centre.y + extent, clip.top, clip.bottom);
    // The rectangle is where two bands cross. One that runs along the rows is already cut by `rows`.
    const auto inverse = [](float step) { return std::abs(step) < 1e-5f ? 0 : 1 / step; };
    const gfx::Point per_unit{inverse(axis.x), inverse(-axis.y)};
    const gfx::Point slack{per_unit.x == 0 ? 2 * farthest_pixel : half.width * std::abs(per_unit.x),
                           per_unit.y == 0 ? 2 * farthest_pixel : half.height * std::abs(per_unit.y)};
    for (int y = rows.begin; y < rows.end; ++y) {
        const float down = static_cast<float>(y) + 0.5f - centre.y;
        const gfx::Point middle{-down * axis.y * per_unit.x, -down * axis.x * per_unit.y};
        const ColumnRange columns = ColumnRange::covering(
            centre.x + std::max(middle.x - slack.x, middle.y - slack.y),
            centre.x + std::min(middle.x + slack.x, middle.y + slack.y), clip.left, clip.right);
        const float across = 0.5f - centre.x;
        draw(y, columns, gfx::Point{across * axis.x + down * axis.y, down * axis.x - across * axis.y});
    }
}

}  // namespace starwake::platform::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
