#include "tracer.hpp"

#include <starwake/view/layout.hpp>

namespace starwake::editor::placing {
namespace {

constexpr std::size_t longest_trace = 30 * ticks_per_second;

void note_leg(Trace& trace, const Content& content, const sim::PathState& state) {
    if (!state.path || state.leg != trace.legs.size() || state.leg >= content.paths[state.path].legs.size())
        return;
    const Leg& leg = content.paths[state.path].legs[state.leg];
    constexpr float degrees_per_raw = 360 / 4294967296.0f;
    trace.legs.push_back({trace.points.size() - 1, leg.ticks,
                          static_cast<float>(state.heading.signed_raw()) * degrees_per_raw,
                          to_float(state.speed)});
}

}  // namespace

Tracer::Tracer(Content content, const StageDef& stage, Difficulty difficulty) : content_{std::move(content)} {
    for (MonsterDef& monster : content_.monsters.all) {
        for (Phase& phase : monster.phases) phase.guns.clear();
    }
    StageDef bare{.ticks = 0, .scroll_speed = stage.scroll_speed, .scroll_changes = stage.scroll_changes};
    bare.start = stage.start;
    bare.logic.variables = stage.logic.variables;
    setup_ = {.stages = {content_.stages.add(std::move(bare))}, .difficulty = difficulty};
}

Trace Tracer::trace(const Arrival& arrival) {
    const auto middle = [](Range<Fixed> range) {
        const Fixed value = scaled(range.low + range.high, 1, 2);
        return Range<Fixed>{value, value};
    };
    const Ticks at = std::clamp(arrival.at, 1, latest_time);
    content_.stages[setup_.stages.front()].arrivals = {{.at = at,
                                                        .monster = arrival.monster,
                                                        .x = middle(arrival.x),
                                                        .y = middle(arrival.y),
                                                        .mirrored = arrival.mirrored,
                                                        .path = arrival.path,
                                                        .hold = arrival.hold}};
    setup_.start_clock = at - 1;
    sim::World world = sim::start_run(content_, setup_);
    sim::Input ghost;
    ghost.hold(sim::Button::ghost);
    sim::step(world, content_, {ghost}, workspace_);
    Trace trace;
    if (world.monsters.size() == 0) return trace;
    const sim::Key key = world.monsters.key(0);
    Point origin = view::to_point(world.monsters.position(key.slot));
    while (world.monsters.contains(key) && world.outcome == sim::Outcome::running &&
           trace.points.size() < longest_trace) {
        const Point place = view::to_point(world.monsters.position(key.slot));
        trace.points.push_back(place - origin);
        trace.enters = trace.enters || view::field_area.contains(place);
        note_leg(trace, content_, world.monsters[key.slot].path_state);
        sim::step(world, content_, {ghost}, workspace_);
        if (content_.monsters[arrival.monster].rides_scroll) origin.y += to_float(world.stage.scrolled);
    }
    return trace;
}

}  // namespace starwake::editor::placing
