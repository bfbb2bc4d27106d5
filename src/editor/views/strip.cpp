#include "strip.hpp"

#include <fmt/format.h>

#include "ruling.hpp"

namespace starwake::editor {
namespace {

constexpr std::array zoom_steps{0.25f, 0.33f, 0.5f, 0.67f, 0.8f, 1.0f, 1.5f, 2.0f, 3.0f, 4.0f};

/// Marks each round time where the field's top edge then is, so a wave at that time comes in at its mark.
/// The playhead's flag is at `flag`, and no label is left half under it.
void draw_time_marks(const gfx::Canvas& window, const StageDef& stage, gfx::Rect ruler, float origin,
                     float zoom, float flag, const gfx::TextStyle& style) {
    const auto y_of = [&](Ticks clock) { return origin + field_top(stage, clock) * zoom; };
    const Ticks first = clock_at(stage, (ruler.bottom() + style.size - origin) / zoom);
    const Ticks last = clock_at(stage, (ruler.y - style.size - origin) / zoom, length_of(stage));
    const float pace = (y_of(first) - y_of(last)) / static_cast<float>(std::max(1, last - first));
    const Ticks step = std::min(ruling_step(pace, 2.4f * style.size), 5 * ticks_per_second);
    float last_label = std::numeric_limits<float>::max(), last_mark = last_label;
    for (Ticks clock = first / step * step; clock <= last; clock += ticks_per_second) {
        const float y = y_of(clock);
        const bool labelled = clock % step == 0 && last_label - y >= 1.3f * style.size;
        if (!labelled && last_mark - y < 3) continue;
        last_mark = y;
        const float length = style.size * (labelled ? 0.6f : 0.3f);
        window.rect({ruler.right() - length, y, length, 1}, labelled ? theme::muted : theme::disabled);
        if (labelled) last_label = y;
        if (labelled && std::abs(y - flag) >= 1.2f * style.size)
            window.text(time_text(clock), {ruler.right() - 0.9f * style.size, y}, style);
    }
}

/// Draws a line across the stage, with words on it.
void draw_line_across(const gfx::Canvas& window, gfx::Rect stage, float y, std::string_view words,
                      gfx::TextStyle style) {
    const float dash = style.size * 0.6f;
    if (y < window.bounds().y - 2 * style.size || y > window.bounds().bottom() + 2 * style.size) return;
    for (int i = 0; static_cast<float>(2 * i + 1) * dash < stage.width; ++i)
        window.rect({stage.x + static_cast<float>(2 * i) * dash, y, dash, 1}, style.colour);
    const gfx::Rect plate{std::max(stage.x, window.bounds().x), y + 1,
                          window.measure(words, style) + style.size, style.size * 1.5f};
    window.rect(plate, gfx::faded(theme::space, 0.85f));
    window.text(words, {plate.x + style.size / 2, plate.centre().y}, style);
}

void draw_field_frame(const gfx::Canvas& window, gfx::Rect field, float corner) {
    window.outline(field.inset(-1), 1, gfx::faded(theme::accent, 0.7f));
    for (const float x : {field.x - 2, field.right() + 2 - corner}) {
        for (const float y : {field.y - 2, field.bottom() - 1}) window.rect({x, y, corner, 3}, theme::accent);
    }
    for (const float x : {field.x - 2, field.right() - 1}) {
        for (const float y : {field.y - 2, field.bottom() + 2 - corner})
            window.rect({x, y, 3, corner}, theme::accent);
    }
}

}  // namespace

Strip::Strip(Workbench& bench) : bench_{bench}, state_{bench.state} {
    const auto zooming = [this](int steps) { return [this, steps] { zoom_by(steps, view_.centre()); }; };
    bench.commands.add({.menu = "View",
                        .name = "Zoom in",
                        .keys = {"=", "Ctrl+=", "Keypad +"},
                        .run = zooming(1),
                        .repeats = true});
    bench.commands.add({.menu = "View",
                        .name = "Zoom out",
                        .keys = {"-", "Ctrl+-", "Keypad -"},
                        .run = zooming(-1),
                        .repeats = true});
    bench.commands.add({"View", "Fit the width", {"0", "Ctrl+0"}, [this] { chosen_zoom_.reset(); }});
    bench.commands.add({"View", "Show the playhead", {"."}, [this] { bench_.go_to(state_.playhead); }});
}

float Strip::zoom() const {
    // In twentieths, so that dragging a column's edge seldom has the walls painted again.
    const float fitting = std::floor((view_.width - px(24)) / field_width * 20) / 20;
    return chosen_zoom_.value_or(
        std::clamp(fitting, zoom_steps.front(), std::max(1.0f, std::round(px(8) / 10))));
}

gfx::Point Strip::origin() const {
    const gfx::Point exact = view_.centre() - middle_ * zoom();
    return {std::round(exact.x), std::round(exact.y)};
}

gfx::Rect Strip::shown() const {
    return gfx::Rect::around(middle_, view_.size() * (1 / zoom()));
}

void Strip::zoom_by(int steps, gfx::Point pixel) {
    const float before = zoom();
    const auto larger = std::ranges::upper_bound(zoom_steps, before),
               same = std::ranges::lower_bound(zoom_steps, before);
    if (steps > 0 ? larger == zoom_steps.end() : same == zoom_steps.begin()) return;
    chosen_zoom_ = steps > 0 ? *larger : *(same - 1);
    middle_ = middle_ + (pixel - view_.centre()) * (1 / before - 1 / zoom());
}

void Strip::show_header(gfx::Rect area) {
    fill(area, shade::bar);
    fill({area.x, area.bottom(), area.width, 1}, shade::line);
    const float buttons = 2 * ImGui::GetFrameHeight() + px(70);
    const StageDef* stage = state_.stage();
    draw_here(
        [area, room = area.width - buttons - px(20), margin = px(12), style = gui_text(theme::text),
         name = stage && !stage->name.empty() ? stage->name : state_.run.stage](const gfx::Canvas& canvas) {
            canvas.text(canvas.elide(name, room, style), {area.x + margin, area.centre().y}, style);
        });
    start_row(area, -buttons);
    bench_.commands.show_button("Zoom out", {icons::minus});
    ImGui::SameLine(0, px(2));
    bench_.commands.show_button("Fit the width", {.text = fmt::format("{:.0f}%", zoom() * 100)});
    start_row(area, -ImGui::GetFrameHeight() - px(6));
    bench_.commands.show_button("Zoom in", {icons::plus});
}

void Strip::show_ruler(gfx::Rect area) {
    const StageDef& stage = *state_.stage();
    ImGui::SetCursorScreenPos({area.x, area.y});
    ImGui::InvisibleButton("ruler", {area.width, area.height});
    if (ImGui::IsItemHovered() || ImGui::IsItemActive()) show_pointer(input::PointerShape::resize_down);
    if (ImGui::IsItemActive()) {
        state_.seek(
            {clock_at(stage, (ImGui::GetIO().MousePos.y - origin().y) / zoom(), state_.playhead.clock)});
        followed_ = state_.playhead;
    }
    fill(area, shade::panel);
    draw_here([this, &stage, area,
               style = gui_text(theme::muted, gfx::Align::right, 0.84f)](const gfx::Canvas& window) {
        const gfx::Canvas canvas = window.clipped(area);
        const float top = origin().y + field_top(stage, state_.playhead.clock) * zoom();
        canvas.rect({area.x, top, area.width, field_height * zoom()}, gfx::faded(theme::accent, 0.08f));
        draw_time_marks(canvas, stage, area, origin().y, zoom(), top, style);
        const gfx::Rect flag = gfx::Rect::around({area.centre().x, top}, {area.width, style.size * 1.4f});
        canvas.rect(flag, theme::accent);
        canvas.text(time_text(state_.playhead.clock), flag.centre(),
                    theme::centred(theme::in(style, theme::space)));
    });
}

void Strip::steer() {
    const ImGuiIO& io = ImGui::GetIO();
    if (!ImGui::IsWindowHovered(ImGuiHoveredFlags_AllowWhenBlockedByActiveItem) && !ImGui::IsItemActive())
        return;
    if (ImGui::IsItemActive() && ImGui::IsMouseDown(ImGuiMouseButton_Middle)) {
        middle_ = middle_ - to_point(io.MouseDelta) * (1 / zoom());
        show_pointer(input::PointerShape::move);
    }
    if (io.KeyCtrl && io.MouseWheel != 0) return zoom_by(io.MouseWheel > 0 ? 1 : -1, to_point(io.MousePos));
    const gfx::Point notches =
        io.KeyShift ? gfx::Point{io.MouseWheel, 0} : gfx::Point{io.MouseWheelH, io.MouseWheel};
    middle_ = middle_ - notches * (px(90) / zoom());
}

void Strip::follow_playhead() {
    const gfx::Rect field = field_at(*state_.stage(), state_.playhead.clock);
    if (std::exchange(stage_, state_.run.stage) != state_.run.stage) middle_.y = field.bottom();
    if (const auto focus = std::exchange(bench_.strip_focus, {})) {
        middle_.y = *focus;
        followed_ = state_.playhead;
    }
    if (std::exchange(followed_, state_.playhead) == state_.playhead) return;
    // What is about to come is kept in view too, where there is room for it.
    const float slack = std::abs(shown().height - field.height) / 6;
    middle_.y = std::clamp(middle_.y, field.centre().y - slack, field.centre().y + slack);
}

void Strip::keep_in_bounds() {
    const gfx::Rect room = extent_of(*state_.stage()).inset(-px(16) / zoom());
    const gfx::Point slack{std::max(0.0f, room.width - shown().width) / 2,
                           std::max(0.0f, room.height - shown().height) / 2};
    middle_ = {std::clamp(middle_.x, room.centre().x - slack.x, room.centre().x + slack.x),
               std::clamp(middle_.y, room.centre().y - slack.y, room.centre().y + slack.y)};
}

void Strip::draw(const gfx::Canvas& window) {
    const StageDef& stage = *state_.stage();
    const gfx::Canvas view = window.clipped(view_);
    const gfx::Canvas space = view.moved(origin()).scaled(zoom());
    const auto in_pixels = [&](gfx::Rect area) {
        const gfx::Point corner = space.to_pixels({area.x, area.y});
        return gfx::Rect{corner.x, corner.y, area.width * zoom(), area.height * zoom()};
    };
    const gfx::Rect extent = extent_of(stage);
    const gfx::Canvas inside = space.clipped(extent);
    // The sky's area keeps its size as the strip moves, or it would be painted again.
    const gfx::Rect sky{std::max(view_.x, origin().x), view_.y,
                        std::min(view_.width, std::round(field_width * zoom())), view_.height};
    sky_.draw(view.clipped(in_pixels(extent)), sky, stage.background, origin().y);
    if (const auto& mask = state_.walls()) {
        using Kind = view::WallsStill::Kind;
        walls_.draw(inside, *mask, stage.walls_repeat ? Kind::repeating_stage : Kind::stage, stage.terrain,
                    {0, static_cast<float>(field_height - mask->height())});
    }
    const gfx::Rect outline = in_pixels(extent);
    view.outline(outline.inset(-1), 1, theme::rule);
    const gfx::TextStyle style = gui_text(theme::hostile, gfx::Align::left, 0.84f);
    for (const Hold& hold : state_.live.times().holds) {
        if (hold.ticks < ticks_per_second) continue;
        draw_line_across(view, outline, in_pixels(field_at(stage, hold.clock)).y,
                         "The clock is held at " + time_text(hold.clock), style);
    }
    draw_field_frame(view, in_pixels(field_at(stage, state_.playhead.clock)), px(14));
    bench_.draw_over(space, StageView::strip);
}

void Strip::show(gfx::Rect area) {
    region("strip", area, shade::well, false, [&] {
        const float top = area.y + header_height() + 1, height = area.bottom() - top;
        const gfx::Rect ruler{area.x, top, px(46), height}, map{area.right() - px(46), top, px(46), height};
        view_ = {ruler.right(), top, std::max(1.0f, map.x - ruler.right()), height};
        show_header({area.x, area.y, area.width, header_height()});
        if (!state_.stage() || height < 1) return;
        show_ruler(ruler);
        follow_playhead();
        keep_in_bounds();
        bench_.offer_pointer(StageView::strip, {view_, origin(), zoom()});
        steer();
        keep_in_bounds();
        if (const std::optional<float> y = minimap_.show(state_, map, shown())) middle_.y = *y;
        keep_in_bounds();
        draw_here([this](const gfx::Canvas& window) {
            if (state_.stage()) draw(window);
        });
    });
}

}  // namespace starwake::editor
