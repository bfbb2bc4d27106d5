#pragma once

#include <string_view>

#include <starwake/load/diagnostics.hpp>

namespace starwake::load {

/// Warns, once for each sort, of what SDL2_image silently leaves out of an SVG or draws wrongly. Anything
/// that is not well-formed XML is passed over.
void warn_of_undrawn_svg(std::string_view text, std::string_view path, Diagnostics& diagnostics);

}  // namespace starwake::load
