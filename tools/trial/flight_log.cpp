#include "flight_log.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

#include <starwake/math/floating.hpp>
#include <starwake/sim/logic.hpp>
#include <starwake/sim/queries.hpp>

namespace starwake::trial {
namespace {

/// A wall that only rides the scroll is like any other.
bool does_terrain_act(const sim::World& world, const sim::Events& events) {
    const auto changes_rock = [](const sim::Event& event) {
        return event.type == sim::EventType::rock_broken || event.type == sim::EventType::rock_built;
    };
    const auto moves = [&](const sim::CarriedWalls& carried) {
        const sim::MovingWalls walls = sim::walls_of(world, carried);
        return overlaps(walls.bounds, sim::field_box) && walls.motion != Vec2{0, world.stage.scrolled} &&
               walls.motion != Vec2{};
    };
    return std::ranges::any_of(events, changes_rock) || std::ranges::any_of(world.carried_walls, moves);
}

}  // namespace

void FlightLog::watch(const sim::World& world, const Content& content, const sim::Events& events) {
    live_seconds_.resize((world.tick - 1) / ticks_per_second + 1);
    if (does_terrain_act(world, events)) live_seconds_.back() = true;
    watch_phases(world, content, events);
}

void FlightLog::watch_phases(const sim::World& world, const Content& content, const sim::Events& events) {
    for (const sim::Event& event : events) {
        const auto found = running_.find(event.subject.slot);
        if (event.type == sim::EventType::phase_started) {
            running_[event.subject.slot] = phases_.size();
            phases_.push_back({MonsterId{event.kind}, static_cast<int>(event.value)});
        } else if (event.type == sim::EventType::phase_captured && found != running_.end()) {
            phases_[found->second].captured = true;
        }
    }
    std::erase_if(running_, [&](const auto& entry) {
        return !world.monsters.alive(entry.first) ||
               world.monsters[entry.first].kind != phases_[entry.second].boss;
    });
    for (const auto& [slot, index] : running_) {
        PhaseRecord& record = phases_[index];
        const Ticks limit = content.monsters[record.boss].phases[record.phase].time_limit;
        record.ticks = world.monsters[slot].phase_ticks + 1;
        record.timed_out = limit > 0 && record.ticks >= limit;
    }
}

double FlightLog::share_of_live_terrain() const {
    return static_cast<double>(std::ranges::count(live_seconds_, true)) /
           static_cast<double>(std::max<std::size_t>(live_seconds_.size(), 1));
}

std::string changed_variables(const sim::World& world, const Content& content) {
    std::vector<std::string> changed;
    for (const auto* list : {&sim::stage_of(world, content).logic.variables, &content.rules.variables}) {
        for (const VariableDef& variable : *list) {
            const pattern::Number value =
                sim::variable_of(world, content, variable.name).value_or(variable.initial);
            if (value != variable.initial)
                changed.push_back(fmt::format("{}={:g}", variable.name, to_double(value.fixed())));
        }
    }
    return fmt::format("{}", fmt::join(changed, " "));
}

}  // namespace starwake::trial
