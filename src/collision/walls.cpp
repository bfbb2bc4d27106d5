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

/// Whether any bit is set in a rectangle that lies inside the grid and has rows.
bool any_in(const BitGrid& grid, PixelRange columns, PixelRange rows) {
    for (int x = columns.begin; x < columns.end; x = detail::next_word_start(x)) {
        std::uint64_t word = 0;
        for (int y = rows.begin; y != rows.end; ++y) word |= grid.row(y)[x >> 6];
        if (x + std::countr_zero(word >> (x & 63)) < std::min(columns.end, detail::next_word_start(x)))
            return true;
    }
    return false;
}

PixelRange cells_over(PixelRange pixels) {
    return {pixels.begin / WallMask::cell_size, (pixels.end + WallMask::cell_size - 1) / WallMask::cell_size};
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
        const int height = pixels_.height();
        int first = detail::wrapped(rows_.begin, height);
        for (int left = std::min(rows_.size(), height); left != 0; first = 0) {
            const PixelRange rows{first, std::min(first + left, height)};
            // A small box is quicker to test than its cells are.
            const bool maybe = rows.size() <= 2 * WallMask::cell_size ||
                               any_in(summary_, cells_over(columns_), cells_over(rows));
            if (maybe && any_in(pixels_, columns_, rows)) return true;
            left -= rows.size();
        }
        return false;
    }

    /// Takes the rows in the order in which the box comes to them, and keeps the first of equal entries, so a
    /// flat wall wins over the corners of the pixels that it is made of. Each pixel that it tries narrows the
    /// columns that later rows need to search, so the cost is that of the rows plus the columns.
    std::optional<Entry> first_entry() const {
        const bool upward = y_.motion < 0;
        const int height = pixels_.height();
        int y = upward ? rows_.end - 1 : rows_.begin;
        int row = detail::wrapped(y, height);
        PixelRange columns = columns_;
        std::optional<Entry> best;
        for (int left = rows_.size(); left != 0; --left) {
            const auto entry = entry_in_row(pixels_.row(row), y, columns);
            if (entry && (!best || entry->before(*best))) best = entry;
            y += upward ? -1 : 1;
            row = detail::wrapped(row + (upward ? -1 : 1), height);
        }
        return best;
    }

private:
    std::optional<Entry> entry_in_row(ConstBitRow bits, int y, PixelRange& columns) const {
        const bool leftward = x_.motion < 0;
        while (true) {
            const int first = first_set(bits, columns.begin, columns.end);
            if (first == columns.end) return std::nullopt;
            const int x = leftward ? last_set(bits, columns.begin, columns.end) : first;
            const PixelRange before =
                leftward ? PixelRange{x + 1, columns.end} : PixelRange{columns.begin, x};
            const PixelRange after = leftward ? PixelRange{columns.begin, x} : PixelRange{x + 1, columns.end};
            const detail::Axis column = x_.against(x);
            const detail::Axis row = y_.against(y);
            if (const auto entry = detail::box_entry(column, row, detail::edge_misses)) {
                columns = before;
                return entry;
            }
            // Either the box leaves this row before it reaches the column, or it has passed the column
            // already.
            if (detail::enters_before_leaving(row, column, detail::edge_misses)) return std::nullopt;
            columns = after;
        }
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
