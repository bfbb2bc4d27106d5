#pragma once

#include "frame/workbench.hpp"
#include "handles.hpp"
#include "pictures.hpp"
#include "stamps.hpp"

namespace starwake::editor::placing {

inline constexpr const char* select_tool = "Select";
inline constexpr const char* place_tool = "Place";
inline constexpr const char* path_tool = "Draw a path";
/// Places snap to a grid of this many px.
inline constexpr float grid = 10;

/// An Arranger is what the palette, the tools and the lanes share, and what they do to the selection. Each
/// edit is one step. But for selected(), it is used only while the state has a stage.
class Arranger {
public:
    explicit Arranger(Workbench& owner) : bench{owner}, state{owner.state}, chart{owner.state} {}

    Workbench& bench;
    EditorState& state;
    Chart chart;
    Pictures pictures;

    std::optional<Stamp> stamp;  ///< The Place tool makes this.
    /// The selection is being dragged by this much. The document is not changed until it is let go.
    std::optional<Shift> dragged;
    bool menu_wanted = false;         ///< The context menu is to open.
    std::optional<Point> menu_about;  ///< It was asked for at this point of the strip, and is still open.

    /// Returns false while another tab hides the stage, when no key should change it.
    bool is_on_show() const;
    /// They are in order.
    std::vector<PieceId> selected() const;
    bool is_selected(PieceId id) const;
    /// Returns the selected piece, if there is only one.
    const Piece* sole();
    void select(const std::vector<PieceId>& ids);
    /// Does what a press on a piece does: with `adds`, it joins the selection or leaves it.
    void pick(PieceId id, bool adds);
    /// Takes the Select tool, unless the Place tool is in hand.
    void take_tool() const;

    void change(std::string label, const std::function<Value(Sort, Value)>& changed,
                std::string merge_key = {});
    /// Changes the selected waves alone.
    void change_waves(std::string label, const std::function<void(Value&)>& edit, std::string merge_key = {});
    void move(Shift shift, std::string merge_key = {});
    /// Adds them at the ends of their lists, with any variables that they need, and selects them.
    bool add(std::string label, const std::vector<NewPiece>& pieces);
    void remove(std::string label);
    void place_stamp(StageView view, Point at);
    void set_length(Ticks ticks);

    /// Returns how far a piece has been dragged on the strip, and in time.
    Point dragged_by(const Piece& piece) const;
    Ticks dragged_later(const Piece& piece) const;
};

/// Returns true for a wave, such as a boss, that the clock waits for.
bool holds_the_clock(const Value& piece);
/// Returns true unless a key that turns snapping off is held.
bool snaps();
gfx::Colour colour_of(const Piece& piece);

// These are the parts that add_placing() adds.
void add_arrange_tools(Arranger& arranger);
void add_path_tool(Arranger& arranger);
void add_arrange_commands(Arranger& arranger);
void add_palette(Arranger& arranger);
void add_piece_lanes(Arranger& arranger);

/// Shows the options of the selected waves, or else the stage's length, and the context menu.
void show_arrange_options(Arranger& arranger);

}  // namespace starwake::editor::placing
