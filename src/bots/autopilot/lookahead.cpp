#include "lookahead.hpp"

#include <algorithm>

#include "greed.hpp"
#include "gunnery.hpp"

namespace starwake::bots {
namespace {

constexpr int ticks_per_goal = 4;

}  // namespace

sim::Inputs Lookahead::inputs_at(const Plans& plans, int index, const sim::World& world) const {
    sim::Inputs inputs;
    for (int player = 0; player < sim::player_limit; ++player)
        inputs[player] = handled(world, content_, player,
                                 greedy_input(world, content_, player, tactics_, plans[player][index]));
    return inputs;
}

void Lookahead::fly(const sim::World& world, const Plans& plans) {
    ghost_ = world;
    ghost_.setup.invulnerable = true;
    std::size_t count = 0;
    for (int player = 0; player < sim::player_limit; ++player) {
        if (world.players[player].lives == 0) continue;
        ShipForecast& forecast = count < forecasts_.size()
                                     ? forecasts_[count]
                                     : forecasts_.emplace_back(ShipForecast{ThreatMap{tactics_.keep}});
        ++count;
        forecast.player = player;
        forecast.hit = forecast.hit_in_segment = forecast.displaced = false;
        const sim::Slot ship = world.players[player].ship.slot;
        forecast.map.start(world, content_, ship);
        forecast.plug = forecast.map.walls().place_to_dig(world.ships.position(ship));
    }
    forecasts_.resize(count);

    for (int tick = 1; tick <= horizon; ++tick) {
        const auto before = ghost_.players;
        sim::step(ghost_, content_, inputs_at(plans, tick - 1, ghost_), workspace_);
        for (ShipForecast& forecast : forecasts_) {
            record(forecast, tick, ghost_.players[forecast.player].hits != before[forecast.player].hits,
                   world);
        }
    }
    for (ShipForecast& forecast : forecasts_)
        forecast.router.solve(forecast.map, ghost_.ships.position(ghost_.players[forecast.player].ship.slot));
}

void Lookahead::record(ShipForecast& forecast, int tick, bool hit, const sim::World& start) {
    const sim::Slot ship = ghost_.players[forecast.player].ship.slot;
    ThreatMap& map = forecast.map;
    map.record(tick, ghost_, content_, ship);
    if (forecast.plug) forecast.plug->y += ghost_.stage.scrolled;
    forecast.goals[tick] =
        tick % ticks_per_goal == 1
            ? greedy_goal(ghost_, content_, ship, tactics_, goal_finder_.goal_of(ghost_, ship, forecast.plug))
            : forecast.goals[tick - 1];

    const Cell cell = map.lattice().nearest(ghost_.ships.position(ship));
    if (!forecast.hit) map.set_open(tick, cell, !hit);
    forecast.hit = forecast.hit || hit;
    if (tick <= segment_ticks && is_out_of_hand(ghost_, forecast.player)) forecast.displaced = true;
    if (tick == segment_ticks) {
        forecast.segment_end = cell;
        forecast.hit_in_segment = forecast.hit;
        forecast.displaced |=
            ghost_.stage.number != start.stage.number || start.ships[ship].state != sim::ShipState::flying;
    }
}

bool Lookahead::segment_is_safe() const {
    return std::ranges::all_of(forecasts_, [](const ShipForecast& forecast) {
        return !forecast.hit_in_segment &&
               (forecast.displaced ||
                forecast.router.can_go_on(forecast.map, segment_ticks, forecast.segment_end));
    });
}

bool Lookahead::start_is_safe() const {
    return std::ranges::all_of(forecasts_, [](const ShipForecast& forecast) {
        return forecast.router.can_go_on(forecast.map, 0, forecast.map.start_cell());
    });
}

Plans Lookahead::plans_from(int tick, std::optional<Detour> detour) {
    Plans plans{};
    for (ShipForecast& forecast : forecasts_) {
        if (forecast.displaced && tick > 0) continue;
        const Cell cell = tick == 0 ? forecast.map.start_cell() : forecast.segment_end;
        if (!forecast.router.can_go_on(forecast.map, tick, cell))
            forecast.router.solve_for_longest(forecast.map, tick, cell);
        for (Goal& goal : forecast.goals) {
            if (detour && !(goal.digs && detour->digs_first))
                goal = {detour->position, goal.digs && goal.focus};
        }
        plans[forecast.player] = forecast.router.plan(forecast.map, tick, cell, forecast.goals);
    }
    return plans;
}

}  // namespace starwake::bots
