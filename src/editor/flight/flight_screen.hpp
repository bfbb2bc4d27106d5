#pragma once

#include <starwake/editor/editor_state.hpp>

namespace starwake::editor {

/// Flies on from the take, which is a world of the state's live load, and leaves a trail in the state. The
/// state must outlive the screen.
ui::ScreenPtr flight_screen(EditorState& state, Take from);

}  // namespace starwake::editor
