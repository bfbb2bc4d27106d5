#pragma once

#include "scene.hpp"

namespace starwake::view {

/// A Hint is one that shows now, with the player's own controls named in it.
struct Hint {
    std::string text;
    float opacity;
};

/// Puts the names of the player's controls in place of `{fire}` and the like.
std::string with_controls(std::string text, const ControlNames& names);

std::vector<Hint> current_hints(const Scene& scene);

/// Notices on the field are drawn in two layers, so that they hide no monster and no monster hides their
/// words.
enum class NoticeLayer : std::uint8_t {
    under_monsters,  ///< This has whatever is solid or large.
    over_monsters,   ///< This has the thin letters, which a monster shows through.
};

/// Draws the hints downward from the height `top`, and returns the height at which they end.
float draw_hints(const Canvas& field, std::span<const Hint> hints, float top, NoticeLayer layer);
/// Draws the stage's title card and warnings.
void draw_notices(const Canvas& field, const Scene& scene, NoticeLayer layer);
/// Draws a word across the field, clear of the title card and warnings.
void draw_banner(const Canvas& field, std::string_view word, NoticeLayer layer);

/// Returns how far the field has faded to black between two stages, 0 to 1.
float darkness_between_stages(const Scene& scene);

/// Returns "STAGE 2" or "SECTOR 7"; empty for a stage that stands alone.
std::string stage_number(const Scene& scene);

}  // namespace starwake::view
