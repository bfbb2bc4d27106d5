// This file carves and fills shapes.

#include <starwake/collision/mask.hpp>

#include "masks/overlay.hpp"
#include "masks/painter.hpp"
#include "masks/spans.hpp"

namespace starwake {
namespace {

using detail::Area;
using detail::MaskPoint;
using detail::Painter;
using detail::PixelRange;

MaskPoint in_mask(Vec2 point, const PaintOptions& options) {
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
        const PixelRange rows = detail::part_in(area.rows, band);
        std::array<PixelRange, detail::Band::rows> spans;
        PixelRange columns{area.columns.end, area.columns.begin};
        for (int y = rows.begin; y != rows.end; ++y) {
            spans[y] = detail::shared_part(shape.span(64 * band + y), area.columns);
            columns = detail::hull_of(columns, spans[y]);
        }
        for (int left = columns.begin; left < columns.end; left = detail::next_word_start(left)) {
            Painter::Stamp stamp;
            for (int y = rows.begin; y != rows.end; ++y) {
                const PixelRange part = detail::part_in(spans[y], left >> 6);
                stamp[y] = part.size() == 0 ? 0 : detail::bits_of(part);
            }
            changed += painter.paint(band, left >> 6, rows, stamp);
        }
    }
    return changed;
}

std::int64_t paint_shape(Painter painter, Box box, const PaintOptions& options) {
    detail::require_sizes(box);
    const MaskPoint centre = in_mask(box.centre, options);
    return paint_spans(painter, detail::BoxSpans{{detail::centres_within(centre.x, box.half_size.x.wide()),
                                                  detail::centres_within(centre.y, box.half_size.y.wide())}});
}

std::int64_t paint_shape(Painter painter, Circle circle, const PaintOptions& options) {
    detail::require_sizes(circle);
    return paint_spans(painter, detail::CircleSpans{in_mask(circle.centre, options), circle.radius.wide()});
}

std::int64_t paint_shape(Painter painter, PlacedMask placed, const PaintOptions& options) {
    if (!placed.mask || placed.mask->count() == 0) return 0;
    if (placed.mask == &painter.mask()) {
        const Mask unchanging = *placed.mask;
        return paint_shape(painter, PlacedMask{&unchanging, placed.corner}, options);
    }
    constexpr int half = Fixed::one / 2;
    const MaskPoint corner = in_mask(placed.corner, options);
    const detail::Overlay overlay{*placed.mask, detail::centres_within(corner.x + half, half),
                                  detail::centres_within(corner.y + half, half)};
    const Area area = inside(overlay.area(), painter.mask());
    if (area.empty()) return 0;
    std::int64_t changed = 0;
    const PixelRange bands = detail::words_over(area.rows), words = detail::words_over(area.columns);
    for (int band = bands.begin; band != bands.end; ++band) {
        const PixelRange rows = detail::part_in(area.rows, band);
        for (int word = words.begin; word != words.end; ++word) {
            const std::uint64_t wanted = detail::bits_of(detail::part_in(area.columns, word));
            Painter::Stamp stamp{};
            overlay.any_row(64 * word, detail::shifted(rows, 64 * band), [&](int y, std::uint64_t bits) {
                stamp[y & 63] |= bits & wanted;
                return false;
            });
            changed += painter.paint(band, word, rows, stamp);
        }
    }
    return changed;
}

}  // namespace

void Mask::set_span(int y, int begin, int end, bool solid) {
    const PixelRange columns = PixelRange{begin, end}.within(width_);
    if (y < 0 || y >= height_) return;
    paint_spans({*this, solid}, detail::BoxSpans{{columns, {y, y + 1}}});
}

std::int64_t Mask::carve(Box box, const PaintOptions& options) {
    return paint_shape({*this, false, options.only}, box, options);
}

std::int64_t Mask::carve(Circle circle, const PaintOptions& options) {
    return paint_shape({*this, false, options.only}, circle, options);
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

std::int64_t Mask::fill(PlacedMask stamp, const PaintOptions& options) {
    return paint_shape({*this, true, options.only}, stamp, options);
}

}  // namespace starwake
