#pragma once

#include <filesystem>

#include "mod_tree.hpp"

namespace starwake::load {

/// Lists the game's own folder, whose links may lead anywhere, as they do under some package managers.
Layer list_game_folder(const std::filesystem::path& game, Diagnostics& diagnostics);

/// A link that leads out of both the mod and the game's assets is reported and left out.
Layer list_mod_folder(const std::filesystem::path& mod, const std::filesystem::path& game,
                      Diagnostics& diagnostics);

/// A link that leads out of the mod is not followed.
void visit_folder(const std::filesystem::path& mod, Diagnostics& diagnostics, const TreeVisitor& visit);

}  // namespace starwake::load
