#include "online_pages.hpp"

namespace starwake::ui {
namespace {

bool is_run_at_stake(const OnlineGame& game) {
    const play::Session* session = game.match().session();
    return session != nullptr && !game.match().ending() && session->has_stake();
}

/// Asks first, if there is something to lose. The command may replace the run.
Transition give_run_up(UiContext& context, OnlineGame& game, const std::string& verb,
                       const std::function<void()>& command) {
    const auto accept = [&game, command](int screens) {
        game.defer(command);
        return pop(screens);
    };
    if (!is_run_at_stake(game)) return accept(0);
    return push(question_page(
        context,
        {tr("Give this run up?"), verb, tr("Its score so far is entered, and it cannot be continued.")},
        [accept] { return accept(1); }));
}

}  // namespace

MenuItem invite_item(UiContext& context, OnlineGame& game) {
    return {tr("Invite"),
            tr("The code for a friend or a spectator, and the ways by which they can reach you."),
            [&context, &game] { return push(invite_screen(context, game)); }};
}

void add_art_item(MenuItems& rows, OnlineGame& game) {
    using enum ArtReceipt::State;
    const ArtReceipt::State state = game.art_state();
    if (state == none) return;
    MenuItem row{.label = tr("The host's art and sound"),
                 .help = tr("They come from the host's mods, and are removed when you leave.")};
    if (state == offered) {
        row.value = tr("Get {0}", size_text(game.room().art_size));
        row.choose = staying([&game] { game.guest()->accept_art(); });
    } else if (state == coming) {
        const net::Download download = game.guest()->art_download();
        row.value = tr("{0}%", download.total == 0 ? 100 : download.received * 100 / download.total);
    } else {
        row.value = state == in_use ? tr("In use") : tr("Not usable");
    }
    rows.push_back(std::move(row));
}

void add_restart_items(MenuItems& rows, UiContext& context, OnlineGame& game, std::string label) {
    net::Match& match = game.match();
    if (!match.player() || match.ending() || match.phase() == net::MatchPhase::connecting) return;
    const std::optional<int> asker = game.room().restart_asked_by;
    const std::string partner = game.name_of(game.partner());
    const auto ask = [&match] { match.ask_to_restart(); };
    if (asker == match.player()) {
        rows.push_back({tr("Waiting for {0}", partner), tr("Select this to take your wish back."),
                        staying([&match] { match.refuse_restart(); })});
    } else if (asker) {
        rows.push_back({tr("Start again with {0}", partner), tr("{0} would like to start again.", partner),
                        staying([&game, ask] { game.defer(ask); })});
    } else if (game.guest_presence() > net::Presence::dropped) {
        rows.push_back({std::move(label), tr("The run starts again if {0} agrees.", partner),
                        staying([&game, ask] { game.defer(ask); })});
    } else {
        rows.push_back({std::move(label), tr("From the start."), [&context, &game, ask] {
                            return give_run_up(context, game, tr("Start again"), ask);
                        }});
    }
}

void add_exit_items(MenuItems& rows, UiContext& context, OnlineGame& game) {
    if (net::HostMatch* host = game.host(); host != nullptr && !host->ending()) {
        rows.push_back({tr("Back to the lobby"), tr("Everyone goes back, to choose another run."),
                        [&context, &game, host] {
                            return give_run_up(context, game, tr("Back to the lobby"),
                                               [host] { host->return_to_lobby(); });
                        }});
    }
    rows.push_back({tr("Leave"),
                    game.match().player() ? tr("The run is under Replays on the title screen.") : "",
                    [&context, &game] { return ask_to_leave(context, game); }});
}

Transition ask_to_leave(UiContext& context, OnlineGame& game) {
    const auto leave = staying([&game] { game.leave(); });
    const bool ends_it = game.host() != nullptr && game.host()->has_peers();
    if (!ends_it && !is_run_at_stake(game)) return leave();
    const std::string warning = ends_it ? tr("The game ends for everyone.")
                                : game.host() != nullptr
                                    ? tr("Its score so far is entered, and it cannot be continued.")
                                    : tr("Your score so far is entered. The host can fly on alone.");
    return push(question_page(context, {tr("Leave this game?"), tr("Leave"), warning}, leave));
}

}  // namespace starwake::ui
