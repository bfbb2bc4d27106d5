#include "field_entry.hpp"

#include <algorithm>
#include <limits>

#include <starwake/math/trig.hpp>

#include "toml/toml_table.hpp"

namespace starwake::load {
namespace {

constexpr double endless_ticks = std::numeric_limits<double>::infinity();

/// The positions that a monster may have along one axis.
struct Interval {
    double low = 0, high = 0;

    Interval shifted(double by) const { return {low + by, high + by}; }
    Interval with(Interval other) const { return {std::min(low, other.low), std::max(high, other.high)}; }
    friend bool operator==(Interval, Interval) = default;
};

struct Axis {
    Interval position;
    Interval field;  ///< The monster shows while its centre is strictly inside this.
    double velocity = 0;

    /// Returns the times at which it may be inside the field, were it to fly straight on.
    Interval times_inside(double sway) const {
        const double to_enter = field.low - sway - position.high;
        const double to_leave = field.high + sway - position.low;
        if (velocity == 0) return {0, to_enter < 0 && to_leave > 0 ? endless_ticks : 0};
        return velocity > 0 ? Interval{to_enter / velocity, to_leave / velocity}
                            : Interval{to_leave / velocity, to_enter / velocity};
    }

    /// Moves to the target, and returns whether the curve may lie within the field.
    bool glide(Fixed target, Fixed via, bool relative, double sway) {
        const auto at = [&](Fixed point) {
            return (relative ? position : Interval{}).shifted(to_double(point));
        };
        const Interval swept = position.with(at(target)).with(at(via));
        position = at(target);
        velocity = 0;
        return swept.high > field.low - sway && swept.low < field.high + sway;
    }

    friend bool operator==(const Axis&, const Axis&) = default;
};

/// Follows a path leg by leg. Each function returns whether the monster may have shown on the way.
struct Flight {
    Axis x, y;

    bool fly_straight(double ticks, Vec2 sway = {}) {
        const Interval across = x.times_inside(to_double(abs(sway.x)));
        const Interval down = y.times_inside(to_double(abs(sway.y)));
        if (std::max({across.low, down.low, 0.0}) < std::min({across.high, down.high, ticks})) return true;
        if (ticks == endless_ticks) return false;
        for (Axis* axis : {&x, &y}) axis->position = axis->position.shifted(axis->velocity * ticks);
        return false;
    }

    bool fly(const Leg& leg) {
        if (const std::optional<Glide>& glide = leg.glide) {
            const Vec2 via = glide->via.value_or(glide->target);
            const bool across = x.glide(glide->target.x, via.x, glide->relative, to_double(abs(leg.sway.x)));
            const bool down = y.glide(glide->target.y, via.y, glide->relative, to_double(abs(leg.sway.y)));
            return across && down;
        }
        const bool half_a_course = leg.heading.has_value() != leg.speed.has_value();
        if (leg.aim || leg.turn != Angle{} || leg.chase != Angle{} || leg.acceleration != 0 || half_a_course)
            return true;
        if (const auto velocity = leg.heading && leg.speed ? polar(*leg.heading, *leg.speed) : leg.velocity) {
            x.velocity = to_double(velocity->x);
            y.velocity = to_double(velocity->y);
        }
        // One that bounces may be anywhere across the field.
        if (leg.bounce) x.field = {-endless_ticks, endless_ticks};
        return fly_straight(leg.ticks > 0 ? leg.ticks : endless_ticks, leg.sway);
    }

    bool fly(const PathDef& path) {
        const auto shows = [this](const Leg& leg) { return fly(leg); };
        if (std::ranges::any_of(path.legs, shows)) return true;
        if (!path.loop_from) return fly_straight(endless_ticks);
        // A loop that does not end where it began may lead anywhere in time.
        const Flight before = *this;
        return std::any_of(path.legs.begin() + *path.loop_from, path.legs.end(), shows) || *this != before;
    }

    friend bool operator==(const Flight&, const Flight&) = default;
};

/// Returns how far the monster stretches from its centre, which has no bound if its parts do more than sit.
Vec2 reach_of(const MonsterDef& monster, const Content& content) {
    constexpr Fixed unbounded = 8192;
    Vec2 reach = scaled(monster.size, 1, 2);
    for (const std::vector<Part>* parts : {&monster.parts, &monster.phases.front().parts}) {
        for (const Part& part : *parts) {
            const MonsterDef& kind = content.monsters[part.monster];
            const bool sits = kind.parts.empty() && kind.phases.size() == 1 && !kind.phases[0].path &&
                              kind.phases[0].parts.empty();
            const Fixed span =
                sits ? length(part.offset) + scaled(std::max(kind.size.x, kind.size.y), 1, 2) : unbounded;
            reach = {std::max(reach.x, span), std::max(reach.y, span)};
        }
    }
    return reach;
}

}  // namespace

bool may_enter_field(const Arrival& arrival, bool stage_scrolls, const Content& content) {
    const MonsterDef& monster = content.monsters[arrival.monster];
    if (monster.phases.size() > 1 && monster.phases.front().time_limit > 0) return true;
    const Vec2 reach = reach_of(monster, content);
    const auto axis = [](Range<Fixed> start, Fixed margin, int size) {
        return Axis{{to_double(start.low), to_double(start.high)},
                    {-to_double(margin), size + to_double(margin)}};
    };
    // The field is symmetrical, so a mirrored monster does as its plain twin would on the other side.
    const Range<Fixed> x = arrival.mirrored
                               ? Range<Fixed>{field_width - arrival.x.high, field_width - arrival.x.low}
                               : arrival.x;
    Flight flight{axis(x, reach.x, field_width), axis(arrival.y, reach.y, field_height)};
    // The scroll brings down whatever is above the field.
    if (monster.rides_scroll && stage_scrolls) flight.y.field.low = -endless_ticks;
    const PathId path = arrival.path ? arrival.path : monster.phases.front().path;
    return path ? flight.fly(content.paths[path]) : flight.fly_straight(endless_ticks);
}

}  // namespace starwake::load
