#include <starwake/math/trig.hpp>
#include <starwake/sim/terrain.hpp>
#include <starwake/view/theme.hpp>

#include "monster_view.hpp"

namespace starwake::view {
namespace {

/// A Ray is a line of fire, from the muzzle to the first rock.
struct Ray {
    Point muzzle, end;
};

Ray ray_of(const Scene& scene, const sim::GunState& gun, const Gun& kind, Angle aim) {
    constexpr Fixed longest = field_width + field_height;
    const Vec2 start = sim::pivot_of(scene.world, scene.content, gun) + polar(aim, kind.length);
    const auto contact =
        sim::first_wall_contact(scene.world, scene.content, Box{start, {}}, polar(aim, longest), Solid::rock);
    const float length = to_float(longest) * (contact ? real(contact->moment.raw()) / real(Moment::one) : 1);
    const Point along = toward(to_degrees(aim));
    const Point muzzle = pivot_position(scene, gun) + along * to_float(kind.length);
    return {muzzle, muzzle + along * length};
}

/// A fan of faint lines opens over the angle that a turning beam will cover.
void draw_sweep(const Canvas& field, const Scene& scene, const sim::GunState& gun, float charge,
                Colour colour) {
    const Gun& kind = sim::gun_of(scene.world, scene.content, gun);
    const float segments = real(scene.content.bullets[kind.bullet].laser().segments);
    const float sweep = std::clamp(
        to_degrees(sim::barrel_turn_rate(scene.world, scene.content, gun)) * segments, -359.0f, 359.0f);
    const int lines = std::min(16, static_cast<int>(std::abs(sweep) / 2));
    const float opened = ease_out(ramp(charge, 0, 0.5f));
    for (int i = 1; i <= lines; ++i) {
        const float degrees = sweep * opened * real(i) / real(lines);
        const Angle turn = Angle::degrees(Fixed::from_raw(static_cast<std::int32_t>(degrees * Fixed::one)));
        const Ray ray = ray_of(scene, gun, kind, gun.aim + turn);
        field.line(ray.muzzle, ray.end, 1, faded(colour, i == lines ? 0.5f : 0.22f), Blend::add);
    }
}

}  // namespace

void draw_laser_warnings(const Canvas& field, const Scene& scene) {
    for (const sim::GunState& gun : scene.world.guns) {
        const Gun& kind = sim::gun_of(scene.world, scene.content, gun);
        if (!kind.has_barrel()) continue;
        const BulletDef& beam = scene.content.bullets[kind.bullet];
        const bool warning = gun.activity == sim::GunActivity::warning;
        if (!beam.is_laser() || !(warning || gun.activity == sim::GunActivity::firing)) continue;
        const Colour colour = beam.look.glow ? to_colour(*beam.look.glow) : theme::laser;
        const auto [muzzle, end] = ray_of(scene, gun, kind, gun.aim);
        const float charge =
            warning ? ramp(real(gun.activity_ticks), 0, real(beam.laser().warning_ticks + 1)) : 1;
        field.glow(muzzle, lerp(8, 24, charge), faded(colour, 0.8f));
        field.glow(muzzle, lerp(3, 11, charge), white);
        if (!warning) continue;
        draw_sweep(field, scene, gun, charge, colour);
        field.line(muzzle, end, to_float(beam.size.x) * lerp(1, 0.3f, charge),
                   faded(colour, lerp(0.14f, 0.35f, charge)), Blend::add);
        field.line(muzzle, end, 1.5f, faded(mix(colour, white, 0.5f * charge), lerp(0.75f, 1, charge)));
        field.ring(muzzle, lerp(26, 4, charge), 1.5f, faded(colour, charge), Blend::add);
        field.glow(end, 9, faded(colour, 0.7f));
    }
}

}  // namespace starwake::view
