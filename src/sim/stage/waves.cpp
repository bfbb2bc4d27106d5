#include "systems.hpp"

namespace starwake::sim {
namespace {

Fixed pick(Range<Fixed> range, Rng& rng) {
    return range.low == range.high ? range.low : rng.between(range.low, range.high);
}

/// The monster and the parts that it arrives with.
std::uint32_t head_count(const Tick& tick, MonsterId id) {
    const MonsterDef& kind = tick.content.monsters[id];
    std::uint32_t count = 1;
    for (const std::vector<Part>* parts : {&kind.parts, &kind.phases.front().parts}) {
        for (const Part& part : *parts) {
            if (part.present[tick.difficulty()]) count += head_count(tick, part.monster);
        }
    }
    return count;
}

/// Gives the number of monsters that will come of it.
std::uint32_t call(Tick& tick, const Arrival& arrival) {
    if (!arrival.present[tick.difficulty()]) return 0;
    const Fixed x = pick(arrival.x, tick.world.rng);
    const Fixed y = pick(arrival.y, tick.world.rng);
    tick.scratch.monster_spawns.push_back(
        {arrival.monster, {x, y}, arrival.mirrored, arrival.hold, arrival.path, arrival.drop, {}, true});
    return head_count(tick, arrival.monster);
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
    const StageState& progress = tick.world.stage;
    const std::vector<Arrival>& arrivals = tick.stage.arrivals;
    return progress.next_arrival < arrivals.size() && arrivals[progress.next_arrival].at <= progress.clock;
}

void call_waves(Tick& tick) {
    StageState& progress = tick.world.stage;
    if (!progress.clock_ran) return;
    for (std::uint32_t coming = 0; is_arrival_due(tick) && !waves_must_wait(tick.world, coming);) {
        coming += call(tick, tick.stage.arrivals[progress.next_arrival++]);
    }
    if (is_arrival_due(tick)) ++tick.world.crowded_ticks;
    for (const Arrival& arrival : tick.stage.repeating) {
        if (comes_again(arrival, progress.clock)) call(tick, arrival);
    }
}

}  // namespace starwake::sim
