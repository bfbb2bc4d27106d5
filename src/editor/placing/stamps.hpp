#pragma once
// A stamp is something in the palette, from which pieces are made.

#include "piece.hpp"

namespace starwake::editor::placing {

struct Stamp {
    Sort sort = Sort::wave;
    std::string name;
    std::string help;
    Value piece;  ///< This lacks only a time and a place.
};

struct Shelf {
    std::string title;
    std::size_t folded_rows = 2;  ///< It shows this many rows until it is opened.
    std::vector<Stamp> stamps;
    bool open = false;
};

struct NewPiece {
    Sort sort = Sort::wave;
    Value value;
};

/// Returns the notices, the scroll change and the trigger.
std::vector<Stamp> event_stamps();
/// Returns every monster and landmark, with the mod's first.
std::vector<Shelf> shelves_of(const Content& catalogue, const EditorState& state);

/// Returns the variables of other stages that a wave's monster or its helpers name and this stage lacks, as a
/// table with their first values. Without them the stage would not load.
Value variables_needed(const Value& wave, const EditorState& state);

/// Returns what a stamp makes at a point of stage space: its piece, and then any that go with it. `now` is
/// given for the preview, where the piece is to be at that point at that time. The state has a stage.
std::vector<NewPiece> pieces_from(const Stamp& stamp, const EditorState& state, Point at,
                                  std::optional<Ticks> now);

}  // namespace starwake::editor::placing
