#include "launch.hpp"

#include <starwake/ui/screens.hpp>

#include "widgets/widgets.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

namespace starwake::ui {
namespace {

void draw_launch_row(const Canvas& page, Rect row, bool selected, std::string_view word) {
    const Colour colour = selected ? gfx::white : theme::accent;
    gfx::TextStyle style = theme::centred(theme::in(theme::item, colour));
    style.spacing = 4;
    page.outline(row.inset(2), 1, gfx::faded(theme::accent, selected ? 1 : 0.45f));
    const float width = page.text(word, row.centre(), style);
    for (const float x : {20.0f, 30.0f})
        draw_chevron(page, row.centre() + Point{width / 2 + x, 0}, {1, 0}, colour);
}

}  // namespace

std::uint64_t fresh_seed(UiContext& context) {
    const std::uint64_t seed = context.services.random() % play::seed_limit;
    return play::is_daily_seed(seed) ? seed / 10 : seed;
}

ShipId chosen_ship(const UiContext& context, int player) {
    const Content& content = context.services.content_service.catalogue();
    const std::vector<ShipId>& offered = content.campaign.ships;
    const std::string& id = context.settings.ships.at(player);
    return offered[id.empty() ? player % offered.size() : index_of(offered, content.ships.find(id))];
}

std::vector<StageId> campaign_stages(const Content& content) {
    std::vector<StageId> stages = content.campaign.stages;
    std::ranges::copy(content.campaign.secret_stages, std::back_inserter(stages));
    return stages;
}

std::vector<StageId> open_stages(const Content& content, const play::Unlocks& reached) {
    const Campaign& campaign = content.campaign;
    std::vector<bool> taken(content.stages.all.size());
    std::vector<StageId> open;
    for (const StageId id : campaign_stages(content)) {
        if (!taken[id.index] && (open.empty() || reached.contains(content.stages[id].id))) open.push_back(id);
        taken[id.index] = true;
    }
    for (const StageId id : campaign.missions) taken[id.index] = true;
    for (const StageId id : {campaign.classic, campaign.endless, campaign.boss_rush, campaign.caravan}) {
        if (id) taken[id.index] = true;
    }
    for (const StageDef& stage : content.stages.all) {
        if (const StageId id = content.stages.find(stage.id); !taken[id.index]) open.push_back(id);
    }
    return open;
}

bool has_own_ship(const Content& content, StageId stage) {
    return content.stages[stage].ship && std::ranges::count(content.campaign.stages, stage) == 0;
}

sim::Setup chosen_setup(UiContext& context, std::vector<StageId> stages) {
    sim::Setup setup{.stages = std::move(stages),
                     .players = context.settings.players,
                     .difficulty = context.settings.difficulty,
                     .seed = fresh_seed(context)};
    if (!has_own_ship(context.services.content_service.catalogue(), setup.stages.front())) {
        setup.ships = {chosen_ship(context, 0), chosen_ship(context, 1)};
    }
    return setup;
}

ScreenPtr launch(UiContext& context, const sim::Setup& setup) {
    return play_screen(context, context.services.content_service.start(setup));
}

ScreenPtr launch_arcade(UiContext& context) {
    context.services.content_service.finish_loading();
    return launch(context,
                  chosen_setup(context, context.services.content_service.catalogue().campaign.stages));
}

ScreenPtr launch_mission(UiContext& context, StageId mission) {
    return launch(context, {.stages = {mission}, .ships = chosen_setup(context, {mission}).ships});
}

ScreenPtr launch_practice(UiContext& context, sim::Setup setup) {
    setup.players = 1;
    play::RunPtr run = context.services.content_service.start(setup);
    run->mode = play::Mode::practice;
    return play_screen(context, std::move(run));
}

play::TableKey chosen_table(const UiContext& context, std::string course, StageId stage) {
    const ContentService& service = context.services.content_service;
    const Content& content = service.catalogue();
    const ShipId ship = has_own_ship(content, stage) ? content.stages[stage].ship : chosen_ship(context, 0);
    return {std::move(course),
            content.ships[ship].id,
            context.settings.difficulty,
            fmt::format("{}", fmt::join(service.scored_mods(), play::mods_joint)),
            context.settings.has_assists(),
            context.settings.players};
}

MenuItem launch_row(std::string word) {
    return {.paint = [word = std::move(word)](const Canvas& page, Rect row, bool selected) {
        draw_launch_row(page, row, selected, word);
    }};
}

void add_launch(MenuItems& rows, std::string help, const std::function<Transition()>& start) {
    rows.push_back(launch_row(tr("LAUNCH")));
    rows.back().help = std::move(help);
    for (MenuItem& row : rows) {
        if (row.choose || row.on) continue;
        row.choose = start;
        row.verb = tr("Launch");
    }
}

MenuItem ship_item(UiContext& context, std::string label, int player, StageId stage) {
    const Content& content = context.services.content_service.catalogue();
    if (has_own_ship(content, stage)) {
        return {.label = std::move(label),
                .help = tr("This stage has its own ship."),
                .value = name_of(content.ships[content.stages[stage].ship]),
                .enabled = false};
    }
    std::vector<std::string> names;
    for (const ShipId ship : content.campaign.ships) names.push_back(name_of(content.ships[ship]));
    return choice_item(
        std::move(label), "", names, index_of(content.campaign.ships, chosen_ship(context, player)),
        [&context, &content, player](int index) {
            context.settings.ships.at(player) = content.ships[content.campaign.ships[index]].id;
        });
}

MenuItem stage_item(const Content& content, const std::vector<StageId>& open, StageId chosen,
                    std::string& id) {
    std::vector<std::string> names;
    names.reserve(open.size());
    for (const StageId stage : open) names.push_back(name_of(content.stages[stage]));
    return choice_item(tr("Stage"), tr(content.stages[chosen].subtitle), names, index_of(open, chosen),
                       [&content, &id, open](int index) { id = content.stages[open[index]].id; });
}

MenuItem difficulty_item(UiContext& context) {
    const std::array help{tr("Sparse fire, with room to learn."), tr("The game as it is meant to be played."),
                          tr("Denser, faster patterns, for those who know the way."),
                          tr("New shapes of fire, and the highest pay.")};
    std::vector<std::string> names(difficulty_names.size());
    for (std::size_t i = 0; i < names.size(); ++i) names[i] = difficulty_title(static_cast<Difficulty>(i));
    const auto chosen = static_cast<int>(context.settings.difficulty);
    return choice_item(tr("Difficulty"), help.at(chosen), names, chosen, [&context](int index) {
        context.settings.difficulty = static_cast<Difficulty>(index);
    });
}

}  // namespace starwake::ui
