#pragma once
// Dear ImGui, fed from a screen's events and drawn on its canvas. Its units are the window's pixels.

#include <starwake/ui/context.hpp>

#include <imgui.h>

#include <functional>
#include <memory>

namespace starwake::editor {

inline gfx::Point to_point(ImVec2 value) {
    return {value.x, value.y};
}
inline ImVec2 to_vec(gfx::Point point) {
    return {point.x, point.y};
}
inline ImU32 ink(gfx::Colour colour) {
    return IM_COL32(colour.r, colour.g, colour.b, colour.a);
}

/// A Gui runs `body` once for each frame of ImGui, of which one picture may take several: each press and
/// release gets its own, so that none is lost and their order is kept.
class Gui {
public:
    /// Do not make one within the frame of another.
    Gui(ui::UiContext& context, std::function<void()> body);
    ~Gui();

    void update(const ui::FrameInput& frame);
    void draw(const gfx::Canvas& window);
    /// Lets go of every key and button, for when another screen takes the input.
    void release_input();
    /// Returns true if only the user can change what it shows.
    bool at_rest() const;
    ui::Wishes wishes() const;

    struct State;

private:
    std::unique_ptr<State> state_;
};

// The rest are for use within a frame.

/// Returns how many pixels a length has that is given for a window of 1280 by 720.
float px(float length);
/// Returns the key that went down in this frame, if one did.
const input::Press* key_pressed();
/// Overrides the pointer's shape for this frame.
void show_pointer(input::PointerShape shape);
/// Has the drawing done at this point of the current window's, and within its clip. That happens once the
/// frame is over, so it must own the locals that it uses. The canvas is in the window's pixels.
void draw_here(std::function<void(const gfx::Canvas&)> drawing);
/// Returns the style of ImGui's text, for drawing more on a canvas in pixels.
gfx::TextStyle gui_text(gfx::Colour colour, gfx::Align align = gfx::Align::left, float scale = 1);

}  // namespace starwake::editor
