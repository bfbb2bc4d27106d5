#pragma once

#include <chrono>

#include <starwake/editor/document.hpp>

namespace starwake::editor {

/// An Environment is what the editor needs of the program that it runs in.
struct Environment {
    std::filesystem::path game;  ///< This is the folder of the game's assets.
    std::optional<std::filesystem::path> mods_folder;
    Host host;
    /// Adds to a new mod what text editors need. Throws UserError.
    std::function<void(const std::filesystem::path& mod)> furnish;
    /// Returns a function that says whether anything in the folder may have changed since its last call.
    std::function<std::function<bool()>(const std::filesystem::path& mod)> watch;
    /// The window takes its pictures and sounds from these files, for as long as the caller keeps them.
    std::function<void(const std::shared_ptr<const load::Files>&)> use_art;
    /// This clock goes on while the loop sleeps.
    std::function<std::chrono::milliseconds()> now;
};

}  // namespace starwake::editor
