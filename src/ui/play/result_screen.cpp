#include <starwake/sim/queries.hpp>

#include "menus/launch.hpp"
#include "modes/mode_cards.hpp"
#include "pages.hpp"
#include "replay/run_labels.hpp"
#include "result_sheet.hpp"
#include "widgets/page_screen.hpp"

#include <fmt/format.h>

namespace starwake::ui {
namespace {

constexpr float score_height = 120;

std::string victory_title(play::Mode mode) {
    if (mode == play::Mode::arcade) return tr("Campaign clear");
    return mode == play::Mode::mission ? tr("Mission complete") : tr("Stage clear");
}

PageLayout result_layout(const SessionView& game) {
    const bool cleared = game.world().outcome == sim::Outcome::cleared;
    return {.title = cleared ? victory_title(game.run().mode) : tr("Game over"),
            .trim = cleared ? theme::gold : theme::hostile,
            .header_height = score_height + result_sheet_height(game) + 6,
            .row = 32};
}

class ResultScreen final : public PageScreen {
public:
    ResultScreen(UiContext& context, SessionView& game)
        : PageScreen(context, result_layout(game)), game_(game) {
        // Both are ranked once both are in the table, so that one player's score can push the other's down.
        const play::ScoreBook book = saves().scores();
        for (int player = 0; player < sim::player_limit; ++player) {
            if (const auto& score = game.session().entered_score(player))
                ranks_.at(player) = book.rank(*score);
        }
        if (rank_of(0) == 1 || rank_of(1) == 1) context.sound("high_score");
    }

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
    int rank_of(int player) const { return ranks_.at(player); }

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

    ScreenPtr initials_screen(int player) {
        const play::Score& score = game_.session().entered_score(player).value();
        const std::string title =
            game_.players() == 1 ? tr("Your initials") : tr("Initials of player {0}", player + 1);
        const std::string points = theme::grouped(score.points);
        const std::string help = rank_of(player) == 1 ? tr("Your score of {0} is a new record.", points)
                                                      : tr("You scored {0}.", points);
        return text_entry_screen(context_, {title, help, "ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789-",
                                            score.initials, [this, player](const std::string& text) {
                                                game_.session().sign_score(player, text);
                                                if (player == 0) context_.settings.initials = text;
                                            }});
    }

    MenuItem initials_item(int player) {
        return {game_.players() == 1 ? tr("Enter initials") : tr("Initials of player {0}", player + 1),
                tr("The score is saved as {0}.", game_.session().entered_score(player).value().initials),
                [this, player] { return push(initials_screen(player)); }};
    }

    MenuItems items() override {
        MenuItems rows;
        if (game_.session().can_continue()) rows.push_back(continue_item());
        if (const StageId next = next_mission())
            rows.push_back({tr("Next mission"), tr(catalogue().stages[next].subtitle),
                            [this] { return fly_next_mission(); }});
        rows.push_back({tr("Play again"), replay_advice(), [this] { return restart(); }});
        for (int player = 0; player < sim::player_limit; ++player) {
            if (rank_of(player) > 0) rows.push_back(initials_item(player));
        }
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

    std::string verdict(int player) const {
        const play::Run& run = game_.run();
        const int rank = rank_of(player);
        if (run.taken_over) return tr("TAKEN OVER: NO SCORE");
        if (run.is_practice()) return tr("HITS TAKEN: {0}", game_.world().players.at(player).hits);
        if (rank == 0) return "";
        if (rank == 1) return run.assisted ? tr("NEW RECORD, ASSISTED") : tr("NEW RECORD");
        return run.assisted ? tr_as("place in a score table", "RANK {0}, ASSISTED", rank)
                            : tr_as("place in a score table", "RANK {0}", rank);
    }

    void draw_header(const Canvas& page, Rect area) override {
        const sim::World& world = game_.world();
        const int players = game_.players();
        const float column = area.width / static_cast<float>(players);
        theme::panel(page, area, layout_.trim);
        for (int player = 0; player < players; ++player) {
            const float x = area.x + column * (static_cast<float>(player) + 0.5f);
            gfx::TextStyle digits = theme::centred(theme::in(theme::heading, theme::players.at(player)));
            digits.size = players == 1 ? 48 : 24;
            const std::string label = players == 1 ? tr("SCORE") : tr("PLAYER {0}", player + 1);
            const std::string rank = verdict(player);
            draw_fitted(page, rank.empty() ? label : rank, {x, area.y + 22}, column,
                        theme::centred(theme::in(theme::label, rank.empty() ? theme::muted : theme::gold)));
            draw_fitted(page, theme::grouped(world.players.at(player).score), {x, area.y + 58}, column,
                        digits);
        }
        theme::divider(page, {page_middle, area.y + 114}, area.width - 32);
        draw_result_sheet(
            page, {area.x + 20, area.y + score_height, area.width - 40, area.height - score_height}, game_);
        const std::string where =
            game_.run().is_endless() ? tr("Sector {0}  ·  Seed {1}", world.stage.number + 1, world.setup.seed)
                                     : name_of(sim::stage_of(world, game_.content()));
        const std::vector<std::string> parts{where, difficulty_title(world.setup.difficulty),
                                             clock_text(world.tick)};
        draw_fitted(page, dotted(parts), {page_middle, area.y + 96}, area.width - 16,
                    theme::centred(theme::in(theme::small, theme::muted)));
    }

    SessionView& game_;
    std::array<int, sim::player_limit> ranks_{};  ///< A player who made no table has 0.
};

}  // namespace

ScreenPtr result_screen(UiContext& context, SessionView& game) {
    return std::make_unique<ResultScreen>(context, game);
}

}  // namespace starwake::ui
