// The pause and the result of an online run.

#include <starwake/sim/queries.hpp>

#include "link_widgets.hpp"
#include "online_pages.hpp"
#include "pages.hpp"
#include "play/result_page.hpp"
#include "seat_cards.hpp"

namespace starwake::ui {
namespace {

using net::MatchPhase;

class OnlinePauseScreen final : public PageScreen {
public:
    OnlinePauseScreen(UiContext& context, OnlineGame& game)
        : PageScreen(context, {.width = 480, .header_height = 116, .row = 36}),
          game_(game),
          match_(game.match()) {
        const std::optional<net::Pause>& pause = game.room().pause;
        if (match_.player() && (!pause || pause->player != match_.player())) guard_.raise();
    }

    Transition update(const FrameInput& frame) override {
        if (guard_.is_up(frame)) return stay();
        return frame.controls.has(MenuAction::pause) ? resume() : PageScreen::update(frame);
    }

    void draw(const Canvas& window) override {
        layout_.title = !match_.player() ? tr("Watching") : is_cut_off() ? tr("Waiting") : tr("Paused");
        layout_.trim = is_cut_off() ? theme::fire : theme::accent;
        PageScreen::draw(window);
    }

private:
    bool is_cut_off() const { return game_.awaits_lost_guest() || match_.phase() == MatchPhase::connecting; }
    bool can_resume() const { return !match_.player() || !is_cut_off(); }

    /// The flight screen closes a player's menu, once the host has ended the pause.
    Transition resume() {
        if (!match_.player()) return pop();
        if (!can_resume()) return stay();
        match_.refuse_restart();
        match_.resume();
        return stay();
    }

    void add_host_items(MenuItems& rows, net::HostMatch& host) {
        const bool silent = host.phase() == MatchPhase::waiting || host.silence() > std::chrono::seconds{1};
        if (silent && !game_.room().host_flies_alone) {
            rows.push_back(
                {tr("Fly on alone"),
                 tr("Or wait here. {0}'s ship is safe meanwhile, and they can come back at any time.",
                    game_.name_of(net::guest_player)),
                 staying([&host] {
                     host.fly_alone();
                     host.resume();
                 })});
        }
        for (const net::JoinRequest& request : game_.host_link()->status().requests) {
            rows.push_back({tr("{0} asks to join", request.name), "",
                            [this, request] { return push(consent_screen(context_, game_, request)); }});
        }
        rows.push_back(invite_item(context_, game_));
    }

    MenuItems items() override {
        MenuItems rows;
        if (can_resume()) rows.push_back({tr("Resume"), "", [this] { return resume(); }});
        if (net::HostMatch* host = game_.host()) add_host_items(rows, *host);
        if (game_.art_state() != ArtReceipt::State::in_use) add_art_item(rows, game_);
        rows.push_back(link_item(tr("Options"), "", context_, options_screen));
        add_restart_items(rows, context_, game_, tr("Restart"));
        add_exit_items(rows, context_, game_);
        return rows;
    }

    std::vector<Prompt> prompts() override {
        std::vector<Prompt> list{{MenuAction::confirm, tr("Select")}};
        if (can_resume()) list.push_back({MenuAction::back, tr("Resume"), [this] { return resume(); }});
        return list;
    }

    void draw_header(const Canvas& page, Rect area) override {
        const bool asked = match_.player() && game_.room().restart_asked_by == game_.partner();
        const std::string words =
            asked ? tr("{0} would like to start again.", game_.name_of(game_.partner())) : game_.why_held();
        const gfx::TextStyle style = theme::centred(theme::in(theme::body, theme::gold));
        const bool one_line = page.measure(words, style) < page_width;
        page.paragraph_within(
            words, {page_middle - page_width / 2, area.y + (one_line ? 12 : 0), page_width, 64}, style);
        draw_link_strip(page, {area.x, area.bottom() - 44, area.width, 44}, game_);
    }

    OnlineGame& game_;
    net::Match& match_;
    InputGuard guard_;
};

class OnlineResultScreen final : public ResultPage {
public:
    OnlineResultScreen(UiContext& context, OnlineGame& game)
        : ResultPage(context, *game.match().run(), game.match().session()),
          game_(game),
          match_(game.match()) {
        guard_.raise();
    }

    Transition update(const FrameInput& frame) override {
        return guard_.is_up(frame) ? stay() : PageScreen::update(frame);
    }

private:
    std::string title_of(int player) const override { return theme::capitals(game_.name_of(player)); }

    MenuItem continue_item(int player) {
        const int left = run_.timeline.content().rules.continues - world().players.at(player).continues_used;
        return {tr_as("after a game over", "Continue"),
                tr("Fly on from here with a score of 0. Continues left: {0}.", left), staying([this] {
                    if (game_.host() != nullptr && game_.awaits_lost_guest()) game_.host()->fly_alone();
                    match_.ask_to_continue();
                })};
    }

    MenuItems items() override {
        MenuItems rows;
        const std::optional<int> player = match_.player();
        if (player && !match_.ending() && sim::can_start(world(), run_.timeline.content(), *player))
            rows.push_back(continue_item(*player));
        add_restart_items(rows, context_, game_, tr("Play again"));
        add_initials_items(rows);
        add_exit_items(rows, context_, game_);
        if (match_.ending()) {
            rows.back().help = game_.ending().value_or("");
        } else if (game_.host() == nullptr) {
            rows.back().help = tr("Or stay, until {0} starts another run.", game_.name_of(net::host_player));
        }
        return rows;
    }

    std::vector<Prompt> prompts() override { return {{MenuAction::confirm, tr("Select")}}; }

    OnlineGame& game_;
    net::Match& match_;
    InputGuard guard_;
};

}  // namespace

ScreenPtr online_pause_screen(UiContext& context, OnlineGame& game) {
    return std::make_unique<OnlinePauseScreen>(context, game);
}

ScreenPtr online_result_screen(UiContext& context, OnlineGame& game) {
    return std::make_unique<OnlineResultScreen>(context, game);
}

}  // namespace starwake::ui
