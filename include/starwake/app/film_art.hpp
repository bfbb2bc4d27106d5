#pragma once
// A replay carries no art or sound, so a film takes them from the mods that the replay names.

#include <starwake/app/game_data.hpp>

namespace starwake::app {

/// Returns the replay's mods that are among those given or in the player's mods folder, under the rest of
/// those given.
Mods mods_for_film(const replay::Header& header, const Mods& given);

/// Throws BadInput if a mod cannot be read, or if one is missing and the film would have stand-ins. Any
/// lesser lack is told on standard error.
load::Files art_for_film(const std::filesystem::path& file, const OpenedReplay& opened, const Mods& mods);

}  // namespace starwake::app
