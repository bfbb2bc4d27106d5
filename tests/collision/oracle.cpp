#include "oracle.hpp"

#include <algorithm>
#include <vector>

#include <gmpxx.h>

namespace starwake::oracle {
namespace {

using Number = mpq_class;

struct Point {
    Number x, y;
};

Point exact(Vec2 v) {
    return {v.x.raw(), v.y.raw()};
}

Point between(Vec2 from, Vec2 to) {
    return {Number{to.x.raw()} - from.x.raw(), Number{to.y.raw()} - from.y.raw()};
}

/// A Path is a point that leaves `start` and a box around the origin.
struct Path {
    Point start, motion, half;

    Point at(const Number& time) const { return {start.x + motion.x * time, start.y + motion.y * time}; }

    Point depths_at(const Number& time) const {
        const Point point = at(time);
        return {half.x - abs(point.x), half.y - abs(point.y)};
    }

    bool inside_at(const Number& time, bool edges_hit) const {
        const Point depths = depths_at(time);
        return edges_hit ? depths.x >= 0 && depths.y >= 0 : depths.x > 0 && depths.y > 0;
    }

    std::optional<Number> first_inside(bool edges_hit) const {
        std::vector<Number> times{0, 1};
        for (const int end : {-1, 1}) {
            if (motion.x != 0) times.emplace_back((end * half.x - start.x) / motion.x);
            if (motion.y != 0) times.emplace_back((end * half.y - start.y) / motion.y);
        }
        std::erase_if(times, [](const Number& time) { return time < 0 || time > 1; });
        std::sort(times.begin(), times.end());
        for (std::size_t i = 0; i < times.size(); ++i) {
            const Number& next = times[std::min(i + 1, times.size() - 1)];
            if (inside_at(times[i], edges_hit) || inside_at((times[i] + next) / 2, edges_hit))
                return times[i];
        }
        return std::nullopt;
    }

    Number squared_gap_at(const Number& time) const {
        const Point depths = depths_at(time);
        const Number x = std::min(depths.x, Number{0});
        const Number y = std::min(depths.y, Number{0});
        return x * x + y * y;
    }

    /// A path that misses the box is closest to it at one of its own ends or where it passes a corner.
    bool comes_within(const Number& reach) const {
        const Number limit = reach * reach;
        if (squared_gap_at(0) <= limit || squared_gap_at(1) <= limit) return true;
        const Number length = motion.x * motion.x + motion.y * motion.y;
        if (length == 0) return false;
        for (const int x : {-1, 1}) {
            for (const int y : {-1, 1}) {
                const Number time =
                    ((x * half.x - start.x) * motion.x + (y * half.y - start.y) * motion.y) / length;
                if (sgn(time) > 0 && time < 1 && squared_gap_at(time) <= limit) return true;
            }
        }
        return first_inside(true).has_value();
    }
};

bool hits_by(Circle moving, Vec2 motion, Target still, const Number& time) {
    const Path path{between(still.box.centre, moving.centre),
                    {time * motion.x.raw(), time * motion.y.raw()},
                    exact(still.box.half_size)};
    return time >= 0 && path.comes_within(Number{moving.radius.raw()} + still.rounding.raw());
}

Side side_at(const Path& path, const Number& time, bool starts_inside) {
    const Point depths = path.depths_at(time);
    if (starts_inside) {
        if (depths.x < depths.y) return path.start.x > 0 ? Side::left : Side::right;
        return path.start.y > 0 ? Side::top : Side::bottom;
    }
    // A box of no height is flush all the time with one that glides along it; only an arrival counts.
    const bool arrives_vertically =
        depths.y == 0 && path.motion.y * path.at(time).y <= 0 && path.motion.y != 0;
    if (arrives_vertically) return path.motion.y < 0 ? Side::top : Side::bottom;
    const bool corner_on_corner = depths.y == 0 && path.motion.y != 0;
    if (corner_on_corner) return path.at(time).y > 0 ? Side::top : Side::bottom;
    return path.motion.x < 0 ? Side::left : Side::right;
}

}  // namespace

std::optional<Contact> box_contact(Box moving, Vec2 motion, Box still, bool edges_hit) {
    const Path path{between(still.centre, moving.centre), exact(motion),
                    between(-moving.half_size, still.half_size)};
    const auto time = path.first_inside(edges_hit);
    if (!time) return std::nullopt;
    const mpz_class moment{*time * Moment::one};
    return Contact{Moment::from_raw(static_cast<std::int32_t>(moment.get_si())),
                   side_at(path, *time, path.inside_at(0, edges_hit))};
}

bool hits(Circle moving, Vec2 motion, Target still) {
    return hits_by(moving, motion, still, 1);
}

bool first_hits_at(Circle moving, Vec2 motion, Target still, Moment moment) {
    const Number step = Number{1} / Moment::one;
    const Number just_before = step * moment.raw() - (step >> 120);
    return !hits_by(moving, motion, still, just_before) && hits_by(moving, motion, still, just_before + step);
}

}  // namespace starwake::oracle
