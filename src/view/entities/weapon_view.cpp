#include "weapon_view.hpp"

#include <starwake/view/beams.hpp>
#include <starwake/view/theme.hpp>

namespace starwake::view {
namespace {

Point muzzle_position(const Scene& scene, const sim::WeaponState& state) {
    return to_point(state.muzzle) - to_point(state.motion) * scene.lag;
}

Colour colour_of(const Weapon& weapon, const sim::Ship& ship) {
    const BeamWeapon* beam = weapon.beam();
    // The second player's fire always has that player's colour.
    return beam != nullptr && beam->colour && ship.player == 0 ? to_colour(*beam->colour)
                                                               : theme::players[ship.player];
}

/// Streaks of light fall into a ball that grows, and a ring stands round it once it is full.
void draw_charge(const Canvas& field, Point muzzle, float charge, Colour colour, double time) {
    constexpr int streaks = 7;
    field.glow(muzzle, lerp(8, 26, charge), faded(colour, 0.7f));
    field.glow(muzzle, lerp(3, 12, charge), white);
    if (charge >= 1) return field.ring(muzzle, 13 + 1.5f * sine_wave(time, 30), 1.5f, colour, Blend::add);
    field.ring(muzzle, lerp(34, 10, charge), 1.2f, faded(colour, 0.7f * charge), Blend::add);
    for (int i = 0; i < streaks; ++i) {
        const float fall = cycle(time + 5.3 * i, 14);
        const Point way = toward(360 * real(i) / streaks + 360 * cycle(time, 180));
        field.line(muzzle + way * lerp(34, 6, fall), muzzle + way * lerp(26, 4, fall), 1.5f,
                   faded(mix(colour, white, 0.5f), fall), Blend::add);
    }
}

void draw_drone(const Canvas& field, const Scene& scene, const Weapon& weapon, const sim::WeaponState& state,
                Colour colour, float bob) {
    const Point muzzle = muzzle_position(scene, state);
    const float width = to_float(weapon.drone_size.x);
    const bool perched = state.clinging && state.muzzle == state.perch;
    const Point position = muzzle + Point{0, perched ? 0 : bob};
    if (perched) {
        const float side = weapon.offset.x < 0 ? -1 : 1;
        for (const float leg : {-0.5f, 0.5f}) {
            const Point foot = position + Point{side * (width * 0.5f + 3), width * leg};
            field.line(position, foot, 2, colour);
            field.glow(foot, 6, faded(colour, 0.8f));
        }
    } else if (weapon.flight.is_loose()) {
        field.line(position, position - to_point(state.motion) * 2, width * 0.3f, faded(colour, 0.18f),
                   Blend::add);
    }
    field.glow(position, width, faded(colour, 0.3f));
    field.sprite(weapon.drone, position, to_size(weapon.drone_size), {.playhead = {scene.time}});
}

}  // namespace

void draw_beam(const Canvas& canvas, Point from, Point to, float width, Colour colour, double time) {
    constexpr float pulse_gap = 72;
    const float swell = 1 + 0.06f * sine_wave(time, 9);
    for (int layer = 0; layer < 6; ++layer)
        canvas.line(from, to, width * (1.15f + 0.22f * real(layer)) * swell,
                    faded(colour, 0.07f - 0.01f * real(layer)), Blend::add);
    canvas.line(from, to, width * swell, faded(colour, 0.45f), Blend::add);
    canvas.line(from, to, width * 0.62f * swell, faded(mix(colour, white, 0.45f), 0.8f));
    canvas.line(from, to, width * 0.3f * swell, white);
    const float length = magnitude(to - from);
    for (int i = 0; (real(i) + cycle(time, 5)) * pulse_gap < length; ++i) {
        const float along = (real(i) + cycle(time, 5)) * pulse_gap;
        canvas.glow(from + (to - from) * (along / length), width * 1.3f, faded(colour, 0.4f));
    }
    canvas.glow(from, width + 12, faded(colour, 0.8f));
    canvas.glow(from, width * 0.6f + 5, white);
}

void draw_beams(const Canvas& field, const Scene& scene) {
    const Canvas canvas = field.faded(scene.options.high_contrast ? 0.4f : 0.92f);
    for (const sim::Slot slot : scene.world.ships.slots()) {
        const sim::Ship& ship = scene.world.ships[slot];
        if (ship.state != sim::ShipState::flying) continue;
        const std::vector<sim::WeaponState>& states = scene.world.arms.of_player[ship.player].weapons;
        for (std::size_t i = 0; i < states.size(); ++i) {
            if (states[i].beam == sim::BeamState::off) continue;
            const Weapon& weapon = scene.content.ships[ship.kind].weapons[i];
            const float width = to_float(weapon.beam()->width);
            const Colour colour = colour_of(weapon, ship);
            const Point muzzle = muzzle_position(scene, states[i]);
            // The end lags as the muzzle does, but only across the beam, so that it stays on what it has met.
            const Point across = toward(to_degrees(states[i].heading) + 90);
            const Point lag = muzzle - to_point(states[i].muzzle);
            const Point end = to_point(states[i].beam_end) + across * (lag.x * across.x + lag.y * across.y);
            draw_beam(canvas, muzzle, end, width, colour, scene.time);
            if (states[i].beam != sim::BeamState::stopped) continue;
            canvas.glow(end, width * 1.4f + 16 + 2 * sine_wave(scene.time, 7), faded(colour, 0.8f));
            canvas.glow(end, width * 0.8f + 6, white);
        }
    }
}

void draw_weapons(const Canvas& field, const Scene& scene, const sim::Ship& ship) {
    const std::vector<sim::WeaponState>& states = scene.world.arms.of_player[ship.player].weapons;
    for (std::size_t i = 0; i < states.size(); ++i) {
        const Weapon& weapon = scene.content.ships[ship.kind].weapons[i];
        if (!sim::is_armed(weapon, ship, scene.world.players[ship.player])) continue;
        const Point muzzle = muzzle_position(scene, states[i]);
        const Colour colour = colour_of(weapon, ship);
        if (!weapon.drone.empty())
            draw_drone(field, scene, weapon, states[i], colour,
                       1.5f * sine_wave(scene.time + 9 * real(i), 50));
        if (weapon.charge > 0 && states[i].held > 0 && states[i].beam == sim::BeamState::off) {
            draw_charge(field, muzzle, real(states[i].held) / real(weapon.charge), colour, scene.time);
        } else if (ship.firing && !weapon.charges() && weapon.shots() != nullptr) {
            const float heat = ramp(real(weapon.shots()->every_ticks - ship.reloading[i]), 8, 0);
            field.glow(Rect::around(muzzle - Point{0, 4}, {14, 24}), faded(colour, 0.4f * heat));
        }
    }
}

/// A bubble shows that the ship has a shield, and a bright arc on it counts each.
void draw_shields(const Canvas& field, const Scene& scene, const sim::Ship& ship, const Pose& pose) {
    constexpr int pieces = 6;
    if (ship.shields == 0) return;
    const float radius = std::max(pose.size.width, pose.size.height) * 0.62f + 5;
    field.disc(pose.centre, radius, faded(theme::pickup, 0.06f), Blend::add);
    field.ring(pose.centre, radius - 3, 6, faded(theme::pickup, 0.12f + 0.03f * sine_wave(scene.time, 60)),
               Blend::add);
    field.ring(pose.centre, radius, 1.2f, faded(theme::pickup, 0.6f), Blend::add);
    const int arcs = std::min(ship.shields, 12);
    const float step = std::min(70.0f, 240 / real(arcs)) / pieces;
    for (int arc = 0; arc < arcs; ++arc) {
        const float first = 360 * (real(arc) / real(arcs) - cycle(scene.time, 150));
        for (int i = 0; i < pieces; ++i) {
            field.line(pose.centre + toward(first + step * real(i)) * radius,
                       pose.centre + toward(first + step * real(i + 1)) * radius, 3,
                       mix(theme::pickup, white, 0.4f));
        }
    }
}

}  // namespace starwake::view
