#pragma once
// This file holds the folders and extensions of a mod.

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include <starwake/load/file_names.hpp>

namespace starwake::load {

/// Returns the name of each folder once, without the top level.
const std::vector<std::string>& folder_names();

/// Returns whether this folder of a mod is one whose subfolders are read, or is such a subfolder.
bool may_have_subfolders(std::string_view folder);

/// Returns whether the file describes the frames of the sprite beside it.
bool is_sheet_data(std::string_view folder, std::string_view file_name);

/// Returns true for the types, not read by the game, in which finished pictures and sounds are passed on.
bool is_finished_art(std::string_view file_name);
/// Returns true for those, and for the working files of paint programs.
bool is_artwork(std::string_view file_name);

}  // namespace starwake::load
