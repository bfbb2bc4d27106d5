#include <starwake/collision/walls.hpp>

#include "box_entry.hpp"
#include "mask_space.hpp"

namespace starwake {
namespace {

using detail::Entry;
using detail::PixelRange;

/// One axis of a moving box, in a mask's raw coordinates.
struct Travel {
    std::int64_t centre, reach, motion;

    PixelRange swept() const {
        return detail::pixels_over(centre - reach + std::min<std::int64_t>(motion, 0),
                                   centre + reach + std::max<std::int64_t>(motion, 0));
    }

    detail::Axis against(int pixel) const {
        return {std::int64_t{pixel} * Fixed::one + Fixed::one / 2 - centre, reach + Fixed::one / 2, motion};
    }
};

std::int64_t divide_down(std::int64_t value, std::int64_t divisor) {
    return value / divisor - static_cast<int>(value % divisor < 0);
}

/// A box that moves over walls that have pixels.
class WallSweep {
public:
    WallSweep(Box box, Vec2 motion, Walls walls, Solid solid)
        : pixels_{walls.mask->pixels(solid)},
          summary_{walls.mask->summary(solid)},
          x_{box.centre.x.wide(), detail::wall_reach(box.half_size.x), motion.x.wide()},
          y_{box.centre.y.wide() - detail::near_top(walls), detail::wall_reach(box.half_size.y),
             motion.y.wide()},
          columns_{x_.swept().within(pixels_.width())},
          rows_{walls.repeats ? y_.swept() : y_.swept().within(pixels_.height())} {}

    /// Whether a solid pixel lies in the box that holds the whole sweep. Open space is told from the summary.
    bool any_in_bounds() const {
        constexpr int cell = WallMask::cell_size;
        const int first_cell = columns_.begin / cell;
        const int end_cell = (columns_.end + cell - 1) / cell;
        for (int done = 0; done != rows_.size();) {
            const int first = detail::wrapped(rows_.begin + done, pixels_.height());
            const int count = std::min({cell - first % cell, pixels_.height() - first, rows_.size() - done});
            if (first_set(summary_.row(first / cell), first_cell, end_cell) != end_cell) {
                for (int y = first; y != first + count; ++y) {
                    if (any_in(pixels_.row(y))) return true;
                }
            }
            done += count;
        }
        return false;
    }

    /// Rows are taken in the order in which the box comes to them, and the first of equal entries is kept. So
    /// a flat wall wins over the corners of the pixels that it is made of.
    std::optional<Entry> first_entry() const {
        std::optional<Entry> best;
        for (int i = 0; i != rows_.size(); ++i) {
            const int y = y_.motion < 0 ? rows_.end - 1 - i : rows_.begin + i;
            const auto entry = entry_in_row(y);
            if (entry && (!best || entry->before(*best))) best = entry;
        }
        return best;
    }

private:
    bool any_in(ConstBitRow row) const {
        return first_set(row, columns_.begin, columns_.end) != columns_.end;
    }

    /// The columns that the box passes over while it overlaps one row.
    PixelRange columns_while_in(const detail::Axis& row) const {
        if (row.motion == 0) return columns_;
        const std::int64_t from = x_.motion * std::max<std::int64_t>(row.to_enter(), 0);
        const std::int64_t to = x_.motion * std::min(row.to_leave(), row.speed());
        return detail::pixels_over(x_.centre - x_.reach + divide_down(std::min(from, to), row.speed()),
                                   x_.centre + x_.reach - divide_down(-std::max(from, to), row.speed()))
            .within(pixels_.width());
    }

    std::optional<Entry> entry_in_row(int y) const {
        const ConstBitRow bits = pixels_.row(detail::wrapped(y, pixels_.height()));
        if (!any_in(bits)) return std::nullopt;
        const detail::Axis row = y_.against(y);
        const auto [begin, end] = columns_while_in(row);
        const int first = first_set(bits, begin, end);
        if (first == end) return std::nullopt;
        const int x = x_.motion < 0 ? last_set(bits, begin, end) : first;
        return detail::box_entry(x_.against(x), row, detail::edge_misses);
    }

    const BitGrid& pixels_;
    const BitGrid& summary_;
    Travel x_, y_;
    PixelRange columns_, rows_;
};

std::optional<Entry> wall_entry(Box moving, Vec2 motion, Walls walls, Solid solid) {
    detail::require_sizes(moving);
    if (!detail::has_pixels(walls.mask)) return std::nullopt;
    const WallSweep sweep{moving, motion, walls, solid};
    if (!sweep.any_in_bounds()) return std::nullopt;
    const auto entry = sweep.first_entry();
    if (entry && entry->distance == 0 && overlaps(moving, walls, solid)) {
        return Entry{0, 1, detail::side_facing(motion.x.wide(), motion.y.wide())};
    }
    return entry;
}

}  // namespace

Wall Walls::at(Vec2 point) const {
    if (!detail::has_pixels(mask)) return Wall::none;
    const int y = detail::floor_pixel(point.y.wide() - detail::near_top(*this));
    return mask->at(point.x.floor(), repeats ? detail::wrapped(y, mask->height()) : y);
}

bool overlaps(Box box, Walls walls, Solid solid) {
    detail::require_sizes(box);
    return detail::has_pixels(walls.mask) && WallSweep{box, {}, walls, solid}.any_in_bounds();
}

std::optional<Contact> first_contact(Box moving, Vec2 motion, Walls walls, Solid solid) {
    return detail::contact_of(wall_entry(moving, motion, walls, solid));
}

Slide slide(Box moving, Vec2 motion, Walls walls, Solid solid) {
    Sides sides;
    while (const auto entry = wall_entry(moving, motion, walls, solid)) {
        // Exact on the blocked axis. On the other, rounding to a raw unit cannot cross a pixel's edge.
        const Vec2 made{Fixed::from_wide(motion.x.wide() * entry->distance / entry->speed),
                        Fixed::from_wide(motion.y.wide() * entry->distance / entry->speed)};
        moving.centre += made;
        motion -= made;
        (detail::is_across(entry->side) ? motion.x : motion.y) = 0;
        sides.add(entry->side);
        if (motion == Vec2{}) break;
    }
    return {moving.centre + motion, sides};
}

}  // namespace starwake
