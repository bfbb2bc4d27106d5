// This file draws the small things that do the player no harm: their own shots, and pickups.

#include <starwake/view/theme.hpp>

#include "look_view.hpp"
#include "ship_view.hpp"
#include "wake_view.hpp"
#include "weapon_view.hpp"

namespace starwake::view {

void draw_shots(const Canvas& field, const Scene& scene) {
    draw_beams(field, scene);
    const sim::Pool<sim::Shot>& shots = scene.world.shots;
    const float opacity = scene.options.high_contrast ? 0.4f : 0.92f;
    for (const sim::Slot slot : shots.slots()) {
        const sim::Shot& shot = shots[slot];
        const BulletDef& kind = scene.content.bullets[shot.kind];
        const Pose pose{scene.position_of(shots, slot), to_size(kind.size),
                        to_degrees(shot.direction) + spin_angle(kind.look.spin, scene.time), false,
                        scene.time};
        const Colour glow =
            shot.player == 0 && kind.look.glow ? to_colour(*kind.look.glow) : theme::players[shot.player];
        const Point tail = to_point(shots.motion(slot)) * (shot.fresh ? -0.8f : -2.0f);
        field.line(pose.centre, pose.centre + tail, 2, faded(glow, 0.22f * opacity), Blend::add);
        field.glow(Rect::around(pose.centre, {pose.size.width + 14, pose.size.height + 14}),
                   faded(glow, 0.3f * opacity));
        draw_look(field.faded(opacity), kind.look, pose);
        if (shot.player != 0) draw_silhouette(field, kind.look, pose, faded(glow, 0.45f));
    }
}

void draw_pickups(const Canvas& field, const Scene& scene) {
    const sim::Pool<sim::Pickup>& pickups = scene.world.pickups;
    for (const sim::Slot slot : pickups.slots()) {
        if (pickups[slot].kind == scene.content.rules.wake.shard) {
            draw_shard(field, scene, slot);
            continue;
        }
        const PickupDef& kind = scene.content.pickups[pickups[slot].kind];
        const double age = static_cast<double>(pickups[slot].age) - scene.lag;
        const Pose pose{.centre = scene.position_of(pickups, slot),
                        .size = to_size(kind.size),
                        .angle = spin_angle(kind.look.spin, age),
                        .age = age,
                        .scale = lerp(0.3f, 1, ease_out(ramp(real(age), 0, 10)))};
        const Colour glow = kind.look.glow ? to_colour(*kind.look.glow) : theme::pickup;
        draw_halo(field, kind.look, pose, faded(glow, 0.3f + 0.05f * sine_wave(age, 40)));
        if (kind.power + kind.bombs + kind.lives + kind.shield > 0 || kind.weapon != WeaponSet::none) {
            const float ripple = cycle(age, 50);
            field.ring(pose.centre, pose.size.width * 0.55f * (1 + ease_out(ripple)), 1,
                       faded(glow, 0.7f * (1 - ripple)), Blend::add);
        }
        draw_look(field, kind.look, pose);
    }
}

}  // namespace starwake::view
