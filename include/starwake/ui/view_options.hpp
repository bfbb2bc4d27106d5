#pragma once

#include <starwake/ui/context.hpp>
#include <starwake/view/run_view.hpp>

namespace starwake::ui {

/// Fills in what the player's settings and controls decide.
view::ViewOptions with_settings(view::ViewOptions options, const UiContext& context);

}  // namespace starwake::ui
