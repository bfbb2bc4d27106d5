#pragma once

#include <starwake/gfx/canvas.hpp>
#include <starwake/play/career.hpp>

namespace starwake::ui {

/// `place` is 0 for bronze, 1 for silver and 2 for gold. A medal that is not won is an empty socket.
void draw_medal(const gfx::Canvas& canvas, std::size_t place, bool won, gfx::Point centre, float size);

inline constexpr float medal_row_height = 32;

/// Lists the stage's medals and what each is for, from the top of `area` down.
void draw_medal_goals(const gfx::Canvas& canvas, const StageDef& stage, const play::Medals& won,
                      gfx::Rect area);

struct MedalCount {
    int won = 0, offered = 0;
};

MedalCount count_mission_medals(const Content& content, const play::Career& career);

}  // namespace starwake::ui
