// This file sweeps any shape against any other, as a ray against their difference.

#include <starwake/collision/entry.hpp>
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

bool line_meets(const Rim& rim, WideVec motion, Edge edge) {
    const Int128 clearance = rim.clearance();
    if (clearance < 0 || rim.radius() == 0) return clearance < edge;
    // The clearance may need more than 64 bits.
    constexpr std::int64_t unit = std::int64_t{1} << 32;
    const auto high = static_cast<std::int64_t>(clearance >> 32),
               low = static_cast<std::int64_t>(clearance & (unit - 1));
    return sign([&](auto as) {
               return squared(as(high) * as(unit) + as(low)) -
                      squared(as(rim.radius())) * dot(as, motion, motion);
           }) < edge;
}

/// Returns to which side of the ray's line a corner lies, once it is widened square to the rim's edge. The
/// side that faces the ray runs from negative to positive.
int side_of_line(const Rim& rim, WideVec corner, WideVec motion) {
    if (rim.radius() == 0) {
        const Int128 aside = cross(corner, motion);
        return static_cast<int>(aside > 0) - static_cast<int>(aside < 0);
    }
    return sign([&](auto as) {
        return plus_root(as(rim.radius()) * dot(as, rim.edge(), motion), cross(as, corner, motion),
                         dot(as, rim.edge(), rim.edge()));
    });
}

bool faces(const Rim& rim, WideVec motion) {
    return cross(rim.edge(), motion) > 0;
}

/// Says whether the edge after the rim's faces the ray too, and is nearer to level.
bool next_is_more_level(Rim rim, WideVec motion) {
    const WideVec edge = rim.edge();
    rim.advance();
    return faces(rim, motion) &&
           cross({std::abs(rim.edge().x), std::abs(rim.edge().y)}, {std::abs(edge.x), std::abs(edge.y)}) > 0;
}

Entrance edge_entrance(const Rim& rim, WideVec motion) {
    return {Face::of_edge(rim), arrival(LineApproach{rim.corner(), rim.edge(), motion, rim.radius()})};
}

Entrance corner_entrance(const Rim& rim, WideVec motion) {
    const DiscApproach disc{rim.corner(), motion, rim.radius()};
    const std::int64_t moment = arrival(disc);
    const bool is_round = rim.radius() != 0 && moment != before_the_start && moment != after_the_end;
    return {{rim, is_round ? disc.outward_at(moment) : -motion, false}, moment};
}

/// The ray's line must meet the difference. At a sharp corner, the more level edge counts.
Entrance find_entrance(Rim rim, WideVec motion) {
    for (; faces(rim, motion); rim.advance()) {
        const int end = side_of_line(rim, rim.corner() + rim.edge(), motion);
        if (end < 0 || (end == 0 && rim.radius() == 0 && next_is_more_level(rim, motion))) continue;
        if (side_of_line(rim, rim.corner(), motion) <= 0) return edge_entrance(rim, motion);
        break;
    }
    return corner_entrance(rim, motion);
}

/// Returns the sign of one part of a round corner's normal at the true moment, which can differ from that at
/// the rounded one. It depends on whether the ray has passed the disc's centre on that axis.
int true_outward_sign(const DiscApproach& disc, std::int64_t centre, std::int64_t motion) {
    if (motion == 0) return -static_cast<int>(centre > 0) + static_cast<int>(centre < 0);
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
        if (!face.is_edge && face.rim.radius() != 0 && std::abs(outward) <= std::abs(motion.*axis))
            [[unlikely]] {
            const DiscApproach disc{face.rim.corner(), motion, face.rim.radius()};
            outward = true_outward_sign(disc, disc.centre.*axis, motion.*axis);
        }
        const std::int64_t made = motion.*axis * moment;
        return (made + ((outward == 0 ? -made : outward) > 0 ? Moment::one - 1 : 0)) >> 30;
    };
    static_assert(Moment::one == 1 << 30);
    return {part(&WideVec::x), part(&WideVec::y)};
}

WideVec travel_to(const Entrance& entrance, WideVec motion) {
    const Face& face = entrance.face;
    // Flush with something that has no inside, a shape would forget which side it is on.
    if (face.rim.is_flat())
        return rounded_travel(face, motion, std::max<std::int64_t>(entrance.moment - 1, 0));
    WideVec travel = rounded_travel(face, motion, entrance.moment);
    const auto flush = [&](std::int64_t WideVec::*axis) {
        travel.*axis = face.rim.corner().*axis + (face.normal.*axis < 0 ? -1 : 1) * face.rim.radius();
    };
    if (face.is_edge && face.normal.x == 0) flush(&WideVec::y);
    if (face.is_edge && face.normal.y == 0) flush(&WideVec::x);
    return travel;
}

WideVec along(Vec2 unit, Fixed distance) {
    return {unit.x.wide() * distance.wide() / Fixed::one, unit.y.wide() * distance.wide() / Fixed::one};
}

/// The point is on a corner of one shape, which meets an edge or a corner of the other.
Impact impact_on(const Face& face, const Outline& moving, const Outline& still, std::int64_t moment,
                 WideVec travel) {
    const Vec2 normal = unit_vector(face.normal.x, face.normal.y);
    const bool on_moving = face.is_edge ? face.rim.edge_is_of_still() : moving.radius() < still.radius();
    const WideVec point =
        on_moving
            ? widened(moving.origin()) + face.rim.moving_corner() + travel - along(normal, moving.radius())
            : widened(still.origin()) + face.rim.still_corner() + along(normal, still.radius());
    return {moment_of(moment), narrowed(travel), narrowed(point), normal};
}

/// A shape that starts in contact has an impact if it goes deeper, and a ray also if it is inside.
std::optional<Impact> impact_at_start(const Outline& moving, WideVec motion, const Outline& still,
                                      Edge edge) {
    const Face face = nearest_face(moving, still);
    const int gap = face.gap_sign();
    const bool stays = edge == edge_hits || dot(face.normal, motion) < 0;
    if (gap >= 0 || !stays) return std::nullopt;
    Impact impact = impact_on(face, moving, still, 0, {});
    if (edge == edge_hits) impact.point = moving.corners().front();
    return impact;
}

bool is_at_start(const Entrance& entrance, WideVec motion) {
    const Rim& rim = entrance.face.rim;
    if (entrance.moment != 0) return false;
    return (entrance.face.is_edge ? LineApproach{rim.corner(), rim.edge(), motion, rim.radius()}.time_left(0)
                                  : DiscApproach{rim.corner(), motion, rim.radius()}.time_left(0)) == 0;
}

Contact contact_on(const Face& face, std::int64_t moment) {
    return {moment_of(moment), side_facing(-face.normal.x, -face.normal.y)};
}

}  // namespace

std::optional<Contact> outline_contact(const Outline& moving, Vec2 motion, const Outline& still) {
    if (motion != Vec2{}) {
        const Rim rim{moving, still, widened(motion)};
        if (!line_meets(rim, widened(motion), edge_hits)) return std::nullopt;
        const Entrance entrance = find_entrance(rim, widened(motion));
        if (entrance.moment == after_the_end) return std::nullopt;
        if (entrance.moment != before_the_start) return contact_on(entrance.face, entrance.moment);
    }
    const Face face = nearest_face(moving, still);
    if (face.gap_sign() > 0) return std::nullopt;
    return contact_on(face, 0);
}

[[gnu::flatten]] std::optional<Impact> outline_impact(const Outline& moving, Vec2 motion,
                                                      const Outline& still, Edge edge) {
    const WideVec path = widened(motion);
    if (motion == Vec2{}) return impact_at_start(moving, path, still, edge);
    const Rim rim{moving, still, path};
    const bool flat = rim.is_flat();
    const Edge grazes = flat ? edge_hits : edge;
    if (!line_meets(rim, path, grazes)) return std::nullopt;
    const Entrance entrance = find_entrance(rim, path);
    if (entrance.moment == before_the_start) return impact_at_start(moving, path, still, edge);
    if (entrance.moment >= Moment::one + grazes) return std::nullopt;
    if (grazes == edge_hits && is_at_start(entrance, path) && (flat || !line_meets(rim, path, edge_misses)))
        return std::nullopt;
    return impact_on(entrance.face, moving, still, entrance.moment, travel_to(entrance, path));
}

}  // namespace starwake::detail
