// Contacts take effect in order of time, and one whose parties are already gone has none.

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

}  // namespace

void apply_meetings(Tick& tick) {
    std::vector<Meeting>& meetings = tick.scratch.meetings;
    std::ranges::sort(meetings);
    for (const Meeting& meeting : meetings) apply(tick, meeting);
    meetings.clear();
}

}  // namespace starwake::sim
