#include "host_plan.hpp"

#include <starwake/net/match/messages.hpp>

#include "menus/launch.hpp"
#include "modes/mode_cards.hpp"

#include <ctime>

namespace starwake::ui {
namespace {

/// Missions are flown alone.
std::vector<ModeCard> modes_for_two(const Content& content) {
    std::vector<ModeCard> cards = mode_cards(content);
    std::erase_if(cards, [](const ModeCard& card) { return card.mode == play::Mode::mission; });
    return cards;
}

/// The guest translates it.
template <typename Definition>
std::string name_to_send(const Definition& definition) {
    const bool unnamed = definition.name.empty() || definition.name == definition.id;
    return net::protocol::fit_name(unnamed ? titled(definition.id) : definition.name);
}

std::string picture_of(const Content& content, ShipId ship) {
    const auto& portraits = content.campaign.portraits;
    const auto found = std::ranges::find(portraits, ship, &ShipPortrait::ship);
    if (found != portraits.end()) return found->picture;
    const auto& frames = content.ships[ship].look.frames;
    return frames.empty() ? "" : frames.front();
}

}  // namespace

HostPlan::HostPlan(UiContext& context, play::RunPtr given, bool keeps_ship)
    : context_(context),
      given_(std::move(given)),
      keeps_ship_(keeps_ship),
      reached_(context.services.saves.unlocks()) {}

const Content& HostPlan::catalogue() const {
    return context_.services.content_service.catalogue();
}

const play::Run* HostPlan::given() const {
    return given_ && given_->mods == context_.services.content_service.active_mods() ? given_.get() : nullptr;
}

/// A mod may take the mode away, and then this is Arcade.
play::Mode HostPlan::mode() const {
    if (given() != nullptr) return given()->mode;
    const std::vector<ModeCard> cards = modes_for_two(catalogue());
    return cards[index_of(cards, mode_, &ModeCard::mode)].mode;
}

sim::Setup HostPlan::setup() const {
    if (const play::Run* run = given()) {
        sim::Setup setup = play::remap_ids(run->timeline.world().setup, run->timeline.content(), catalogue());
        if (!keeps_ship_) setup.ships = {};
        return setup;
    }
    const std::vector<ModeCard> cards = modes_for_two(catalogue());
    sim::Setup setup{.stages = cards[index_of(cards, mode_, &ModeCard::mode)].stages,
                     .players = sim::player_limit,
                     .difficulty = context_.settings.difficulty};
    if (mode() == play::Mode::stage) {
        const std::vector<StageId> open = open_stages(catalogue(), reached_);
        setup.stages = {open[index_of(open, catalogue().stages.find(stage_))]};
    }
    return setup;
}

std::vector<ShipId> HostPlan::ships(const sim::Setup& setup) const {
    if (setup.ships.front()) return {setup.ships.front()};
    const StageId stage = setup.stages.front();
    if (has_own_ship(catalogue(), stage)) return {catalogue().stages[stage].ship};
    return catalogue().campaign.ships;
}

net::GameChoice HostPlan::choice() const {
    const Content& content = catalogue();
    const sim::Setup chosen = setup();
    net::GameChoice choice{.mode = mode(),
                           .difficulty = chosen.difficulty,
                           .mods = context_.services.content_service.active_mods()};
    for (const StageId stage : chosen.stages) choice.stages.push_back(content.stages[stage].id);
    for (const ShipId ship : ships(chosen)) {
        choice.ships.push_back(content.ships[ship].id);
        choice.looks.push_back({name_to_send(content.ships[ship]), picture_of(content, ship)});
    }
    if (choice.mode >= play::Mode::mission)
        choice.stage_name = name_to_send(content.stages[chosen.stages[0]]);
    return choice;
}

play::RunPtr HostPlan::start(const net::Room& room) const {
    context_.services.content_service.finish_loading();
    sim::Setup chosen = setup();
    const std::vector<ShipId> offered = ships(chosen);
    if (chosen.ships.front() || !has_own_ship(catalogue(), chosen.stages.front())) {
        for (int player = 0; player < sim::player_limit; ++player)
            chosen.ships.at(player) = offered[room.seats.at(player).ship % offered.size()];
    }
    const bool seed_chosen = given() != nullptr && given()->seed_chosen;
    if (!seed_chosen)
        chosen.seed =
            mode() == play::Mode::daily ? play::daily_seed(std::time(nullptr)) : fresh_seed(context_);
    play::RunPtr run = context_.services.content_service.start(chosen);
    run->seed_chosen = seed_chosen;
    return run;
}

MenuItem HostPlan::mode_item() {
    const std::vector<ModeCard> cards = modes_for_two(catalogue());
    const int chosen = index_of(cards, mode(), &ModeCard::mode);
    return {.label = tr("Mode"),
            .help = cards[chosen].mode == mode() ? cards[chosen].help : "",
            .value = mode_title(mode()),
            .adjust = [this, cards, chosen](int step) {
                mode_ = cards[wrapped(chosen + step, cards.size())].mode;
                given_.reset();
            }};
}

MenuItems HostPlan::items() {
    if (given() != nullptr) {
        MenuItems rows = choice_facts(choice());
        for (MenuItem& row : rows) row.help = tr("The command line has set this. Another mode frees it.");
        rows.front() = mode_item();
        return rows;
    }
    MenuItems rows{mode_item()};
    if (mode() == play::Mode::stage)
        rows.push_back(
            stage_item(catalogue(), open_stages(catalogue(), reached_), setup().stages.front(), stage_));
    rows.push_back(difficulty_item(context_));
    return rows;
}

MenuItems choice_facts(const net::GameChoice& choice) {
    const std::string help = tr("The host chooses this.");
    MenuItems rows{{.label = tr("Mode"), .help = help, .value = mode_title(choice.mode)}};
    if (!choice.stage_name.empty())
        rows.push_back({.label = tr("Stage"), .help = help, .value = tr(choice.stage_name)});
    rows.push_back({.label = tr("Difficulty"), .help = help, .value = difficulty_title(choice.difficulty)});
    return rows;
}

}  // namespace starwake::ui
