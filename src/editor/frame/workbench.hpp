#pragma once

#include "commands.hpp"
#include "dialogs.hpp"
#include "panel.hpp"
#include "tool.hpp"

namespace starwake::editor {

/// A Workbench is what each part of the editor adds itself to. It outlives them all. See parts.hpp.
class Workbench {
public:
    explicit Workbench(EditorState& shared) : state{shared} {}

    EditorState& state;
    Commands commands;
    Dialogs dialogs;
    std::vector<std::unique_ptr<Panel>> panels;
    std::vector<Lane> lanes;
    /// These draw in stage space whatever the tool, over the terrain and under the tool's own drawing.
    std::vector<std::function<void(const gfx::Canvas& stage, StageView view)>> overlays;
    /// These are offered a dropped file in turn, until one returns true.
    std::vector<std::function<bool(const std::filesystem::path&)>> drop_takers;
    /// These run outside the frames of widgets, several times a second even at rest. One returns true while
    /// it needs pictures drawn.
    std::vector<std::function<bool(const ui::FrameInput&)>> updates;

    // A part sets these, and the frame acts on them and clears them.
    std::optional<float> strip_focus;  ///< The strip brings this y of stage space into view.
    std::string wanted_tab;            ///< This is a panel's title, or `stage_tab`.
    std::optional<Item> wanted_key;    ///< A form shows this, whatever its file, and scrolls to it.
    ui::Transition transition;

    std::string centre_tab = stage_tab;  ///< The frame sets this to the tab on show in the centre.
    std::string listening;               ///< This track plays for as long as each frame of widgets sets it.

    static constexpr const char* stage_tab = "Stage";

    /// Also adds its command. The first tool is the one in hand at the start.
    void add_tool(std::unique_ptr<Tool> tool);
    const std::vector<std::unique_ptr<Tool>>& tools() const { return tools_; }
    Tool& tool() const { return *tool_; }
    void choose_tool(std::string_view name);
    /// Call this before anything that must not happen in the middle of a gesture.
    bool cancel_gesture() const { return tool_->cancel(); }
    void choose_stage(const std::string& id);
    /// Moves the playhead, and shows the stage there.
    void go_to(Moment moment);
    /// Goes to its moment and its place, and selects what is at fault.
    void go_to(const Mark& mark);

    /// A view of the stage calls this in each frame. It makes the area a widget, and gives the tool the
    /// pointer.
    void offer_pointer(StageView view, const Placement& placement);
    /// Draws the overlays and the tool.
    void draw_over(const gfx::Canvas& stage, StageView view) const;
    /// This is empty unless the pointer is over a view of the stage, or drags from one.
    std::optional<StagePointer> pointer;

private:
    std::vector<std::unique_ptr<Tool>> tools_;
    Tool* tool_ = nullptr;
};

}  // namespace starwake::editor
