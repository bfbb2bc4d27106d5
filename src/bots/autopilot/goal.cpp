#include "goal.hpp"

#include <algorithm>

#include "gunnery.hpp"
#include "lanes.hpp"

namespace starwake::bots {
namespace {

// These are in px. A goal costs its distance, less its appeal.
constexpr Fixed home_height = 110;
constexpr Fixed close_range = 90;
constexpr Fixed boss_appeal = 70;
constexpr Fixed score_appeal = 20;
constexpr Fixed prize_appeal = 400;
constexpr Fixed key_appeal = 900;
constexpr Fixed plug_appeal = 500;
constexpr Fixed soft_cover_cost = 60;
constexpr Fixed highest_pickup = 200;
/// A ship that keeps to a side stays this far from the middle.
constexpr Fixed side_offset = 110;

/// A monster with this much health is worth a focused weapon.
constexpr std::int32_t tough_health = 40;
/// A ship that digs sways to and fro in this time, so that even a narrow gun makes room for the hull.
constexpr int sway_ticks = 48;

Fixed home_row(Box area) {
    return std::max(area.bottom() - home_height, area.centre.y);
}

/// Gives `position`, or while cover lies between it and the ship, the nearest position beside it that the
/// ship can rise to.
Vec2 way_up_to(const sim::World& world, const Content& content, sim::Slot ship, Vec2 position) {
    constexpr int stride = 16;
    const Box hull = sim::hull_of(world, content, ship);
    const Fixed half_width = hull.half_size.x + stride;
    if (hull.centre.y < position.y + stride) return position;
    for (int aside = 0; aside < field_width; aside += stride) {
        for (const Fixed x : {position.x - aside, position.x + aside}) {
            if (x < half_width || x > field_width - half_width) continue;
            const Box lane = lane_from({x, hull.centre.y}, position.y, half_width);
            if (cover_in(world, content, lane, Solid::rock_and_fence) == Cover::none) return {x, position.y};
        }
    }
    return position;
}

struct Stand {
    Vec2 position;
    Cover cover;
};

/// Gives the position with the least cover before a monster: low if that will do, or else, for one that
/// `must_die`, close beneath it.
Stand firing_position(const sim::World& world, const Content& content, Vec2 under, Box target, bool must_die,
                      Cover too_much) {
    const Fixed aside = scaled(target.half_size.x, 3, 4);
    Stand best{under, too_much};
    for (const Fixed y : {under.y, std::min(under.y, target.bottom() + close_range)}) {
        for (const Fixed x : {under.x, under.x - aside, under.x + aside}) {
            const Cover cover = cover_in(world, content, lane_from({x, y}, target.bottom(), 2), Solid::rock);
            if (cover < best.cover) best = {{x, y}, cover};
            if (cover == Cover::none) return best;
        }
        // It is not worth the risk for anything that will pass by itself.
        if (!must_die || best.cover < too_much) break;
    }
    return best;
}

/// Gives the place at which the stage waits for a ship, if it does.
std::optional<Vec2> awaited_place(const sim::World& world, const StageDef& stage) {
    if (!world.logic.holds_clock) return std::nullopt;
    for (const TriggerDef& trigger : stage.logic.triggers) {
        if (trigger.place && trigger.hold == false) return trigger.place->centre;
    }
    return std::nullopt;
}

void mark_keys(std::vector<bool>& keys, const Logic& logic, std::optional<std::size_t> owner) {
    for (const TriggerDef& trigger : logic.triggers) {
        if (trigger.on != Occasion::killed && trigger.on != Occasion::part_lost) continue;
        if (trigger.monster) {
            keys[trigger.monster.index] = true;
        } else if (owner && trigger.on == Occasion::killed) {
            keys[*owner] = true;
        }
    }
}

}  // namespace

GoalFinder::GoalFinder(const Content& content, Keep keep)
    : content_{content}, keep_{keep}, keys_(content.monsters.all.size()) {
    for (const StageDef& stage : content.stages.all) mark_keys(keys_, stage.logic, std::nullopt);
    for (std::size_t index = 0; index < keys_.size(); ++index) {
        const MonsterDef& kind = content.monsters.all[index];
        mark_keys(keys_, kind.logic, index);
        for (const Part& part : kind.parts) {
            if (content.monsters[part.monster].walls) keys_[index] = true;
        }
        if (kind.walls && kind.walls->width() > field_width / 3) keys_[index] = true;
    }
}

bool GoalFinder::is_key(const sim::World& world, const sim::Monster& monster) const {
    if (monster.of_boss) return false;
    const sim::Key parent = monster.mount.parent;
    return keys_[monster.kind.index] ||
           (world.monsters.contains(parent) && content_.monsters[world.monsters[parent.slot].kind].walls);
}

void GoalFinder::weigh_target(Choice& best, const sim::World& world, sim::Slot ship, sim::Slot target) const {
    const sim::Monster& monster = world.monsters[target];
    const Box box = sim::monster_box(world, target);
    if (!touches(sim::field_box, Box{box.centre, {}})) return;
    if (!monster.buried && !sim::is_vulnerable(content_, monster)) return;
    const bool key = is_key(world, monster);
    const bool holds = monster.holds_clock || world.logic.holds_clock;
    if (monster.buried && !holds && !key) return;
    const Box area = sim::stage_of(world, content_).area;
    const Fixed y = std::max(home_row(area), box.bottom() + close_range / 2);
    if (y > home_row(area) && !holds) return;

    bool focus = monster.of_boss ||
                 (monster.health >= tough_health && has_focus_weapon(content_.ships[world.ships[ship].kind]));
    const Fixed flight =
        std::min<Fixed>(y - box.centre.y, field_height) / shot_speed(world, content_, ship, focus);
    const Fixed lead = std::clamp<Fixed>(world.monsters.motion(target).x, -16, 16) * flight;
    const Vec2 under = closest_point(area, Vec2{box.centre.x + lead, y});
    const Fixed appeal = key ? key_appeal : monster.holds_clock || monster.mount.shields ? boss_appeal : 0;
    Fixed cost = abs(under.x - world.ships.position(ship).x) - appeal;
    if (cost >= best.cost) return;

    const Cover too_much = can_dig(world, content_, ship) ? Cover::hard : Cover::soft;
    const Stand stand = firing_position(world, content_, under, box, holds || key, too_much);
    if (stand.cover == too_much) {
        // One that is covered is still worth waiting under, when there is no other.
        cost += field_width + (key ? key_appeal : 0);
    } else if (stand.cover == Cover::soft) {
        cost += soft_cover_cost;
        if (!digs(world, content_, ship, focus)) focus = !focus;
    }
    if (cost < best.cost)
        best = {{.position = stand.position, .focus = focus, .urgent = key, .target = target}, cost};
}

/// Shards fly to the ship by themselves.
void GoalFinder::weigh_pickups(Choice& best, const sim::World& world, sim::Slot ship) const {
    const Box area = sim::stage_of(world, content_).area;
    const Vec2 here = world.ships.position(ship);
    for (const sim::Slot slot : world.pickups.slots()) {
        if (world.pickups[slot].kind == content_.rules.wake.shard) continue;
        const PickupDef& kind = content_.pickups[world.pickups[slot].kind];
        const Vec2 position = world.pickups.position(slot);
        if (position.y < std::max(area.top(), highest_pickup) || position.y > area.bottom()) continue;
        const bool prize = kind.power > 0 || kind.bombs > 0 || kind.lives > 0 || kind.shield > 0;
        const Fixed cost =
            abs(position.x - here.x) + abs(position.y - here.y) / 2 - (prize ? prize_appeal : score_appeal);
        if (cost < best.cost) best = {{.position = position, .collects = true, .urgent = prize}, cost};
    }
}

void GoalFinder::weigh_plug(Choice& best, const sim::World& world, sim::Slot ship, Vec2 plug) const {
    // Shots do not reach above the field, and a monster that holds the clock keeps the plug away.
    if (plug.y < 0 || world.stage.holders > 0 || best.cost <= -plug_appeal) return;
    const ShipDef& kind = content_.ships[world.ships[ship].kind];
    const Box area = sim::stage_of(world, content_).area;
    const int swing = std::abs(static_cast<int>(world.tick % sway_ticks) - sway_ticks / 2) - sway_ticks / 4;
    const Fixed sway = scaled(kind.hull_half_size().x + kind.speed, swing, sway_ticks / 4);
    const Vec2 under{plug.x + sway, std::max(home_row(area), plug.y + close_range / 2)};
    best = {{closest_point(area, under), !digs(world, content_, ship, false), true}, -plug_appeal};
}

Goal GoalFinder::goal_of(const sim::World& world, sim::Slot ship, std::optional<Vec2> plug) const {
    const StageDef& stage = sim::stage_of(world, content_);
    const Vec2 home{stage.area.centre.x, home_row(stage.area)};
    Choice best{{awaited_place(world, stage).value_or(home)}, 4 * field_width};
    for (const sim::Slot slot : world.monsters.slots()) weigh_target(best, world, ship, slot);
    if (best.goal.position.y < home.y)
        best.goal.position = way_up_to(world, content_, ship, best.goal.position);
    weigh_pickups(best, world, ship);
    if (plug) weigh_plug(best, world, ship, *plug);

    Fixed& x = best.goal.position.x;
    const bool is_free = world.stage.scrolled > 0 && !best.goal.digs;
    if (is_free && keep_ == Keep::left) x = std::min(x, home.x - side_offset);
    if (is_free && keep_ == Keep::right) x = std::max(x, home.x + side_offset);
    return best.goal;
}

}  // namespace starwake::bots
