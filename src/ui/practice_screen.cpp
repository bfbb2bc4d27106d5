#include "launch.hpp"
#include "page_screen.hpp"
#include "pages.hpp"
#include "practice_starts.hpp"

namespace starwake::ui {
namespace {

constexpr int most_practice_lives = 9;

MenuItem count_item(std::string label, std::string help, int& count, int most) {
    std::vector<std::string> names{"As usual"};
    for (int i = 1; i <= most; ++i) names.push_back(std::to_string(i));
    return choice_item(std::move(label), std::move(help), names, std::min(count, most),
                       [&count](int index) { count = index; });
}

class PracticeScreen final : public PageScreen {
public:
    explicit PracticeScreen(Shell& shell) : PageScreen(shell, {.title = "Practice"}) {}

    void shown() override { reached_ = records().unlocks(); }

private:
    /// The campaign's first stage, those that were reached, and every stage outside the campaign.
    std::vector<StageId> stages() const {
        const Content& content = catalogue();
        std::vector<StageId> open;
        for (const StageId id : content.campaign.stages) {
            if (open.empty() || reached_.contains(content.stages[id].id)) open.push_back(id);
        }
        for (const StageId id : loose_stages(content)) {
            if (!content.stages[id].endless) open.push_back(id);
        }
        return open;
    }

    StageId stage() const {
        const std::vector<StageId> open = stages();
        return open[index_of(open, catalogue().stages.find(stage_))];
    }

    std::vector<Place> places() const {
        std::vector<Place> open = places_in(catalogue(), catalogue().stages[stage()]);
        const std::string start = open.front().key;
        std::erase_if(
            open, [&](const Place& place) { return place.key != start && !reached_.contains(place.key); });
        return open;
    }

    Transition start() {
        const std::vector<Place> open = places();
        const Place& place = open[index_of(open, place_, &Place::key)];
        sim::Setup setup = chosen_setup(shell_, {stage()});
        setup.players = 1;
        setup.invulnerable = invulnerable_;
        setup.start_clock = place.clock;
        setup.start_phase = place.phase;
        if (power_ > 0) setup.power = std::min(power_, catalogue().rules.max_power);
        if (lives_ > 0) setup.lives = lives_;
        play::RunPtr run = shell_.host.library.start(setup);
        run->mode = play::Mode::practice;
        return push(play_screen(shell_, std::move(run)));
    }

    MenuItems items() override {
        const std::vector<StageId> open_stages = stages();
        const std::vector<Place> open_places = places();
        std::vector<std::string> stage_names, place_names;
        for (const StageId id : open_stages) stage_names.push_back(name_of(catalogue().stages[id]));
        for (const Place& place : open_places) place_names.push_back(place.name);

        MenuItems rows{
            choice_item(
                "Stage", "A stage opens for practice once you have reached it.", stage_names,
                index_of(open_stages, stage()),
                [this, open_stages](int index) { stage_ = catalogue().stages[open_stages[index]].id; }),
            choice_item("Start at", "Every mid-boss and boss phase that you have met is here.", place_names,
                        index_of(open_places, place_, &Place::key),
                        [this, open_places](int index) { place_ = open_places[index].key; }),
            ship_item(shell_, "Ship", 0, stage()),
            difficulty_item(shell_),
            count_item("Power", "The weapon's level at the start.", power_, catalogue().rules.max_power),
            count_item("Lives", "Each loss is shown again in slow motion.", lives_, most_practice_lives),
            toggle_item("Invulnerable", "Fire passes through you, and every hit is counted.", invulnerable_)};
        add_launch(rows, "Hold the rewind button at any time to go back.", [this] { return start(); });
        return rows;
    }

    std::vector<Prompt> prompts() override {
        std::vector<Prompt> list = row_prompts();
        const std::vector<view::Control>& rewind = shell_.controls_for(view::Action::rewind);
        if (!rewind.empty()) list.push_back({rewind.front(), "Rewinds in flight"});
        return list;
    }

    play::Unlocks reached_;
    std::string stage_, place_;
    int power_ = 0, lives_ = 0;  ///< 0 is as usual
    bool invulnerable_ = false;
};

}  // namespace

ScreenPtr practice_screen(Shell& shell) {
    return std::make_unique<PracticeScreen>(shell);
}

}  // namespace starwake::ui
