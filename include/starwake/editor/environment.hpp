#pragma once

#include <chrono>

#include <starwake/editor/document.hpp>
#include <starwake/gfx/geometry.hpp>
#include <starwake/share/tools.hpp>
#include <starwake/sim/world.hpp>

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
    share::Tools sharing;
    /// Returns a PNG of the field's whole width where its monsters are, with no HUD, in these files' art.
    std::function<std::string(const load::Files&, gfx::PixelSize, const sim::World&, const Content&)>
        photograph;
};

}  // namespace starwake::editor
