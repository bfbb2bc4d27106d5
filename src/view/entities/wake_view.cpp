#include "wake_view.hpp"

#include <starwake/view/theme.hpp>

#include "look_view.hpp"

namespace starwake::view {
namespace {

/// A wake cools from its player's colour to one of these, neither of which is hostile fire's.
constexpr std::array<Colour, sim::player_limit> cooled{rgb(0x3A55FF), rgb(0x3FBF6A)};

/// A Stretch is a link of a wake at the moment that is being drawn.
struct Stretch {
    Point from, to;
    float length;
    float age;       ///< This is the share of its life that has gone.
    float strength;  ///< This stays high until near the end, since the link works for as long as it lasts.
    double laid;     ///< This is the tick that laid it.
    Colour colour;

    static Stretch of(const Scene& scene, const sim::WakeLink& link) {
        const Point from = to_point(link.from), run = to_point(link.to) - from;
        const Point to = from + run * (link.age == 0 ? 1 - scene.lag : 1);
        const float age =
            saturate((real(link.age) + 1 - scene.lag) / real(scene.content.rules.wake.fade_ticks));
        return {from,
                to,
                magnitude(to - from),
                age,
                lerp(1, 0.6f, age) * ramp(age, 1, 0.82f),
                static_cast<double>(scene.world.tick - link.age),
                mix(theme::players[link.player], cooled[link.player], smooth_ramp(age, 0.05f, 0.85f))};
    }
};

/// Soft lights overlap along the link, each as bright as the length that it stands for, so the ribbon is even
/// at any speed.
void draw_haze(const Canvas& field, const Stretch& stretch, float radius) {
    const int count = std::clamp(floor_int(stretch.length / 6) + 1, 1, 12);
    const float weight = stretch.strength * std::max(stretch.length / real(count) / 5, 0.08f);
    for (int i = 0; i < count; ++i) {
        const Point at = stretch.from + (stretch.to - stretch.from) * ((real(i) + 0.5f) / real(count));
        field.glow(at, radius * lerp(3.4f, 4.4f, stretch.age), faded(stretch.colour, 0.11f * weight));
        field.glow(at, radius * 1.6f, faded(mix(stretch.colour, white, 0.2f), 0.26f * weight));
    }
}

/// Three threads wind round the link. `before` and `after` point across the wake at its two ends.
void draw_threads(const Canvas& field, const Scene& scene, const Stretch& stretch, Point before,
                  Point after) {
    constexpr int threads = 3;
    constexpr double period = 24;
    const Colour colour =
        faded(mix(white, stretch.colour, ramp(stretch.age, -0.2f, 0.7f)), 0.8f * stretch.strength);
    for (int thread = 0; thread < threads; ++thread) {
        const double phase = stretch.laid + scene.time * 0.5 + period * thread / threads;
        field.line(stretch.from + before * sine_wave(phase - 1, period),
                   stretch.to + after * sine_wave(phase, period), lerp(1.7f, 0.9f, stretch.age), colour,
                   Blend::add);
    }
}

/// Some links shed a star, which drifts off and twinkles.
void draw_star(const Canvas& field, const Stretch& stretch, float radius) {
    if (cycle(stretch.laid, 3) > 0.1f) return;
    const Point at = stretch.to + toward(360 * cycle(stretch.laid * 0.618034, 1)) *
                                      (radius * (0.8f + 2.6f * ease_out(stretch.age)));
    const float size =
        4 * stretch.strength * (0.7f + 0.3f * sine_wave(stretch.laid * 7 + stretch.age * 90, 30));
    const Colour colour = faded(mix(stretch.colour, white, 0.6f), stretch.strength);
    field.line(at - Point{size, 0}, at + Point{size, 0}, 0.8f, colour, Blend::add);
    field.line(at - Point{0, size}, at + Point{0, size}, 0.8f, colour, Blend::add);
}

void draw_wake_of(const Canvas& field, const Scene& scene, int player) {
    const float radius = to_float(scene.content.rules.wake.radius);
    Point across{radius, 0};
    for (const sim::WakeLink& link : scene.world.wake) {
        if (link.player != player) continue;
        const Stretch stretch = Stretch::of(scene, link);
        draw_haze(field, stretch, radius);
        draw_star(field, stretch, radius);
        if (link.age == 0) {
            field.glow(stretch.to, radius * 3, faded(stretch.colour, 0.7f));
            field.glow(Rect::around(stretch.to, {radius * 12, radius}), faded(white, 0.6f));
        }
        if (stretch.length < 0.1f) continue;
        // The threads swing round a corner over a few links, and so stay joined.
        const Point side = turned(stretch.to - stretch.from, 90) * (radius / stretch.length);
        const float facing = side.x * across.x + side.y * across.y < 0 ? -1 : 1;
        const Point next = across * 0.6f + side * (0.4f * facing);
        draw_threads(field, scene, stretch, std::exchange(across, next), next);
    }
}

void draw_arc(const Canvas& field, Point centre, float share, float thickness, Colour colour) {
    constexpr float radius = 33, span = 280, step = 7;
    const int steps = floor_int(span * share / step) + 1;
    const auto at = [&](int i) {
        return centre + toward(180 + span * share * (real(i) / real(steps) - 0.5f)) * radius;
    };
    for (int i = 0; i < steps; ++i) field.line(at(i), at(i + 1), thickness, colour, Blend::add);
}

}  // namespace

Meter Meter::of(const Scene& scene, int number) {
    const sim::Player& player = scene.world.players[number];
    const WakeRules& rules = scene.content.rules.wake;
    const bool burning = sim::is_burning(player), ready = sim::can_burn(player, scene.content.rules);
    const float share = burning ? real(player.wake.burn_ticks) / real(rules.burn_ticks)
                                : real(player.wake.meter) / real(rules.meter);
    const Colour own = theme::players[number];
    const float shine = burning ? 0.7f : share == 1 ? 0.35f + 0.35f * sine_wave(scene.time, 50) : 0;
    return {share, real(rules.least) / real(rules.meter), ready, burning,
            ready || burning ? mix(own, white, shine) : theme::muted};
}

void draw_wakes(const Canvas& field, const Scene& scene) {
    const Canvas light = field.faded(scene.options.high_contrast ? 0.6f : 1);
    for (int player = 0; player < sim::player_limit; ++player) draw_wake_of(light, scene, player);
}

void draw_shard(const Canvas& field, const Scene& scene, sim::Slot slot) {
    const sim::Pool<sim::Pickup>& pickups = scene.world.pickups;
    const PickupDef& kind = scene.content.pickups[pickups[slot].kind];
    const double age = static_cast<double>(pickups[slot].age) - scene.lag;
    const Point centre = scene.position_of(pickups, slot);
    const Colour glow = kind.look.glow ? to_colour(*kind.look.glow) : theme::pickup;
    field.line(centre, centre - to_point(pickups.motion(slot)) * 2.5f, 2, faded(glow, 0.35f), Blend::add);
    field.glow(centre, to_float(kind.size.x), faded(glow, 0.35f));
    draw_look(field, kind.look,
              {.centre = centre,
               .size = to_size(kind.size),
               .angle = 360 * cycle(age + slot * 7.0, 50),
               .age = age,
               .whiten = ramp(real(age), 10, 0),
               .scale = lerp(1.5f, 1, ease_out(ramp(real(age), 0, 12)))});
}

void draw_meters_at_ships(const Canvas& field, const Scene& scene) {
    const sim::Pool<sim::Ship>& ships = scene.world.ships;
    if (!sim::has_wake(scene.stage, scene.content.rules)) return;
    for (const sim::Slot slot : ships.slots()) {
        const Meter meter = Meter::of(scene, ships[slot].player);
        if (ships[slot].state == sim::ShipState::wrecked || !(meter.ready || meter.burning)) continue;
        const Point centre = scene.position_of(ships, slot);
        draw_arc(field, centre, 1, 1, faded(meter.colour, 0.16f));
        draw_arc(field, centre, meter.share, 2.2f, faded(meter.colour, 0.7f));
    }
}

}  // namespace starwake::view
