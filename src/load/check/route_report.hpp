#pragma once

#include "load_context.hpp"
#include "walls/wall_images.hpp"

namespace starwake::load {

/// Reports each stage whose walls leave no route for its own ship, or else for one of the campaign's.
void report_missing_routes(const LoadContext& context, WallImages& images, const OnProgress& on_progress);

}  // namespace starwake::load
