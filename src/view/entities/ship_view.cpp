#include "ship_view.hpp"

#include <starwake/view/theme.hpp>

#include "look_view.hpp"
#include "weapon_view.hpp"

namespace starwake::view {
namespace {

/// Draws a ribbon from each wing tip, which falls behind as though the ship were flying on.
void draw_wake(const Canvas& field, std::span<const Point> wake, const Pose& pose, Colour colour) {
    for (const float side : {-0.4f, 0.4f}) {
        const Point tip{pose.size.width * side, pose.size.height * 0.3f};
        Point from = pose.locate(tip);
        for (std::size_t i = 1; i < wake.size(); ++i) {
            const Point to = wake[i] + tip + Point{0, 4 * real(i)};
            const float left = 1 - real(i) / real(wake.size());
            field.line(from, to, 1.5f, faded(colour, 0.4f * left * left), Blend::add);
            from = to;
        }
    }
}

void draw_safety(const Canvas& field, const Scene& scene, const sim::Ship& ship, const Pose& pose) {
    const Ticks left = std::max(ship.safety, ship.bomb_ticks);
    if (left == 0) return;
    const Colour colour = theme::players[ship.player];
    const float strength = lerp(0.25f, 1, ramp(real(left), 0, 45));
    const float radius = std::max(pose.size.width, pose.size.height) * lerp(0.55f, 0.72f, strength);
    field.disc(pose.centre, radius, faded(colour, 0.09f * strength), Blend::add);
    field.ring(pose.centre, radius - 2, 5, faded(colour, 0.16f * strength), Blend::add);
    field.ring(pose.centre, radius, 1.2f, faded(colour, 0.8f * strength), Blend::add);
    for (int i = 0; i < 3; ++i) {
        const float angle = 360 * cycle(scene.time, 70) + 120 * real(i);
        field.line(pose.centre + toward(angle - 11) * (radius + 3),
                   pose.centre + toward(angle + 11) * (radius + 3), 2, faded(white, 0.8f * strength),
                   Blend::add);
    }
}

void draw_hit_ship(const Canvas& field, const Scene& scene, const sim::Ship& ship, const Pose& pose) {
    const ShipDef& kind = scene.content.ships[ship.kind];
    // While the other player flies on, a wreck must not be mistaken for something that matters.
    const bool goes_on = scene.world.outcome == sim::Outcome::running;
    const Canvas canvas = field.faded(goes_on ? lerp(1, 0.25f, ramp(real(ship.state_ticks), 45, 90)) : 1);
    const Colour colour = to_colour(kind.hit_colour);
    draw_halo(canvas, kind.look, pose, faded(colour, 0.6f));
    draw_look(canvas, kind.look, pose);
    draw_silhouette(canvas, kind.look, pose, faded(colour, 0.85f));
    if (ship.state == sim::ShipState::hit) {
        const float left = ramp(real(ship.state_ticks), real(scene.content.rules.rescue_ticks + 1), 0);
        canvas.ring(pose.centre, lerp(16, 80, left), 3, colour);
    }
}

}  // namespace

void ShipView::observe(const sim::World& world, const Content& content) {
    for (const sim::Slot slot : world.ships.slots()) {
        const sim::Ship& ship = world.ships[slot];
        ShipAnimation& animation = animations_[ship.player];
        const Point position = to_point(world.ships.position(slot));
        const Point motion = to_point(world.ships.motion(slot));
        if (ship.state != sim::ShipState::flying || magnitude(position - motion - animation.wake[0]) > 1)
            animation = {};
        const float speed = std::max(1.0f, to_float(content.ships[ship.kind].speed));
        animation.bank = lerp(animation.bank, std::clamp(motion.x / speed, -1.0f, 1.0f), 0.25f);
        animation.thrust = lerp(animation.thrust, std::clamp(-motion.y / speed, -1.0f, 1.0f), 0.25f);
        if (std::abs(animation.bank) < 0.02f) animation.bank = 0;
        std::shift_right(animation.wake.begin(), animation.wake.end(), 1);
        animation.wake[0] = position;
        animation.samples = std::min(animation.samples + 1, wake_length);
    }
}

void ShipView::draw(const Canvas& field, const Scene& scene) const {
    for (const sim::Slot slot : scene.world.ships.slots()) draw_ship(field, scene, slot);
}

void ShipView::draw_ship(const Canvas& field, const Scene& scene, sim::Slot slot) const {
    const sim::Ship& ship = scene.world.ships[slot];
    const ShipDef& kind = scene.content.ships[ship.kind];
    const ShipAnimation& animation = animations_[ship.player];
    const Pose pose{scene.position_of(scene.world.ships, slot),
                    to_size(kind.size),
                    9 * animation.bank,
                    false,
                    scene.time,
                    0.08f};
    if (ship.state != sim::ShipState::flying) return draw_hit_ship(field, scene, ship, pose);

    const Colour colour = theme::players[ship.player];
    draw_wake(field, std::span{animation.wake}.first(animation.samples), pose, colour);
    // A pool of shade sets the ship off from any sky.
    field.glow(pose.centre, pose.size.width * 1.1f, faded(theme::space, 0.55f), Blend::alpha);
    draw_halo(field, kind.look, pose, faded(colour, 0.22f));
    for (const Vec2 engine : kind.look.engines) {
        const float scale =
            1.05f + 0.35f * animation.thrust + 0.1f * sine_wave(scene.time + to_float(engine.x), 4.3);
        draw_flame(field, pose.locate(to_point(engine)), pose.angle, scale,
                   ship.player == 0 ? white : theme::fire);
    }
    draw_weapons(field, scene, ship);
    draw_look(field, kind.look, pose);
    if (ship.player != 0) draw_silhouette(field, kind.look, pose, faded(rgb(0xFFC030), 0.5f));
    // The wing that dips is in shade.
    const float half = pose.size.width;
    draw_silhouette(field.clipped({pose.centre.x - (animation.bank < 0 ? half : 0), pose.centre.y - half,
                                   half, 2 * half}),
                    kind.look, pose, faded(theme::space, 0.22f * std::abs(animation.bank)));
    draw_safety(field, scene, ship, pose);
    draw_shields(field, scene, ship, pose);
    if (scene.world.ships.size() > 1) {
        field.faded(0.8f).text(ship.player == 0 ? "1" : "2",
                               pose.centre + Point{half / 2 + 6, pose.size.height / 2},
                               theme::shadowed(theme::in(theme::small, colour)));
    }
}

void draw_cores(const Canvas& field, const Scene& scene) {
    for (const sim::Slot slot : scene.world.ships.slots()) {
        const sim::Ship& ship = scene.world.ships[slot];
        if (ship.state != sim::ShipState::flying) continue;
        const float focus = real(ship.focus) / real(std::max(scene.content.rules.focus_ticks, 1));
        const Canvas canvas = field.faded(scene.options.always_show_core ? 1 : focus);
        const Point centre = scene.position_of(scene.world.ships, slot);
        const float radius = to_float(scene.content.ships[ship.kind].core_radius);
        const Colour colour = theme::players[ship.player];
        if (sim::has_grazes(scene.stage)) {
            const float graze = radius + to_float(scene.content.rules.graze_range);
            field.ring(centre, graze * lerp(1.6f, 1, focus), 1, faded(colour, 0.35f * focus), Blend::add);
        }
        canvas.ring(centre, radius + 2, 4, theme::space);
        canvas.ring(centre, radius + 2.5f, 1.2f, colour);
        // A large core would hide the bullets that are about to touch it.
        canvas.disc(centre, radius, faded(white, radius > 6 ? 0.25f : 1));
    }
}

}  // namespace starwake::view
