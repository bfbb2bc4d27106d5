#include <starwake/play/live_edit.hpp>

#include <algorithm>

namespace starwake::play {
namespace {

/// A monster that cannot be shot down can hold the clock for ever.
constexpr std::int64_t longest_skipped_hold = 10 * 60 * ticks_per_second;

sim::Inputs as_ghosts(sim::Inputs inputs) {
    for (sim::Input& input : inputs) input.hold(sim::Button::ghost);
    return inputs;
}

sim::Input attack_clock_holder(const sim::World& world) {
    const sim::Key ship = world.players[0].ship;
    sim::Input input;
    if (world.stage.holders == 0 || !world.ships.contains(ship)) return input;
    for (const sim::Slot slot : world.monsters.slots()) {
        if (!world.monsters[slot].holds_clock) continue;
        const bool to_the_left = world.monsters.position(slot).x < world.ships.position(ship.slot).x;
        return input.hold(to_the_left ? sim::Button::left : sim::Button::right).hold(sim::Button::fire);
    }
    return input;
}

bool is_running(const replay::Timeline& timeline) {
    return timeline.world().outcome == sim::Outcome::running;
}

}  // namespace

void jump_forward(replay::Timeline& timeline, std::int64_t ticks) {
    const std::int64_t goal = timeline.tick() + ticks;
    timeline.seek(std::min(goal, timeline.length()));
    while (timeline.tick() < goal && is_running(timeline)) timeline.play(as_ghosts({}));
}

void skip_to_clock(replay::Timeline& timeline, Ticks clock, const std::function<void()>& after_tick) {
    const sim::World& world = timeline.world();
    const std::int32_t stage = world.stage.number;
    const bool endless = world.sector != nullptr;
    const std::int64_t give_up = world.tick + clock + longest_skipped_hold;
    // An endless stage's clock starts again in each sector, so there the run's own time is meant.
    const auto arrived = [&] {
        return endless ? world.tick >= clock : world.stage.clock >= clock || world.stage.number != stage;
    };
    while (!arrived() && is_running(timeline) && world.tick < give_up) {
        timeline.play(as_ghosts({attack_clock_holder(world)}));
        if (after_tick) after_tick();
    }
}

replay::Timeline rerun(const replay::Timeline& old, const std::shared_ptr<const Content>& content,
                       const sim::Setup& setup) {
    replay::Timeline faithful{content, setup};
    for (std::int64_t tick = 0; tick < old.tick(); ++tick) faithful.play(old.inputs()[tick]);
    const bool lost = faithful.world().outcome == sim::Outcome::game_over;
    if (!lost && (faithful.tick() == old.tick() || !is_running(faithful))) return faithful;

    replay::Timeline ghostly{content, setup};
    for (std::int64_t tick = 0; tick < old.tick(); ++tick) ghostly.play(as_ghosts(old.inputs()[tick]));
    return ghostly;
}

}  // namespace starwake::play
