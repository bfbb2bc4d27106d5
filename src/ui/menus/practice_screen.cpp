#include "launch.hpp"
#include "pages.hpp"
#include "practice_starts.hpp"
#include "widgets/page_screen.hpp"

namespace starwake::ui {
namespace {

constexpr int most_practice_lives = 9;

MenuItem count_item(std::string label, std::string help, int& count, int most) {
    std::vector<std::string> names{tr("As usual")};
    for (int i = 1; i <= most; ++i) names.push_back(std::to_string(i));
    return choice_item(std::move(label), std::move(help), names, std::min(count, most),
                       [&count](int index) { count = index; });
}

class PracticeScreen final : public PageScreen {
public:
    explicit PracticeScreen(UiContext& context) : PageScreen(context, {.title = tr("Practice")}) {
        context.services.content_service.finish_loading();
    }

    void shown() override { reached_ = saves().unlocks(); }

private:
    std::vector<StageId> stages() const {
        const Campaign& campaign = catalogue().campaign;
        std::vector<StageId> open = open_stages(catalogue(), reached_);
        for (const StageId id : {campaign.boss_rush, campaign.caravan, campaign.classic}) {
            if (id && std::ranges::count(open, id) == 0) open.push_back(id);
        }
        const auto is_endless = [&](StageId id) { return catalogue().stages[id].endless != nullptr; };
        open.erase(std::remove_if(open.begin() + 1, open.end(), is_endless), open.end());
        return open;
    }

    StageId stage() const {
        const std::vector<StageId> open = stages();
        return open[index_of(open, catalogue().stages.find(stage_))];
    }

    std::vector<PracticeStart> starts() const {
        std::vector<PracticeStart> open = practice_starts_in(catalogue(), catalogue().stages[stage()]);
        const std::string beginning = open.front().key;
        std::erase_if(open, [&](const PracticeStart& start) {
            return start.key != beginning && !play::is_open(reached_, start.key);
        });
        return open;
    }

    Transition start_practice() {
        const std::vector<PracticeStart> open = starts();
        const PracticeStart& start = open[index_of(open, start_key_, &PracticeStart::key)];
        sim::Setup setup = chosen_setup(context_, {stage()});
        setup.invulnerable = invulnerable_;
        setup.start_clock = start.clock;
        setup.start_phase = start.phase;
        if (power_ > 0) setup.power = std::min(power_, catalogue().rules.max_power);
        if (lives_ > 0) setup.lives = lives_;
        return push(launch_practice(context_, setup));
    }

    MenuItems items() override {
        const std::vector<StageId> offered = stages();
        const std::vector<PracticeStart> open_starts = starts();
        std::vector<std::string> stage_names, start_names;
        for (const StageId id : offered) stage_names.push_back(name_of(catalogue().stages[id]));
        for (const PracticeStart& start : open_starts) start_names.push_back(start.name);

        MenuItems rows{
            choice_item(tr("Stage"), tr("A stage opens for practice once you have reached it."), stage_names,
                        index_of(offered, stage()),
                        [this, offered](int index) { stage_ = catalogue().stages[offered[index]].id; }),
            choice_item(tr("Start at"), tr("Every mid-boss and boss phase that you have met is here."),
                        start_names, index_of(open_starts, start_key_, &PracticeStart::key),
                        [this, open_starts](int index) { start_key_ = open_starts[index].key; }),
            ship_item(context_, tr("Ship"), 0, stage()),
            difficulty_item(context_),
            count_item(tr("Power"), tr("The weapon's level at the start."), power_,
                       catalogue().rules.max_power),
            count_item(tr("Lives"), tr("Each loss is shown again in slow motion."), lives_,
                       most_practice_lives),
            toggle_item(tr("Invulnerable"), tr("Fire passes through you, and every hit is counted."),
                        invulnerable_)};
        add_launch(rows, tr("Hold the rewind button at any time to go back."),
                   [this] { return start_practice(); });
        return rows;
    }

    std::vector<Prompt> prompts() override {
        std::vector<Prompt> list = row_prompts();
        const std::vector<input::Control>& rewind = context_.controls_for(input::Action::rewind);
        if (!rewind.empty()) list.push_back({rewind.front(), tr("Rewinds in flight")});
        return list;
    }

    play::Unlocks reached_;
    std::string stage_, start_key_;
    int power_ = 0, lives_ = 0;  ///< A value of 0 leaves the usual one.
    bool invulnerable_ = false;
};

}  // namespace

ScreenPtr practice_screen(UiContext& context) {
    return std::make_unique<PracticeScreen>(context);
}

}  // namespace starwake::ui
