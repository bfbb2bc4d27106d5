// A bomb's look follows from what it does: a beam, a volley of its own, or the wave alone.

#include <starwake/view/theme.hpp>

#include "noise.hpp"
#include "ship_view.hpp"

namespace starwake::view {
namespace {

struct Blast {
    Point ship, centre;
    float radius;    ///< This is the radius of the wave.
    float elapsed;   ///< This is in ticks.
    float strength;  ///< It rises at the start and dies away at the end.
    Colour colour;
};

void draw_wave(const Canvas& field, const Blast& blast, float depth) {
    if (blast.radius >= field_width + field_height - 1) return;
    constexpr int bands = 8;
    const float band = std::min(depth, blast.radius) / bands;
    for (int i = 0; i < bands; ++i) {
        const float fade = 1 - real(i) / bands;
        field.ring(blast.centre, blast.radius - band * (real(i) + 0.5f), band,
                   faded(blast.colour, 0.42f * fade * fade), Blend::add);
    }
    field.ring(blast.centre, blast.radius, 3, faded(white, 0.9f), Blend::add);
}

void draw_nova(const Canvas& field, const Blast& blast) {
    draw_wave(field, blast, 84);
    for (int i = 0; i < 3; ++i) {
        const float spread = cycle(blast.elapsed + 14 * real(i), 42);
        field.ring(blast.centre, 420 * ease_out(spread), lerp(9, 1, spread),
                   faded(blast.colour, 0.5f * (1 - spread) * blast.strength), Blend::add);
    }
    for (int i = 0; i < 40; ++i) {
        const float out = cycle(blast.elapsed / lerp(22, 40, hash_noise(i, 1)) + hash_noise(i, 2), 1);
        const Point along = toward(real(i) * 9 + 6 * hash_noise(i, 3)) * std::min(blast.radius, 460.0f);
        field.line(blast.centre + along * (out * out), blast.centre + along * (out * (0.6f * out + 0.4f)), 2,
                   faded(mix(blast.colour, white, 0.5f), 0.7f * (1 - out) * blast.strength), Blend::add);
    }
    field.glow(blast.centre, 170, faded(blast.colour, 0.55f * blast.strength));
    field.glow(Rect::around(blast.centre, {640, 26}), faded(white, 0.5f * blast.strength));
    field.glow(blast.centre, 56, faded(white, 0.8f * blast.strength));
}

void draw_lance(const Canvas& field, const Blast& blast, float width) {
    draw_wave(field, blast, 24);
    const float half = width / 2 * ease_out(blast.strength);
    const Point muzzle = blast.ship - Point{0, 20};
    const float top = field.bounds().y;
    // The beam narrows to the ship's nose, one slice at a time.
    const auto slice = [&](float y, float height, float extent) {
        for (const auto& [share, colour] : {std::pair{1.25f, faded(blast.colour, 0.85f)}, {0.6f, white}}) {
            const float side = extent * share;
            field.fade_right({muzzle.x - side, y, side, height}, faded(colour, 0), colour, Blend::add);
            field.fade_right({muzzle.x, y, side, height}, colour, faded(colour, 0), Blend::add);
        }
    };
    constexpr int slices = 24;
    const float throat = muzzle.y - 2 * slices;
    slice(top, throat - top, half);
    for (int i = 0; i < slices; ++i) {
        slice(throat + 2 * real(i), 2, half * std::sqrt(1 - real(i * i) / (slices * slices)));
    }
    for (int i = 0; i < 26; ++i) {
        const float x = muzzle.x + half * (i < 8 ? real(i % 2 * 2 - 1) : hash_noise(i, 1) * 2 - 1);
        const float y =
            lerp(throat, top, cycle(blast.elapsed / lerp(12, 22, hash_noise(i, 2)) + hash_noise(i, 3), 1));
        field.fade_down({x - 1, y - 110, 2, 110}, faded(white, 0.7f * blast.strength), faded(blast.colour, 0),
                        Blend::add);
    }
    field.glow(muzzle, half * 1.6f, faded(blast.colour, 0.6f));
}

void draw_swarm(const Canvas& field, const Blast& blast) {
    draw_wave(field, blast, 36);
    field.glow(blast.ship, 130, faded(blast.colour, 0.3f * blast.strength));
    for (int arm = 0; arm < 12; ++arm) {
        const bool outer = arm % 2 == 0;
        const float radius = (outer ? 104.0f : 64.0f) * ease_out(blast.strength);
        const float turn = outer ? 1 : -1.4f;
        const float angle = 30 * real(arm) + 5 * turn * blast.elapsed;
        const auto point = [&](int i) { return blast.ship + toward(angle - 7 * turn * real(i)) * radius; };
        for (int i = 0; i < 6; ++i) {
            const float left = 1 - real(i) / 6;
            field.line(point(i), point(i + 1), 4 * left,
                       faded(mix(blast.colour, white, left * left), left * blast.strength), Blend::add);
        }
        field.glow(point(0), 14, faded(blast.colour, 0.7f * blast.strength));
    }
}

}  // namespace

void draw_bombs(const Canvas& field, const Scene& scene) {
    const Canvas canvas = field.faded(lerp(0.45f, 1, scene.options.flashes));
    for (const sim::Slot slot : scene.world.ships.slots()) {
        const sim::Ship& ship = scene.world.ships[slot];
        if (ship.bomb_ticks == 0) continue;
        const ShipDef& kind = scene.content.ships[ship.kind];
        const float elapsed = real(kind.bomb.ticks - ship.bomb_ticks + 1) - scene.lag;
        const Blast blast{
            scene.position_of(scene.world.ships, slot),
            to_point(ship.bomb_centre),
            to_float(kind.bomb.wave_speed) * elapsed,
            elapsed,
            ramp(elapsed, 0, 8) * ramp(real(ship.bomb_ticks), 0, 24),
            mix(theme::players[ship.player], ship.player == 0 ? rgb(0x2F7BFF) : theme::fire, 0.4f)};
        if (kind.bomb.beam_width > 0) {
            draw_lance(canvas, blast, to_float(kind.bomb.beam_width));
        } else if (std::ranges::any_of(kind.weapons,
                                       [](const Weapon& w) { return w.when == Trigger::bomb; })) {
            draw_swarm(canvas, blast);
        } else {
            draw_nova(canvas, blast);
        }
    }
}

}  // namespace starwake::view
