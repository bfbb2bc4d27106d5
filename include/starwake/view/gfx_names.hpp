#pragma once
// Nearly every line of this layer draws, so it uses the names of gfx without their prefix.

#include <starwake/gfx/geometry.hpp>

namespace starwake::view {

using namespace gfx;

}  // namespace starwake::view
