#include "monster_view.hpp"

#include "terrain/rock_shadows.hpp"

namespace starwake::view {
namespace {

float facing_angle(const Scene& scene, sim::Slot slot, Facing facing) {
    const sim::Pool<sim::Monster>& monsters = scene.world.monsters;
    if (facing == Facing::ship) {
        const Vec2 position = monsters.position(slot);
        return bearing(to_point(position) -
                       to_point(sim::nearest_ship(scene.world, scene.content, position)));
    }
    if (facing == Facing::fixed) return to_degrees(monsters[slot].turn);
    Point motion = to_point(monsters.motion(slot));
    if (scene.content.monsters[monsters[slot].kind].rides_scroll)
        motion.y -= to_float(scene.world.stage.scrolled);
    // As it comes to rest it swings back to its course, rather than snapping there.
    const Point heading = toward(to_degrees(monsters[slot].path_state.heading));
    return bearing((motion + heading * (0.4f * ramp(magnitude(motion), 0.8f, 0))) * -1);
}

/// Holds steady while hits keep coming, so that constant fire does not make it strobe.
float hit_flash(const sim::Monster& monster, Size size) {
    if (monster.last_hurt < 0) return 0;
    const float strength = lerp(0.4f, 0.07f, ramp(std::max(size.width, size.height), 30, 96));
    return strength * ramp(real(monster.age - monster.last_hurt), 20, 8);
}

Pose monster_pose(const Scene& scene, sim::Slot slot, const starwake::Look& look) {
    const sim::Monster& monster = scene.world.monsters[slot];
    const MonsterDef& kind = scene.content.monsters[monster.kind];
    const Size size = to_size(kind.size);
    const double age = static_cast<double>(monster.age) - scene.lag;
    const float spin = spin_angle(monster.mirrored ? -look.spin : look.spin, age);
    return {.centre = scene.position_of(scene.world.monsters, slot),
            .size = size,
            .angle = facing_angle(scene, slot, look.facing) + spin,
            .mirrored = monster.mirrored,
            .age = age,
            .whiten = hit_flash(monster, size) * lerp(0.4f, 1, scene.options.flashes),
            .is_scenery = kind.role == Role::scenery};
}

/// Draws a cold sheen, and a bubble where the monster is round enough for one.
void draw_shield(const Canvas& field, const starwake::Look& look, const Pose& pose) {
    constexpr Colour cold = rgb(0x7098FF);
    const float beat = sine_wave(pose.age, 50);
    draw_silhouette(field, look, pose, faded(cold, 0.22f + 0.06f * beat));
    const auto [shorter, longer] = std::minmax(pose.size.width, pose.size.height);
    if (longer > 1.4f * shorter) return;
    field.ring(pose.centre, longer * 0.58f - 3, 7, faded(cold, 0.14f), Blend::add);
    field.ring(pose.centre, longer * 0.58f, 1.5f, faded(cold, 0.6f + 0.15f * beat), Blend::add);
}

/// What is buried shows as a dark shape in the rock, with a glint that comes and goes.
void draw_buried(const Canvas& field, const starwake::Look& look, const Pose& pose) {
    draw_silhouette(field, look, pose, faded(black, 0.3f));
    draw_look(field.faded(0.22f + 0.08f * sine_wave(pose.age, 110)), look, pose);
    const float glint = ramp(sine_wave(pose.age + pose.centre.x, 110), 0.5f, 1);
    const Point at = pose.centre - Point{pose.size.width, pose.size.height} * 0.15f;
    for (const Size ray : {Size{26, 3}, Size{3, 26}})
        field.glow(Rect::around(at, ray * glint), faded(white, 0.8f));
}

void draw_monster(const Canvas& field, const Scene& scene, sim::Slot slot) {
    const sim::Monster& monster = scene.world.monsters[slot];
    const MonsterDef& kind = scene.content.monsters[monster.kind];
    const starwake::Look& look = look_of(kind, monster.phase);
    const Pose pose = monster_pose(scene, slot, look);
    if (monster.buried) return draw_buried(field, look, pose);
    if (look.glow)
        draw_halo(field, look, pose, faded(to_colour(*look.glow), 0.28f + 0.05f * sine_wave(pose.age, 90)));
    if (monster.mount.parent && !monster.mount.below) {
        Pose shadow = pose;
        shadow.centre = pose.centre + Point{3, 5};
        draw_silhouette(field, look, shadow, faded(black, 0.4f));
    }
    const float flame = std::clamp(pose.size.width / 70, 0.65f, 1.8f);
    for (const Vec2 engine : look.engines) {
        const float flicker = 1 + 0.12f * sine_wave(pose.age + to_float(engine.x), 5);
        draw_flame(field, pose.locate(to_point(engine)), pose.angle + 180, flame * flicker, rgb(0xFF8A30));
    }
    draw_look(field, look, pose);
    const bool can_be_hurt = kind.role != Role::obstacle && kind.role != Role::scenery;
    if (can_be_hurt && !sim::is_vulnerable(scene.content, monster)) {
        draw_shield(field, look, pose);
    }
}

}  // namespace

Point pivot_position(const Scene& scene, const sim::GunState& gun) {
    return to_point(sim::pivot_of(scene.world, scene.content, gun)) -
           to_point(scene.world.monsters.motion(gun.owner.slot)) * scene.lag;
}

const starwake::Look& look_of(const MonsterDef& kind, std::size_t phase) {
    const std::optional<starwake::Look>& own = kind.phases[phase].look;
    return own ? *own : kind.look;
}

MonsterView::SortKey MonsterView::sort_key_of(const Scene& scene, sim::Slot slot) {
    const sim::Pool<sim::Monster>& monsters = scene.world.monsters;
    float height = 0;
    sim::Slot root = slot;
    for (; monsters.contains(monsters[root].mount.parent); root = monsters[root].mount.parent.slot) {
        height = height / 2 + (monsters[root].mount.below ? -1.0f : 1.0f);
    }
    const MonsterDef& kind = scene.content.monsters[monsters[root].kind];
    const Height layer = kind.ground || monsters[root].buried ? Height::ground
                         : kind.role == Role::scenery         ? Height::scenery
                         : kind.rides_scroll                  ? Height::on_walls
                         : kind.is_boss()                     ? Height::boss
                                                              : Height::flying;
    return {layer, monsters.key(root).generation, height, monsters.key(slot).generation, slot};
}

void MonsterView::sort(const Scene& scene) {
    order_.clear();
    for (const sim::Slot slot : scene.world.monsters.slots()) order_.push_back(sort_key_of(scene, slot));
    std::ranges::sort(order_);
    barrels_.clear();
    for (const sim::GunState& gun : scene.world.guns) {
        if (!sim::gun_of(scene.world, scene.content, gun).sprite.empty()) barrels_.push_back(&gun);
    }
    std::ranges::sort(barrels_, {}, [](const sim::GunState* gun) {
        return std::pair{gun->owner.slot, gun->index};
    });
}

void MonsterView::draw_with_barrels(const Canvas& field, const Scene& scene, sim::Slot slot) const {
    draw_monster(field, scene, slot);
    if (scene.world.monsters[slot].buried) return;
    const auto owner = [](const sim::GunState* gun) { return gun->owner.slot; };
    const auto first = std::ranges::lower_bound(barrels_, slot, {}, owner);
    for (const sim::GunState* gun : std::span{first, std::ranges::upper_bound(barrels_, slot, {}, owner)}) {
        const Gun& kind = sim::gun_of(scene.world, scene.content, *gun);
        field.sprite(kind.sprite, pivot_position(scene, *gun), to_size(kind.size),
                     {.angle = to_degrees(gun->aim), .playhead = {scene.time}});
    }
}

void MonsterView::draw_ground(const Canvas& field, const Scene& scene) {
    sort(scene);
    const PlacedWalls rock = PlacedWalls::of(scene);
    for (const SortKey& sort_key : order_) {
        if (sort_key.layer == Height::ground) draw_with_barrels(field, scene, sort_key.slot);
        if (sort_key.layer < Height::boss || scene.options.debug) continue;
        const sim::Monster& monster = scene.world.monsters[sort_key.slot];
        const starwake::Look& look = look_of(scene.content.monsters[monster.kind], monster.phase);
        // A part's shadow would only darken its parent's.
        if (!monster.mount.parent)
            draw_shadow_on_rock(field, rock, look, monster_pose(scene, sort_key.slot, look));
    }
}

void MonsterView::draw_flying(const Canvas& field, const Scene& scene) const {
    for (const SortKey& sort_key : order_) {
        if (sort_key.layer != Height::ground) draw_with_barrels(field, scene, sort_key.slot);
    }
}

}  // namespace starwake::view
