#include "result_page.hpp"

#include <starwake/sim/queries.hpp>

#include "pages.hpp"
#include "replay/run_labels.hpp"
#include "result_sheet.hpp"

namespace starwake::ui {
namespace {

constexpr float score_height = 120;

std::string victory_title(play::Mode mode) {
    if (mode == play::Mode::arcade) return tr("Campaign clear");
    return mode == play::Mode::mission ? tr("Mission complete") : tr("Stage clear");
}

PageLayout result_layout(const play::Run& run) {
    const bool cleared = run.timeline.world().outcome == sim::Outcome::cleared;
    return {.title = cleared ? victory_title(run.mode) : tr("Game over"),
            .trim = cleared ? theme::gold : theme::hostile,
            .header_height = score_height + result_sheet_height(run) + 6,
            .row = 32};
}

}  // namespace

ResultPage::ResultPage(UiContext& context, const play::Run& run, play::Session* session)
    : PageScreen(context, result_layout(run)), run_(run), session_(session) {
    // Both are ranked once both are in the table, so that one player's score can push the other's down.
    const play::ScoreBook book = saves().scores();
    for (int player = 0; session != nullptr && player < sim::player_limit; ++player) {
        if (const auto& score = session->entered_score(player)) ranks_.at(player) = book.rank(*score);
    }
    if (rank_of(0) == 1 || rank_of(1) == 1) context.sound("high_score");
}

std::string ResultPage::title_of(int player) const {
    return players() == 1 ? tr("SCORE") : tr("PLAYER {0}", player + 1);
}

ScreenPtr ResultPage::initials_screen(int player) {
    const play::Score& score = session_->entered_score(player).value();
    const std::string title =
        shares_machine() ? tr("Initials of player {0}", player + 1) : tr("Your initials");
    const std::string points = theme::grouped(score.points);
    const std::string help = rank_of(player) == 1 ? tr("Your score of {0} is a new record.", points)
                                                  : tr("You scored {0}.", points);
    return text_entry_screen(
        context_, {title, help, initials_alphabet, score.initials, [this, player](const std::string& text) {
                       session_->sign_score(player, text);
                       if (player == session_->own_player().value_or(0)) context_.settings.initials = text;
                   }});
}

void ResultPage::add_initials_items(MenuItems& rows) {
    for (int player = 0; player < sim::player_limit; ++player) {
        if (rank_of(player) == 0 || !session_->entered_score(player)) continue;
        rows.push_back({shares_machine() ? tr("Initials of player {0}", player + 1) : tr("Enter initials"),
                        tr("The score is saved as {0}.", session_->entered_score(player).value().initials),
                        [this, player] { return push(initials_screen(player)); }});
    }
}

std::string ResultPage::verdict(int player) const {
    const int rank = rank_of(player);
    if (run_.taken_over) return tr("TAKEN OVER: NO SCORE");
    if (run_.is_practice()) return tr("HITS TAKEN: {0}", world().players.at(player).hits);
    if (rank == 0) return "";
    if (rank == 1) return run_.assisted ? tr("NEW RECORD, ASSISTED") : tr("NEW RECORD");
    return run_.assisted ? tr_as("place in a score table", "RANK {0}, ASSISTED", rank)
                         : tr_as("place in a score table", "RANK {0}", rank);
}

void ResultPage::draw_header(const Canvas& page, Rect area) {
    const float column = area.width / static_cast<float>(players());
    theme::panel(page, area, layout_.trim);
    for (int player = 0; player < players(); ++player) {
        const float x = area.x + column * (static_cast<float>(player) + 0.5f);
        gfx::TextStyle digits = theme::centred(theme::in(theme::heading, theme::players.at(player)));
        digits.size = players() == 1 ? 48 : 24;
        const std::string rank = verdict(player);
        draw_fitted(page, rank.empty() ? title_of(player) : rank, {x, area.y + 22}, column,
                    theme::centred(theme::in(theme::label, rank.empty() ? theme::muted : theme::gold)));
        draw_fitted(page, theme::grouped(world().players.at(player).score), {x, area.y + 58}, column, digits);
    }
    theme::divider(page, {page_middle, area.y + 114}, area.width - 32);
    draw_result_sheet(page, {area.x + 20, area.y + score_height, area.width - 40, area.height - score_height},
                      run_, session_ != nullptr ? &session_->logbook() : nullptr);
    const std::string where =
        run_.is_endless() ? tr("Sector {0}  ·  Seed {1}", world().stage.number + 1, world().setup.seed)
                          : name_of(sim::stage_of(world(), run_.timeline.content()));
    const std::vector<std::string> parts{where, difficulty_title(world().setup.difficulty),
                                         clock_text(world().tick)};
    draw_fitted(page, dotted(parts), {page_middle, area.y + 96}, area.width - 16,
                theme::centred(theme::in(theme::small, theme::muted)));
}

}  // namespace starwake::ui
