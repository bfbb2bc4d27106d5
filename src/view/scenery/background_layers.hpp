#pragma once

#include "scene.hpp"

namespace starwake::view {

enum class LayerHeight : std::uint8_t { behind, above };

/// Draws those of a background's layers that are at this height.
void draw_background_layers(const Canvas& field, const Scene& scene, const Background& look,
                            LayerHeight height);
void preload_background_layers(const Canvas& field, const Background& look);

}  // namespace starwake::view
