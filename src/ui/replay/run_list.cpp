#include "run_list.hpp"

#include "run_labels.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

namespace starwake::ui {
namespace {

std::string replay_details(const replay::Header& header, const Content& content) {
    return dotted({date_text(header.recorded_at), difficulty_title(header.setup.difficulty),
                   name_of(content.ships, header.ships[0])});
}

void draw_replay_row(const Canvas& page, Rect row, const play::ReplayEntry& entry, const Content& content,
                     bool selected, bool has_buttons) {
    const gfx::TextStyle main = theme::in(theme::body, selected ? gfx::white : theme::text);
    const gfx::TextStyle aside = theme::in(theme::small, theme::muted);
    const float left = row.x + 36, right = row.right() - 16, upper = row.y + 17, lower = row.y + 38;
    if (entry.kept) page.disc({row.x + 20, upper}, 5, theme::gold);
    if (!entry.fault.empty()) {
        draw_fitted(page, entry.name, {left, upper}, right - left, main);
        page.text(tr("Cannot be played"), {left, lower}, theme::in(aside, theme::hostile));
        return;
    }
    const replay::Header& header = entry.header;
    constexpr std::array outcomes{tr_later("Left at {0}"), tr_later("Clear in {0}"), tr_later("Lost at {0}")};
    draw_fitted(page, run_title(entry, content), {left, upper}, 320, main);
    draw_fitted(page, replay_details(header, content), {left, lower}, 344, aside);
    if (entry.facts)
        draw_fitted(page, dotted(run_labels(*entry.facts, !header.mods.empty())), {left, row.y + 57},
                    right - left, theme::in(aside, theme::laser));
    page.text(theme::grouped(header.score), {right, upper},
              theme::flush_right(theme::in(main, theme::accent)));
    if (has_buttons) return;
    page.text_within(tr(outcomes.at(static_cast<std::size_t>(header.outcome)), clock_text(header.ticks)),
                     {right, lower}, right - left - 352,
                     theme::flush_right(
                         header.outcome == sim::Outcome::cleared ? theme::in(aside, theme::pickup) : aside));
}

}  // namespace

RunList::RunList(UiContext& context, std::string title, std::string verb)
    : PageScreen(context, {.title = std::move(title), .width = page_width, .row = 72, .least_rows = 4}),
      verb_(std::move(verb)) {}

void RunList::shown() {
    entries_ = read_entries();
    to_examine_ = nullptr;
}

Transition RunList::update(const FrameInput& frame) {
    if (to_examine_ != nullptr) saves().examine(*std::exchange(to_examine_, nullptr));
    return PageScreen::update(frame);
}

MenuItems RunList::items() {
    const bool by_mouse = context_.device == input::Device::mouse;
    MenuItems rows;
    rows.reserve(entries_.size());
    for (play::ReplayEntry& entry : entries_) {
        rows.push_back({.choose = [this, &entry] { return open(entry); },
                        .paint =
                            [this, &entry, by_mouse](const Canvas& page, Rect row, bool selected) {
                                if (!entry.facts && entry.fault.empty() && !to_examine_) to_examine_ = &entry;
                                draw_replay_row(page, row, entry, catalogue(), selected,
                                                selected && by_mouse);
                            }});
    }
    if (rows.empty()) return rows;
    const int selected = menu_.selected(rows.size());
    rows[selected].help = help(entries_[selected]);
    if (const std::vector<std::string>& mods = entries_[selected].header.mods; !mods.empty())
        rows[selected].help += '\n' + tr("Mods: {0}", fmt::join(mods, " + "));
    if (by_mouse) rows[selected].buttons = actions(entries_[selected]);
    return rows;
}

std::vector<Prompt> RunList::prompts() {
    if (entries_.empty()) return {back_prompt()};
    std::vector<Prompt> list;
    if (context_.device != input::Device::mouse) list = actions(entries_[menu_.selected(entries_.size())]);
    list.insert(list.begin(), {MenuAction::confirm, verb_});
    list.push_back(back_prompt());
    return list;
}

Transition RunList::ask(std::string question, const std::string& verb, const std::string& warning,
                        const std::function<void()>& act) {
    return push(question_page(context_, {std::move(question), verb, warning}, [act] {
        act();
        return pop();
    }));
}

}  // namespace starwake::ui
