#include "menus/launch.hpp"
#include "pages.hpp"
#include "widgets/grid.hpp"
#include "widgets/medals.hpp"
#include "widgets/widgets.hpp"

#include <fmt/format.h>

namespace starwake::ui {
namespace {

class MissionsScreen final : public Screen {
public:
    explicit MissionsScreen(UiContext& context)
        : context_(context), grid_(context), bar_(context), career_(context.services.saves.career()) {
        const auto is_unflown = [&](StageId id) {
            return !career_.stages_cleared.contains(catalogue().stages[id].id);
        };
        grid_.select(index_of(missions(), true, is_unflown));
    }

    void shown() override { career_ = context_.services.saves.career(); }

    Transition update(const FrameInput& frame) override {
        if (missions().empty()) return pop();
        if (Transition transition = bar_.update(prompts(), frame.controls)) return transition;
        if (!grid_.update(count(), frame.controls)) return stay();
        context_.services.content_service.finish_loading();
        return push(launch_mission(context_, selected()));
    }

    void draw(const Canvas& window) override {
        if (missions().empty()) return;
        const Canvas page = view::field_canvas(window);
        const MedalCount medals = count_mission_medals(catalogue(), career_);
        const bool wide = page.bounds().width >= 1100;
        draw_veil(page, 0.72f);
        draw_footer(page, 648);
        draw_heading(page, tr("Missions"), 44);
        page.text(tr("Medals: {0} of {1}", medals.won, medals.offered), {page_middle, 90},
                  theme::centred(theme::in(theme::small, theme::gold)));
        const Rect tiles = wide ? Rect{page_middle - 526, 116, 540, 500} : Rect{24, 110, page_width, 304};
        grid_.draw(page, count(), {tiles, wide ? 4 : 6, wide ? 6 : 4},
                   [&](int index, Rect cell, bool lit) { draw_tile(page, index, cell, lit); });
        if (wide) {
            const Rect picture{tiles.right() + 24, tiles.y, 488, 280};
            draw_cropped(page, "mode_missions", 4.0f / 3, picture);
            page.outline(picture, 1, theme::rule);
            draw_briefing(page, {picture.x, picture.bottom() + 8, picture.width, 212});
        } else {
            draw_briefing(page, {tiles.x, tiles.bottom() + 10, tiles.width, 212});
        }
        bar_.draw(prompts(), page, prompts_position, page_width);
    }

    bool at_rest() const override { return true; }

private:
    const Content& catalogue() const { return context_.services.content_service.catalogue(); }
    const std::vector<StageId>& missions() const { return catalogue().campaign.missions; }
    int count() const { return static_cast<int>(missions().size()); }
    StageId selected() const { return missions()[grid_.selected(count())]; }

    void draw_tile(const Canvas& page, int index, Rect cell, bool lit) const {
        const StageDef& mission = catalogue().stages[missions()[index]];
        const play::Medals won = career_.medals_of(mission.id);
        const bool complete = std::cmp_equal(std::ranges::count(won, true), medal_limit);
        theme::panel(page, cell, lit ? theme::accent : complete ? theme::gold : theme::rule);
        if (lit) {
            page.rect(cell, gfx::faded(theme::accent, 0.2f));
            page.outline(cell, 2, theme::accent);
        }
        page.text(fmt::format("{:02}", index + 1), {cell.centre().x, cell.y + 21},
                  theme::centred(theme::in(theme::item, lit        ? gfx::white
                                                        : complete ? theme::gold
                                                                   : theme::muted)));
        for (std::size_t i = 0; i < mission.medals.size(); ++i) {
            const float place = static_cast<float>(i) - static_cast<float>(mission.medals.size() - 1) / 2;
            draw_medal(page, i, won.at(i), {cell.centre().x + 25 * place, cell.bottom() - 20}, 24);
        }
    }

    void draw_briefing(const Canvas& page, Rect area) const {
        const StageDef& mission = catalogue().stages[selected()];
        const Rect inner = area.inset(16);
        theme::panel(page, area);
        const MenuItem ship = ship_item(context_, "", 0, selected());
        const float used = page.text_within(ship.value, {inner.right(), inner.y + 12}, 140,
                                            theme::flush_right(theme::in(theme::small, theme::muted)));
        draw_fitted(page, name_of(mission), {inner.x, inner.y + 12}, inner.width - used - 16,
                    theme::in(theme::item, theme::accent));
        const Rect words{inner.x, inner.y + 30, inner.width, 48};
        page.paragraph_within(tr(mission.subtitle), words, theme::small);
        draw_medal_goals(page, mission, career_.medals_of(mission.id),
                         {inner.x, inner.y + 86, inner.width, 96});
    }

    std::vector<Prompt> prompts() {
        const auto change_ship = [this] {
            const MenuItem ship = ship_item(context_, "", 0, selected());
            context_.sound(ship.enabled ? "menu_move" : "menu_refuse");
            if (ship.enabled) ship.adjust(1);
        };
        return {{MenuAction::confirm, tr("Launch")},
                {MenuAction::alternate, tr("Change ship"), staying(change_ship)},
                back_prompt_for(context_)};
    }

    UiContext& context_;
    Grid grid_;
    PromptBar bar_;
    play::Career career_;
};

}  // namespace

ScreenPtr missions_screen(UiContext& context) {
    return std::make_unique<MissionsScreen>(context);
}

}  // namespace starwake::ui
