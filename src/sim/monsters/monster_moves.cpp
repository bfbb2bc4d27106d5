// Moves the monsters and their parts, and fills in MonsterLists.

#include <starwake/math/trig.hpp>

#include "systems.hpp"

namespace starwake::sim {
namespace {

bool is_on_field(Box box) {
    const auto within = [](Fixed position, Fixed size) {
        return static_cast<std::uint32_t>(position.raw()) - 1 < static_cast<std::uint32_t>(size.raw()) - 1;
    };
    if (within(box.centre.x, field_width) && within(box.centre.y, field_height)) [[likely]]
        return true;
    return overlaps(box, field_box);
}

/// Moves a monster, ages it, and adds it to the lists that it belongs in.
void advance(Pool<Monster>& monsters, Slot slot, Monster& monster, const MonsterDef& kind, Vec2 displacement,
             MonsterLists& lists) {
    monsters.move(slot, displacement);
    const Box box{monsters.position(slot), monster.half_size};
    ++monster.age;
    monster.ticks_away = is_on_field(box) ? 0 : monster.ticks_away + 1;
    if (monster.buried) [[unlikely]] {
        lists.buried.push_back(Slot{slot});
    } else {
        ++monster.phase_ticks;
        if (kind.role != Role::scenery) lists.colliders.push_back({box, slot});
    }
    if (monster.ticks_away > 0) [[unlikely]]
        lists.away.push_back(Slot{slot});
    if (is_overdue(kind, monster)) [[unlikely]]
        lists.overdue.push_back(Slot{slot});
}

Angle swing_at(const Mount& mount, Ticks age) {
    const std::int64_t turn =
        std::int64_t{mount.swing.signed_raw()} * sine(phase_of(age, mount.swing_ticks)) / trig_one;
    return Angle::from_raw(static_cast<std::uint32_t>(turn));
}

[[gnu::noinline]] void move_parts(Tick& tick) {
    Pool<Monster>& monsters = tick.world.monsters;
    MonsterLists& lists = tick.scratch.monsters;
    // A part goes where its parent has gone, so each depth waits for the one above it.
    for (int depth = 1, deepest = 1; depth <= deepest; ++depth) {
        for (const Slot slot : lists.parts) {
            Monster& part = monsters[slot];
            deepest = std::max<int>(deepest, part.mount.depth);
            if (part.mount.depth != depth) continue;
            part.mount.turn += part.mount.orbit;
            if (part.mount.swing != Angle{})
                part.mount.turn += swing_at(part.mount, part.age + 1) - swing_at(part.mount, part.age);
            part.mount.offset += follow_path(tick, slot, part.mount.offset);
            advance(monsters, slot, part, tick.content.monsters[part.kind],
                    place_part(monsters, part) - monsters.position(slot), lists);
        }
    }
    std::ranges::sort(lists.away);
    std::ranges::sort(lists.overdue);
}

}  // namespace

Vec2 place_part(const Pool<Monster>& monsters, Monster& part) {
    const Slot parent = part.mount.parent.slot;
    part.turn = monsters[parent].turn + part.mount.turn;
    return monsters.position(parent) + rotated(part.mount.offset, part.turn);
}

[[gnu::flatten]] void move_monsters(Tick& tick) {
    Pool<Monster>& monsters = tick.world.monsters;
    const Content& content = tick.content;
    MonsterLists& lists = tick.scratch.monsters;
    lists.colliders.clear();
    for (std::vector<Slot>* list : {&lists.parts, &lists.away, &lists.overdue, &lists.buried}) list->clear();
    for (const Slot slot : monsters.slots()) {
        Monster& monster = monsters[slot];
        if (monster.mount.depth > 0) {
            lists.parts.push_back(Slot{slot});
            continue;
        }
        const MonsterDef& kind = content.monsters[monster.kind];
        Vec2 displacement = monster.path_state.velocity;
        if (monster.path_state.leg_ticks < monster.path_state.straight_until) [[likely]] {
            ++monster.path_state.leg_ticks;
        } else {
            displacement = monster.buried ? Vec2{} : follow_path(tick, slot, monsters.position(slot));
        }
        if (kind.rides_scroll) displacement += tick.scrolled();
        advance(monsters, slot, monster, kind, displacement, lists);
    }
    if (!lists.parts.empty()) move_parts(tick);
}

}  // namespace starwake::sim
