#pragma once

#include <starwake/editor/editor_state.hpp>

namespace starwake::editor {

gfx::Colour colour_of(Mark::Kind kind);
/// A problem is a triangle, a dead end a no-entry sign, and a death a cross.
void draw_mark(const gfx::Canvas& canvas, Mark::Kind kind, gfx::Point centre, float radius);

}  // namespace starwake::editor
