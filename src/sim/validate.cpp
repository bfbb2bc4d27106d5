#include <starwake/sim/validate.hpp>

#include <stdexcept>
#include <string>

#include "cull/cull.hpp"

namespace starwake::sim {
namespace {

[[noreturn]] void report_broken(const char* subject, const char* fault) {
    throw std::logic_error{std::string{"invalid world: "} + subject + ": " + fault};
}

/// This walks plain pointers, since an unoptimised build runs it over every bullet in every tick.
template <typename Data>
void validate_pool(const Pool<Data>& pool, const char* name) {
    const Columns& columns = pool.columns();
    if (columns.slots() != columns.living.size() * Columns::block ||
        columns.motions.size() != columns.slots())
        report_broken(name, "the arrays differ in length");
    if (!columns.living.empty() && columns.living.back() == 0) report_broken(name, "the last block is empty");
    std::uint32_t count = 0;
    for (const std::uint64_t bits : columns.living) count += std::popcount(bits);
    if (count != pool.size()) report_broken(name, "the living bits do not add up to the size");

    const std::int32_t max_x = columns.fastest.x.raw(), max_y = columns.fastest.y.raw();
    const Vec2* motion = columns.motions.data();
    Slot slot = 0;
    for (const std::uint64_t bits : columns.living) {
        for (Slot bit = 0; bit != Columns::block; ++bit, ++slot, ++motion) {
            const bool living = (bits >> bit & 1U) != 0;
            const std::int32_t x = motion->x.raw(), y = motion->y.raw();
            if (living != pool.alive(slot))
                report_broken(name, "a living bit disagrees with its slot's generation");
            if (!living && (x != 0 || y != 0)) report_broken(name, "a free slot has a motion");
            if (x > max_x || x < -max_x || y > max_y || y < -max_y)
                report_broken(name, "a motion exceeds the fastest");
        }
    }
}

void validate_players(const World& world) {
    std::uint32_t joined = 0;
    for (int number = 0; number < player_limit; ++number) {
        const Player& player = world.players[number];
        if (!player.joined) continue;
        ++joined;
        if (!world.ships.contains(player.ship) || world.ships[player.ship.slot].player != number)
            report_broken("players", "a player does not own their ship");
        if (player.lives < 0 || player.bombs < 0) report_broken("players", "lives or bombs are negative");
    }
    if (joined != world.ships.size()) report_broken("players", "a ship has no player");
}

void validate_mount(const Pool<Monster>& monsters, const Mount& mount) {
    if (!monsters.contains(mount.parent)) report_broken("monsters", "a part's parent is dead");
    const Monster& parent = monsters[mount.parent.slot];
    if (mount.depth != parent.mount.depth + 1)
        report_broken("monsters", "a part is not one deeper than its parent");
    if (mount.phase && *mount.phase != parent.phase)
        report_broken("monsters", "a part has outlived its parent's phase");
}

/// Each shield is counted once by its parent and once by its part, with a weight that is particular to the
/// parent. The two sums then compare every monster's count without a table of counts.
std::uint64_t shield_weight(Slot parent) {
    const std::uint64_t mixed = (std::uint64_t{parent} + 1) * 0x9E3779B97F4A7C15U;
    return mixed ^ mixed >> 29U;
}

void validate_monsters(const World& world, const Content& content) {
    std::int32_t holders = 0;
    std::uint64_t shields_by_parents = 0, shields_by_parts = 0;
    for (const Slot slot : world.monsters.slots()) {
        const Monster& monster = world.monsters[slot];
        if (monster.health <= 0) report_broken("monsters", "a living monster has no health");
        if (monster.phase >= content.monsters[monster.kind].phases.size())
            report_broken("monsters", "a phase does not exist");
        if (monster.mount.parent) validate_mount(world.monsters, monster.mount);
        if (monster.holds_clock) ++holders;
        if (monster.shields != 0) shields_by_parents += monster.shields * shield_weight(slot);
        if (monster.mount.shields) shields_by_parts += shield_weight(monster.mount.parent.slot);
    }
    if (shields_by_parents != shields_by_parts)
        report_broken("monsters", "a shield count disagrees with the parts");
    if (holders != world.stage.holders)
        report_broken("stage", "the count of holders disagrees with the monsters");
}

void validate_guns(const World& world, const Content& content) {
    for (const GunState& gun : world.guns) {
        if (!world.monsters.contains(gun.owner)) report_broken("guns", "an owner is dead");
        const Monster& owner = world.monsters[gun.owner.slot];
        if (gun.phase != owner.phase ||
            gun.index >= content.monsters[owner.kind].phases[owner.phase].guns.size())
            report_broken("guns", "a gun is not one of its owner's present phase");
    }
}

/// A key may outlive its bullet until the next tick prunes it. Generations wrap, so their difference is
/// compared.
bool was_spawned(const Pool<Bullet>& bullets, Key key) {
    return key &&
           (static_cast<std::int32_t>(bullets.spawned() - key.generation) >= 0 || bullets.contains(key));
}

void validate_bullets(const World& world, const Content& content) {
    int checked_kind = -1;
    for (const Slot slot : world.bullets.slots()) {
        const BulletId kind = world.bullets[slot].kind;
        if (kind.index == checked_kind) continue;
        checked_kind = kind.index;
        if (!is_within_bounds(world, content.bullets[kind]))
            report_broken("bullets", "a bullet is outside culling's bounds");
    }
    for (const BulletScript& script : world.scripts) {
        if (!was_spawned(world.bullets, script.bullet))
            report_broken("scripts", "a key never named a bullet");
        if (script.script.coroutine.next >= content.patterns[script.pattern].program.code.size())
            report_broken("scripts", "a coroutine is outside its program");
    }
    for (const BulletAcceleration& acceleration : world.accelerations) {
        if (!was_spawned(world.bullets, acceleration.bullet))
            report_broken("accelerations", "a key never named a bullet");
    }
}

}  // namespace

void validate(const World& world, const Content& content) {
    // The pools come first, because the other checks index them.
    validate_pool(world.ships, "ships");
    validate_pool(world.shots, "shots");
    validate_pool(world.bullets, "bullets");
    validate_pool(world.monsters, "monsters");
    validate_pool(world.pickups, "pickups");
    validate_players(world);
    validate_monsters(world, content);
    validate_guns(world, content);
    validate_bullets(world, content);
    for (const CarriedWalls& carried : world.carried_walls) {
        if (!world.monsters.contains(carried.owner)) report_broken("walls", "an owner is dead");
    }
}

}  // namespace starwake::sim
