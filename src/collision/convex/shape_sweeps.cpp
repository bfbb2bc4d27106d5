// This file sweeps any shape against any other, as a ray against their difference.

#include <starwake/collision/detail/entry.hpp>
#include <starwake/collision/impacts.hpp>
#include <starwake/collision/shape_tests.hpp>
#include <starwake/collision/sweeps.hpp>

#include "approach.hpp"
#include "difference.hpp"

namespace starwake::detail {
namespace {

/// This is where the ray's line enters the difference.
struct Entrance {
    Face face;
    std::int64_t moment;
};

bool line_meets(Int128 clearance, std::int64_t radius, WideVec motion, Edge edge) {
    if (radius == 0) return clearance < edge;
    // The clearance may need more than 64 bits.
    constexpr std::int64_t unit = std::int64_t{1} << 32;
    const auto high = static_cast<std::int64_t>(clearance >> 32),
               low = static_cast<std::int64_t>(clearance & (unit - 1));
    return sign([=](auto as) {
               return plus_root_squared(as(high) * as(unit) + as(low), as(-radius), dot(as, motion, motion));
           }) < edge;
}

/// Returns to which side of the ray's line a corner lies, once it is widened square to an edge. The side
/// that faces the ray runs from negative to positive.
int side_of_line(WideVec corner, WideVec edge, std::int64_t radius, WideVec motion) {
    if (radius == 0) return sign_of(cross(corner, motion));
    return sign([=](auto as) {
        return plus_root_squared(as(radius) * dot(as, edge, motion), cross(as, corner, motion),
                                 dot(as, edge, edge));
    });
}

bool faces(const Rim& rim, WideVec motion) {
    return cross(rim.edge(), motion) > 0;
}

bool is_more_level(WideVec a, WideVec b) {
    return cross({std::abs(a.x), std::abs(a.y)}, {std::abs(b.x), std::abs(b.y)}) > 0;
}

Entrance edge_entrance(const Rim& rim, WideVec motion) {
    return {rim.edge_face(), arrival(LineApproach{rim.corner(), rim.edge(), motion, rim.radius()})};
}

Entrance corner_entrance(const Rim& rim, WideVec motion) {
    const DiscApproach disc{rim.corner(), motion, rim.radius()};
    const std::int64_t moment = arrival(disc);
    const bool is_round = rim.radius() != 0 && moment != before_the_start && moment != after_the_end;
    return {rim.corner_face(is_round ? disc.outward_at(moment) : -motion), moment};
}

/// The ray's line must meet the difference. At a sharp corner, the more level edge counts.
Entrance find_entrance(Rim rim, WideVec motion) {
    for (; faces(rim, motion); rim.advance()) {
        const int end = side_of_line(rim.corner() + rim.edge(), rim.edge(), rim.radius(), motion);
        if (end < 0) continue;
        if (end == 0 && rim.radius() == 0) [[unlikely]] {
            Rim next = rim;
            next.advance();
            if (faces(next, motion) && is_more_level(next.edge(), rim.edge())) continue;
        }
        if (rim.radius() != 0 && side_of_line(rim.corner(), rim.edge(), rim.radius(), motion) > 0) break;
        return edge_entrance(rim, motion);
    }
    return corner_entrance(rim, motion);
}

/// Returns the sign of one part of a round corner's normal at the true moment, which can differ from that at
/// the rounded one. It depends on whether the ray has passed the disc's centre on that axis.
[[gnu::noinline]] int true_outward_sign(DiscApproach disc, std::int64_t centre, std::int64_t motion) {
    if (motion == 0) return -sign_of(centre);
    const auto at_centre = [&](auto as, std::int64_t WideVec::*part) {
        return as(disc.centre.*part) * as(motion) - as(disc.motion.*part) * as(centre);
    };
    const int closing = sign([&](auto as) {
        return as(motion) * (at_centre(as, &WideVec::x) * as(disc.motion.x) +
                             at_centre(as, &WideVec::y) * as(disc.motion.y));
    });
    const int gap = sign([&](auto as) {
        return squared(at_centre(as, &WideVec::x)) + squared(at_centre(as, &WideVec::y)) -
               squared(as(disc.radius) * as(motion));
    });
    const int passed = closing < 0 ? -1 : gap;
    return motion < 0 ? -passed : passed;
}

/// Returns the part of the motion that has been made by `moment`, rounded away from the face. That is outside
/// the tangent at the true contact, and so outside the difference.
WideVec rounded_travel(const Face& face, WideVec motion, std::int64_t moment) {
    const auto part = [&](std::int64_t WideVec::*axis) {
        std::int64_t outward = face.normal.*axis;
        if (!face.is_edge && face.radius != 0 && std::abs(outward) <= std::abs(motion.*axis)) [[unlikely]]
            outward = true_outward_sign({face.corner, motion, face.radius}, face.corner.*axis, motion.*axis);
        const bool up = either(outward == 0, -(motion.*axis), outward) > 0;
        return (motion.*axis * moment + either<std::int64_t>(up, Moment::one - 1, 0)) >> 30;
    };
    static_assert(Moment::one == 1 << 30);
    return {part(&WideVec::x), part(&WideVec::y)};
}

WideVec travel_to(const Entrance& entrance, WideVec motion, bool flat) {
    const Face& face = entrance.face;
    // Flush with something that has no inside, a shape would forget which side it is on.
    const WideVec travel = rounded_travel(face, motion, std::max<std::int64_t>(entrance.moment - flat, 0));
    if (flat || !face.is_edge) return travel;
    const auto flush = [&](std::int64_t WideVec::*axis, std::int64_t WideVec::*other) {
        const std::int64_t level =
            face.corner.*axis + either(face.normal.*axis < 0, -face.radius, face.radius);
        return either(face.normal.*other == 0, level, travel.*axis);
    };
    return {flush(&WideVec::x, &WideVec::y), flush(&WideVec::y, &WideVec::x)};
}

/// The point is on a corner of one shape, which meets an edge or a corner of the other.
Impact impact_on(const Face& face, const Outline& moving, const Outline& still, std::int64_t moment,
                 WideVec travel) {
    const Vec2 normal = unit_vector(face.normal.x, face.normal.y);
    const bool on_moving = face.is_edge ? face.is_edge_of_still : moving.radius() < still.radius();
    const std::int64_t out = either(on_moving, -moving.radius().wide(), still.radius().wide());
    const WideVec corner = widened(still.origin()) + face.still_corner, to_moving = travel - face.corner;
    const WideVec point{
        corner.x + either<std::int64_t>(on_moving, to_moving.x, 0) + normal.x.wide() * out / Fixed::one,
        corner.y + either<std::int64_t>(on_moving, to_moving.y, 0) + normal.y.wide() * out / Fixed::one};
    return {moment_of(moment), narrowed(travel), narrowed(point), normal};
}

/// A shape that starts in contact has an impact if it goes deeper, and a ray also if it is inside.
[[gnu::noinline]] std::optional<Impact> impact_at_start(const Outline& moving, WideVec motion,
                                                        const Outline& still, Edge edge) {
    const Face face = nearest_face(moving, still);
    const int gap = face.gap_sign();
    const bool stays = edge == edge_hits || dot(face.normal, motion) < 0;
    if (gap >= 0 || !stays) return std::nullopt;
    return impact_on(face, moving, still, 0, {});
}

Contact contact_on(const Face& face, std::int64_t moment) {
    return {moment_of(moment), side_facing(-face.normal.x, -face.normal.y)};
}

/// An outline has one corner, two, or more and no radius.
enum class Build : std::uint8_t { disc, rod, plate };

Build build_of(const Outline& outline) {
    return static_cast<Build>(std::min<std::size_t>(outline.corners().size(), 3) - 1);
}

/// Tells the compiler an outline's build, so that each copy of the sweep drops the loops and tests of the
/// others.
template <Build build>
void assume_build(const Outline& outline) {
    const std::size_t count = outline.corners().size();
    if (build == Build::plate ? count < 3 || outline.radius() != 0
                              : count != static_cast<std::size_t>(build) + 1)
        __builtin_unreachable();
}

template <Build moving_build, Build still_build>
[[gnu::flatten]] std::optional<Impact> impact_of(const Outline& moving, Vec2 motion, const Outline& still,
                                                 Edge edge) {
    assume_build<moving_build>(moving);
    assume_build<still_build>(still);
    const WideVec path = widened(motion);
    if (motion == Vec2{}) return impact_at_start(moving, path, still, edge);
    const Rim rim{moving, still, path};
    const bool flat = rim.is_flat();
    const Edge grazes = flat ? edge_hits : edge;
    if (!line_meets(rim.clearance(), rim.radius(), path, grazes)) return std::nullopt;
    const Entrance entrance = find_entrance(rim, path);
    if (entrance.moment == before_the_start) return impact_at_start(moving, path, still, edge);
    if (entrance.moment >= Moment::one + grazes) return std::nullopt;
    // From a start in contact, only a way inward counts.
    if (entrance.moment == 0 && grazes == edge_hits && outlines_meet(moving, still, edge_hits) &&
        (flat || !line_meets(rim.clearance(), rim.radius(), path, edge_misses)))
        return std::nullopt;
    return impact_on(entrance.face, moving, still, entrance.moment, travel_to(entrance, path, flat));
}

}  // namespace

[[gnu::flatten]] std::optional<Contact> outline_contact(const Outline& moving, Vec2 motion,
                                                        const Outline& still) {
    if (motion != Vec2{}) {
        const Rim rim{moving, still, widened(motion)};
        if (!line_meets(rim.clearance(), rim.radius(), widened(motion), edge_hits)) return std::nullopt;
        const Entrance entrance = find_entrance(rim, widened(motion));
        if (entrance.moment == after_the_end) return std::nullopt;
        if (entrance.moment != before_the_start) return contact_on(entrance.face, entrance.moment);
    }
    const Face face = nearest_face(moving, still);
    if (face.gap_sign() > 0) return std::nullopt;
    return contact_on(face, 0);
}

std::optional<Impact> outline_impact(const Outline& moving, Vec2 motion, const Outline& still, Edge edge) {
    using enum Build;
    static constexpr decltype(&outline_impact) sweeps[3][3] = {
        {impact_of<disc, disc>, impact_of<disc, rod>, impact_of<disc, plate>},
        {impact_of<rod, disc>, impact_of<rod, rod>, impact_of<rod, plate>},
        {impact_of<plate, disc>, impact_of<plate, rod>, impact_of<plate, plate>}};
    return sweeps[static_cast<int>(build_of(moving))][static_cast<int>(build_of(still))](moving, motion,
                                                                                         still, edge);
}

}  // namespace starwake::detail
