#include "menus/launch.hpp"
#include "pages.hpp"
#include "widgets/page_screen.hpp"

namespace starwake::ui {
namespace {

void draw_bests_row(const Canvas& page, Rect row, const std::array<std::string, 3>& columns,
                    const gfx::TextStyle& style) {
    const float y = row.centre().y;
    draw_fitted(page, columns[0], {row.x + 20, y}, 196, style);
    draw_fitted(page, columns[1], {row.right() - 172, y}, 144, theme::flush_right(style));
    draw_fitted(page, columns[2], {row.right() - 20, y}, 144, theme::flush_right(style));
}

class BestsScreen final : public PageScreen {
public:
    explicit BestsScreen(UiContext& context)
        : PageScreen(context, {.title = tr("Stage bests"), .trim = theme::gold, .width = page_width}),
          career_(saves().career()),
          reached_(saves().unlocks()) {}

private:
    std::string best_in(play::Mode mode, StageId stage) const {
        const std::string& id = catalogue().stages[stage].id;
        const auto found =
            career_.bests.find({chosen_table(context_, play::course_name(mode, id), stage), id});
        return found == career_.bests.end() ? "-" : theme::grouped(found->second.points);
    }

    MenuItem stage_item(StageId stage) {
        const bool open =
            stage == catalogue().campaign.stages.front() || reached_.contains(catalogue().stages[stage].id);
        const std::array<std::string, 3> columns{open ? name_of(catalogue().stages[stage]) : "? ? ?",
                                                 best_in(play::Mode::arcade, stage),
                                                 best_in(play::Mode::stage, stage)};
        return {.help = open ? tr("A best is set by clearing the stage with no continue in it.")
                             : tr("You have not reached this stage yet."),
                .choose = [this, stage] { return push(launch(context_, chosen_setup(context_, {stage}))); },
                .enabled = open,
                .verb = tr("Fly it alone"),
                .paint =
                    [columns, open](const Canvas& page, Rect row, bool selected) {
                        draw_bests_row(page, row, columns,
                                       theme::in(theme::body, selected ? gfx::white
                                                              : open   ? theme::text
                                                                       : theme::disabled));
                    }};
    }

    MenuItems items() override {
        MenuItems rows{ship_item(context_, tr("Ship"), 0, catalogue().campaign.stages.front()),
                       difficulty_item(context_)};
        rows.push_back(
            {.enabled = false, .paint = [](const Canvas& page, Rect row, bool /*selected*/) {
                 page.rect({row.x, row.y, row.width, 1}, theme::rule);
                 draw_bests_row(page, row, {tr("STAGE"), tr("IN ARCADE"), tr("ALONE")}, theme::label);
             }});
        for (const StageId stage : campaign_stages(catalogue())) rows.push_back(stage_item(stage));
        return rows;
    }

    play::Career career_;
    play::Unlocks reached_;
};

}  // namespace

ScreenPtr bests_screen(UiContext& context) {
    return std::make_unique<BestsScreen>(context);
}

}  // namespace starwake::ui
