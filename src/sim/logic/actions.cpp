// Does what a trigger says. The result of every expression is clamped to what its key allows as a number.

#include "logic.hpp"

namespace starwake::sim {
namespace {

constexpr Fixed farthest_place = 2048;
constexpr Fixed largest_brush_radius = 256;
/// A change of terrain takes this many steps for each px of its radius or height.
constexpr std::int64_t steps_per_brush_px = 50;

Fixed clamped(const Scope& scope, const Expression& expression, Fixed low, Fixed high) {
    return std::clamp(scope.value(expression).fixed(), low, high);
}

Vec2 place_of(const Scope& scope, const Actions& actions) {
    const auto coordinate = [&](const Expression& given, Fixed usual) {
        return std::clamp(given ? scope.value(given).fixed() : usual, -farthest_place, farthest_place);
    };
    return {coordinate(actions.x, scope.subject.position.x), coordinate(actions.y, scope.subject.position.y)};
}

void assign(const Scope& scope, const std::vector<Assignment>& assignments, bool adding) {
    for (const Assignment& assignment : assignments) {
        const pattern::Number value = scope.value(assignment.value);
        if (pattern::Number* variable = scope.variable(assignment.variable))
            *variable = adding ? *variable + value : value;
    }
}

void bring_things(const Scope& scope, const Actions& actions, Vec2 place, std::uint8_t player) {
    constexpr std::int32_t most_points = 1'000'000'000;
    Tick& tick = scope.tick;
    if (actions.spawn) {
        const bool mirrored = actions.mirrored != (scope.mind->owner && scope.subject.mirrored);
        tick.scratch.monster_spawns.push_back({.kind = actions.spawn,
                                               .position = place,
                                               .mirrored = mirrored,
                                               .holds_clock = actions.hold.value_or(false),
                                               .path = actions.path});
    }
    tick.logic_steps_left -= std::ssize(actions.drops);
    drop_pickups(tick, place, actions.drops);
    if (actions.score) award(tick, player, std::clamp(scope.value(actions.score).whole(), 0, most_points));
}

/// The monster may be going back to the phase that it is in, so that phase's guns and parts go at once.
void jump_to_phase(Tick& tick, Slot slot, std::int32_t number) {
    World& world = tick.world;
    const Key key = world.monsters.key(slot);
    const MonsterDef& kind = tick.content.monsters[world.monsters[slot].kind];
    const auto is_of_phase = [&](const Mount& mount) { return mount.parent == key && mount.phase; };
    tick.logic_steps_left -= std::ssize(world.guns) + std::ssize(tick.scratch.monsters.parts) +
                             std::ssize(tick.scratch.monster_spawns);
    std::erase_if(world.guns, [&](const GunState& gun) { return gun.owner == key; });
    std::erase_if(tick.scratch.monster_spawns,
                  [&](const MonsterSpawn& part) { return is_of_phase(part.mount); });
    for (const Slot part : tick.scratch.monsters.parts) {
        if (world.monsters.alive(part) && is_of_phase(world.monsters[part].mount)) lose_part(tick, part);
    }
    if (kind.is_boss()) cancel_bullets(tick, std::nullopt);
    const auto count = static_cast<std::int32_t>(kind.phases.size());
    begin_phase(tick, slot, static_cast<std::uint8_t>(std::clamp(number, 1, count) - 1));
}

void command(const Scope& scope, const Actions& actions, Slot slot, std::uint8_t player) {
    Tick& tick = scope.tick;
    tick.logic_steps_left -= firing_steps;
    if (actions.destroy) return destroy_monster(tick, slot, player);
    if (actions.vanish) return remove_monster(tick, slot);
    if (actions.phase) jump_to_phase(tick, slot, scope.value(actions.phase).whole());
    if (actions.path && !actions.spawn) tick.world.monsters[slot].path_state = {.path = actions.path};
}

void command_monsters(const Scope& scope, const Actions& actions, std::uint8_t player) {
    if (!actions.destroy && !actions.vanish && !actions.phase && (!actions.path || actions.spawn)) return;
    const Pool<Monster>& monsters = scope.tick.world.monsters;
    if (!actions.target) {
        if (monsters.contains(scope.mind->owner)) command(scope, actions, scope.mind->owner.slot, player);
        return;
    }
    for (const Slot slot : monsters.slots()) {
        if (!has_logic_steps(scope.tick)) return;
        if (monsters.alive(slot) && monsters[slot].kind == actions.target)
            command(scope, actions, slot, player);
    }
}

void reshape_terrain(const Scope& scope, const Actions& actions, Vec2 place) {
    constexpr std::array walls{Wall::none, Wall::rock, Wall::soft, Wall::fence};
    Tick& tick = scope.tick;
    const auto circle = [&](const Expression& radius) {
        const Circle brush{place, clamped(scope, radius, 0, largest_brush_radius)};
        tick.logic_steps_left -= brush.radius.ceil() * steps_per_brush_px;
        return brush;
    };
    if (actions.dig) tick.scratch.digs.push_back({.brush = circle(actions.dig), .moment = Moment::end()});
    if (actions.build)
        tick.scratch.paints.push_back(
            {.brush = circle(actions.build), .wall = Wall::soft, .replaces = false});
    if (!actions.paint) return;
    if (actions.size) tick.logic_steps_left -= actions.size->y.ceil() * steps_per_brush_px;
    tick.scratch.paints.push_back({.brush = actions.size ? Brush{Box{place, scaled(*actions.size, 1, 2)}}
                                                         : Brush{circle(actions.radius)},
                                   .wall = walls[static_cast<std::size_t>(*actions.paint)],
                                   .replaces = true});
}

void steer_stage(const Scope& scope, const Actions& actions) {
    LogicState& logic = scope.tick.world.logic;
    if (actions.scroll_speed) {
        const Fixed speed = clamped(scope, actions.scroll_speed, 0, speed_limit * ticks_per_second);
        steer_scroll(scope.tick, scaled(speed, 1, ticks_per_second), actions.scroll_ticks);
    }
    if (actions.hold && !actions.spawn) logic.holds_clock = *actions.hold;
    if (actions.next_stage) logic.next_stage = actions.next_stage;
    if (actions.end == Ending::lost) logic.lost = true;
    if (actions.end == Ending::cleared) logic.closing = std::max(logic.closing, Closing::asked);
}

void present(Tick& tick, const Actions& actions, const Firing& firing) {
    LogicState& logic = tick.world.logic;
    std::shift_right(logic.recent.begin(), logic.recent.end(), 1);
    logic.recent.front() = firing;
    if (actions.music) logic.music = firing;
    if (actions.background) logic.background = firing;
    if (!actions.notice.empty()) logic.notice = firing;
    if (!actions.say.empty()) begin_dialogue(tick, firing.trigger);
    if (actions.fly_from || actions.fly_to) begin_scripted_moves(tick, actions);
}

}  // namespace

void act(const Scope& scope, TriggerRef ref, std::uint8_t player) {
    Tick& tick = scope.tick;
    const Actions& actions = trigger_of(tick.world, tick.content, ref);
    assign(scope, actions.set, false);
    assign(scope, actions.add, true);
    const Vec2 place = place_of(scope, actions);
    tick.emit({.type = EventType::trigger_fired,
               .position = place,
               .kind = ref.monster.index,
               .player = player,
               .value = ref.index,
               .subject = scope.mind->owner});
    bring_things(scope, actions, place, player);
    command_monsters(scope, actions, player);
    if (actions.fire) fire_pattern(scope, ref, place);
    reshape_terrain(scope, actions, place);
    steer_stage(scope, actions);
    present(tick, actions, {ref, place, tick.world.stage.ticks});
}

}  // namespace starwake::sim
