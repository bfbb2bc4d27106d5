// Contacts take effect in order of time, and one whose parties are already gone has none.

#include <functional>
#include <numeric>

#include "systems.hpp"

namespace starwake::sim {
namespace {

template <typename Data>
Vec2 position_at(const Pool<Data>& pool, Slot slot, Moment moment) {
    return pool.origin(slot) + moment.of(pool.motion(slot));
}

void apply_shot_hit(Tick& tick, const Hit& hit) {
    World& world = tick.world;
    if (!world.shots.alive(hit.first) || !world.monsters.alive(hit.second)) return;
    Shot& shot = world.shots[hit.first];
    const Vec2 position =
        closest_point(monster_box(world, hit.second), position_at(world.shots, hit.first, hit.moment));
    const bool obstacle = tick.content.monsters[world.monsters[hit.second].kind].role == Role::obstacle;
    const Key monster = world.monsters.key(hit.second);
    const std::int32_t damage =
        hurt_monster(tick, hit.second, tick.content.bullets[shot.kind].damage, shot.player);
    tick.emit({.type = EventType::shot_hit,
               .position = position,
               .kind = shot.kind.index,
               .player = shot.player,
               .value = damage,
               .subject = monster});
    if (obstacle || shot.pierce-- == 0) world.shots.remove(hit.first);
}

/// Returns true if the ship stopped the threat.
template <typename Data>
bool apply_ship_hit(Tick& tick, const Pool<Data>& pool, const Hit& hit, Threat threat) {
    const Slot slot = hit.first;
    return pool.alive(slot) && hit_ship(tick, hit.second, threat, pool.key(slot), pool[slot].kind.index);
}

void apply(Tick& tick, const Hit& hit) {
    World& world = tick.world;
    switch (hit.kind) {
        case Hit::Kind::shot_wall:
            return stop_shot_at_rock(tick, hit);
        case Hit::Kind::bullet_wall:
            return stop_bullet_at_rock(tick, hit);
        case Hit::Kind::shot_bullet:
            return apply_guard_hit(tick, hit);
        case Hit::Kind::bullet_wake:
            if (!world.bullets.alive(hit.first)) return;
            return burn_bullet(tick, hit.first, position_at(world.bullets, hit.first, hit.moment),
                               static_cast<std::uint8_t>(hit.second));
        case Hit::Kind::shot_monster:
            return apply_shot_hit(tick, hit);
        case Hit::Kind::pickup_ship:
            if (world.pickups.alive(hit.first) && world.ships[hit.second].state != ShipState::wrecked) {
                take_pickup(tick, hit.first, hit.second);
            }
            return;
        case Hit::Kind::bullet_ship:
            if (apply_ship_hit(tick, world.bullets, hit, Threat::bullet)) world.bullets.remove(hit.first);
            return;
        case Hit::Kind::monster_ship:
            apply_ship_hit(tick, world.monsters, hit, Threat::monster);
            return;
    }
}

/// Moments are spread evenly over a tick, so dealing the hits into twice as many buckets nearly sorts
/// them.
void sort_hits(Scratch& scratch) {
    std::vector<Hit>& sorted = scratch.sorted_hits;
    std::vector<std::uint32_t>& ends = scratch.bucket_ends;
    const std::size_t count = scratch.hits.size();
    const std::size_t buckets = 2 * count;
    const auto bucket_of = [&](const Hit& hit) {
        // The product needs more than 32 bits, which is all that a size_t may have.
        return static_cast<std::size_t>(hit.moment.raw() * std::uint64_t{buckets} / Moment::one);
    };
    sorted.resize(count);
    ends.resize(buckets + 2);
    std::ranges::fill(ends, 0);
    for (const Hit& hit : scratch.hits) ++ends[bucket_of(hit) + 1];
    std::partial_sum(ends.begin(), ends.end(), ends.begin());
    for (const Hit& hit : scratch.hits) sorted[ends[bucket_of(hit)]++] = hit;
    scratch.hits.clear();
    for (auto next = sorted.begin();;) {
        const auto disorder = std::is_sorted_until(next, sorted.end());
        if (disorder == sorted.end()) return;
        const std::size_t bucket = bucket_of(*disorder);
        next = sorted.begin() + ends[bucket];
        std::sort(sorted.begin() + (bucket == 0 ? 0 : ends[bucket - 1]), next);
    }
}

void apply_and_resume(Tick& tick, const Hit& hit) {
    apply(tick, hit);
    const bool cut_short = hit.kind == Hit::Kind::shot_monster && hit.moment == Moment::start();
    if (!cut_short || !tick.world.shots.alive(hit.first)) return;
    std::vector<Hit>& late = tick.scratch.late_hits;
    auto in_heap = std::ssize(late);
    resume_shot(tick, hit.first, hit.second, late);
    while (in_heap < std::ssize(late)) std::push_heap(late.begin(), late.begin() + ++in_heap, std::greater{});
}

}  // namespace

[[gnu::flatten]] void resolve_hits(Tick& tick) {
    constexpr std::ptrdiff_t ahead = 8;
    sort_hits(tick.scratch);
    const std::vector<Hit>& sorted = tick.scratch.sorted_hits;
    std::vector<Hit>& late = tick.scratch.late_hits;
    for (auto next = sorted.begin(); next != sorted.end() || !late.empty();) {
        if (sorted.end() - next > ahead && next[ahead].kind == Hit::Kind::bullet_wall)
            tick.world.bullets.prefetch(next[ahead].first);
        Hit hit;
        if (late.empty() || (next != sorted.end() && *next < late.front())) {
            hit = *next++;
        } else {
            std::ranges::pop_heap(late, std::greater{});
            hit = late.back();
            late.pop_back();
        }
        apply_and_resume(tick, hit);
    }
}

}  // namespace starwake::sim
