#include "menus/launch.hpp"
#include "mode_cards.hpp"
#include "pages.hpp"
#include "widgets/grid.hpp"
#include "widgets/medals.hpp"

#include <fmt/format.h>

#include <ctime>

#include <starwake/language/tr.hpp>

namespace starwake::ui {
namespace {

class ModesScreen final : public Screen {
public:
    explicit ModesScreen(UiContext& context) : context_(context), grid_(context), bar_(context) {
        context.services.content_service.finish_loading();
    }

    void shown() override {
        book_ = context_.services.saves.scores();
        career_ = context_.services.saves.career();
    }

    Transition update(const FrameInput& frame) override {
        if (Transition transition = bar_.update(prompts(), frame.controls)) return transition;
        const std::vector<ModeCard> cards = mode_cards(catalogue());
        const auto count = static_cast<int>(cards.size());
        if (!grid_.update(count, frame.controls)) return stay();
        const play::Mode mode = cards[grid_.selected(count)].mode;
        return push(mode == play::Mode::mission ? missions_screen(context_) : hangar_screen(context_, mode));
    }

    void draw(const Canvas& window) override {
        const Canvas page = view::field_canvas(window);
        const std::vector<ModeCard> cards = mode_cards(catalogue());
        const auto count = static_cast<int>(cards.size());
        draw_veil(page, 0.72f);
        draw_footer(page, 648);
        draw_heading(page, tr("Modes"), 44);
        grid_.draw(page, count, layout_for(page), [&](int index, Rect cell, bool selected) {
            draw_mode_card(page, cell, cards[index], note_on(cards[index]), selected);
        });
        const ModeCard& card = cards[grid_.selected(count)];
        page.text_within(card.help, {page_middle, 590}, page.bounds().width - 24,
                         theme::centred(theme::small));
        if (card.mode == play::Mode::arcade) {
            page.paragraph_within(secret_condition(catalogue()),
                                  {page_middle - page_width / 2, 602, page_width, 48},
                                  theme::centred(theme::in(theme::small, theme::gold)));
        }
        bar_.draw(prompts(), page, prompts_position, page_width);
    }

    bool at_rest() const override { return true; }

private:
    const Content& catalogue() const { return context_.services.content_service.catalogue(); }

    static Grid::Layout layout_for(const Canvas& page) {
        const float width = std::min(page.bounds().width - 48, 1160.0f);
        if (width < 860) return {{page_middle - page_width / 2, 88, page_width, 480}, 2, 4, 10};
        return {Rect::around({page_middle, 328}, {width, std::min(456.0f, width * 0.42f)}), 4, 2, 16};
    }

    /// Returns the medals won, or the best score with the ship and the difficulty that are chosen.
    std::string note_on(const ModeCard& card) const {
        if (card.mode == play::Mode::mission) {
            const MedalCount medals = count_mission_medals(catalogue(), career_);
            return fmt::format("{} / {}", medals.won, medals.offered);
        }
        if (card.stages.empty()) return "";
        const std::uint64_t today = play::daily_seed(std::time(nullptr));
        const std::vector<play::Score> table =
            book_.table(chosen_table(context_, play::course_name(card.mode, "", today), card.stages.front()));
        if (!table.empty()) return theme::grouped(table.front().points);
        return card.mode == play::Mode::daily ? daily_date_text(today) : "";
    }

    std::vector<Prompt> prompts() { return {{MenuAction::confirm, tr("Select")}, back_prompt_for(context_)}; }

    UiContext& context_;
    Grid grid_;
    PromptBar bar_;
    play::ScoreBook book_;
    play::Career career_;
};

}  // namespace

ScreenPtr modes_screen(UiContext& context) {
    return std::make_unique<ModesScreen>(context);
}

}  // namespace starwake::ui
