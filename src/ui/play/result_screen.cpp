#include "menus/launch.hpp"
#include "modes/mode_cards.hpp"
#include "pages.hpp"
#include "result_page.hpp"
#include "session_view.hpp"

#include <fmt/format.h>

namespace starwake::ui {
namespace {

class ResultScreen final : public ResultPage {
public:
    ResultScreen(UiContext& context, SessionView& game)
        : ResultPage(context, game.run(), &game.session()), game_(game) {}

    void shown() override { game_.shows_results = false; }

    Transition update(const FrameInput& frame) override {
        game_.heed_jumps(frame.controls);
        if (game_.running()) return pop();
        for (int player = 0; player < sim::player_limit; ++player) {
            if (wants_initials(player)) return push(initials_screen(player));
        }
        return PageScreen::update(frame);
    }

private:
    /// Each record asks once. Missions are flown many times over, so theirs do not ask.
    bool wants_initials(int player) {
        if (rank_of(player) != 1 || game_.run().mode == play::Mode::mission) return false;
        return game_.scores_asked_about.insert(game_.session().entered_score(player).value().id).second;
    }

    /// Returns the mission after the one that has just been completed, if there is one.
    StageId next_mission() const {
        if (game_.run().mode != play::Mode::mission || game_.world().outcome != sim::Outcome::cleared)
            return {};
        const std::vector<StageId>& missions = catalogue().campaign.missions;
        const StageId flown =
            catalogue().stages.find(game_.content().stages[game_.world().setup.stages.front()].id);
        const auto found = std::ranges::find(missions, flown);
        return missions.end() - found > 1 ? *std::next(found) : StageId{};
    }

    Transition fly_next_mission() {
        context_.services.content_service.finish_loading();
        return replace(launch_mission(context_, next_mission()), 2);
    }

    /// A clear that did not find the secret stage says how to.
    std::string replay_advice() const {
        const bool missed = game_.run().mode == play::Mode::arcade &&
                            game_.world().outcome == sim::Outcome::cleared &&
                            !is_in_secret_stage(game_.run(), catalogue());
        const std::string secret = missed ? secret_condition(catalogue()) : "";
        return secret.empty() ? tr("From the start.") : secret;
    }

    Transition restart() {
        game_.restart();
        return pop();
    }

    Transition retry() {
        game_.retry();
        return pop();
    }

    bool can_review() const {
        return game_.world().outcome == sim::Outcome::game_over && game_.session().last_hit();
    }

    MenuItem continue_item() {
        const auto& players = game_.world().players;
        const int used = std::min(players[0].continues_used, players.at(game_.players() - 1).continues_used);
        return {tr_as("after a game over", "Continue"),
                tr("Fly on from here with a score of 0. Continues left: {0}.",
                   game_.content().rules.continues - used),
                [this] {
                    game_.continue_run();
                    return pop();
                }};
    }

    MenuItems items() override {
        MenuItems rows;
        if (game_.session().can_continue()) rows.push_back(continue_item());
        if (const StageId next = next_mission())
            rows.push_back({tr("Next mission"), tr(catalogue().stages[next].subtitle),
                            [this] { return fly_next_mission(); }});
        rows.push_back({tr("Play again"), replay_advice(), [this] { return restart(); }});
        add_initials_items(rows);
        if (can_review()) {
            rows.push_back({tr("Retry from 5 s earlier"),
                            tr("The run goes on, and its score counts as assisted."),
                            [this] { return retry(); }});
        }
        if (can_review() && !game_.run().editing) {
            rows.push_back({tr("Review the hit"), tr("The last seconds, in slow motion."),
                            [this] { return replace(death_review_screen(context_, game_)); }});
        }
        rows.push_back(
            {tr("Leave"), tr("The run is under Replays on the title screen."), [] { return pop(2); }});
        return rows;
    }

    std::vector<Prompt> prompts() override {
        std::vector<Prompt> list{{MenuAction::confirm, tr("Select")},
                                 {MenuAction::alternate, tr("Play again"), [this] { return restart(); }}};
        if (can_review()) {
            list.push_back({context_.either(input::Scancode::r, input::PadButton::left_shoulder),
                            tr("5 s earlier"), [this] { return retry(); }});
        }
        list.push_back({MenuAction::back, tr("Leave"), [] { return pop(2); }});
        return list;
    }

    SessionView& game_;
};

}  // namespace

ScreenPtr result_screen(UiContext& context, SessionView& game) {
    return std::make_unique<ResultScreen>(context, game);
}

}  // namespace starwake::ui
