#include <limits>

#include <starwake/math/trig.hpp>

#include "systems.hpp"

namespace starwake::sim {
namespace {

/// A monster that is off the field and not heading for it is given this long to turn back.
constexpr Ticks offscreen_grace_ticks = 10 * ticks_per_second;

Angle toward_ship(const Tick& tick, Slot slot) {
    const Vec2 position = tick.world.monsters.position(slot);
    return direction_of(nearest_ship(tick.world, tick.content, position) - position);
}

/// Gives the offset from `position` to a point of the glide.
Vec2 glide_offset(const Monster& monster, const Glide& glide, Vec2 point, Vec2 position) {
    if (glide.relative) return flipped(point, monster.mirrored);
    const Vec2 axis{monster.mount.parent ? 0 : field_width / 2, 0};
    return axis + flipped(point - axis, monster.mirrored) - position;
}

bool is_steered(const Leg& leg) {
    return leg.turn != Angle{} || leg.chase != Angle{} || leg.acceleration != 0;
}

/// The last tick of a leg is never straight, because it leads to the next.
Ticks straight_ticks(const Leg& leg) {
    if (leg.glide || leg.bounce || is_steered(leg) || leg.sway != Vec2{}) return 0;
    return leg.ticks > 0 ? leg.ticks - 1 : std::numeric_limits<Ticks>::max();
}

void begin_leg(const Tick& tick, Slot slot, const Leg& leg, Vec2 position) {
    Monster& monster = tick.world.monsters[slot];
    PathState& path_state = monster.path_state;
    path_state.straight_until = straight_ticks(leg);
    path_state.swayed = {};
    if (leg.glide) {
        path_state.target = glide_offset(monster, *leg.glide, leg.glide->target, position);
        path_state.via = leg.glide->via ? glide_offset(monster, *leg.glide, *leg.glide->via, position)
                                        : scaled(path_state.target, 1, 2);
        path_state.velocity = {};
        path_state.speed = 0;
    }
    if (leg.velocity) {
        path_state.velocity = flipped(*leg.velocity, monster.mirrored);
        path_state.heading = direction_of(path_state.velocity);
        path_state.speed = length(path_state.velocity);
    }
    if (leg.heading) path_state.heading = flipped(*leg.heading, monster.mirrored);
    if (leg.aim) path_state.heading = toward_ship(tick, slot);
    if (leg.speed) path_state.speed = *leg.speed;
    if (leg.heading || leg.aim || leg.speed)
        path_state.velocity = polar(path_state.heading, path_state.speed);
}

/// Gives a point on a quadratic Bezier curve that starts at the origin.
Vec2 glide_point(const PathState& path_state, const Leg& leg, Ticks elapsed) {
    const Fixed t = eased(leg.glide->ease, Fixed::ratio(elapsed, std::max(leg.ticks, 1)));
    return path_state.via * (2 * t * (1 - t)) + path_state.target * (t * t);
}

Fixed sway_along(Fixed size, Ticks period, Ticks elapsed) {
    return polar(phase_of(elapsed, period), size).x;
}

Vec2 sway_point(const Leg& leg, Ticks elapsed) {
    return {sway_along(leg.sway.x, leg.sway_ticks[0], elapsed),
            sway_along(leg.sway.y, leg.sway_ticks[1], elapsed)};
}

void bounce(Monster& monster, Range<Fixed> range, Fixed x) {
    PathState& path_state = monster.path_state;
    const Fixed axis = monster.mount.parent ? 0 : field_width / 2;
    if (monster.mirrored) range = {axis * 2 - range.high, axis * 2 - range.low};
    if ((x > range.high && path_state.velocity.x > 0) || (x < range.low && path_state.velocity.x < 0)) {
        path_state.velocity.x = -path_state.velocity.x;
        path_state.heading = -path_state.heading;
    }
}

Vec2 move_on_leg(const Tick& tick, Slot slot, const Leg& leg, Vec2 position) {
    Monster& monster = tick.world.monsters[slot];
    PathState& path_state = monster.path_state;
    if (is_steered(leg)) {
        path_state.heading += flipped(leg.turn, monster.mirrored);
        if (leg.chase != Angle{})
            path_state.heading = turn_toward(path_state.heading, toward_ship(tick, slot), leg.chase);
        path_state.speed = std::clamp(path_state.speed + leg.acceleration, Fixed{},
                                      std::max(leg.top_speed, path_state.speed));
        path_state.velocity = polar(path_state.heading, path_state.speed);
    }
    const Vec2 displacement = path_state.velocity;
    if (leg.bounce) bounce(monster, *leg.bounce, position.x + displacement.x);
    return displacement;
}

/// Says whether something `offset` from the field's middle is further than `reach`, and not getting nearer.
bool recedes(Fixed offset, Fixed reach, Fixed velocity) {
    return (offset > reach && velocity >= 0) || (offset < -reach && velocity <= 0);
}

/// Gives how far from their parent's centre these parts and their own parts can stretch, however they are
/// turned.
Fixed span_of(const Content& content, const std::vector<Part>& parts) {
    Fixed span;
    for (const Part& part : parts) {
        const MonsterDef& kind = content.monsters[part.monster];
        Fixed own =
            std::max(scaled(std::max(kind.extent().x, kind.extent().y), 1, 2), span_of(content, kind.parts));
        for (const Phase& phase : kind.phases) own = std::max(own, span_of(content, phase.parts));
        span = std::max(span, length(part.offset) + own);
    }
    return span;
}

Fixed span_of_parts(const Tick& tick, const Monster& monster) {
    const MonsterDef& kind = tick.content.monsters[monster.kind];
    const std::vector<Part>& lasting = kind.parts;
    const std::vector<Part>& of_phase = kind.phases[monster.phase].parts;
    if (leaving_waits_for_all_parts(tick.world.setup)) {
        return std::max(span_of(tick.content, lasting), span_of(tick.content, of_phase));
    }
    Fixed span;
    for (const Part& part : lasting.empty() ? of_phase : lasting) {
        span = std::max(span, length(part.offset) + scaled(tick.content.monsters[part.monster].size.y, 1, 2));
    }
    return span;
}

}  // namespace

Angle phase_of(Ticks elapsed, Ticks period) {
    return Angle::from_raw(static_cast<std::uint32_t>((std::int64_t{elapsed % period} << 32) / period));
}

Fixed eased(Ease ease, Fixed t) {
    switch (ease) {
        case Ease::in:
            return t * t;
        case Ease::out:
            return t * (2 - t);
        case Ease::both:
            return t * t * (3 - 2 * t);
        case Ease::none:
            break;
    }
    return t;
}

[[gnu::noinline]] Vec2 follow_path(const Tick& tick, Slot slot, Vec2 position) {
    Monster& monster = tick.world.monsters[slot];
    PathState& path_state = monster.path_state;
    if (!path_state.path || path_state.leg >= tick.content.paths[path_state.path].legs.size())
        return path_state.velocity;
    const PathDef& path = tick.content.paths[path_state.path];
    const Leg& leg = path.legs[path_state.leg];
    const Ticks elapsed = path_state.leg_ticks++;
    if (elapsed == 0) begin_leg(tick, slot, leg, position);

    Vec2 displacement =
        leg.glide ? glide_point(path_state, leg, elapsed + 1) - glide_point(path_state, leg, elapsed)
                  : move_on_leg(tick, slot, leg, position);
    if (leg.sway != Vec2{}) {
        const Vec2 swayed = sway_point(leg, elapsed + 1);
        displacement += flipped(swayed - std::exchange(path_state.swayed, swayed), monster.mirrored);
    }
    if ((leg.ticks > 0 || leg.glide) && path_state.leg_ticks >= leg.ticks) {
        path_state.leg_ticks = path_state.straight_until = 0;
        if (++path_state.leg == path.legs.size()) path_state.leg = path.loop_from.value_or(path_state.leg);
    }
    return displacement;
}

bool is_leaving(const Tick& tick, Slot slot) {
    const Monster& monster = tick.world.monsters[slot];
    const MonsterDef& kind = tick.content.monsters[monster.kind];
    const PathState& path_state = monster.path_state;
    static constexpr Leg straight_on;
    const bool on_a_leg = path_state.path && path_state.leg < tick.content.paths[path_state.path].legs.size();
    const Leg& leg = on_a_leg ? tick.content.paths[path_state.path].legs[path_state.leg] : straight_on;
    const bool settled = leg.ticks == 0 && leg.turn == Angle{} && leg.chase == Angle{};
    if (!settled && monster.ticks_away < offscreen_grace_ticks) return false;

    const Vec2 own =
        scaled(kind.extent(), 1, 2) + Vec2{exit_margin, exit_margin} + Vec2{abs(leg.sway.x), abs(leg.sway.y)};
    const Fixed span = span_of_parts(tick, monster);
    const Vec2 reach = field_box.half_size + Vec2{std::max(own.x, span), std::max(own.y, span)};
    const Vec2 offset = tick.world.monsters.position(slot) - field_box.centre;
    const bool scroll_will_bring_it = kind.rides_scroll && offset.y < 0 && path_state.velocity.y >= 0;
    const Fixed falling = path_state.velocity.y + (kind.rides_scroll ? tick.scrolled().y : 0);
    return (!leg.bounce && recedes(offset.x, reach.x, path_state.velocity.x)) ||
           (!scroll_will_bring_it && recedes(offset.y, reach.y, falling));
}

}  // namespace starwake::sim
