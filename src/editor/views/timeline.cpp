#include "timeline.hpp"

#include "ruling.hpp"

namespace starwake::editor {
namespace {

float transport_width() {
    return px(239);
}

float ruler_height() {
    return px(44);
}

gfx::Rect span_of(const TimeAxis& axis, const Hold& hold, gfx::Rect row) {
    const float left = axis.x_of(hold.clock);
    return {left, row.y, axis.x_of(Moment{hold.clock, hold.ticks}) - left, row.height};
}

/// Each phase is a block that lasts until the next, or until the end of its hold.
void draw_phases(const gfx::Canvas& canvas, const TimeAxis& axis, gfx::Rect row,
                 const gfx::TextStyle& style) {
    const std::vector<PhaseStart>& phases = axis.times.phases;
    for (const Hold& hold : axis.times.holds)
        canvas.rect(span_of(axis, hold, row), gfx::faded(theme::hostile, 0.16f));
    if (axis.times.stalled) {
        const gfx::Rect last = span_of(axis, axis.times.holds.back(), row);
        canvas.text("Only a player can end this hold", {last.right() - style.size / 2, row.centre().y},
                    theme::flush_right(style));
    }
    for (auto phase = phases.begin(); phase != phases.end(); ++phase) {
        const auto hold = std::ranges::find(axis.times.holds, phase->moment.clock, &Hold::clock);
        const float left = axis.x_of(phase->moment);
        float right = hold != axis.times.holds.end() ? span_of(axis, *hold, row).right()
                                                     : left + rehearsed_phase_ticks * axis.pixels_per_tick;
        if (phase + 1 != phases.end()) right = std::min(right, axis.x_of((phase + 1)->moment));
        const gfx::Rect block{left, row.y, right - left - 1, row.height};
        canvas.rect(block, gfx::mix(shade::bar, theme::hostile, 0.3f));
        canvas.rect({left, row.y, 2, row.height}, theme::hostile);
        if (block.width > 3 * style.size)
            canvas.text(canvas.elide(phase->name, block.width - style.size, style),
                        {left + style.size / 2, row.centre().y}, style);
    }
}

void draw_clock_marks(const gfx::Canvas& canvas, const TimeAxis& axis, gfx::Rect row,
                      const gfx::TextStyle& style) {
    const Ticks step = ruling_step(axis.pixels_per_tick, 4.5f * style.size);
    const Ticks minor = step / (step % (5 * ticks_per_second) == 0 ? 5 : 4);
    const Ticks last = axis.moment_at(row.right()).clock;
    for (Ticks clock = axis.moment_at(row.x).clock / step * step; clock <= last; clock += minor) {
        const float x = axis.x_of(clock), length = row.height * (clock % step == 0 ? 0.75f : 0.2f);
        canvas.rect({x, row.bottom() - length, 1, length}, clock % step == 0 ? theme::disabled : theme::rule);
        if (clock % step == 0 && x + 3 * style.size < row.right())
            canvas.text(time_text(clock), {x + style.size * 0.4f, row.centre().y}, style);
    }
}

void draw_flight(const gfx::Canvas& canvas, const TimeAxis& axis, const Trail& trail, float y) {
    canvas.rect({axis.x_of(trail.from), y - 2, axis.x_of(trail.to) - axis.x_of(trail.from), 2},
                theme::pickup);
    for (const Trail::Death& death : trail.deaths)
        canvas.disc({axis.x_of(death.moment), y - 3}, 3.5f, theme::hostile);
}

}  // namespace

float Timeline::height() const {
    float lanes = 0;
    for (const Lane& lane : bench_.lanes) lanes += px(lane.height);
    return ruler_height() + 1 + lanes;
}

TimeAxis Timeline::axis_in(gfx::Rect track) const {
    TimeAxis axis{state_.times()};
    axis.pixels_per_tick =
        zoom_ * std::max(1.0f, track.width - px(24)) / static_cast<float>(std::max(axis.times.ticks, 1));
    axis.origin = track.x + px(10) - first_ * axis.pixels_per_tick;
    return axis;
}

void Timeline::steer(gfx::Rect track) {
    const ImGuiIO& io = ImGui::GetIO();
    const TimeAxis before = axis_in(track);
    const auto length = static_cast<float>(before.times.ticks);
    if (ImGui::IsWindowHovered(ImGuiHoveredFlags_ChildWindows) && track.contains(to_point(io.MousePos))) {
        if (io.KeyCtrl && io.MouseWheel != 0) {
            constexpr float fewest_ticks_shown = 3 * ticks_per_second;
            zoom_ = std::clamp(zoom_ * std::pow(1.3f, io.MouseWheel), 1.0f,
                               std::max(1.0f, length / fewest_ticks_shown));
            first_ += (io.MousePos.x - track.x - px(10)) *
                      (1 / before.pixels_per_tick - 1 / axis_in(track).pixels_per_tick);
        } else {
            const float dragged = ImGui::IsMouseDown(ImGuiMouseButton_Middle) ? io.MouseDelta.x : 0;
            first_ -= ((io.MouseWheel + io.MouseWheelH) * px(90) + dragged) / before.pixels_per_tick;
        }
    }
    const float shown = length / zoom_, now = static_cast<float>(before.times.tick_of(state_.playhead));
    if (std::exchange(followed_, state_.playhead) != state_.playhead)
        first_ = std::clamp(first_, now - shown, now);
    first_ = std::clamp(first_, 0.0f, length - shown);
}

void Timeline::show_transport(gfx::Rect area) {
    start_row(area, px(8));
    const std::pair<const char*, Icon> buttons[] = {
        {"Go to the start", icons::to_start},
        {"Back a second", icons::back},
        {"Play or pause", state_.playing ? icons::pause : icons::play},
        {"On a second", icons::forward},
        {"Go to the end", icons::to_end}};
    for (const auto& [name, icon] : buttons) {
        bench_.commands.show_button(name, {icon});
        ImGui::SameLine(0, px(2));
    }
    draw_here([area, now = state_.playhead, margin = px(12),
               style = gui_text(theme::text, gfx::Align::right, 1.2f),
               small = gui_text(theme::hostile, gfx::Align::right, 0.8f)](const gfx::Canvas& canvas) {
        const gfx::Point at{area.right() - margin, area.centre().y - (now.held > 0 ? small.size * 0.6f : 0)};
        canvas.text(time_text(now.clock, true), at, style);
        if (now.held > 0)
            canvas.text("held " + time_text(now.held, true), at + gfx::Point{0, style.size}, small);
    });
}

void Timeline::scrub_in(const char* id, const TimeAxis& axis, gfx::Rect area) {
    ImGui::SetCursorScreenPos({area.x, area.y});
    ImGui::InvisibleButton(id, {area.width, std::max(area.height, 1.0f)});
    if (ImGui::IsItemActive()) state_.seek(axis.moment_at(ImGui::GetIO().MousePos.x));
}

void Timeline::show_lanes(const TimeAxis& axis, gfx::Rect area, gfx::Rect track) {
    ImGui::SetCursorScreenPos({area.x, area.y});
    if (ImGui::BeginChild("lanes", {area.width, area.height}, {}, ImGuiWindowFlags_NoScrollWithMouse)) {
        float y = ImGui::GetCursorScreenPos().y;
        for (const Lane& lane : bench_.lanes) {
            const gfx::Rect row{track.x, y, track.width, px(lane.height) - 1};
            y += px(lane.height);
            fill(row, theme::space);
            for (const Hold& hold : axis.times.holds) {
                const gfx::Rect span = span_of(axis, hold, row);
                const float left = std::max(span.x, row.x);
                if (span.right() > left)
                    fill({left, row.y, span.right() - left, row.height}, gfx::faded(theme::hostile, 0.07f));
            }
            draw_here([&lane, at = gfx::Point{row.x - px(12), row.centre().y},
                       style = gui_text(theme::muted, gfx::Align::right, 0.92f)](const gfx::Canvas& canvas) {
                canvas.text(lane.name, at, style);
            });
            ImGui::PushID(lane.name.c_str());
            ImGui::PushClipRect({row.x, row.y}, {row.right(), row.bottom()}, true);
            lane.show(axis, row);
            // The first widget under the pointer takes it, so this one gets what the lane's own leave.
            scrub_in("scrub", axis, row);
            fill({std::floor(axis.x_of(state_.playhead)), row.y, 1, row.height}, theme::accent);
            ImGui::PopClipRect();
            ImGui::PopID();
        }
    }
    ImGui::EndChild();
}

void Timeline::show(gfx::Rect area) {
    region("timeline", area, shade::panel, false, [&] {
        const gfx::Rect track{area.x + transport_width() + 1, area.y, area.width - transport_width() - 1,
                              area.height};
        const gfx::Rect ruler{track.x, track.y, track.width, ruler_height()};
        fill({area.x, area.y, area.width, ruler.height}, shade::bar);
        fill({track.x - 1, area.y, 1, area.height}, shade::line);
        show_transport({area.x, area.y, transport_width(), ruler.height});
        if (!state_.stage() || track.width < 1) return;
        steer(track);
        const TimeAxis axis = axis_in(track);
        scrub_in("ruler", axis, ruler);
        if (ImGui::IsItemHovered() || ImGui::IsItemActive()) show_pointer(input::PointerShape::resize_across);
        draw_here([this, axis, ruler,
                   style = gui_text(theme::muted, gfx::Align::left, 0.84f)](const gfx::Canvas& window) {
            const gfx::Canvas canvas = window.clipped(ruler);
            const float half = std::floor(ruler.height / 2), x = std::floor(axis.x_of(state_.playhead)),
                        side = style.size / 2;
            draw_phases(canvas, axis, {ruler.x, ruler.y + 4, ruler.width, half - 4},
                        theme::in(style, theme::text));
            draw_clock_marks(canvas, axis, {ruler.x, ruler.y + half, ruler.width, ruler.height - half},
                             style);
            if (state_.trail) draw_flight(canvas, axis, *state_.trail, ruler.bottom());
            canvas.rect({x, ruler.y, 1, ruler.height}, theme::accent);
            const std::array<gfx::Corner, 3> head{{{{x - side, ruler.y}, theme::accent},
                                                   {{x + 1 + side, ruler.y}, theme::accent},
                                                   {{x + 0.5f, ruler.y + side + 0.5f}, theme::accent}}};
            canvas.triangles(head);
        });
        show_lanes(axis, {area.x, ruler.bottom() + 1, area.width, area.height - ruler.height - 1}, track);
    });
}

}  // namespace starwake::editor
