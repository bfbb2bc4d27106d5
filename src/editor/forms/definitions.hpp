#pragma once
// These are the acts on whole files that forms, the library and the workshop share.

#include "frame/workbench.hpp"

namespace starwake::editor::forms {

/// Does as EditorState::edit(), and says so if that has copied one of the game's files into the mod.
bool edit_file(EditorState& state, const FileId& file, std::string label, const std::function<void()>& edits,
               std::string merge_key = {});

/// Does as EditorState::edit(), but throws its UserError on, as a dialog wants.
void edit_or_throw(EditorState& state, std::string label, const std::function<void()>& edits);

/// Shows a stage on the strip, and anything else in the workshop.
void open_file(Workbench& bench, const FileId& file);

std::optional<Starter> starter_for(load::Kind kind);
/// Asks for a name, makes the definition and opens it. `use` is part of the same step.
void ask_for_new(Workbench& bench, Starter starter, const std::function<void(const FileId&)>& use = {});

/// Shows the rows of a menu that duplicate, rename, and delete or revert the file.
void show_file_menu(Workbench& bench, const FileId& file);

}  // namespace starwake::editor::forms
