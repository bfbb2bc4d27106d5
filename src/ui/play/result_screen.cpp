#include <starwake/sim/queries.hpp>

#include "pages.hpp"
#include "replay/run_labels.hpp"
#include "session_view.hpp"
#include "widgets/page_screen.hpp"

#include <fmt/format.h>

namespace starwake::ui {
namespace {

PageLayout result_layout(const SessionView& game) {
    const bool cleared = game.world().outcome == sim::Outcome::cleared;
    const char* victory = game.run().mode == play::Mode::arcade ? "Mission complete" : "Stage clear";
    return {.title = cleared ? victory : "Game over",
            .trim = cleared ? theme::gold : theme::hostile,
            .width = 440,
            .header_height = 152};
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
        return game_.running() ? pop() : PageScreen::update(frame);
    }

private:
    int rank_of(int player) const { return ranks_.at(player); }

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
        return {"Continue",
                fmt::format("Fly on from here with a score of 0. Continues left: {}.",
                            game_.content().rules.continues - used),
                [this] {
                    game_.continue_run();
                    return pop();
                }};
    }

    MenuItem initials_item(int player) {
        const play::Score& score = game_.session().entered_score(player).value();
        const bool alone = game_.players() == 1;
        return {alone ? "Enter initials" : fmt::format("Initials of player {}", player + 1),
                fmt::format("The score is saved as {}.", score.initials), [this, player, &score] {
                    return push(text_entry_screen(context_,
                                                  {"Your initials", theme::grouped(score.points) + " points",
                                                   "ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789-", score.initials,
                                                   [this, player](const std::string& text) {
                                                       game_.session().sign_score(player, text);
                                                       if (player == 0) context_.settings.initials = text;
                                                   }}));
                }};
    }

    MenuItems items() override {
        MenuItems rows;
        if (game_.session().can_continue()) rows.push_back(continue_item());
        rows.push_back({"Play again", "From the start.", [this] { return restart(); }});
        for (int player = 0; player < sim::player_limit; ++player) {
            if (rank_of(player) > 0) rows.push_back(initials_item(player));
        }
        if (can_review()) {
            rows.push_back({"Retry from 5 s earlier", "The run goes on, and its score counts as assisted.",
                            [this] { return retry(); }});
        }
        if (can_review() && !game_.run().editing) {
            rows.push_back({"Review the hit", "The last seconds, in slow motion.",
                            [this] { return replace(death_review_screen(context_, game_)); }});
        }
        rows.push_back({"Leave", "The run is under Replays on the title screen.", [] { return pop(2); }});
        return rows;
    }

    std::vector<Prompt> prompts() override {
        std::vector<Prompt> list{{MenuAction::confirm, "Select"},
                                 {MenuAction::alternate, "Play again", [this] { return restart(); }}};
        if (can_review()) {
            list.push_back({context_.either(input::Scancode::r, input::PadButton::left_shoulder),
                            "5 s earlier", [this] { return retry(); }});
        }
        list.push_back({MenuAction::back, "Leave", [] { return pop(2); }});
        return list;
    }

    std::string verdict(int player) const {
        const play::Run& run = game_.run();
        const int rank = rank_of(player);
        if (run.taken_over) return "TAKEN OVER: NO SCORE";
        if (run.is_practice()) return fmt::format("HITS TAKEN: {}", game_.world().players.at(player).hits);
        if (rank == 0) return "";
        return (rank == 1 ? "NEW RECORD" : fmt::format("RANK {}", rank)) + (run.assisted ? ", ASSISTED" : "");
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
            page.text(players == 1 ? "SCORE" : fmt::format("PLAYER {}", player + 1), {x, area.y + 22},
                      theme::centred(theme::label));
            draw_fitted(page, theme::grouped(world.players.at(player).score), {x, area.y + 58}, column,
                        digits);
            draw_fitted(page, verdict(player), {x, area.y + 94}, column,
                        theme::centred(theme::in(theme::label, theme::gold)));
        }
        theme::divider(page, {page_middle, area.y + 112}, area.width - 32);
        const std::string where =
            game_.run().mode == play::Mode::endless
                ? fmt::format("Sector {}  ·  Seed {}", world.stage.number + 1, world.setup.seed)
                : name_of(sim::stage_of(world, game_.content()));
        std::vector<std::string> parts{where, difficulty_title(world.setup.difficulty),
                                       clock_text(world.tick)};
        if (const int used = play::continues_used(world); used > 0) parts.push_back(continues_text(used));
        draw_fitted(page, dotted(parts), {page_middle, area.y + 132}, area.width - 16,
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
