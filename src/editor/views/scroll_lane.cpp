#include <starwake/math/floating.hpp>

#include "parts.hpp"

namespace starwake::editor {
namespace {

/// Draws the scroll's speed as a graph.
void draw_scroll_speed(const gfx::Canvas& canvas, const StageDef& stage, const TimeAxis& axis,
                       gfx::Rect area) {
    float fastest = std::max(to_float(stage.scroll_speed), 0.01f);
    for (const ScrollChange& change : stage.scroll_changes)
        fastest = std::max(fastest, to_float(change.speed));
    const auto height_at = [&](int x) {
        const Moment moment = axis.moment_at(static_cast<float>(x));
        const std::int64_t raw =
            moment.held > 0 ? 0 : scroll_at(stage, moment.clock + 1) - scroll_at(stage, moment.clock);
        return std::round(1 + static_cast<float>(raw) / Fixed::one / fastest * (area.height - 6));
    };
    const auto end =
        static_cast<int>(std::min(area.right(), axis.x_of(axis.times.moment_at(axis.times.ticks))));
    for (int left = static_cast<int>(std::max(area.x, axis.origin)), right = left; left < end; left = right) {
        const float height = height_at(left);
        while (right < end && height_at(right) == height) ++right;
        const gfx::Rect slab{static_cast<float>(left), area.bottom() - height,
                             static_cast<float>(right - left), height};
        canvas.rect(slab, gfx::faded(theme::laser, 0.22f));
        canvas.rect({slab.x, slab.y, slab.width, 1}, theme::laser);
    }
}

}  // namespace

void add_scroll_lane(Workbench& bench) {
    bench.lanes.push_back({"Scroll", 26, [&state = bench.state](const TimeAxis& axis, gfx::Rect area) {
                               draw_here([&stage = *state.stage(), axis, area](const gfx::Canvas& canvas) {
                                   draw_scroll_speed(canvas, stage, axis, area);
                               });
                           }});
}

}  // namespace starwake::editor
