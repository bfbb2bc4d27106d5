// Once a trigger has set its speed, the scroll is state for the rest of the stage, and no longer a function
// of the clock.

#include "logic.hpp"

namespace starwake::sim {
namespace {

Fixed present_speed(const SteeredScroll& scroll) {
    return scroll.from + scaled(scroll.to - scroll.from, scroll.elapsed, scroll.ticks);
}

void ramp_scroll(SteeredScroll& scroll, Fixed speed, Ticks ticks) {
    scroll = {present_speed(scroll), speed, 0, std::max(ticks, 1), scroll.next_mapped};
}

}  // namespace

void steer_scroll(Tick& tick, Fixed speed, Ticks ticks) {
    const StageState& state = tick.world.stage;
    std::optional<SteeredScroll>& scroll = tick.world.logic.scroll;
    if (!scroll) {
        const Fixed planned = Fixed::from_wide(scroll_at(tick.stage, state.clock + 1) - state.scroll);
        scroll = {.from = planned, .to = planned, .next_mapped = state.next_arrival};
    }
    ramp_scroll(*scroll, speed, ticks);
}

Fixed advance_steered_scroll(World& world, const StageDef& stage) {
    SteeredScroll& scroll = *world.logic.scroll;
    const auto change = std::ranges::find(stage.scroll_changes, world.stage.clock - 1, &ScrollChange::at);
    if (change != stage.scroll_changes.end()) ramp_scroll(scroll, change->speed, change->ticks);
    scroll.elapsed = std::min(scroll.elapsed + 1, scroll.ticks);
    return present_speed(scroll);
}

}  // namespace starwake::sim
