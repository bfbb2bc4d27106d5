#include "launch.hpp"
#include "pages.hpp"
#include "replay/run_labels.hpp"
#include "widgets/page_screen.hpp"

#include <fmt/format.h>

namespace starwake::ui {
namespace {

std::string course_title(const play::TableKey& key, const Content& content) {
    const play::Course course = play::course_named(key.mode);
    if (course.mode == play::Mode::daily) return tr("Daily {0}", course.detail);
    return course.detail.empty() ? mode_title(course.mode) : name_of(content.stages, course.detail);
}

std::string reached_text(const play::Score& score) {
    if (score.cleared) return tr_as("a run that was won", "Clear");
    const play::Mode mode = play::course_named(score.table.mode).mode;
    if (mode == play::Mode::endless || mode == play::Mode::daily) return tr("Sector {0}", score.stage);
    return mode == play::Mode::arcade ? tr("Stage {0}", score.stage) : "";
}

void draw_score_row(const Canvas& page, Rect row, int rank, const play::Score* score, bool selected) {
    const float y = row.centre().y;
    const Colour colour = !score      ? theme::disabled
                          : rank == 1 ? theme::gold
                          : selected  ? gfx::white
                                      : theme::text;
    const gfx::TextStyle main = theme::in(theme::body, colour);
    page.text(std::to_string(rank), {row.x + 40, y},
              theme::flush_right(theme::in(theme::body, score ? theme::muted : colour)));
    draw_fitted(page, score ? score->initials : "- - -", {row.x + 60, y}, 64, main);
    if (!score) return;
    const gfx::TextStyle aside = theme::in(theme::small, theme::muted);
    draw_fitted(page, theme::grouped(score->points), {row.x + 284, y}, 156, theme::flush_right(main));
    const bool one_credit = score->continues == 0;
    std::string reached = reached_text(*score);
    if (!one_credit) reached += fmt::format(" +{}", score->continues);
    page.text_within(reached, {row.x + 312, y}, 108,
                     score->cleared && one_credit ? theme::in(aside, theme::pickup) : aside);
    page.text(date_text(score->date), {row.right() - 16, y}, theme::flush_right(aside));
}

class ScoresScreen final : public PageScreen {
public:
    explicit ScoresScreen(UiContext& context)
        : PageScreen(context, {.title = tr("Scores"), .width = 552, .header_height = 72, .row = 38}) {}

    void shown() override {
        book_ = saves().scores();
        const bool first_time = tables_.empty();
        const play::TableKey before = first_time ? play::TableKey{} : tables_[table_];
        tables_.clear();
        for (const play::Score& score : book_.all()) {
            if (tables_.empty() || tables_.back() != score.table) tables_.push_back(score.table);
        }
        if (tables_.empty()) {
            tables_.push_back(
                {"arcade", catalogue().ships[chosen_ship(context_, 0)].id, context_.settings.difficulty});
        }
        const auto latest = std::ranges::max_element(book_.all(), {}, &play::Score::date);
        table_ = index_of(tables_, first_time && latest != book_.all().end() ? latest->table : before);
    }

    Transition update(const FrameInput& frame) override {
        if (frame.controls.has(MenuAction::previous)) turn_mode(-1);
        const Point position = map_.position_of(frame.controls.pointer);
        if (frame.controls.pointer.pressed && header_.contains(position))
            turn(position.x < page_middle ? -1 : 1);
        return PageScreen::update(frame);
    }

private:
    Transition turn(int step) {
        table_ = wrapped(table_ + step, tables_.size());
        menu_.select(0);
        context_.sound("menu_move");
        return stay();
    }

    /// Goes to the nearest table of another mode, or else to the next table.
    Transition turn_mode(int step) {
        const auto mode_of = [&](int table) {
            return play::course_named(tables_[wrapped(table, tables_.size())].mode).mode;
        };
        for (int away = 1; away < std::ssize(tables_); ++away) {
            if (mode_of(table_ + away * step) != mode_of(table_)) return turn(away * step);
        }
        return turn(step);
    }

    MenuItems items() override {
        const std::vector<play::Score> table = book_.table(tables_[table_]);
        MenuItems rows(play::table_length);
        for (std::size_t i = 0; i < rows.size(); ++i) {
            const std::optional<play::Score> score =
                i < table.size() ? std::optional{table[i]} : std::nullopt;
            rows[i].enabled = score.has_value();
            rows[i].help = table.empty() ? tr("Finish a run, and it will be here.") : "";
            if (score && score->continues > 0)
                rows[i].help = tr_count("After {0} continue.", "After {0} continues.", score->continues);
            rows[i].choose = [this, score] { return push(saved_replay_screen(context_, score->replay)); };
            rows[i].paint = [score, i](const Canvas& page, Rect row, bool selected) {
                draw_score_row(page, row, static_cast<int>(i) + 1, score ? &*score : nullptr, selected);
            };
        }
        return rows;
    }

    std::vector<Prompt> prompts() override {
        if (book_.all().empty()) return {back_prompt()};
        return {{MenuAction::left, "", [this] { return turn(-1); }},
                {MenuAction::right, tr("Table"), [this] { return turn(1); }},
                {MenuAction::next, tr("Mode"), [this] { return turn_mode(1); }},
                {MenuAction::confirm, tr("Watch")},
                back_prompt()};
    }

    void draw_header(const Canvas& page, Rect area) override {
        const play::TableKey& key = tables_[table_];
        map_ = PointerMap{page};
        header_ = area;
        theme::panel(page, area, key.assisted ? theme::laser : theme::accent);
        draw_fitted(page,
                    fmt::format("{}  ·  {}  ·  {}", course_title(key, catalogue()),
                                name_of(catalogue().ships, key.ship), difficulty_title(key.difficulty)),
                    {page_middle, area.y + 24}, area.width - 96, theme::centred(theme::item));
        std::vector<std::string> notes{tr("Table {0} of {1}", table_ + 1, tables_.size())};
        if (key.release != play::present_release) notes.push_back(tr("Release {0}", key.release));
        if (key.players > 1) notes.emplace_back(tr("Two players"));
        if (key.assisted) notes.emplace_back(tr("Assisted"));
        if (!key.mods.empty()) notes.push_back(key.mods);
        draw_fitted(page, dotted(notes), {page_middle, area.y + 52}, area.width - 96,
                    theme::centred(theme::in(theme::small, key.assisted ? theme::laser : theme::muted)));
        const Colour arrows = tables_.size() > 1 ? theme::accent : theme::disabled;
        draw_chevron(page, {area.x + 24, area.centre().y}, {-1, 0}, arrows);
        draw_chevron(page, {area.right() - 24, area.centre().y}, {1, 0}, arrows);
    }

    play::ScoreBook book_;
    std::vector<play::TableKey> tables_;
    int table_ = 0;
    PointerMap map_;
    Rect header_;
};

}  // namespace

ScreenPtr scores_screen(UiContext& context) {
    return std::make_unique<ScoresScreen>(context);
}

}  // namespace starwake::ui
