// This file is the quick way to an impact on the side of a box. It hands every other case to the general
// sweep.

#include <starwake/collision/impacts.hpp>

#include "box_entry.hpp"

namespace starwake::detail {
namespace {

/// This sweeps the boxes that hold two shapes.
class BoundsSweep {
public:
    struct Stop {
        Moment moment;
        WideVec travel;
        WideVec normal;  ///< One part is 1 or -1, and the other zero.

        Impact at(WideVec point) const {
            return {moment, narrowed(travel), narrowed(point),
                    narrowed({normal.x * Fixed::one, normal.y * Fixed::one})};
        }
    };

    BoundsSweep(Box moving, Vec2 motion, Box still)
        : x_{axis_of(moving, motion, still, &Vec2::x)},
          y_{axis_of(moving, motion, still, &Vec2::y)},
          motion_{motion} {}

    /// Says whether they start apart, and are thick enough to overlap.
    bool is_plain() const {
        return std::min(x_.extent, y_.extent) != 0 && std::min(x_.depth(), y_.depth()) < 0;
    }

    std::optional<Stop> stop() const {
        const auto entry = box_entry(x_, y_, edge_misses);
        if (!entry) return std::nullopt;
        const Moment moment = entry->contact().moment;
        const bool across = is_across(entry->side);
        const std::int64_t way = sign_of(either(across, x_.motion, y_.motion)), flush = way * entry->distance;
        const WideVec made = widened(moment.of(motion_));
        return Stop{moment,
                    {either(across, flush, made.x), either(across, made.y, flush)},
                    {either<std::int64_t>(across, -way, 0), either<std::int64_t>(across, 0, -way)}};
    }

    /// Says whether a circle stops square to the side of a box, by more than its travel was rounded.
    bool is_clear_of_corners(const Stop& stop, Fixed radius) const {
        constexpr std::int64_t rounding = 4;
        const std::int64_t spare = either(stop.normal.x == 0, x_.extent - std::abs(x_.offset - stop.travel.x),
                                          y_.extent - std::abs(y_.offset - stop.travel.y));
        return spare > radius.wide() + rounding;
    }

private:
    Axis x_, y_;
    Vec2 motion_;
};

template <class Moving, class Still>
std::optional<Impact> circle_and_box_impact(Moving moving, Vec2 motion, Still still, Circle circle) {
    const BoundsSweep sweep{bounds(moving), motion, bounds(still)};
    if (sweep.is_plain()) {
        const auto stop = sweep.stop();
        if (!stop) return std::nullopt;
        if (sweep.is_clear_of_corners(*stop, circle.radius)) {
            const WideVec out{stop->normal.x * circle.radius.wide(), stop->normal.y * circle.radius.wide()};
            return stop->at(widened(circle.centre) +
                            (std::same_as<Moving, Circle> ? stop->travel - out : out));
        }
    }
    return outline_impact(moving, motion, still, edge_misses);
}

}  // namespace

std::optional<Impact> shape_impact(Box moving, Vec2 motion, Box still) {
    const BoundsSweep sweep{moving, motion, still};
    if (!sweep.is_plain()) return outline_impact(moving, motion, still, edge_misses);
    const auto stop = sweep.stop();
    if (!stop) return std::nullopt;
    // The point is the clockwise end of what the two sides share.
    const auto part = [&](Fixed Vec2::*axis, std::int64_t travel, std::int64_t sense) {
        return sense *
               std::min(sense * ((moving.centre.*axis).wide() + travel) + (moving.half_size.*axis).wide(),
                        sense * (still.centre.*axis).wide() + (still.half_size.*axis).wide());
    };
    const auto [x, y] = stop->normal;
    return stop->at({part(&Vec2::x, stop->travel.x, x - y), part(&Vec2::y, stop->travel.y, x + y)});
}

std::optional<Impact> shape_impact(Circle moving, Vec2 motion, Box still) {
    return circle_and_box_impact(moving, motion, still, moving);
}

std::optional<Impact> shape_impact(Box moving, Vec2 motion, Circle still) {
    return circle_and_box_impact(moving, motion, still, still);
}

}  // namespace starwake::detail
