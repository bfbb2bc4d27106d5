#pragma once

#include "notices.hpp"

namespace starwake::view {

/// Draws a line of chatter over the fight, downward from the height `top`. It is layered as notices are.
void draw_chatter(const Canvas& field, const Scene& scene, float top, NoticeLayer layer);

/// Draws a line of a dialogue that pauses the fight. Nothing can hurt then, so it may cover anything.
void draw_dialogue(const Canvas& field, const Scene& scene);

}  // namespace starwake::view
