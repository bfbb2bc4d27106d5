#include <starwake/math/floating.hpp>

#include "parts.hpp"

namespace starwake::editor {
namespace {

/// Draws the scroll's speed as a graph.
void draw_scroll_speed(const gfx::Canvas& canvas, const StageDef& stage, const TimeAxis& axis, gfx::Rect area) {
    float fastest = std::max(to_float(stage.scroll_speed), 0.01f);
    for (const ScrollChange& change : stage.scroll_changes) fastest = std::max(fastest, to_float(change.speed));
    std::vector<std::pair<Ticks, Fixed>> knots{{0, stage.scroll_speed}};
    for (const ScrollChange& change : stage.scroll_changes) {
        knots.emplace_back(change.at, knots.back().second);
        knots.emplace_back(change.at + change.ticks, change.speed);
    }
    knots.emplace_back(std::max(length_of(stage), knots.back().first), knots.back().second);
    const auto point = [&](const std::pair<Ticks, Fixed>& knot) {
        return gfx::Point{axis.x_of(knot.first), area.bottom() - 1 - to_float(knot.second) / fastest * (area.height - 6)};
    };
    const gfx::Colour body = gfx::faded(theme::laser, 0.2f);
    for (std::size_t i = 1; i < knots.size(); ++i) {
        const gfx::Point from = point(knots[i - 1]), to = point(knots[i]);
        const gfx::Corner foot{{from.x, area.bottom()}, body};
        const std::array<gfx::Corner, 6> slab{{foot, {from, body}, {to, body}, foot, {to, body}, {{to.x, area.bottom()}, body}}};
        canvas.triangles(slab);
        canvas.line(from, to, 1.5f, theme::laser);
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
