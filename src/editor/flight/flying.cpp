// The commands that start a flight, the trail that it leaves, and the panel that tells of it.

#include <fmt/format.h>

#include "flight_screen.hpp"
#include "parts.hpp"

namespace starwake::editor {
namespace {

void draw_trail(const gfx::Canvas& stage, const Trail& trail) {
    const float pixel = 1 / stage.scale();
    const gfx::Rect shown = stage.bounds().inset(-speed_limit);
    for (const std::vector<gfx::Point>& life : trail.lives) {
        for (std::size_t from = 0, to = 1; to < life.size(); ++to) {
            const gfx::Point way = life[to] - life[from];
            if (std::hypot(way.x, way.y) < 3 * pixel && to + 1 < life.size()) continue;
            if (shown.contains(life[to])) stage.line(life[from], life[to], 2 * pixel, theme::pickup);
            from = to;
        }
    }
    for (const Trail::Death& death : trail.deaths) {
        const float arm = px(4) * pixel;
        stage.disc(death.place, 2.4f * arm, theme::hostile);
        for (const float slope : {-arm, arm})
            stage.line(death.place - gfx::Point{arm, slope}, death.place + gfx::Point{arm, slope}, 2 * pixel,
                       gfx::white);
    }
}

/// The clock stands still in a hold, so a moment there also says how far into the hold it is.
std::string moment_text(Moment moment) {
    if (moment.held == 0) return time_text(moment.clock, true);
    return fmt::format("{} + {} s", time_text(moment.clock), moment.held / ticks_per_second);
}

class FlightPanel final : public Panel {
public:
    explicit FlightPanel(Workbench& bench) : bench_{bench} {}

    std::string title() const override { return "Flight"; }
    Place place() const override { return Place::right; }

    void show() override {
        heading("Your last flight");
        if (bench_.state.trail) {
            show_trail(*bench_.state.trail);
        } else {
            paragraph(
                "Press F5 to fly from the playhead, and again to come back. Your flight stays on the strip "
                "as a trail.");
        }
        ImGui::Spacing();
        heading("The author's clear");
        if (const replay::Replay* clear = bench_.state.author_clear()) {
            paragraph(
                fmt::format("You cleared {} on {},\nwith {} points.", clear->header.stages.front(),
                            difficulty_names.at(static_cast<std::size_t>(clear->header.setup.difficulty)),
                            theme::grouped(clear->header.score)),
                theme::pickup);
        } else {
            paragraph("Clear the stage from its start, with no assists, to show that it can be done.");
        }
        bench_.commands.show_button("Fly from the start", {icons::ship, "Fly from the start"});
    }

private:
    void show_trail(const Trail& trail) {
        constexpr std::array outcomes{"Flown", "Cleared", "Lost"};
        paragraph(
            fmt::format("{}: {} to {}, {} points", outcomes.at(static_cast<std::size_t>(trail.outcome)),
                        time_text(trail.from.clock), time_text(trail.to.clock), theme::grouped(trail.score)),
            theme::text);
        for (int number = 0; const Trail::Death& death : trail.deaths) {
            const std::string name = fmt::format("Death {}", ++number);
            if (list_row(name, name, moment_text(death.moment), death.moment == bench_.state.playhead))
                bench_.go_to(death.moment);
        }
        if (list_row("end", "Where it ended", moment_text(trail.to), trail.to == bench_.state.playhead))
            bench_.go_to(trail.to);
    }

    Workbench& bench_;
};

/// Starts the flight that was asked for, once the preview has caught up with the document and the moment.
bool start_when_ready(Workbench& bench, std::optional<Moment>& asked) {
    EditorState& state = bench.state;
    if (!asked) return false;
    state.live.seek(*asked);
    const Take* take = state.live.take();
    if (state.busy() && (take == nullptr || !state.is_current() || take->moment != *asked)) return true;
    if (take == nullptr || !state.is_current()) {
        state.complain("The stage cannot be flown until its fault is mended.");
    } else if (take->ended) {
        state.complain("The stage is over by then. Move the playhead back first.");
    } else {
        state.message = {};
        if (state.selection.empty() && bench.centre_tab == Workbench::stage_tab) bench.wanted_tab = "Flight";
        bench.transition = ui::push(flight_screen(state, *take));
    }
    asked.reset();
    return true;
}

}  // namespace

void add_flying(Workbench& bench) {
    EditorState& state = bench.state;
    const auto asked = std::make_shared<std::optional<Moment>>();
    const auto fly = [&bench, asked](Moment from) {
        bench.cancel_gesture();
        bench.state.seek(from);
        *asked = bench.state.playhead;
    };
    bench.commands.add({.menu = "Fly",
                        .name = "Fly from here",
                        .keys = {"F5"},
                        .run = [&state, fly] { fly(state.playhead); },
                        .while_typing = true});
    bench.commands.add({.menu = "Fly",
                        .name = "Fly from the start",
                        .keys = {"Shift+F5"},
                        .run = [fly] { fly({}); },
                        .while_typing = true});
    bench.commands.add({"Fly",
                        "Forget the trail",
                        {},
                        [&state] { state.trail.reset(); },
                        [&state] { return state.trail.has_value(); }});
    bench.updates.emplace_back(
        [&bench, asked](const ui::FrameInput&) { return start_when_ready(bench, *asked); });
    bench.overlays.emplace_back([&state](const gfx::Canvas& stage, StageView view) {
        if (state.trail && view == StageView::strip) draw_trail(stage, *state.trail);
    });
    bench.panels.push_back(std::make_unique<FlightPanel>(bench));
}

}  // namespace starwake::editor
