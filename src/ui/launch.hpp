#pragma once
// From a player's remembered choices to a run.

#include <starwake/ui/host.hpp>
#include <starwake/ui/menu.hpp>

namespace starwake::ui {

std::uint64_t fresh_seed(Shell& shell);
ShipId chosen_ship(const Shell& shell, int player);

/// Those that are not in the campaign's list, Classic and Endless among them.
std::vector<StageId> loose_stages(const Content& content);
/// A stage that names its own ship is flown with it, unless it is one of the campaign's.
bool has_own_ship(const Content& content, StageId stage);
sim::Setup chosen_setup(Shell& shell, std::vector<StageId> stages);

/// These throw UserError.
ScreenPtr launch(Shell& shell, const sim::Setup& setup);
ScreenPtr launch_arcade(Shell& shell);

/// It offers no choice on a stage that has its own ship.
MenuItem ship_item(Shell& shell, std::string label, int player, StageId stage);
MenuItem difficulty_item(Shell& shell);
/// Ends a list of choices with a row that stands out. Confirming any row with no use for it launches too.
void add_launch(MenuItems& rows, std::string help, const std::function<Transition()>& start);

}  // namespace starwake::ui
