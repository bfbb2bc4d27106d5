#include "page_screen.hpp"
#include "pages.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

namespace starwake::ui {
namespace {

std::string replay_title(const replay::Header& header, const Content& content) {
    const Mode mode = mode_named(header.mode);
    if (header.stages.empty() || mode < Mode::stage) return titled(header.mode);
    const std::string stage = name_of(content.stages, header.stages.front());
    return mode == Mode::practice ? "Practice: " + stage : stage;
}

std::string replay_details(const replay::Header& header, const Content& content) {
    std::vector<std::string> parts{date_text(header.recorded_at), difficulty_title(header.setup.difficulty)};
    if (!header.ships[0].empty()) parts.push_back(name_of(content.ships, header.ships[0]));
    if (header.assisted) parts.emplace_back("Assisted");
    return fmt::format("{}", fmt::join(parts, "  ·  "));
}

void draw_replay_row(const Canvas& page, Rect row, const ReplayEntry& entry, const Content& content,
                     bool selected) {
    const view::TextStyle main = theme::in(theme::body, selected ? view::white : theme::text);
    const view::TextStyle aside = theme::in(theme::small, theme::muted);
    const float left = row.x + 36, right = row.right() - 16, upper = row.y + 18, lower = row.y + 40;
    if (entry.kept) page.disc({row.x + 20, upper}, 5, theme::gold);
    if (!entry.fault.empty()) {
        draw_fitted(page, entry.name, {left, upper}, right - left, main);
        page.text("Cannot be played", {left, lower}, theme::in(aside, theme::hostile));
        return;
    }
    const replay::Header& header = entry.header;
    constexpr std::array outcomes{"Left", "Clear", "Lost"};
    draw_fitted(page, replay_title(header, content), {left, upper}, 320, main);
    draw_fitted(page, replay_details(header, content), {left, lower}, 360, aside);
    page.text(theme::grouped(header.score), {right, upper},
              theme::flush_right(theme::in(main, theme::accent)));
    page.text(
        fmt::format("{} {}", outcomes.at(static_cast<std::size_t>(header.outcome)), clock_text(header.ticks)),
        {right, lower},
        theme::flush_right(header.outcome == sim::Outcome::cleared ? theme::in(aside, theme::pickup)
                                                                   : aside));
}

std::string replay_help(const ReplayEntry& entry) {
    if (!entry.fault.empty()) return entry.fault;
    if (entry.kept) return "Kept: it is never cleared out.";
    return "Old replays are cleared out, unless they are kept or hold a score.";
}

class ReplaysScreen final : public PageScreen {
public:
    explicit ReplaysScreen(Shell& shell)
        : PageScreen(shell, {.title = "Replays",
                             .width = 552,
                             .row = 58,
                             .least_rows = 4,
                             .when_empty = "No replays yet",
                             .empty_advice = "Every run is recorded, and will be here."}) {}

    void shown() override { entries_ = shell_.host.records.replays(); }

private:
    MenuItems items() override {
        MenuItems rows;
        for (const ReplayEntry& entry : entries_) {
            rows.push_back(
                {.help = replay_help(entry),
                 .choose =
                     [this, &entry] {
                         return push(replay_screen(shell_, shell_.host.records.open_replay(entry.name)));
                     },
                 .paint = [this, &entry](
                              const Canvas& page, Rect row,
                              bool selected) { draw_replay_row(page, row, entry, catalogue(), selected); }});
        }
        return rows;
    }

    Transition ask_to_delete(const std::string& name) {
        Shell& shell = shell_;
        const std::vector<Score> scores = shell.host.records.scores().all();
        const char* warning = std::ranges::count(scores, name, &Score::replay) > 0
                                  ? "A score links to it. The score will stay, without its replay."
                                  : "This cannot be undone.";
        return push(simple_page(shell, {.title = "Delete this replay?", .trim = theme::hostile, .width = 360},
                                [=, &shell] {
                                    return MenuItems{{"Cancel", warning, [] { return pop(); }},
                                                     {"Delete", warning, [name, &shell] {
                                                          shell.host.records.delete_replay(name);
                                                          return pop();
                                                      }}};
                                }));
    }

    std::vector<Prompt> prompts() override {
        if (entries_.empty()) return {back_prompt()};
        const ReplayEntry& entry = entries_[menu_.selected(items())];
        return {{MenuAction::confirm, "Watch"},
                {MenuAction::alternate, entry.kept ? "Let go" : "Keep",
                 [this, &entry] {
                     shell_.sound("menu_confirm");
                     shell_.host.records.keep_replay(entry.name, !entry.kept);
                     shown();
                     return stay();
                 }},
                {MenuAction::erase, "Delete", [this, &entry] { return ask_to_delete(entry.name); }},
                back_prompt()};
    }

    std::vector<ReplayEntry> entries_;
};

}  // namespace

ScreenPtr replays_screen(Shell& shell) {
    return std::make_unique<ReplaysScreen>(shell);
}

}  // namespace starwake::ui
