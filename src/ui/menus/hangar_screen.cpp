#include "launch.hpp"
#include "pages.hpp"
#include "widgets/page_screen.hpp"
#include "widgets/ship_card.hpp"

#include <fmt/format.h>

namespace starwake::ui {
namespace {

struct ModeChoice {
    std::string name;
    std::string help;
    play::Mode mode;
    std::vector<StageId> stages;
};

std::vector<ModeChoice> mode_choices(const Content& content) {
    const Campaign& campaign = content.campaign;
    std::vector<ModeChoice> choices{{"Arcade", "The whole campaign, from the first stage to the last.",
                                     play::Mode::arcade, campaign.stages}};
    if (campaign.classic) {
        choices.push_back(
            {"Classic", "One life, no bombs, and no end.", play::Mode::classic, {campaign.classic}});
    }
    if (campaign.endless) {
        choices.push_back({"Endless",
                           "Ever harder waves and terrain, built from a seed.",
                           play::Mode::endless,
                           {campaign.endless}});
    }
    for (const StageId id : loose_stages(content)) {
        if (id == campaign.classic || id == campaign.endless) continue;
        const StageDef& stage = content.stages[id];
        choices.push_back({name_of(stage),
                           stage.subtitle.empty() ? "A single stage." : stage.subtitle,
                           play::Mode::stage,
                           {id}});
    }
    return choices;
}

class HangarScreen final : public PageScreen {
public:
    explicit HangarScreen(UiContext& context)
        : PageScreen(context, {.title = "Ships and modes", .header_height = 200}),
          seed_(fresh_seed(context)) {
        context.services.content_service.finish_loading();
    }

private:
    static constexpr std::string_view second_ship = "Second ship";

    ModeChoice mode_choice() const {
        const std::vector<ModeChoice> choices = mode_choices(catalogue());
        return choices[static_cast<std::size_t>(choice_index_) % choices.size()];
    }

    Transition start() {
        const ModeChoice chosen = mode_choice();
        sim::Setup setup = chosen_setup(context_, chosen.stages);
        if (chosen.mode == play::Mode::endless) setup.seed = seed_;
        return replace(launch(context_, setup));
    }

    MenuItem seed_item() {
        if (mode_choice().mode != play::Mode::endless)
            return {
                .label = "Seed", .help = "Only Endless takes a seed.", .value = "Random", .enabled = false};
        const std::string digits = fmt::format("{:0{}}", seed_, play::seed_digits);
        return {"Seed", "The same seed builds the same run for everyone. Select it to enter a friend's.",
                [this, digits] {
                    return push(text_entry_screen(
                        context_, {"Seed", "Zeros at the front do not count.", "0123456789", digits,
                                   [this](const std::string& text) { seed_ = std::stoull(text); }}));
                },
                digits};
    }

    MenuItems items() override {
        const ModeChoice chosen = mode_choice();
        std::vector<std::string> names;
        for (const ModeChoice& each : mode_choices(catalogue())) names.push_back(each.name);

        MenuItems rows{choice_item("Mode", chosen.help, names, choice_index_ % static_cast<int>(names.size()),
                                   [this](int index) { choice_index_ = index; })};
        rows.push_back(ship_item(context_, "Ship", 0, chosen.stages.front()));
        rows.push_back(difficulty_item(context_));
        rows.push_back(choice_item("Players", "A second player can also join in mid-run, by pressing fire.",
                                   {"One", "Two"}, context_.settings.players - 1,
                                   [this](int index) { context_.settings.players = index + 1; }));
        rows.push_back(ship_item(context_, std::string{second_ship}, 1, chosen.stages.front()));
        rows.push_back(seed_item());
        add_launch(rows, chosen.help, [this] { return start(); });
        return rows;
    }

    void draw_header(const Canvas& page, Rect area) override {
        const Content& content = catalogue();
        const MenuItems rows = items();
        const StageId stage = mode_choice().stages.front();
        const ShipId ship =
            has_own_ship(content, stage)
                ? content.stages[stage].ship
                : chosen_ship(context_, rows[menu_.selected(rows.size())].label == second_ship ? 1 : 0);
        draw_ship_card(page, area, content, content.ships[ship], context_.time);
    }

    int choice_index_ = 0;
    std::uint64_t seed_;
};

}  // namespace

ScreenPtr hangar_screen(UiContext& context) {
    return std::make_unique<HangarScreen>(context);
}

}  // namespace starwake::ui
