#include "debug_overlay.hpp"

#include <fmt/format.h>
#include <starwake/view/theme.hpp>

#include "logic_readout.hpp"
#include "terrain/terrain.hpp"

namespace starwake::view {
namespace {

constexpr int contact_ticks = 20;
constexpr std::size_t contact_limit = 200;
constexpr std::uint32_t bullet_hitbox_limit = 5000;

void draw_readout(const Canvas& field, const Scene& scene) {
    const sim::World& world = scene.world;
    std::vector<std::pair<std::string, std::string>> lines{
        {"tick", std::to_string(world.tick)},
        {"bullets", std::to_string(world.bullets.size())},
        {"monsters", std::to_string(world.monsters.size())},
        {"shots", std::to_string(world.shots.size())}};
    for (const Timing& timing : scene.options.timings) {
        lines.emplace_back(timing.name, fmt::format("{:.1f} \u00B5s", timing.microseconds));
    }
    const Rect area{field_width - 224, 96, 216, 20 * real(lines.size()) + 12};
    field.rect(area, faded(black, 0.7f));
    float y = area.y + 16;
    for (const auto& [name, value] : lines) {
        field.text(name, {area.x + 8, y}, theme::in(theme::small, theme::muted));
        field.text(value, {area.right() - 8, y}, theme::flush_right(theme::small));
        y += 20;
    }
}

void draw_raw_mask(const Canvas& field, const PlacedWalls& placed) {
    constexpr std::array<Colour, 4> colours{transparent, rgb(0xFF0000), rgb(0x0000FF), rgb(0x22B14C)};
    const auto first = static_cast<std::int64_t>(std::floor(-placed.top));
    for (std::int64_t row = first; row <= first + field_height; ++row) {
        const std::optional<int> y = placed.row(row);
        if (!y) continue;
        placed.walls.mask->for_each_run(
            *y, 0, placed.walls.mask->width(), [&](int begin, int end, Wall wall) {
                field.rect({placed.left + real(begin), real(placed.top + static_cast<double>(row)),
                            real(end - begin), 1},
                           colours[static_cast<int>(wall)]);
            });
    }
}

}  // namespace

void draw_raw_walls(const Canvas& field, const Scene& scene) {
    draw_raw_mask(field, PlacedWalls::of(scene));
    for (const sim::CarriedWalls& carried : scene.world.carried_walls)
        draw_raw_mask(field, PlacedWalls::of(scene, carried));
}

void draw_hitbox(const Canvas& field, Box box, Point centre, Colour colour) {
    field.outline(Rect::around(centre, to_size(box.half_size) * 2), 1, colour);
}

void draw_bullet_hitbox(const Canvas& field, const BulletDef& kind, Point centre, Angle direction,
                        Colour colour) {
    if (!kind.is_laser())
        return field.ring(centre, std::max(0.5f, to_float(kind.radius) - 0.75f), 1.5f, colour);
    const Point half = to_point(kind.size) * 0.5f;
    const std::array<Point, 4> corners{{half, {-half.x, half.y}, half * -1, {half.x, -half.y}}};
    const float angle = to_degrees(direction);
    for (std::size_t i = 0; i < corners.size(); ++i) {
        field.line(centre + turned(corners[i], angle), centre + turned(corners[(i + 1) % 4], angle), 1,
                   colour);
    }
}

void draw_hitboxes(const Canvas& field, const Scene& scene) {
    const sim::World& world = scene.world;
    const Content& content = scene.content;
    for (const sim::Slot slot : world.monsters.slots()) {
        if (content.monsters[world.monsters[slot].kind].role == Role::scenery) continue;
        draw_hitbox(field, sim::monster_box(world, slot), scene.position_of(world.monsters, slot),
                    theme::gold);
    }
    for (const sim::Slot slot : world.shots.slots()) {
        draw_hitbox(field, sim::shot_box(world, content, slot), scene.position_of(world.shots, slot),
                    theme::accent);
    }
    for (const sim::Slot slot : world.pickups.slots()) {
        draw_hitbox(field, sim::pickup_box(world, content, slot), scene.position_of(world.pickups, slot),
                    theme::pickup);
    }
    std::uint32_t drawn = 0;
    for (const sim::Slot slot : world.bullets.slots()) {
        if (++drawn > bullet_hitbox_limit) break;
        const sim::Bullet& bullet = world.bullets[slot];
        draw_bullet_hitbox(field, content.bullets[bullet.kind], scene.position_of(world.bullets, slot),
                           bullet.direction, rgb(0x00FF40));
    }
    for (const sim::Slot slot : world.ships.slots()) {
        const Point centre = scene.position_of(world.ships, slot);
        draw_hitbox(field, sim::hull_of(world, content, slot), centre, white);
        field.disc(centre, to_float(sim::core_of(world, content, slot).radius), faded(rgb(0xFFFF00), 0.85f));
    }
}

void DebugOverlay::observe(const sim::Events& events) {
    for (ContactMarker& mark : contacts_) --mark.ticks_left;
    std::erase_if(contacts_, [](const ContactMarker& mark) { return mark.ticks_left <= 0; });
    for (const sim::Event& event : events) {
        using enum sim::EventType;
        const bool contact = event.type == shot_hit || event.type == shot_blocked ||
                             event.type == bullet_blocked || event.type == ship_hit ||
                             event.type == pickup_taken;
        if (event.type == wall_contact) contacts_.push_back({event, 1});
        if (contact && contacts_.size() < contact_limit) contacts_.push_back({event, contact_ticks});
    }
}

void DebugOverlay::draw_contacts(const Canvas& field, const Scene& scene) const {
    for (const auto& [event, ticks_left] : contacts_) {
        const Point at = to_point(event.position);
        if (event.type != sim::EventType::wall_contact) {
            const Colour colour = faded(white, real(ticks_left) / contact_ticks);
            field.line(at - Point{5, 5}, at + Point{5, 5}, 1.5f, colour);
            field.line(at - Point{5, -5}, at + Point{5, -5}, 1.5f, colour);
            continue;
        }
        constexpr std::array<Point, 4> outward{{{-1, 0}, {1, 0}, {0, -1}, {0, 1}}};
        const Point out = outward[static_cast<int>(event.side)];
        const Point half =
            to_point(scene.content.ships[scene.world.players[event.player].ship_kind].hull_half_size());
        const Point middle = at + Point{out.x * half.x, out.y * half.y};
        const Point along{out.y * half.x, out.x * half.y};
        field.line(middle - along, middle + along, 4, rgb(0xFFFF00));
        field.text(name_of(event.side), middle + Point{out.x * 26, out.y * 14},
                   theme::shadowed(theme::centred(theme::small)));
    }
}

void DebugOverlay::draw(const Canvas& field, const Scene& scene) const {
    draw_hitboxes(field, scene);
    draw_contacts(field, scene);
    draw_readout(field, scene);
    draw_logic_readout(field, scene);
}

}  // namespace starwake::view
