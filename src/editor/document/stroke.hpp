#pragma once

#include <functional>

#include <starwake/editor/wall_image.hpp>

namespace starwake::editor::document {

/// It is given row `y` from column `begin` up to but not including `end`.
using TakeSpan = std::function<void(int y, int begin, int end)>;

/// Gives the pixels of an image of this size that a stroke covers, some perhaps more than once. It minds
/// neither `mirror` nor floods.
void rasterise(const Stroke& stroke, int width, int height, const TakeSpan& take);

}  // namespace starwake::editor::document
