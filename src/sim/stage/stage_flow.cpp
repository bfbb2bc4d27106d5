#include <starwake/content/endless.hpp>

#include "logic/logic.hpp"
#include "systems.hpp"

namespace starwake::sim {
namespace {

void choose_sector(World& world, const Content& content) {
    const StageDef& stage = content.stages[world.stage.id];
    world.sector = nullptr;
    if (!stage.endless) return;
    world.sector = std::make_shared<const StageDef>(
        build_sector(content, stage, world.setup.seed, ++world.stage.sector));
}

void begin_next_stage(World& world, const Content& content) {
    choose_following_stage(world, content);
    ++world.stage.number;
    begin_stage(world, content, 0);
    for (Player& player : world.players) player.tally = {};
    for (const Slot ship : world.ships.slots()) {
        world.ships[ship].bomb_ticks = 0;
        place_at_start(world, content, ship);
    }
}

bool is_anyone_playing(const Tick& tick) {
    for (int player = 0; player < player_limit; ++player) {
        if (tick.world.players[player].lives != 0 && !tick.inputs[player].held(Button::away)) return true;
    }
    return false;
}

void clear_stage(Tick& tick) {
    award_medals(tick);
    const bool last = !following_stage(tick.world, tick.content);
    award_tally(tick, last);
    tick.world.logic.dialogue = {};
    tick.emit({EventType::stage_cleared});
    for (const Slot slot : tick.world.ships.slots()) {
        Ship& ship = tick.world.ships[slot];
        if (ship.state == ShipState::hit) ship.state = ShipState::flying;
    }
    if (last) {
        tick.world.outcome = Outcome::cleared;
        return;
    }
    empty_the_field(tick);
    tick.world.stage.tally_ticks = std::max(tick.rules.tally_ticks, 1);
}

}  // namespace

void begin_stage(World& world, const Content& content, Ticks clock) {
    choose_sector(world, content);
    const StageDef& stage = stage_of(world, content);
    const auto first = std::ranges::lower_bound(stage.arrivals, clock, {}, &Arrival::at);
    world.stage = {.number = world.stage.number,
                   .id = world.stage.id,
                   .listed = world.stage.listed,
                   .sector = world.stage.sector,
                   .clock = clock,
                   .scroll = scroll_at(stage, clock),
                   .next_arrival = static_cast<std::uint32_t>(first - stage.arrivals.begin())};
    begin_stage_logic(world, content);
    world.bullets.reset(stage.max_bullets);
    world.shots.reset(world.shots.limit());
    world.pickups.reset(world.pickups.limit());
    world.arms.ribbons.clear();
    world.wake.clear();
    for (Player& player : world.players) player.wake.burn_ticks = 0;
    reset_bounds(world);
    begin_terrain(world, content);
}

void advance_stage(World& world, const Content& content, Events& events) {
    StageState& state = world.stage;
    const LogicState& logic = world.logic;
    state.scrolled = 0;
    state.clock_ran = false;
    if (state.tally_ticks > 0 && --state.tally_ticks == 0) begin_next_stage(world, content);
    if (++state.ticks == 1) events.push_back({.type = EventType::stage_started, .value = state.number});
    state.held_ticks = state.holders > 0 ? state.held_ticks + 1 : 0;
    if (state.tally_ticks > 0 || state.holders > 0) return;
    if (logic.holds_clock || logic.paused || logic.closing != Closing::open) return;
    if (waves_must_wait(world, 0)) {
        ++world.crowded_ticks;
        return;
    }
    const StageDef& stage = stage_of(world, content);
    ++state.clock;
    state.scrolled = logic.scroll ? advance_steered_scroll(world, stage)
                                  : Fixed::from_wide(scroll_at(stage, state.clock) - state.scroll);
    state.scroll += state.scrolled.wide();
    state.clock_ran = true;
}

void empty_the_field(Tick& tick) {
    World& world = tick.world;
    cancel_bullets(tick, std::nullopt);
    for (const Slot slot : world.monsters.slots()) {
        if (overlaps(monster_box(world, slot), field_box)) {
            tick.emit(
                {EventType::monster_killed, world.monsters.position(slot), world.monsters[slot].kind.index});
        }
        world.monsters.remove(slot);
    }
    world.guns.clear();
    world.stage.holders = 0;
    world.logic.emitters.clear();
    world.logic.happenings.clear();
}

void settle_outcome(Tick& tick) {
    World& world = tick.world;
    const StageState& state = world.stage;
    const bool time_is_up = tick.stage.ticks > 0 && state.clock >= tick.stage.ticks;
    const bool is_over =
        world.logic.closing != Closing::open ||
        (time_is_up && state.holders == 0 && !world.logic.holds_clock && !is_arrival_due(tick));
    if (world.logic.lost || !is_anyone_playing(tick)) {
        world.outcome = Outcome::game_over;
        tick.emit({EventType::game_over});
    } else if (is_over && state.tally_ticks == 0 && close_logic(tick)) {
        clear_stage(tick);
    }
    world.peak_bullets = std::max(world.peak_bullets, world.bullets.size());
    drop_ownerless_walls(world);
    world.shots.trim();
    world.bullets.trim();
    world.monsters.trim();
    world.pickups.trim();
}

}  // namespace starwake::sim
