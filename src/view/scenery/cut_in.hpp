#pragma once
// A cut-in is drawn in two parts, so that its picture covers no wall and no wall covers its words.

#include "scene.hpp"

namespace starwake::view {

void draw_cut_in_picture(const Canvas& field, const Scene& scene);
void draw_cut_in_name(const Canvas& field, const Scene& scene);

}  // namespace starwake::view
