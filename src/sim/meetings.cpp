// Contacts take effect in order of time, and one whose parties are already gone has none.

#include <functional>
#include <numeric>

#include "systems.hpp"

namespace starwake::sim {
namespace {

template <typename Data>
Vec2 place_at(const Pool<Data>& pool, Slot slot, Moment moment) {
    return pool.origin(slot) + moment.of(pool.motion(slot));
}

template <typename Data>
void stop_at_rock(Tick& tick, Pool<Data>& pool, const Meeting& meeting, EventType type) {
    if (!pool.alive(meeting.first)) return;
    tick.emit({type, place_at(pool, meeting.first, meeting.moment), pool[meeting.first].kind.index});
    pool.remove(meeting.first);
}

void strike_monster(Tick& tick, const Meeting& meeting) {
    World& world = tick.world;
    if (!world.shots.alive(meeting.first) || !world.monsters.alive(meeting.second)) return;
    Shot& shot = world.shots[meeting.first];
    const Vec2 position = closest_point(monster_box(world, meeting.second),
                                        place_at(world.shots, meeting.first, meeting.moment));
    const bool obstacle = tick.content.monsters[world.monsters[meeting.second].kind].role == Role::obstacle;
    const Key monster = world.monsters.key(meeting.second);
    const std::int32_t damage =
        hurt_monster(tick, meeting.second, tick.content.bullets[shot.kind].damage, shot.player);
    tick.emit({.type = EventType::shot_hit,
               .position = position,
               .kind = shot.kind.index,
               .player = shot.player,
               .value = damage,
               .subject = monster});
    if (obstacle || shot.pierce-- == 0) world.shots.remove(meeting.first);
}

/// True if it was stopped by the ship.
template <typename Data>
bool strike_ship(Tick& tick, const Pool<Data>& pool, const Meeting& meeting, Threat threat) {
    const Slot slot = meeting.first;
    return pool.alive(slot) && hit_ship(tick, meeting.second, threat, pool.key(slot), pool[slot].kind.index);
}

void apply(Tick& tick, const Meeting& meeting) {
    World& world = tick.world;
    switch (meeting.kind) {
        case Meeting::Kind::shot_wall:
            return stop_at_rock(tick, world.shots, meeting, EventType::shot_blocked);
        case Meeting::Kind::bullet_wall:
            return stop_at_rock(tick, world.bullets, meeting, EventType::bullet_blocked);
        case Meeting::Kind::shot_monster:
            return strike_monster(tick, meeting);
        case Meeting::Kind::pickup_ship:
            if (world.pickups.alive(meeting.first) &&
                world.ships[meeting.second].state != ShipState::wrecked) {
                take_pickup(tick, meeting.first, meeting.second);
            }
            return;
        case Meeting::Kind::bullet_ship:
            if (strike_ship(tick, world.bullets, meeting, Threat::bullet))
                world.bullets.remove(meeting.first);
            return;
        case Meeting::Kind::monster_ship:
            strike_ship(tick, world.monsters, meeting, Threat::monster);
            return;
    }
}

/// Moments are spread evenly over a tick, so dealing the meetings into twice as many buckets nearly sorts
/// them.
void sort_meetings(Scratch& scratch) {
    std::vector<Meeting>& sorted = scratch.sorted_meetings;
    std::vector<std::uint32_t>& ends = scratch.bucket_ends;
    const std::size_t count = scratch.meetings.size();
    const std::size_t buckets = 2 * count;
    const auto bucket_of = [&](const Meeting& meeting) {
        // The product needs more than 32 bits, which is all that a size_t may have.
        return static_cast<std::size_t>(meeting.moment.raw() * std::uint64_t{buckets} / Moment::one);
    };
    sorted.resize(count);
    ends.resize(buckets + 2);
    std::ranges::fill(ends, 0);
    for (const Meeting& meeting : scratch.meetings) ++ends[bucket_of(meeting) + 1];
    std::partial_sum(ends.begin(), ends.end(), ends.begin());
    for (const Meeting& meeting : scratch.meetings) sorted[ends[bucket_of(meeting)]++] = meeting;
    scratch.meetings.clear();
    for (auto next = sorted.begin();;) {
        const auto disorder = std::is_sorted_until(next, sorted.end());
        if (disorder == sorted.end()) return;
        const std::size_t bucket = bucket_of(*disorder);
        next = sorted.begin() + ends[bucket];
        std::sort(sorted.begin() + (bucket == 0 ? 0 : ends[bucket - 1]), next);
    }
}

void apply_and_resume(Tick& tick, const Meeting& meeting) {
    apply(tick, meeting);
    const bool cut_short = meeting.kind == Meeting::Kind::shot_monster && meeting.moment == Moment::start();
    if (!cut_short || !tick.world.shots.alive(meeting.first)) return;
    std::vector<Meeting>& late = tick.scratch.late_meetings;
    auto in_heap = std::ssize(late);
    resume_shot(tick, meeting.first, meeting.second, late);
    while (in_heap < std::ssize(late)) std::push_heap(late.begin(), late.begin() + ++in_heap, std::greater{});
}

}  // namespace

[[gnu::flatten]] void apply_meetings(Tick& tick) {
    constexpr std::ptrdiff_t ahead = 8;
    sort_meetings(tick.scratch);
    const std::vector<Meeting>& sorted = tick.scratch.sorted_meetings;
    std::vector<Meeting>& late = tick.scratch.late_meetings;
    for (auto next = sorted.begin(); next != sorted.end() || !late.empty();) {
        if (sorted.end() - next > ahead && next[ahead].kind == Meeting::Kind::bullet_wall)
            tick.world.bullets.prefetch(next[ahead].first);
        Meeting meeting;
        if (late.empty() || (next != sorted.end() && *next < late.front())) {
            meeting = *next++;
        } else {
            std::ranges::pop_heap(late, std::greater{});
            meeting = late.back();
            late.pop_back();
        }
        apply_and_resume(tick, meeting);
    }
}

}  // namespace starwake::sim
