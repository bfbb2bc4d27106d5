#pragma once

#include <starwake/editor/editor_state.hpp>

namespace starwake::editor {

/// Lists the player's mod folders, and opens the editor on one of them or on a new one.
ui::ScreenPtr start_screen(ui::UiContext& context, Environment environment);
ui::ScreenPtr editor_screen(std::shared_ptr<EditorState> state);

}  // namespace starwake::editor
