#pragma once

#include "chart.hpp"

namespace starwake::editor::placing {

/// A Handle is a small thing to drag, which reshapes one piece.
struct Handle {
    enum class Look : std::uint8_t { member, plus, point, bend };

    Point place;  ///< This is in stage space.
    Look look = Look::point;
    std::string label;  ///< This says what a drag does, and names its step.
    /// Edits the document as for a drag by this much from the start. It may be called again and again.
    std::function<void(Point by)> drag;
};

/// Returns how far a view shows a wave's start, and the path from there, from its place on the strip.
Point offset_in(StageView view, const Piece& piece, const EditorState& state);

void add_shape_handles(std::vector<Handle>& handles, const Piece& piece, EditorState& state);
/// A path that the wave names is changed in its own file. One that is the monster's is copied into the wave.
void add_path_handles(std::vector<Handle>& handles, const Piece& wave, const Trace& trace,
                      EditorState& state);

/// Gives the wave this movement, which is a table of movement's keys, in place of its own.
void set_movement(Value& wave, const Value& movement);
/// Returns a movement that curves through these offsets from its start, at a speed in px a tick.
Value movement_through(std::span<const Point> points, float speed, bool flies_on);

}  // namespace starwake::editor::placing
