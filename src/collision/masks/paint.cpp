// This file carves and fills shapes.

#include <starwake/collision/mask.hpp>

#include "masks/painter.hpp"
#include "masks/rows.hpp"
#include "masks/spans.hpp"

namespace starwake {
namespace {

using detail::Area;
using detail::Painter;
using detail::PixelRange;
using detail::Stamp;
using detail::WideVec;

constexpr auto bits_below = [] {
    std::array<std::uint64_t, 65> bits{};
    for (std::size_t count = 1; count != bits.size(); ++count) bits[count] = 2 * bits[count - 1] + 1;
    return bits;
}();

WideVec in_mask(Vec2 point, const PaintOptions& options) {
    return {point.x.wide() - detail::near_edge(options.left),
            point.y.wide() - detail::near_edge(options.top)};
}

Area inside(Area area, const Mask& mask) {
    return detail::clipped(area, PlacedMask{&mask});
}

template <class Spans>
std::int64_t paint_spans(Painter painter, const Spans& shape) {
    const Area area = inside(shape.area(), painter.mask());
    if (area.empty()) return 0;
    std::int64_t changed = 0;
    const PixelRange bands = detail::words_over(area.rows);
    for (int band = bands.begin; band != bands.end; ++band) {
        Stamp stamp{band, detail::part_in(area.rows, band)};
        std::array<PixelRange, detail::Band::rows> spans;
        PixelRange columns{area.columns.end, area.columns.begin};
        for (int y = stamp.rows.begin; y != stamp.rows.end; ++y) {
            spans[y] = shape.span(64 * band + y);
            columns = detail::hull_of(columns, spans[y]);
        }
        columns = detail::shared_part(columns, area.columns);
        for (int left = columns.begin; left < columns.end; left += 64) {
            const int count = std::min(columns.end - left, 64);
            for (int y = stamp.rows.begin; y != stamp.rows.end; ++y) {
                const PixelRange part = detail::shifted(spans[y], -left).within(count);
                stamp.bits[y] = bits_below[part.end] & ~bits_below[part.begin];
            }
            changed += painter.paint(stamp, left);
        }
    }
    return changed;
}

std::int64_t paint_shape(Painter painter, Box box, const PaintOptions& options) {
    detail::require_sizes(box);
    const WideVec centre = in_mask(box.centre, options);
    return paint_spans(painter, detail::BoxSpans{{detail::centres_within(centre.x, box.half_size.x.wide()),
                                                  detail::centres_within(centre.y, box.half_size.y.wide())}});
}

std::int64_t paint_shape(Painter painter, Circle circle, const PaintOptions& options) {
    detail::require_sizes(circle);
    return paint_spans(painter, detail::CircleSpans{in_mask(circle.centre, options), circle.radius.wide()});
}

std::int64_t paint_shape(Painter painter, Capsule capsule, const PaintOptions& options) {
    detail::require_sizes(Circle{{}, capsule.radius});
    return paint_spans(painter, detail::CapsuleSpans{in_mask(capsule.from, options),
                                                     in_mask(capsule.to, options), capsule.radius.wide()});
}

/// Paints a mask whose corner lies on that of pixel `left`, `top`.
std::int64_t paint_mask(Painter painter, const Mask& source, int left, int top) {
    const Area area = inside({{left, left + source.width()}, {top, top + source.height()}}, painter.mask());
    if (area.empty()) return 0;
    std::int64_t changed = 0;
    const PixelRange bands = detail::words_over(area.rows);
    const PixelRange words = detail::words_over(detail::shifted(area.columns, -left));
    for (int band = bands.begin; band != bands.end; ++band) {
        Stamp stamp{band, detail::part_in(area.rows, band)};
        const int first_row = 64 * band - top;
        for (int word = words.begin; word != words.end; ++word) {
            const PixelRange columns = detail::part_in(detail::shifted(area.columns, -left), word);
            const std::uint64_t wanted = detail::bits_of(columns);
            detail::any_row(source, detail::shifted(stamp.rows, first_row),
                            [&](int y, const std::uint64_t* row) {
                                stamp.bits[y - first_row] = (row[word] & wanted) >> columns.begin;
                                return false;
                            });
            changed += painter.paint(stamp, left + 64 * word + columns.begin);
        }
    }
    return changed;
}

std::int64_t paint_shape(Painter painter, PlacedMask placed, const PaintOptions& options) {
    if (!placed.mask || placed.mask->count() == 0) return 0;
    if (placed.mask == &painter.mask()) {
        const Mask unchanging = *placed.mask;
        return paint_shape(painter, PlacedMask{&unchanging, placed.corner}, options);
    }
    constexpr int half = Fixed::one / 2;
    const WideVec corner = in_mask(placed.corner, options);
    // Where the centres lie on its seams, the stamp's first pixel takes two of them each way.
    const Area first{detail::centres_within(corner.x + half, half),
                     detail::centres_within(corner.y + half, half)};
    std::int64_t changed = 0;
    detail::any_pixel(first, [&](int x, int y) {
        changed += paint_mask(painter, *placed.mask, x, y);
        return false;
    });
    return changed;
}

}  // namespace

void Mask::set_span(int y, int begin, int end, bool solid) {
    const PixelRange columns = PixelRange{begin, end}.within(width_);
    if (y < 0 || y >= height_) return;
    Painter{*this, solid}.paint_row(y, columns);
}

std::int64_t Mask::carve(Box box, const PaintOptions& options) {
    return paint_shape({*this, false, options.only}, box, options);
}

std::int64_t Mask::carve(Circle circle, const PaintOptions& options) {
    return paint_shape({*this, false, options.only}, circle, options);
}

std::int64_t Mask::carve(Capsule capsule, const PaintOptions& options) {
    return paint_shape({*this, false, options.only}, capsule, options);
}

std::int64_t Mask::carve(PlacedMask stamp, const PaintOptions& options) {
    return paint_shape({*this, false, options.only}, stamp, options);
}

std::int64_t Mask::fill(Box box, const PaintOptions& options) {
    return paint_shape({*this, true, options.only}, box, options);
}

std::int64_t Mask::fill(Circle circle, const PaintOptions& options) {
    return paint_shape({*this, true, options.only}, circle, options);
}

std::int64_t Mask::fill(Capsule capsule, const PaintOptions& options) {
    return paint_shape({*this, true, options.only}, capsule, options);
}

std::int64_t Mask::fill(PlacedMask stamp, const PaintOptions& options) {
    return paint_shape({*this, true, options.only}, stamp, options);
}

}  // namespace starwake
