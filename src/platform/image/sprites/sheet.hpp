#pragma once
// A sprite sheet is one picture that holds all the frames of an animation. These functions throw Failure.

#include "image/formats/animation.hpp"

#include <filesystem>
#include <optional>

namespace starwake::platform {

/// Cuts whole frames in rows from the top left, and leaves out the blank ones at the end. Each lasts a tick.
Animation cut_in_grid(const gfx::Bitmap& sheet, gfx::PixelSize frame_size);

/// A SheetFrame is one frame of the JSON that Aseprite exports with a sheet.
struct SheetFrame {
    gfx::PixelBounds area;  ///< This is where the frame lies on the sheet.
    bool rotated = false;   ///< It lies there turned a quarter clockwise.
    int left = 0, top = 0;  ///< This much was trimmed off it.
    gfx::PixelSize size;    ///< This is its size before it was trimmed.
    FrameTime duration;
};

/// Returns no frames if the picture has no JSON, or one that is about something else.
std::vector<SheetFrame> read_sheet_json(const std::filesystem::path& picture);
Animation cut_as_listed(const gfx::Bitmap& sheet, const std::vector<SheetFrame>& frames);

}  // namespace starwake::platform
