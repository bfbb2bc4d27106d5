#pragma once

#include "harness/harness.hpp"
#include "screen.hpp"

namespace starwake::bench {

/// frame/arcade and frame/swarm time a scrolling background and many small sprites, against SDL, pygame and
/// LÖVE.
void sprite_fields(const Session& session, Screen& screen);

/// frame/1080p times the game's own draw list for a boss, against SDL's renderers.
void boss_scene(const Session& session, Screen& screen);

/// game/swarm and game/campaign time a whole frame of play, from the tick to the screen.
void game_frames(const Session& session, Screen& screen);

/// desktop/* measure the real program from outside, as a player's desktop sees it.
void desktop_behaviour(const Session& session, Screen& screen);

}  // namespace starwake::bench
