#pragma once
// The screens that lie over the match screen, and the rows that they share.

#include "online_game.hpp"
#include "widgets/page_screen.hpp"

namespace starwake::ui {

/// Asks the host of a listed game for their consent. Throws UserError.
ScreenPtr ask_to_join_screen(UiContext& context, const net::ListedGame& listed, net::GuestRole role);

// The match screen takes these two away when the match moves on, with all that lies over them.
ScreenPtr lobby_screen(UiContext& context, OnlineGame& game);
ScreenPtr flight_screen(UiContext& context, OnlineGame& game);

// The flight screen does the same with these two.
ScreenPtr online_pause_screen(UiContext& context, OnlineGame& game);
ScreenPtr online_result_screen(UiContext& context, OnlineGame& game);

/// Shows the code, and how each way in has gone.
ScreenPtr invite_screen(UiContext& context, OnlineGame& game);
/// Shows the check word, and goes when the request does.
ScreenPtr consent_screen(UiContext& context, OnlineGame& game, const net::JoinRequest& request);
void copy_invite(UiContext& context, const OnlineGame& game);

MenuItem invite_item(UiContext& context, OnlineGame& game);
/// Adds the row that fetches the host's art and sound, if there are any.
void add_art_item(MenuItems& rows, OnlineGame& game);
/// Adds the rows by which both agree to start again.
void add_restart_items(MenuItems& rows, UiContext& context, OnlineGame& game, std::string label);
/// Adds the ways out of a run.
void add_exit_items(MenuItems& rows, UiContext& context, OnlineGame& game);
/// Asks first, if leaving would end the game for others or give up a run.
Transition ask_to_leave(UiContext& context, OnlineGame& game);

/// A screen that comes up by itself ignores input at first, since fire is also "confirm".
class InputGuard {
public:
    void raise() { seconds_ = 0.7f; }
    /// Call it once in each frame.
    bool is_up(const FrameInput& frame) {
        seconds_ = std::max(0.0f, seconds_ - frame.seconds());
        return seconds_ > 0;
    }

private:
    float seconds_ = 0;
};

}  // namespace starwake::ui
