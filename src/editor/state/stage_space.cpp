#include <starwake/editor/stage_space.hpp>

#include <fmt/format.h>

#include <algorithm>

namespace starwake::editor {
namespace {

/// Returns the first reading up to `last` that passes, or else `last`. Once one passes, all later ones do.
template <typename Test>
Ticks first_clock(Ticks last, Test passes) {
    Ticks low = 0;
    while (low < last) {
        const Ticks middle = low + (last - low) / 2;
        passes(middle) ? void(last = middle) : void(low = middle + 1);
    }
    return low;
}

}  // namespace

float field_top(const StageDef& stage, Ticks clock) {
    return static_cast<float>(-static_cast<double>(scroll_at(stage, clock)) / Fixed::one);
}

gfx::Rect field_at(const StageDef& stage, Ticks clock) {
    return {0, field_top(stage, clock), field_width, field_height};
}

gfx::Point field_to_stage(const StageDef& stage, Ticks clock, gfx::Point in_field) {
    return in_field + gfx::Point{0, field_top(stage, clock)};
}

gfx::Point stage_to_field(const StageDef& stage, Ticks clock, gfx::Point in_stage) {
    return in_stage - gfx::Point{0, field_top(stage, clock)};
}

Ticks clock_at(const StageDef& stage, float y, Ticks near) {
    const Ticks length = length_of(stage);
    y = std::max(y, field_top(stage, length));
    const Ticks first = first_clock(length, [&](Ticks clock) { return field_top(stage, clock) <= y; });
    const std::int64_t scroll = scroll_at(stage, first);
    const Ticks last = first_clock(length, [&](Ticks clock) { return scroll_at(stage, clock + 1) > scroll; });
    return std::clamp(near, first, last);
}

Ticks length_of(const StageDef& stage) {
    if (stage.ticks > 0) return stage.ticks;
    constexpr Ticks least = 60 * ticks_per_second, after_last_wave = 20 * ticks_per_second;
    return std::max(least, stage.arrivals.empty() ? 0 : stage.arrivals.back().at + after_last_wave);
}

gfx::Rect extent_of(const StageDef& stage) {
    const float top = field_top(stage, length_of(stage));
    return {0, top, field_width, field_height - top};
}

Ticks StageTimes::tick_of(Moment moment) const {
    Ticks tick = moment.clock;
    for (const Hold& hold : holds) {
        if (hold.clock < moment.clock) tick += hold.ticks;
        if (hold.clock == moment.clock) tick += std::min(hold.ticks, moment.held);
    }
    return tick;
}

Moment StageTimes::moment_at(Ticks tick) const {
    for (const Hold& hold : holds) {
        if (tick <= hold.clock) break;
        if (tick <= hold.clock + hold.ticks) return {hold.clock, tick - hold.clock};
        tick -= hold.ticks;
    }
    return {tick, 0};
}

std::string time_text(Ticks ticks, bool hundredths) {
    const Ticks seconds = ticks / ticks_per_second;
    std::string text = fmt::format("{}:{:02}", seconds / 60, seconds % 60);
    if (hundredths) text += fmt::format(".{:02}", ticks % ticks_per_second * 100 / ticks_per_second);
    return text;
}

}  // namespace starwake::editor
