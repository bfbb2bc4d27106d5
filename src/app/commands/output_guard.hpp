#pragma once
// Keeps a command from writing over what it reads.

#include <starwake/app/commands.hpp>
#include <starwake/load/files.hpp>

namespace starwake::app {

using Paths = std::vector<std::filesystem::path>;

/// What a command reads, besides the game's own files.
struct CommandInputs {
    Paths files;
    Mods mods;

    void add(const load::Files& listed);
};

/// Throws BadInput if an output is an input or another output under any name, would be read as part of one of
/// the mods or of the game, or is a folder. Devices and pipes always pass.
void refuse_harmful_outputs(const Paths& outputs, CommandInputs inputs);

/// Returns where writing to the path leads, once its missing folders are made. On Windows, links stay as they
/// are.
std::filesystem::path destination_of(const std::filesystem::path& path);

}  // namespace starwake::app
