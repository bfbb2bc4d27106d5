#include <starwake/collision/walls.hpp>

#include <utility>

#include "mask_space.hpp"

namespace starwake {
namespace {

using detail::Entry;
using detail::PixelRange;

/// Returns whether any bit is set in a rectangle that lies inside the grid.
bool any_in(const BitGrid& grid, PixelRange columns, PixelRange rows) {
    for (int x = columns.begin; x < columns.end; x = detail::next_word_start(x)) {
        std::uint64_t word = 0;
        for (int y = rows.begin; y != rows.end; ++y) word |= grid.row(y)[x >> 6];
        if ((word & detail::bits_in_word(x, columns.end)) != 0) return true;
    }
    return false;
}

PixelRange cells_over(PixelRange pixels) {
    return {pixels.begin / WallMask::cell_size, (pixels.end + WallMask::cell_size - 1) / WallMask::cell_size};
}

/// Hands a sweep the pixels of a mask that it passes over. The mask has pixels.
class WallSweep {
public:
    WallSweep(Box box, Vec2 motion, Walls walls, Solid solid)
        : pixels_{walls.mask->pixels(solid)},
          summary_{walls.mask->summary(solid)},
          sweep_{box, motion, 0, detail::near_top(walls)},
          columns_{sweep_.columns().within(pixels_.width())},
          rows_{walls.repeats ? sweep_.rows() : sweep_.rows().within(pixels_.height())} {}

    std::optional<Entry> first_entry() {
        for (int y = rows_.begin; y != rows_.end;) {
            const int first = detail::wrapped(y, pixels_.height());
            const PixelRange rows{first, std::min(first + std::min(rows_.end - y, 64), pixels_.height())};
            search(rows, y - first);
            y += rows.size();
        }
        return sweep_.first_entry();
    }

private:
    /// Searches at most 64 of the mask's `rows`, in the copy of it that lies `shift` rows down.
    void search(PixelRange rows, int shift) {
        // A small box is quicker to test than its cells are.
        const bool tall = rows.size() > 2 * WallMask::cell_size;
        if (tall && !any_in(summary_, cells_over(columns_), cells_over(rows))) return;
        for (int x = columns_.begin; x < columns_.end; x = detail::next_word_start(x))
            search_word(x, rows, shift);
    }

    /// Tries the word that holds column `x`, a run of equal rows at a time.
    void search_word(int x, PixelRange rows, int shift) {
        const std::uint64_t wanted = detail::bits_in_word(x, columns_.end);
        const auto bits_in = [&](int y) { return pixels_.row(y)[x >> 6] & wanted; };
        // Marking where the runs end first spares a branch for each row, which could not be predicted.
        std::uint64_t last_rows = 0, below = 0;
        for (int y = rows.end; y-- != rows.begin;) {
            const std::uint64_t bits = bits_in(y);
            last_rows = 2 * last_rows + (bits != std::exchange(below, bits));
        }
        if (last_rows == 0) return;
        const bool begins_empty = below == 0;
        int first = rows.begin + begins_empty * (std::countr_zero(last_rows) + 1);
        for (last_rows &= last_rows - begins_empty; last_rows != 0; last_rows &= last_rows - 1) {
            const int last = rows.begin + std::countr_zero(last_rows);
            sweep_.add(bits_in(last), x & ~63, first + shift, last + shift);
            first = last + 1;
        }
    }

    WallMask::Pixels pixels_;
    const BitGrid& summary_;
    detail::PixelSweep sweep_;
    PixelRange columns_, rows_;
};

[[gnu::flatten]] std::optional<Entry> wall_entry(Box moving, Vec2 motion, Walls walls, Solid solid) {
    detail::require_sizes(moving);
    if (!detail::has_pixels(walls.mask)) return std::nullopt;
    return WallSweep{moving, motion, walls, solid}.first_entry();
}

}  // namespace

Wall Walls::at(Vec2 point) const {
    if (!detail::has_pixels(mask)) return Wall::none;
    const int y = detail::floor_pixel(point.y.wide() - detail::near_top(*this));
    return mask->at(point.x.floor(), repeats ? detail::wrapped(y, mask->height()) : y);
}

bool overlaps(Box box, Walls walls, Solid solid) {
    return wall_entry(box, {}, walls, solid).has_value();
}

[[gnu::flatten]] std::optional<Contact> first_contact(Box moving, Vec2 motion, Walls walls, Solid solid) {
    return detail::contact_of(wall_entry(moving, motion, walls, solid));
}

Slide slide(Box moving, Vec2 motion, Walls walls, Solid solid) {
    Sides sides;
    while (const auto entry = wall_entry(moving, motion, walls, solid)) {
        // The move is exact on the blocked axis. On the other, rounding to a raw unit cannot cross a pixel's
        // edge.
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
