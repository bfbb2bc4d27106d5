#include "logic/logic.hpp"
#include "systems.hpp"

namespace starwake::sim {
namespace {

Fixed pick(Range<Fixed> range, Rng& rng) {
    return range.low == range.high ? range.low : rng.between(range.low, range.high);
}

/// Counts the monster and the parts that it arrives with.
std::uint32_t monster_count(const Tick& tick, MonsterId id) {
    const MonsterDef& kind = tick.content.monsters[id];
    std::uint32_t count = 1;
    for (const std::vector<Part>* parts : {&kind.parts, &kind.phases.front().parts}) {
        for (const Part& part : *parts) {
            if (part.present[tick.difficulty()]) count += monster_count(tick, part.monster);
        }
    }
    return count;
}

/// Gives the number of monsters that will come of it.
std::uint32_t queue_arrival(Tick& tick, const Arrival& arrival, Fixed lower = 0) {
    if (!arrival.present[tick.difficulty()] || (arrival.when && !arrival_may_come(tick, arrival))) return 0;
    const Fixed x = pick(arrival.x, tick.world.rng);
    const Fixed y = pick(arrival.y, tick.world.rng) + lower;
    tick.scratch.monster_spawns.push_back(
        {arrival.monster, {x, y}, arrival.mirrored, arrival.hold, arrival.path, arrival.drop, {}, true});
    return monster_count(tick, arrival.monster);
}

/// Brings what is placed on the map, once the scroll is no longer where the clock would have it.
std::uint32_t queue_by_scroll(Tick& tick, std::uint32_t& next) {
    const StageState& state = tick.world.stage;
    const std::vector<Arrival>& arrivals = tick.stage.arrivals;
    std::uint32_t coming = 0;
    for (; next < arrivals.size() && !waves_must_wait(tick.world, coming); ++next) {
        if (!arrivals[next].scroll) continue;
        const std::int64_t past = state.scroll - *arrivals[next].scroll;
        if (past < 0) break;
        coming += queue_arrival(tick, arrivals[next], Fixed::from_wide(std::min(past, Fixed{2048}.wide())));
    }
    return coming;
}

bool comes_again(const Arrival& arrival, Ticks clock) {
    const Ticks first = std::max(arrival.at, 1);
    return clock >= first && (arrival.until == 0 || clock <= arrival.until) &&
           (clock - first) % arrival.every == 0;
}

}  // namespace

bool waves_must_wait(const World& world, std::uint32_t coming) {
    return keeps_room_for_waves(world.setup) && world.monsters.size() + coming >= wave_room;
}

bool is_arrival_due(const Tick& tick) {
    const StageState& state = tick.world.stage;
    const std::vector<Arrival>& arrivals = tick.stage.arrivals;
    return state.next_arrival < arrivals.size() && arrivals[state.next_arrival].at <= state.clock;
}

void queue_waves(Tick& tick) {
    StageState& state = tick.world.stage;
    if (!state.clock_ran) return;
    std::optional<SteeredScroll>& steered = tick.world.logic.scroll;
    std::uint32_t coming = steered ? queue_by_scroll(tick, steered->next_mapped) : 0;
    while (is_arrival_due(tick) && !waves_must_wait(tick.world, coming)) {
        const Arrival& arrival = tick.stage.arrivals[state.next_arrival++];
        if (!steered || !arrival.scroll) coming += queue_arrival(tick, arrival);
    }
    if (is_arrival_due(tick)) ++tick.world.crowded_ticks;
    for (const Arrival& arrival : tick.stage.repeating) {
        if (comes_again(arrival, state.clock)) queue_arrival(tick, arrival);
    }
}

}  // namespace starwake::sim
