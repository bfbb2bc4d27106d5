#pragma once

#include <starwake/view/art.hpp>

#include <filesystem>

namespace starwake::platform {

/// Throws Failure if the file is missing or damaged.
view::Size sprite_file_size(const std::filesystem::path& file);

/// The sprite at this size, or a stand-in if the file is missing or damaged.
view::Bitmap paint_sprite(const std::filesystem::path& file, view::PixelSize size, view::Look look);

}  // namespace starwake::platform
