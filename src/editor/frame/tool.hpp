#pragma once

#include <starwake/editor/editor_state.hpp>

#include "gui/icons.hpp"

namespace starwake::editor {

/// This is the pointer in one frame, over a view of the stage or dragging from one.
struct StagePointer {
    StageView view = StageView::strip;
    gfx::Point at;    ///< This is in stage space.
    float pixel = 1;  ///< One pixel of the window is this long there.
    /// In the preview this is the playhead's. In the strip, it is when `at` comes into view.
    Ticks clock = 0;
    bool pressed = false, held = false, released = false, double_clicked = false;
    bool second_pressed = false, second_held = false, second_released = false;
    bool shift = false, ctrl = false, alt = false;
};

struct ToolInfo {
    std::string name;
    std::string key;  ///< This is a shortcut, as a Command has them.
    Icon icon;
    std::string hint;   ///< The status bar shows this while the tool is in hand.
    std::string group;  ///< A line divides the rail where this changes.
};

/// A Tool is what the pointer does to the stage. It is only called while EditorState::stage() is not null.
class Tool {
public:
    virtual ~Tool() = default;

    virtual ToolInfo info() const = 0;
    /// Shows a row of widgets in the bar above the stage.
    virtual void show_options() {}
    virtual void point(const StagePointer& pointer) = 0;
    /// The canvas is in stage space. `pointer` is null unless it is over one of the views.
    virtual void draw(const gfx::Canvas& /*stage*/, StageView /*view*/,
                      const StagePointer* /*pointer*/) const {}
    /// Gives up a gesture that is under way, with its step of the document, and returns whether there was
    /// one. Escape calls this, and so does whatever saves, undoes, flies or changes the tool or the stage.
    virtual bool cancel() { return false; }
};

}  // namespace starwake::editor
