// A shot or bullet that meets rock rebounds, or is stopped and may dig or build there.

#include <starwake/math/trig.hpp>

#include "systems.hpp"

namespace starwake::sim {
namespace {

/// The slope of a wall is read from the pixels this near to the contact.
constexpr Fixed slope_radius = 6;

/// Gives the normal to mirror in: the slope's, unless that would not take the motion off the pixel's face.
Vec2 mirror_normal(const MaskView& rock, const Impact& impact, Vec2 motion) {
    const std::optional<Vec2> slope = surface_normal(rock, impact.point, slope_radius);
    // The edge of a disc of pixels tilts the normal of a flat wall a little.
    constexpr std::int64_t nearly_parallel = std::int64_t{Fixed::one} * Fixed::one * 99 / 100;
    if (!slope || dot(*slope, impact.normal) > nearly_parallel || dot(motion, *slope) >= 0)
        return impact.normal;
    return dot(reflected(motion, *slope), impact.normal) >= 0 ? *slope : impact.normal;
}

/// `end` is the box in which the tick would have ended. Returns false if it cannot rebound.
template <typename Data>
bool queue_rebound(const Tick& tick, const Pool<Data>& pool, const Hit& hit, Box end,
                   std::vector<Rebound<Data>>& rebounds) {
    const MovingWalls& walls = tick.scratch.walls[hit.second];
    const MaskView rock = walls.plane(Solid::rock);
    const Vec2 motion = pool.motion(hit.first), relative = motion - walls.motion;
    const Box start{end.centre - relative, end.half_size};
    const std::optional<Impact> impact = first_impact(start, relative, rock);
    if (!impact) return false;
    const auto is_free = [&](Vec2 centre) {
        return !overlaps_walls(tick.world, tick.content, {centre, end.half_size}, Solid::rock);
    };
    const Vec2 stop = start.centre + impact->travel;
    if (!is_free(stop)) return false;

    const Vec2 normal = mirror_normal(rock, *impact, motion);
    // On a slope it starts clear of the next step.
    const Vec2 clear = stop + normal * 2;
    const Vec2 position = normal != impact->normal && is_free(clear) ? clear : stop;
    Data data = pool[hit.first];
    ++data.rebounds;
    const bool overtaken = dot(motion, normal) >= 0;
    rebounds.push_back({pool.key(hit.first), position, overtaken ? motion : reflected(motion, normal),
                        overtaken ? Vec2{} : normal, data});
    return true;
}

/// Returns false if it has rebounded instead.
template <typename Data>
[[gnu::noinline]] bool work_on_rock(Tick& tick, const Pool<Data>& pool, const Hit& hit, Box end, Key ship,
                                    std::vector<Rebound<Data>>& rebounds) {
    const BulletDef& kind = tick.content.bullets[pool[hit.first].kind];
    if (pool[hit.first].rebounds < kind.bounces && queue_rebound(tick, pool, hit, end, rebounds))
        return false;
    const Vec2 motion = pool.motion(hit.first);
    const Vec2 stop = end.centre - motion + hit.moment.of(motion);
    if (kind.dig > 0) tick.scratch.digs.push_back({Circle{stop, kind.dig}, ship, hit.moment});
    if (kind.build > 0) tick.scratch.paints.push_back({Circle{stop, kind.build}});
    return true;
}

bool works_on_rock(const BulletDef& kind) {
    return (kind.bounces | kind.dig.raw() | kind.build.raw()) != 0;
}

template <typename Data>
void take_out(Tick& tick, Pool<Data>& pool, const Hit& hit, EventType type) {
    tick.emit(
        {type, pool.origin(hit.first) + hit.moment.of(pool.motion(hit.first)), pool[hit.first].kind.index});
    pool.remove(hit.first);
}

template <typename Data>
void put_back(Pool<Data>& pool, std::vector<Rebound<Data>>& rebounds) {
    for (Rebound<Data>& rebound : rebounds) {
        if (rebound.motion != Vec2{}) rebound.data.direction = direction_of(rebound.motion);
        pool.revive(rebound.key, rebound.position, rebound.motion, rebound.data);
    }
}

/// A script sets its owner's motion anew in every tick, so its course is mirrored too.
template <typename Data, typename Scripted>
void mirror_scripts(std::vector<Scripted>& scripts, std::vector<Rebound<Data>>& rebounds) {
    const auto slot_of = [](const Rebound<Data>& rebound) { return rebound.key.slot; };
    std::ranges::sort(rebounds, {}, slot_of);
    for (Scripted& scripted : scripts) {
        const auto found = std::ranges::lower_bound(rebounds, scripted.bullet.slot, {}, slot_of);
        if (found == rebounds.end() || found->key != scripted.bullet || found->normal == Vec2{}) continue;
        pattern::Script& script = scripted.script;
        script.velocity = found->motion;
        script.direction = direction_of(found->normal) * 2 + half_turn - script.direction;
        script.added_velocity = reflected(script.added_velocity, found->normal);
    }
}

}  // namespace

Box stopping_box(const World& world, const Content& content, Slot slot) {
    const Bullet& bullet = world.bullets[slot];
    const BulletDef& kind = content.bullets[bullet.kind];
    const Vec2 centre = world.bullets.position(slot);
    if (!kind.is_laser()) return {centre, {kind.radius, kind.radius}};
    const Vec2 half = scaled(kind.size, 1, 2);
    const Fixed side = std::min(half.x, half.y);
    return {centre + polar(bullet.direction, half.y - side), {side, side}};
}

void stop_shot_at_rock(Tick& tick, const Hit& hit) {
    World& world = tick.world;
    if (!world.shots.alive(hit.first)) return;
    const Shot& shot = world.shots[hit.first];
    const bool stopped = !works_on_rock(tick.content.bullets[shot.kind]) ||
                         work_on_rock(tick, world.shots, hit, shot_box(world, tick.content, hit.first),
                                      world.players[shot.player].ship, tick.scratch.shot_rebounds);
    take_out(tick, world.shots, hit, stopped ? EventType::shot_blocked : EventType::rebounded);
}

void stop_bullet_at_rock(Tick& tick, const Hit& hit) {
    World& world = tick.world;
    if (!world.bullets.alive(hit.first)) return;
    const bool stopped = !works_on_rock(tick.content.bullets[world.bullets[hit.first].kind]) ||
                         work_on_rock(tick, world.bullets, hit, stopping_box(world, tick.content, hit.first),
                                      {}, tick.scratch.bullet_rebounds);
    take_out(tick, world.bullets, hit, stopped ? EventType::bullet_blocked : EventType::rebounded);
}

void finish_rebounds(Tick& tick) {
    Scratch& scratch = tick.scratch;
    put_back(tick.world.shots, scratch.shot_rebounds);
    put_back(tick.world.bullets, scratch.bullet_rebounds);
    if (!scratch.bullet_rebounds.empty()) mirror_scripts(tick.world.scripts, scratch.bullet_rebounds);
    if (!scratch.shot_rebounds.empty()) mirror_scripts(tick.world.arms.shot_scripts, scratch.shot_rebounds);
    scratch.shot_rebounds.clear();
    scratch.bullet_rebounds.clear();
}

}  // namespace starwake::sim
