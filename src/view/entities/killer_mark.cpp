#include <starwake/math/trig.hpp>
#include <starwake/view/killer_mark.hpp>
#include <starwake/view/theme.hpp>
#include <starwake/view/wording.hpp>

#include "hud/debug_overlay.hpp"
#include "look_view.hpp"

namespace starwake::view {
namespace {

constexpr Colour killer_colour = rgb(0xFFE040);

sim::Threat threat_of(const sim::Event& hit) {
    return static_cast<sim::Threat>(hit.value);
}

/// Draws brackets round a position, with a word on the side that has room for it.
void point_out(const Canvas& field, Point centre, float radius, std::string_view word, double time) {
    radius += 2 * sine_wave(time, 20);
    for (const Point corner : {Point{-1, -1}, Point{1, -1}, Point{-1, 1}, Point{1, 1}}) {
        const Point at = centre + corner * radius;
        field.line(at, at - Point{corner.x * 8, 0}, 2, killer_colour);
        field.line(at, at - Point{0, corner.y * 8}, 2, killer_colour);
    }
    const bool left = centre.x > field_width / 2.0f;
    TextStyle style = theme::shadowed(theme::in(theme::label, killer_colour));
    style.align = left ? Align::right : Align::left;
    const Point at = centre + Point{(radius + 10) * (left ? -1.0f : 1.0f), -radius};
    field.text_within(word, at, (left ? at.x : field_width - at.x) - 4, style);
}

void mark_bullet(const Canvas& field, const Scene& scene, const KillerMark& mark, Point centre, bool alive) {
    const BulletDef& kind = scene.content.bullets.all[mark.hit.kind];
    Angle direction;
    if (alive) {
        direction = scene.world.bullets[mark.hit.subject.slot].direction;
        centre = scene.position_of(scene.world.bullets, mark.hit.subject.slot);
    } else if (mark.path.size() > 1) {
        direction = direction_of(mark.path.back() - mark.path[mark.path.size() - 2]);
    }
    const bool turns = kind.is_laser() || kind.look.facing != Facing::fixed;
    if (!kind.is_curved())
        draw_look(field, kind.look, {centre, to_size(kind.size), turns ? to_degrees(direction) : 0});
    draw_bullet_hitbox(field, kind, centre, direction, killer_colour);
    point_out(field, centre, to_float(std::max(kind.size.x, kind.size.y)) / 2 + 10,
              kind.is_laser() || kind.is_curved() ? tr("LASER") : tr("BULLET"), scene.time);
}

void mark_monster(const Canvas& field, const Scene& scene, const KillerMark& mark, Point centre, bool alive) {
    const MonsterDef& kind = scene.content.monsters.all[mark.hit.kind];
    if (alive) centre = scene.position_of(scene.world.monsters, mark.hit.subject.slot);
    draw_hitbox(field, inset({{}, scaled(kind.size, 1, 2)}, kind.inset), centre, killer_colour);
    point_out(field, centre, to_float(std::max(kind.size.x, kind.size.y)) / 2 + 6,
              theme::capitals(monster_name(kind)), scene.time);
}

}  // namespace

std::optional<Vec2> killer_position(const sim::World& world, const sim::Event& hit) {
    if (threat_of(hit) == sim::Threat::bullet && world.bullets.contains(hit.subject)) {
        return world.bullets.position(hit.subject.slot);
    }
    if (threat_of(hit) == sim::Threat::monster && world.monsters.contains(hit.subject)) {
        return world.monsters.position(hit.subject.slot);
    }
    return {};
}

void draw_killer_mark(const Canvas& window, const sim::World& world, const Content& content,
                      const KillerMark& mark, float fraction) {
    const ViewOptions options;
    const Scene scene = Scene::of(world, content, options, fraction);
    const Canvas field = field_canvas(window).clipped(field_area);
    field.rect(field_area, faded(theme::space, 0.35f));
    for (std::size_t i = 1; i < mark.path.size(); ++i) {
        const Colour colour = faded(killer_colour, lerp(0.25f, 0.9f, real(i) / real(mark.path.size())));
        field.line(to_point(mark.path[i - 1]), to_point(mark.path[i]), 1.5f, colour);
    }

    const sim::Key ship = world.players[mark.hit.player].ship;
    if (!world.ships.contains(ship)) return;
    const Point centre = scene.position_of(world.ships, ship.slot);
    if (threat_of(mark.hit) == sim::Threat::wall) {
        draw_hitbox(field, sim::hull_of(world, content, ship.slot), centre, killer_colour);
        return point_out(field, centre, 32, tr("PINNED BY A WALL"), scene.time);
    }

    const bool alive = killer_position(world, mark.hit).has_value();
    const std::uint32_t spawned =
        threat_of(mark.hit) == sim::Threat::bullet ? world.bullets.spawned() : world.monsters.spawned();
    if (spawned >= mark.hit.subject.generation) {
        const Point last = to_point(mark.path.empty() ? mark.hit.position : mark.path.back());
        (threat_of(mark.hit) == sim::Threat::bullet ? mark_bullet : mark_monster)(field, scene, mark, last,
                                                                                  alive);
    }
    const float radius = to_float(sim::core_of(world, content, ship.slot).radius);
    field.ring(centre, radius + 1, 2, black);
    field.disc(centre, radius, faded(white, radius > 6 ? 0.5f : 1));
}

}  // namespace starwake::view
