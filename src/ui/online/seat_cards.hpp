#pragma once

#include "online_game.hpp"
#include "widgets/widgets.hpp"

namespace starwake::ui {

/// Draws a player's name and ship, and whether they are ready. An empty seat shows the host the invite.
void draw_seat(const Canvas& page, Rect area, const UiContext& context, const OnlineGame& game, int player);
/// Draws the round trip, the loss, the delay and the spectators side by side.
void draw_link_strip(const Canvas& page, Rect area, const OnlineGame& game);

}  // namespace starwake::ui
