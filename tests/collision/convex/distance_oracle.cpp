#include "distance_oracle.hpp"

#include <algorithm>
#include <array>

#include <gmpxx.h>

namespace starwake::oracle {
namespace {

/// Numbers have this many bits below a raw unit, so that 1 is smaller than any gap between shapes.
constexpr int fine_bits = 150;

struct Spot {
    mpz_class x, y;
};
using Core = std::vector<Spot>;

Spot operator+(const Spot& a, const Spot& b) {
    return {a.x + b.x, a.y + b.y};
}

Spot operator-(const Spot& a, const Spot& b) {
    return {a.x - b.x, a.y - b.y};
}

mpz_class fine(Fixed value) {
    return mpz_class{value.raw()} << fine_bits;
}

Spot fine(Vec2 v) {
    return {fine(v.x), fine(v.y)};
}

int turn(const Spot& a, const Spot& b, const Spot& c) {
    return sgn((b.x - a.x) * (c.y - a.y) - (b.y - a.y) * (c.x - a.x));
}

bool is_near(const Spot& point, const Spot& from, const Spot& to, const mpz_class& reach_squared) {
    const Spot way = to - from, offset = point - from;
    const mpz_class along = way.x * offset.x + way.y * offset.y, length = way.x * way.x + way.y * way.y;
    const mpz_class distance = offset.x * offset.x + offset.y * offset.y;
    // The far end is the near one of the next edge.
    if (along <= 0 || along >= length) return distance <= reach_squared;
    return (distance - reach_squared) * length <= along * along;
}

/// Says whether a corner of `a` is in or near `b`, or their edges cross.
bool reaches(const Core& a, const Core& b, const mpz_class& reach_squared) {
    for (std::size_t i = 0; i != a.size(); ++i) {
        const Spot& onward = a[(i + 1) % a.size()];
        bool left = false, right = false, outside_line = false;
        for (std::size_t j = 0; j != b.size(); ++j) {
            const Spot &from = b[j], &to = b[(j + 1) % b.size()];
            if (is_near(a[i], from, to, reach_squared)) return true;
            const int side = turn(from, to, a[i]);
            if (side * turn(from, to, onward) < 0 && turn(a[i], onward, from) * turn(a[i], onward, to) < 0)
                return true;
            left |= side < 0;
            right |= side > 0;
            outside_line |= side != 0;
        }
        if (outside_line && !(left && right)) return true;
    }
    return false;
}

bool meet(const Core& a, const Core& b, const mpz_class& reach) {
    return reaches(a, b, reach * reach) || reaches(b, a, reach * reach);
}

Core core_of(const Figure& figure, const Spot& offset) {
    Core core;
    for (const Vec2 corner : figure.corners) core.push_back(fine(corner) + fine(figure.origin) + offset);
    return core;
}

/// If they do not touch at the start, a corner of one is the first to arrive.
bool meet_along(const Figure& moving, const Spot& offset, const Spot& motion, const Figure& still) {
    const Core a = core_of(moving, offset), b = core_of(still, {});
    const mpz_class reach = fine(moving.radius) + fine(still.radius);
    if (meet(a, b, reach)) return true;
    if (motion.x == 0 && motion.y == 0) return false;
    return std::ranges::any_of(a,
                               [&](const Spot& corner) {
                                   return meet({corner, corner + motion}, b, reach);
                               }) ||
           std::ranges::any_of(b, [&](const Spot& corner) {
               return meet({corner, corner - motion}, a, reach);
           });
}

bool overlap_from(const Figure& moving, const Spot& offset, const Spot& motion, const Figure& still) {
    const std::array<Spot, 3> nudges{{{1, 0}, {-1, 1}, {-1, -1}}};
    return std::ranges::all_of(
        nudges, [&](const Spot& nudge) { return meet_along(moving, offset + nudge, motion, still); });
}

}  // namespace

Figure figure_of(Box box) {
    const auto [x, y] = box.half_size;
    return {box, {{x, y}, {x, -y}, {-x, -y}, {-x, y}}, box.centre, 0};
}

Figure figure_of(Circle circle) {
    return {circle, {circle.centre}, {}, circle.radius};
}

Figure figure_of(Segment segment) {
    return {segment, {segment.from, segment.to}, {}, 0};
}

Figure figure_of(Capsule capsule) {
    return {capsule, {capsule.from, capsule.to}, {}, capsule.radius};
}

Figure figure_of(const std::vector<Vec2>& polygon) {
    return {Polygon{polygon}, polygon, {}, 0};
}

bool touch(const Figure& a, Vec2 offset, const Figure& b) {
    return are_within(a, offset, b, 0);
}

bool overlap(const Figure& a, Vec2 offset, const Figure& b) {
    return overlap_from(a, fine(offset), {}, b);
}

bool are_within(const Figure& a, Vec2 offset, const Figure& b, int units) {
    return meet(core_of(a, fine(offset)), core_of(b, {}),
                fine(a.radius) + fine(b.radius) + fine(Fixed::from_raw(units)));
}

bool touch_along(const Figure& moving, Vec2 motion, const Figure& still) {
    return meet_along(moving, {}, fine(motion), still);
}

bool overlap_along(const Figure& moving, Vec2 motion, const Figure& still) {
    return overlap_from(moving, {}, fine(motion), still);
}

bool first_touch_at(const Figure& moving, Vec2 motion, const Figure& still, Moment moment) {
    const auto touches_before = [&](std::int32_t raw) {
        const mpz_class time =
            (mpz_class{std::min(raw, Moment::one)} << (fine_bits - 30)) - (raw <= Moment::one ? 1 : 0);
        return raw != 0 && meet_along(moving, {}, {time * motion.x.raw(), time * motion.y.raw()}, still);
    };
    return !touches_before(moment.raw()) && touches_before(moment.raw() + 1);
}

bool cannot_overlap(const Figure& a, const Figure& b) {
    std::vector<Spot> ways;
    for (const Figure* figure : {&a, &b}) {
        for (const Vec2 corner : figure->corners)
            ways.push_back(fine(corner) - fine(figure->corners.front()));
    }
    return a.radius == 0 && b.radius == 0 && std::ranges::all_of(ways, [&](const Spot& one) {
               return std::ranges::all_of(ways, [&](const Spot& other) { return turn({}, one, other) == 0; });
           });
}

}  // namespace starwake::oracle
