#pragma once

#include <starwake/play/session.hpp>

#include "widgets/page_screen.hpp"

namespace starwake::ui {

inline constexpr const char* initials_alphabet = "ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789-";

/// A page that is headed by the scores and figures of a run that has ended.
class ResultPage : public PageScreen {
protected:
    /// Both must outlive the page. A spectator has no session.
    ResultPage(UiContext& context, const play::Run& run, play::Session* session);

    /// Returns the word over a player's score.
    virtual std::string title_of(int player) const;

    const sim::World& world() const { return run_.timeline.world(); }
    /// A player who made no table has 0.
    int rank_of(int player) const { return ranks_.at(player); }
    /// The player has a rank.
    ScreenPtr initials_screen(int player);
    void add_initials_items(MenuItems& rows);

    const play::Run& run_;

private:
    bool shares_machine() const { return players() > 1 && !session_->own_player(); }
    int players() const { return play::players_in(world()); }
    std::string verdict(int player) const;
    void draw_header(const Canvas& page, Rect area) override;

    play::Session* session_;
    std::array<int, sim::player_limit> ranks_{};
};

}  // namespace starwake::ui
