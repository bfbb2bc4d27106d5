#pragma once

#include <starwake/gfx/art.hpp>

#include <filesystem>

namespace starwake::platform {

/// Throws Failure if the file is missing or corrupt.
gfx::Size sprite_file_size(const std::filesystem::path& file);

/// Returns the sprite at this size, or a placeholder if the file is missing or corrupt.
gfx::Bitmap paint_sprite(const std::filesystem::path& file, gfx::PixelSize size, gfx::SpriteEffect effect);

}  // namespace starwake::platform
