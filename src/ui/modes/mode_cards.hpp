#pragma once

#include <starwake/ui/context.hpp>

#include "widgets/widgets.hpp"

namespace starwake::ui {

/// A mode that the content offers.
struct ModeCard {
    play::Mode mode;
    std::string picture;
    std::string help;
    std::vector<StageId> stages;  ///< A mode in which the player picks a stage has none.
};

std::vector<ModeCard> mode_cards(const Content& content);

/// Draws the mode's picture, with its name and a short note over the foot of it.
void draw_mode_card(const Canvas& page, Rect area, const ModeCard& card, std::string_view note,
                    bool selected);

/// Returns the sentence that says how to reach the secret stages, or nothing if there are none.
std::string secret_condition(const Content& content);
/// A continued run's own content has no campaign, so the catalogue is asked.
bool is_in_secret_stage(const play::Run& run, const Content& catalogue);

}  // namespace starwake::ui
