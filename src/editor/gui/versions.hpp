#pragma once
// These are the calls that differ between releases of Dear ImGui, from 1.86 to 1.91.

#include <starwake/ui/context.hpp>

#include <imgui.h>

namespace starwake::editor {

/// The clipboard must outlive ImGui's context.
void connect_input(ui::Clipboard& clipboard);
/// Passes on the modifiers, and those keys that edit text and work lists.
void send_key(const input::Press& key, bool down);
void release_keys();
/// Closes what a frame left open when it threw.
void unwind_frame();

}  // namespace starwake::editor
