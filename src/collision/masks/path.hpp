#pragma once
// This file finds the parts of a mask that lie along the path of a moving box. Floating point only picks the
// pixels to look at, and errs toward too many.

#include <algorithm>
#include <cstdint>

#include "masks/bands.hpp"

namespace starwake::detail {

/// These are fractions of the motion.
struct Interval {
    double begin, end;
};

/// This is one axis of a path, in a mask's pixels.
class PathAxis {
public:
    /// `centre` and `reach` are in raw units.
    PathAxis(std::int64_t centre, std::int64_t reach, Fixed motion)
        : low_{pixels(centre - reach) - margin},
          high_{pixels(centre + reach) + margin},
          motion_{pixels(motion.wide())},
          pace_{1 / (motion_ + standstill)} {}

    bool is_backward() const { return motion_ < 0; }

    /// Returns the part of `time` during which the box is over the pixels.
    Interval time_over(PixelRange range, Interval time) const {
        const double a = (range.begin - high_) * pace_, b = (range.end - low_) * pace_;
        return {std::max(std::min(a, b), time.begin), std::min(std::max(a, b), time.end)};
    }

    /// Returns the part of `range` that the box is over during `time`.
    PixelRange covered(Interval time, PixelRange range) const {
        const double a = time.begin * motion_, b = time.end * motion_;
        return shared_part({floored(low_ + std::min(a, b)), floored(high_ + std::max(a, b)) + 1}, range);
    }

private:
    /// Coordinates stay below 2^20 px, so rounding errs by less than a thousandth of this.
    static constexpr double margin = 0x1p-18;
    /// This is lost in the rounding of any motion but zero.
    static constexpr double standstill = 0x1p-100;

    static double pixels(std::int64_t raw) { return static_cast<double>(raw) / Fixed::one; }

    static int floored(double value) {
        constexpr int bias = 1 << 21;
        return static_cast<int>(value + bias) - bias;
    }

    double low_, high_, motion_, pace_;
};

/// A Path visits blocks roughly in the order in which the box comes to them, and none that it comes to only
/// after the earliest hit so far.
class Path {
public:
    /// `swept` holds all the pixels that can count, and is clipped.
    Path(Box moving, Vec2 motion, const MaskView& view, Area swept)
        : view_{view},
          swept_{swept},
          x_{moving.centre.x.wide() - view.left(), moving.half_size.x.wide() + 1, motion.x},
          y_{moving.centre.y.wide() - view.top(), moving.half_size.y.wide() + 1, motion.y} {}

    /// `visit(block)` returns the fraction of the motion at which the earliest hit so far comes, or 1.
    template <class Visit>
    void walk(Visit visit) {
        if (swept_.empty()) return;
        const bool up = y_.is_backward();
        const int last = up ? swept_.rows.begin - 1 : swept_.rows.end;
        for (int y = up ? swept_.rows.end - 1 : swept_.rows.begin; y != last;) {
            const BandPart part = band_part_at(view_, swept_.rows, y);
            const Interval time = y_.time_over(shifted(part.rows, part.top), {0, limit_});
            if (time.begin > limit_) return;
            walk_band(part, x_.covered(time, swept_.columns), visit);
            y = part.top + (up ? part.rows.begin - 1 : part.rows.end);
        }
    }

private:
    template <class Visit>
    void walk_band(const BandPart& part, PixelRange columns, Visit& visit) {
        if (columns.size() == 0) return;
        const PixelRange words = words_over(columns);
        const int step = x_.is_backward() ? -1 : 1;
        int word = x_.is_backward() ? words.end - 1 : words.begin;
        for (int left = words.size(); left != 0; --left, word += step) {
            const PixelRange own_columns = part_in(columns, word);
            const std::uint64_t cells =
                part.band.tiles[word].any & cells_along(part.rows) & cells_across(own_columns);
            if (cells == 0) continue;
            const Interval time = x_.time_over(shifted(own_columns, 64 * word), {0, limit_});
            if (time.begin > limit_) return;
            const PixelRange rows = shifted(y_.covered(time, shifted(part.rows, part.top)), -part.top);
            if (rows.size() != 0)
                walk_tile({part.band, part.top, rows}, word, own_columns, cells & cells_along(rows), visit);
        }
    }

    template <class Visit>
    void walk_tile(const BandPart& part, int word, PixelRange columns, std::uint64_t cells, Visit& visit) {
        while (cells != 0) {
            const int top = y_.is_backward() ? rows_of(cells).end - cell_size : rows_of(cells).begin;
            const std::uint64_t row_of_cells = cells & (std::uint64_t{0xFF} << top);
            cells ^= row_of_cells;
            const PixelRange rows = shared_part({top, top + cell_size}, part.rows);
            const Interval time = y_.time_over(shifted(rows, part.top), {0, limit_});
            if (time.begin > limit_) return;
            const PixelRange near = shifted(x_.covered(time, shifted(columns, 64 * word)), -64 * word);
            if (near.size() == 0 || (row_of_cells & cells_across(near)) == 0) continue;
            limit_ = std::min(visit(Block{{part.band, part.top, rows}, word, bits_of(near)}) + tie, 1.0);
        }
    }

    /// This is more than the step of a Moment, so hits that tie with the earliest are visited too.
    static constexpr double tie = 0x1p-29;

    const MaskView& view_;
    Area swept_;
    PathAxis x_, y_;
    double limit_ = 1;
};

}  // namespace starwake::detail
