// A beam is a square as wide as itself, swept from the muzzle once everything has moved.

#include <starwake/math/trig.hpp>
#include <starwake/sim/terrain.hpp>

#include "systems.hpp"

namespace starwake::sim {
namespace {

/// Gives the way from a point to the edge of the field.
Vec2 way_out(Vec2 from, Angle heading) {
    const Vec2 whole = polar(heading, field_width + field_height);
    Vec2 way = whole;
    const auto shorten = [&](Fixed Vec2::*axis, Fixed size) {
        const Fixed room = std::max(whole.*axis < 0 ? from.*axis : size - from.*axis, Fixed{});
        if (abs(way.*axis) > room) way = scaled(whole, room.raw(), abs(whole.*axis).raw());
    };
    shorten(&Vec2::x, field_width);
    shorten(&Vec2::y, field_height);
    return way;
}

/// Deals a fraction of a point by dealing a whole one in that share of the ticks.
std::int32_t damage_in(std::int64_t tick, Fixed damage) {
    const std::int64_t phase = tick % Fixed::one;
    return static_cast<std::int32_t>((phase + 1) * damage.wide() / Fixed::one -
                                     phase * damage.wide() / Fixed::one);
}

/// Hurts the monsters along the way, nearest first. Returns when it reaches the one that stops it.
std::optional<Moment> burn_monsters(Tick& tick, const Muzzle& muzzle, Box tip, Vec2 way) {
    const World& world = tick.world;
    const BeamWeapon& beam = *muzzle.weapon.beam();
    const auto role_of = [&](Slot slot) { return tick.content.monsters[world.monsters[slot].kind].role; };
    std::vector<std::pair<Moment, Slot>>& met = tick.scratch.weapons.in_beam;
    met.clear();
    for (const Slot slot : world.monsters.slots()) {
        if (world.monsters[slot].ticks_away > 0 || world.monsters[slot].buried ||
            role_of(slot) == Role::scenery)
            continue;
        if (const auto contact = first_overlap(tip, way, monster_box(world, slot)))
            met.emplace_back(contact->moment, slot);
    }
    std::ranges::sort(met);
    const std::int32_t damage = damage_in(world.tick, beam.damage);
    std::int32_t pierce = beam.pierce;
    for (const auto& [moment, slot] : met) {
        if (!world.monsters.alive(slot)) continue;
        const bool stops = role_of(slot) == Role::obstacle || pierce-- == 0;
        Event hit{.type = EventType::beam_hit,
                  .position = closest_point(monster_box(world, slot), tip.centre + moment.of(way)),
                  .player = muzzle.player,
                  .subject = world.monsters.key(slot)};
        hit.value = hurt_monster(tick, slot, damage, muzzle.player);
        if (damage > 0) tick.emit(hit);
        if (stops) return moment;
    }
    return std::nullopt;
}

void end_at_rock(Tick& tick, const Muzzle& muzzle, Vec2 end) {
    muzzle.state.beam = BeamState::stopped;
    muzzle.state.beam_end = end;
    const Fixed radius = muzzle.weapon.beam()->dig;
    if (radius > 0) tick.scratch.digs.push_back({Circle{end, radius}, tick.world.ships.key(muzzle.ship)});
}

void apply_beam(Tick& tick, const Muzzle& muzzle) {
    WeaponState& state = muzzle.state;
    if (const std::optional<Vec2> arm = arm_of(tick, muzzle)) {
        const Vec2 centre = state.muzzle - *arm;
        if (const auto rock = cast_at_walls(tick.world, tick.content, {centre, {}}, *arm, Solid::rock))
            return end_at_rock(tick, muzzle, centre + rock->travel);
    }
    const Fixed half = scaled(muzzle.weapon.beam()->width, 1, 2);
    const Box tip{state.muzzle, {half, half}};
    const Vec2 nose = polar(state.heading, half);
    Vec2 way = way_out(state.muzzle, state.heading);
    const auto rock = cast_at_walls(tick.world, tick.content, tip, way, Solid::rock);
    if (rock) way = rock->travel;
    state.beam_end = state.muzzle + way + nose;
    if (const std::optional<Moment> stop = burn_monsters(tick, muzzle, tip, way)) {
        state.beam = BeamState::stopped;
        state.beam_end = state.muzzle + stop->of(way) + nose;
    } else if (rock) {
        end_at_rock(tick, muzzle, state.beam_end);
    }
}

}  // namespace

void apply_beams(Tick& tick) {
    if (!tick.scratch.weapons.any_beam) return;
    for (const Slot slot : tick.world.ships.slots()) {
        const Ship& ship = tick.world.ships[slot];
        const std::vector<Weapon>& weapons = tick.content.ships[ship.kind].weapons;
        std::vector<WeaponState>& states = tick.world.arms.of_player[ship.player].weapons;
        for (std::size_t i = 0; i < states.size(); ++i) {
            if (states[i].beam == BeamState::off) continue;
            apply_beam(tick, {slot, ship.player, static_cast<std::uint8_t>(i), weapons[i], states[i]});
        }
    }
}

}  // namespace starwake::sim
