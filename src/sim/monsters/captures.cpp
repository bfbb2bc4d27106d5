// Describes how a boss's phase pays its bonus, and how a boss that is not beaten goes.

#include "systems.hpp"

namespace starwake::sim {
namespace {

bool is_carried_by(const Pool<Monster>& monsters, Slot part, Slot carrier) {
    while (part != carrier && monsters.contains(monsters[part].mount.parent))
        part = monsters[part].mount.parent.slot;
    return part == carrier;
}

Event event_of(const World& world, EventType type, Slot monster) {
    return {.type = type,
            .position = world.monsters.position(monster),
            .kind = world.monsters[monster].kind.index,
            .subject = world.monsters.key(monster)};
}

}  // namespace

void settle_capture(Tick& tick, Slot slot, bool beaten) {
    World& world = tick.world;
    const Monster& monster = world.monsters[slot];
    if (full_bonus(world, tick.content, monster) == 0) return;
    for (const Slot ship : world.ships.slots()) {
        Player& player = tick.player_of(ship);
        if (player.lives == 0) continue;
        ++player.tally.bonus_phases;
        const bool captured = beaten && can_capture(world, player, monster);
        Event event = event_of(world, captured ? EventType::phase_captured : EventType::capture_failed, slot);
        event.player = world.ships[ship].player;
        if (captured) {
            ++player.captures;
            ++player.tally.captures;
            event.value = award(tick, event.player, bonus_left(world, tick.content, monster));
        }
        tick.emit(event);
    }
}

void withdraw_boss(Tick& tick, Slot boss) {
    const World& world = tick.world;
    Events& events = tick.scratch.events;
    // All are found before any is removed, as a part is known by its line of parents.
    const std::size_t first = events.size();
    tick.emit(event_of(world, EventType::monster_left, boss));
    for (const Slot part : tick.scratch.monsters.parts) {
        if (part != boss && world.monsters.alive(part) && is_carried_by(world.monsters, part, boss))
            tick.emit(event_of(world, EventType::monster_left, part));
    }
    for (std::size_t i = first, end = events.size(); i < end; ++i)
        remove_monster(tick, events[i].subject.slot);
}

}  // namespace starwake::sim
