#include "timeline_bar.hpp"

#include "widgets/widgets.hpp"

namespace starwake::ui {
namespace {

struct LandmarkKind {
    sim::EventType type;
    const char* name;
    Colour colour;
    float top, bottom;  ///< Heights differ, so that shape tells the kinds apart too.
};

constexpr std::array<LandmarkKind, 3> landmark_kinds{
    {{sim::EventType::ship_destroyed, tr_later("Death"), theme::hostile, -13, 3},
     {sim::EventType::phase_started, tr_later("Boss"), theme::gold, -3, 13},
     {sim::EventType::stage_started, tr_later("Stage"), theme::text, -7, 7}}};

const LandmarkKind* landmark_kind(const replay::Mark& mark) {
    const auto kind = std::ranges::find(landmark_kinds, mark.event.type, &LandmarkKind::type);
    return kind == landmark_kinds.end() ? nullptr : &*kind;
}

void draw_landmark(const Canvas& page, Point at, const LandmarkKind& kind) {
    page.rect({at.x - 1.5f, at.y + kind.top, 3, kind.bottom - kind.top}, kind.colour);
}

}  // namespace

std::vector<std::int64_t> landmarks_of(const replay::Timeline& timeline) {
    std::vector<std::int64_t> ticks;
    for (const replay::Mark& mark : timeline.marks()) {
        if (landmark_kind(mark)) ticks.push_back(mark.tick);
    }
    return ticks;
}

void draw_timeline(const Canvas& page, Rect track, const replay::Timeline& timeline) {
    const auto share = [&](std::int64_t tick) {
        return static_cast<float>(tick) / static_cast<float>(std::max<std::int64_t>(1, timeline.length()));
    };
    const auto position_of = [&](std::int64_t tick) {
        return Point{track.x + track.width * share(tick), track.centre().y};
    };
    theme::gauge(page, track, share(timeline.tick()), theme::accent);
    for (const replay::Mark& mark : timeline.marks()) {
        if (const LandmarkKind* kind = landmark_kind(mark))
            draw_landmark(page, position_of(mark.tick), *kind);
    }
    page.glow(position_of(timeline.tick()), 16, gfx::faded(theme::accent, 0.6f));
    page.disc(position_of(timeline.tick()), 6, gfx::white);
}

void draw_timeline_legend(const Canvas& page, Point right) {
    for (const LandmarkKind& kind : landmark_kinds) {
        right.x -=
            page.text(tr(kind.name), right, theme::flush_right(theme::in(theme::small, theme::muted))) + 8;
        draw_landmark(page, right - Point{0, (kind.top + kind.bottom) / 2}, kind);
        right.x -= 14;
    }
}

void draw_input(const Canvas& page, Point top_left, sim::Input input, Colour colour) {
    using sim::Button;
    const auto axis = [&](Button less, Button more) {
        return static_cast<float>(input.held(more) - input.held(less));
    };
    Point way{axis(Button::left, Button::right), axis(Button::up, Button::down)};
    if (way.x != 0 && way.y != 0) way = way * 0.707f;
    if (way == Point{})
        way = Point{static_cast<float>(input.stick_x), static_cast<float>(input.stick_y)} * (1.0f / 127);
    const Point stick = top_left + Point{20, 20};
    page.disc(stick, 19, gfx::faded(theme::space, 0.7f));
    page.ring(stick, 19, 1.5f, theme::disabled);
    page.disc(stick + way * 11, 7, way == Point{} ? theme::disabled : colour);

    Point at = stick + Point{28, 0};
    for (const auto& [button, name] : {std::pair{Button::fire, tr_as("button, in five letters", "Fire")},
                                       {Button::focus, tr_as("button, in five letters", "Focus")},
                                       {Button::bomb, tr_as("button, in five letters", "Bomb")},
                                       {Button::burn, tr_as("button, in five letters", "Burn")}}) {
        const Rect cap{at.x, at.y - 12, 44, 24};
        page.rect(cap, input.held(button) ? colour : gfx::faded(theme::space, 0.7f));
        page.outline(cap, 1, input.held(button) ? colour : theme::disabled);
        page.text_within(
            name, cap.centre(), cap.width,
            theme::centred(theme::in(theme::small, input.held(button) ? theme::space : theme::muted)));
        at.x += 46;
    }
}

}  // namespace starwake::ui
