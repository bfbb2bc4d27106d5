#include <starwake/replay/timeline.hpp>

#include <algorithm>

#include <starwake/replay/state_hash.hpp>

namespace starwake::replay {
namespace {

bool is_worth_marking(sim::EventType type) {
    using enum sim::EventType;
    return type == ship_hit || type == ship_destroyed || type == stage_started || type == phase_started;
}

}  // namespace

Standing standing_of(const sim::World& world) {
    const auto& [first, second] = world.players;
    return {first.score + second.score, first.deaths + second.deaths, first.bombs_used + second.bombs_used,
            first.continues_used + second.continues_used};
}

Timeline::Timeline(std::shared_ptr<const Content> content, const sim::Setup& setup,
                   std::vector<sim::Inputs> inputs, std::size_t snapshot_budget)
    : content_{std::move(content)},
      world_{sim::start_run(*content_, setup)},
      inputs_{std::move(inputs)},
      snapshots_{world_, snapshot_budget} {}

const sim::Events& Timeline::play(const sim::Inputs& inputs) {
    const std::int64_t before = tick();
    const sim::Events& events = sim::step(world_, *content_, inputs, workspace_);
    if (tick() == before) return events;
    forget_after(before);
    inputs_.push_back(inputs);
    note_new_tick(events);
    return events;
}

const sim::Events& Timeline::advance() {
    static const sim::Events none;
    if (at_end()) return none;
    const std::int64_t before = tick();
    const sim::Events& events = sim::step(world_, *content_, inputs_[before], workspace_);
    // With content that has been edited, a run can end before its inputs do.
    if (tick() == before) forget_after(before);
    if (tick() > std::ssize(checks_)) note_new_tick(events);
    return events;
}

void Timeline::seek(std::int64_t target) {
    target = std::clamp<std::int64_t>(target, 0, length());
    const sim::World& nearest = snapshots_.latest_by(target);
    if (target < tick() || nearest.tick > tick()) world_ = nearest;
    while (tick() < target && !at_end()) advance();
}

void Timeline::forget_after(std::int64_t last) {
    if (last == length()) return;
    inputs_.resize(last);
    checks_.resize(last);
    std::erase_if(marks_, [&](const Mark& mark) { return mark.tick > last; });
    snapshots_.forget_after(last);
}

void Timeline::note_new_tick(const sim::Events& events) {
    checks_.push_back(static_cast<std::uint8_t>(run_check(world_)));
    for (const sim::Event& event : events) {
        if (is_worth_marking(event.type))
            marks_.push_back({tick(), event, world_.stage.number, world_.stage.clock, world_.stage.id,
                              standing_of(world_)});
    }
    snapshots_.offer(world_);
}

}  // namespace starwake::replay
