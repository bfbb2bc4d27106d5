#pragma once

#include <starwake/gfx/art.hpp>

#include <filesystem>

namespace starwake::platform {

/// Throws Failure if the file is missing or damaged.
gfx::Size sprite_file_size(const std::filesystem::path& file);

/// The sprite at this size, or a stand-in if the file is missing or damaged.
gfx::Bitmap paint_sprite(const std::filesystem::path& file, gfx::PixelSize size, gfx::SpriteEffect effect);

}  // namespace starwake::platform
