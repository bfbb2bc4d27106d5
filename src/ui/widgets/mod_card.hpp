#pragma once

#include <starwake/ui/services.hpp>

#include "widgets.hpp"

namespace starwake::ui {

std::string title_of(const ModEntry& mod);
/// Returns the author and the difficulty, such as "Ada, on Hard".
std::string clear_credit(const play::AuthorClear& clear);

/// Draws a mod's cover on a panel, with the score to beat if `clear` is not null. The picture is above the
/// words in a tall area, and beside them in a wide one.
void draw_mod_card(const Canvas& page, Rect area, const ModEntry& mod, const play::AuthorClear* clear);

}  // namespace starwake::ui
