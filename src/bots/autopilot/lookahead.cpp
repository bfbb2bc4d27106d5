#include "lookahead.hpp"

#include <algorithm>

namespace starwake::bots {
namespace {

constexpr int ticks_per_goal = 4;

}  // namespace

void Lookahead::fly(const sim::World& world, const Plans& plans) {
    ghost_ = world;
    ghost_.setup.invulnerable = true;
    std::size_t count = 0;
    for (int player = 0; player < sim::player_limit; ++player) {
        if (world.players[player].lives == 0) continue;
        Survey& survey = count < surveys_.size() ? surveys_[count] : surveys_.emplace_back();
        ++count;
        survey.player = player;
        survey.hit = survey.hit_in_leg = false;
        survey.map.start(world, content_, world.players[player].ship.slot);
    }
    surveys_.resize(count);

    for (int tick = 1; tick <= horizon; ++tick) {
        const auto before = ghost_.players;
        sim::step(ghost_, content_, inputs_at(plans, tick - 1), workspace_);
        for (Survey& survey : surveys_) {
            record(survey, tick, ghost_.players[survey.player].hits != before[survey.player].hits, world);
        }
    }
    for (Survey& survey : surveys_) survey.router.solve(survey.map);
}

void Lookahead::record(Survey& survey, int tick, bool hit, const sim::World& start) {
    const sim::Slot ship = ghost_.players[survey.player].ship.slot;
    ThreatMap& map = survey.map;
    map.record(tick, ghost_, content_, ship);
    survey.goals[tick] =
        tick % ticks_per_goal == 1 ? goal_of(ghost_, content_, ship) : survey.goals[tick - 1];

    const Cell cell = map.lattice().nearest(ghost_.ships.position(ship));
    if (!survey.hit) map.set_open(tick, cell, !hit);
    survey.hit = survey.hit || hit;
    if (tick == leg_ticks) {
        survey.leg_end = cell;
        survey.hit_in_leg = survey.hit;
        survey.displaced =
            ghost_.stage.number != start.stage.number || start.ships[ship].state != sim::ShipState::flying;
    }
}

bool Lookahead::leg_is_safe() const {
    return std::ranges::all_of(surveys_, [](const Survey& survey) {
        return !survey.hit_in_leg &&
               (survey.displaced || survey.router.can_go_on(survey.map, leg_ticks, survey.leg_end));
    });
}

bool Lookahead::start_is_safe() const {
    return std::ranges::all_of(surveys_, [](const Survey& survey) {
        return survey.router.can_go_on(survey.map, 0, survey.map.start_cell());
    });
}

Plans Lookahead::plans_from(int tick, std::optional<Vec2> detour) {
    Plans plans{};
    for (Survey& survey : surveys_) {
        if (survey.displaced && tick > 0) continue;
        const Cell cell = tick == 0 ? survey.map.start_cell() : survey.leg_end;
        if (!survey.router.can_go_on(survey.map, tick, cell))
            survey.router.solve_for_longest(survey.map, tick, cell);
        if (detour) survey.goals.fill({*detour});
        plans[survey.player] = survey.router.plan(survey.map, tick, cell, survey.goals);
    }
    return plans;
}

}  // namespace starwake::bots
