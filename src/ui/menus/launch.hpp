#pragma once
// These functions turn a player's remembered choices into a run.

#include <starwake/ui/menu.hpp>
#include <starwake/ui/services.hpp>

namespace starwake::ui {

std::uint64_t fresh_seed(UiContext& context);
ShipId chosen_ship(const UiContext& context, int player);

/// Returns the campaign's stages and then its secret ones.
std::vector<StageId> campaign_stages(const Content& content);
/// Returns those of them that were reached, and the first in any case, and then every stage that no mode has.
std::vector<StageId> open_stages(const Content& content, const play::Unlocks& reached);
/// A stage that names its own ship is flown with it, unless it is one of the campaign's.
bool has_own_ship(const Content& content, StageId stage);
/// The content must have finished loading.
sim::Setup chosen_setup(UiContext& context, std::vector<StageId> stages);

/// These throw UserError.
ScreenPtr launch(UiContext& context, const sim::Setup& setup);
ScreenPtr launch_arcade(UiContext& context);

/// A mission is the same for everyone: it is flown alone, on normal, with one seed. Throws UserError.
ScreenPtr launch_mission(UiContext& context, StageId mission);
/// Throws UserError.
ScreenPtr launch_practice(UiContext& context, sim::Setup setup);

/// Returns the table that a run of this course would go in, as the player's choices stand.
play::TableKey chosen_table(const UiContext& context, std::string course, StageId stage);

/// It offers no choice on a stage that has its own ship.
MenuItem ship_item(UiContext& context, std::string label, int player, StageId stage);
/// It sets `id` to that of one of the `open` stages.
MenuItem stage_item(const Content& content, const std::vector<StageId>& open, StageId chosen,
                    std::string& id);
MenuItem difficulty_item(UiContext& context);
/// Returns a row that stands out, and as yet does nothing.
MenuItem launch_row(std::string word);
/// Ends a list of choices with a row that stands out. Confirming any row with no use for it launches too.
void add_launch(MenuItems& rows, std::string help, const std::function<Transition()>& start);

}  // namespace starwake::ui
