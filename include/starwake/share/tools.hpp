#pragma once

#include <starwake/load/loader.hpp>

namespace starwake::share {

/// What sharing needs of the system. Any thread may call these. app::share_tools() gives the real ones.
struct Tools {
    std::filesystem::path game;  ///< This folder has the game's own assets.
    load::ImageDecoder decoder;
    /// Reports the sprites, sounds, music and fonts that cannot be used.
    std::function<void(const load::Files&, load::Diagnostics&, const load::OnProgress&)> check_art;
    /// Replaces or makes the file and its folder, in one step or not at all. Throws Failure.
    std::function<void(const std::filesystem::path& file, std::string_view bytes)> write;
    /// Returns why these bytes are no picture, if they are not.
    std::function<std::optional<std::string>(std::string_view bytes)> picture_fault;
};

}  // namespace starwake::share
