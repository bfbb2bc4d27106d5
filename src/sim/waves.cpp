#include "systems.hpp"

namespace starwake::sim {
namespace {

Fixed pick(Range<Fixed> range, Rng& rng) {
    return range.low == range.high ? range.low : rng.between(range.low, range.high);
}

void call(Tick& tick, const Arrival& arrival) {
    if (!arrival.present[tick.difficulty()]) return;
    const Fixed x = pick(arrival.x, tick.world.rng);
    const Fixed y = pick(arrival.y, tick.world.rng);
    tick.scratch.births.push_back(
        {arrival.monster, {x, y}, arrival.mirrored, arrival.hold, arrival.path, arrival.drop});
}

bool comes_again(const Arrival& arrival, Ticks clock) {
    const Ticks first = std::max(arrival.at, 1);
    return clock >= first && (arrival.until == 0 || clock <= arrival.until) &&
           (clock - first) % arrival.every == 0;
}

}  // namespace

void call_waves(Tick& tick) {
    Progress& progress = tick.world.progress;
    if (!progress.clock_ran) return;
    const std::vector<Arrival>& arrivals = tick.stage.arrivals;
    while (progress.next_arrival < arrivals.size() && arrivals[progress.next_arrival].at <= progress.clock) {
        call(tick, arrivals[progress.next_arrival++]);
    }
    for (const Arrival& arrival : tick.stage.repeating) {
        if (comes_again(arrival, progress.clock)) call(tick, arrival);
    }
}

}  // namespace starwake::sim
