#pragma once
// This file lays pieces out on the strip and the preview, and draws them there.

#include "arranger.hpp"

namespace starwake::editor::placing {

/// A Target is a box of stage space by which a piece can be picked up.
struct Target {
    const Piece* piece = nullptr;
    gfx::Rect box;
    Point place;  ///< This is its monster's centre, or its own place.
    bool mirrored = false, repeat = false;
    gfx::Size spread;
    float descent = 0;  ///< This is as in a Sighting.
};

/// Returns those that lie between two heights of stage space, from the lowest layer to the highest. `pixel`
/// is how long one of the window's pixels is there.
std::vector<Target> targets_in(StageView view, float top, float bottom, float pixel, Arranger& arranger);
/// Returns the tag by which the stage's end is dragged, if it has an end.
std::optional<gfx::Rect> end_tag(const StageDef& stage, float pixel);

void draw_pieces(const gfx::Canvas& stage, StageView view, Arranger& arranger);
void draw_path(const gfx::Canvas& stage, StageView view, const Piece& wave, Arranger& arranger);
/// Draws what a stamp would make, in stage space.
void draw_stamp(const gfx::Canvas& stage, const Stamp& stamp, Point at, Arranger& arranger);
void draw_handle(const gfx::Canvas& stage, Handle::Look look, Point at, bool lit);
/// Draws a few words on a plate, which starts at `at`.
void draw_caption(const gfx::Canvas& stage, std::string_view words, Point at);

}  // namespace starwake::editor::placing
