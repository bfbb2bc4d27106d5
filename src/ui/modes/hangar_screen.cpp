#include "menus/launch.hpp"
#include "mode_cards.hpp"
#include "pages.hpp"
#include "widgets/page_screen.hpp"
#include "widgets/ship_card.hpp"

#include <fmt/format.h>

#include <ctime>

namespace starwake::ui {
namespace {

class HangarScreen final : public PageScreen {
public:
    HangarScreen(UiContext& context, play::Mode mode)
        : PageScreen(context, {.title = mode_title(mode), .header_height = 268, .row = 34, .least_rows = 5}),
          mode_(mode),
          seed_(mode == play::Mode::daily ? play::daily_seed(std::time(nullptr)) : fresh_seed(context)),
          reached_(saves().unlocks()),
          book_(saves().scores()) {}

private:
    static constexpr int second_ship_row = 3;

    /// A mod that is dropped on the window may take the mode away, and then this is Arcade's.
    ModeCard card() const {
        const std::vector<ModeCard> cards = mode_cards(catalogue());
        return cards[index_of(cards, mode_, &ModeCard::mode)];
    }

    std::vector<StageId> stages() const {
        if (mode_ != play::Mode::stage) return card().stages;
        const std::vector<StageId> open = open_stages(catalogue(), reached_);
        return {open[index_of(open, catalogue().stages.find(stage_))]};
    }

    bool takes_seed() const {
        return mode_ == play::Mode::endless || mode_ == play::Mode::daily ||
               catalogue().stages[stages().front()].endless;
    }

    /// The run takes the place of this screen and of the choice of mode.
    Transition start() {
        context_.services.content_service.finish_loading();
        sim::Setup setup = chosen_setup(context_, stages());
        if (takes_seed()) setup.seed = seed_;
        return replace(launch(context_, setup), 2);
    }

    MenuItem seed_item() {
        if (mode_ == play::Mode::daily)
            return {.label = tr("Day"), .help = card().help, .value = daily_date_text(seed_)};
        const std::string digits = fmt::format("{:0{}}", seed_, play::seed_digits);
        return {tr("Seed"),
                tr("The same seed builds the same run for everyone. Select it to enter a friend's."),
                [this, digits] {
                    return push(text_entry_screen(
                        context_, {tr("Seed"), tr("Zeros at the front do not count."), "0123456789", digits,
                                   [this](const std::string& text) { seed_ = std::stoull(text); }}));
                },
                digits};
    }

    std::vector<play::Score> scores() const {
        const StageId stage = stages().front();
        return book_.table(
            chosen_table(context_, play::course_name(mode_, catalogue().stages[stage].id, seed_), stage));
    }

    std::string best_score() const {
        const std::vector<play::Score> table = scores();
        if (table.empty()) return tr("You have no score yet with this ship and difficulty.");
        return tr("The score to beat is {0}, by {1}.", theme::grouped(table.front().points),
                  table.front().initials);
    }

    MenuItems items() override {
        const StageId stage = stages().front();
        MenuItems rows;
        if (mode_ == play::Mode::stage)
            rows.push_back(stage_item(catalogue(), open_stages(catalogue(), reached_), stage, stage_));
        rows.push_back(ship_item(context_, tr("Ship"), 0, stage));
        if (rows.back().enabled) rows.back().help = best_score();
        rows.push_back(difficulty_item(context_));
        rows.push_back(
            choice_item(tr("Players"), tr("A second player can also join in mid-run, by pressing fire."),
                        {tr_as("players", "One"), tr_as("players", "Two")}, context_.settings.players - 1,
                        [this](int index) { context_.settings.players = index + 1; }));
        rows.push_back(ship_item(context_, tr("Second ship"), 1, stage));
        if (takes_seed()) rows.push_back(seed_item());
        const std::string secret = mode_ == play::Mode::arcade ? secret_condition(catalogue()) : "";
        add_launch(rows, secret.empty() ? card().help : secret, [this] { return start(); });
        return rows;
    }

    void draw_header(const Canvas& page, Rect area) override {
        const Content& content = catalogue();
        const StageId stage = stages().front();
        const bool second =
            menu_.selected(items().size()) == second_ship_row + (mode_ == play::Mode::stage ? 1 : 0);
        const ShipId ship =
            has_own_ship(content, stage) ? content.stages[stage].ship : chosen_ship(context_, second ? 1 : 0);
        const float width = std::min(page.bounds().width - 24, 1060.0f);
        draw_ship_card(page, Rect::around(area.centre(), {width, area.height}), content, content.ships[ship],
                       context_.time);
        const float beside = (width - area.width) / 2 - 8;
        if (beside < 200) return;
        const Rect below{page_middle - width / 2, area.bottom() + 8, beside,
                         layout_.row * static_cast<float>(items().size()) + 16};
        draw_mode_card(page, below, card(), "", false);
        draw_best_scores(page, {area.right() + 8, below.y, beside, below.height});
    }

    void draw_best_scores(const Canvas& page, Rect area) const {
        constexpr std::size_t shown = 5;
        const std::vector<play::Score> table = scores();
        theme::panel(page, area, theme::gold);
        page.text_within(tr("BEST SCORES"), {area.x + 16, area.y + 24}, area.width - 32, theme::label);
        for (std::size_t i = 0; i < shown; ++i) {
            const float y = area.y + 56 + 26 * static_cast<float>(i);
            const bool set = i < table.size();
            const gfx::TextStyle style = theme::in(theme::small, !set     ? theme::disabled
                                                                 : i == 0 ? theme::gold
                                                                          : theme::text);
            draw_fitted(page, set ? table[i].initials : "- - -", {area.x + 16, y}, 56, style);
            if (set)
                page.text(theme::grouped(table[i].points), {area.right() - 16, y}, theme::flush_right(style));
        }
    }

    play::Mode mode_;
    std::uint64_t seed_;
    play::Unlocks reached_;
    play::ScoreBook book_;
    std::string stage_;
};

}  // namespace

ScreenPtr hangar_screen(UiContext& context, play::Mode mode) {
    return std::make_unique<HangarScreen>(context, mode);
}

}  // namespace starwake::ui
