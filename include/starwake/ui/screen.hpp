#pragma once

#include <starwake/gfx/canvas.hpp>
#include <starwake/gfx/sound_cue.hpp>
#include <starwake/input/controls.hpp>

#include <chrono>
#include <filesystem>
#include <functional>
#include <memory>
#include <optional>

namespace starwake::ui {

/// What a screen is given once in every frame.
struct FrameInput {
    const input::Controls& controls;
    /// This is the time since the last frame. A stall, a sleep or a suspend is cut short, so nothing bursts
    /// to catch up.
    std::chrono::nanoseconds elapsed{};
    bool focus_lost = false;
    /// Returns a player's controls for one tick, with the taps made since the last call.
    std::function<input::PlayerControls(int player)> take_tick;

    float seconds() const { return std::chrono::duration<float>(elapsed).count(); }
};

class Screen;
using ScreenPtr = std::unique_ptr<Screen>;

/// What a screen asks of the stack. Popping the last screen closes the window.
struct Transition {
    int pops = 0;
    ScreenPtr next;

    explicit operator bool() const { return pops > 0 || next; }
};

enum class BackdropKind : std::uint8_t {
    none,    ///< The screen is drawn over the backdrop of one beneath it.
    still,   ///< Its backdrop stands still while another screen is on top.
    moving,  ///< Its backdrop goes on moving.
};

/// What a screen would like of the window.
struct Wishes {
    bool typing = false;  ///< Typed text is to come among the events.
    input::PointerShape pointer = input::PointerShape::arrow;
    /// A window that is narrower than this is enlarged, until no screen on the stack has such a wish.
    int least_width = 0;
};

/// Only the screen on top of the stack is updated and drawn, over the nearest backdrop.
class Screen {
public:
    virtual ~Screen() = default;

    virtual Transition update(const FrameInput& frame) = 0;
    /// The canvas covers the window, one unit to a pixel.
    virtual void draw(const gfx::Canvas& window) = 0;

    /// Every screen on the stack gets this in each frame, from the bottom up, before the top one is updated.
    /// Returning true brings this screen to the top.
    virtual bool tend(const FrameInput& /*frame*/) { return false; }
    /// Returns true if others wait on it. While it is on the stack the loop never sleeps, even when hidden.
    virtual bool is_live() const { return false; }

    virtual BackdropKind backdrop() const { return BackdropKind::none; }
    virtual void draw_backdrop(const gfx::Canvas& /*window*/) {}

    /// If a screen asks for no music, the one beneath it decides.
    virtual std::optional<gfx::MusicCue> music() const { return std::nullopt; }
    /// Returns true while nothing changes unless the user acts, so that the loop can sleep.
    virtual bool at_rest() const { return false; }
    /// Returns true while it plays a run or a replay that someone chose, so that nothing should interrupt it.
    virtual bool moves_run() const { return false; }
    /// Returns true if it came up by itself, because nobody was there.
    virtual bool is_demo() const { return false; }
    virtual bool shows_pointer() const { return true; }

    virtual Wishes wishes() const { return {}; }

    /// Returns true if it has a use for a file that was dropped on the window while it is on top.
    virtual bool take_dropped(const std::filesystem::path& /*path*/) { return false; }
    /// The user wants to close the window. Returning true keeps it open and brings this screen to the top.
    virtual bool objects_to_closing() { return false; }

    /// It has come to the top: for the first time, or because those above it were popped.
    virtual void shown() {}
    /// Another screen has been pushed over it, so it is no longer updated.
    virtual void interrupted() {}
    /// A screen with a backdrop of its own now hides this one, which may let go of its pictures.
    virtual void covered() {}
    /// Saved definitions were loaded again. Every screen on the stack is told.
    virtual void content_changed() {}
    /// It is leaving the stack, or the program is closing: the last chance to save anything.
    virtual void closing() {}
};

inline Transition stay() {
    return {};
}
/// Makes an action into one that a menu or a prompt can run.
template <typename Act>
std::function<Transition()> staying(Act act) {
    return [act] {
        act();
        return stay();
    };
}
inline Transition push(ScreenPtr screen) {
    return {0, std::move(screen)};
}
inline Transition pop(int screens = 1) {
    return {screens, nullptr};
}
inline Transition replace(ScreenPtr screen, int screens = 1) {
    return {screens, std::move(screen)};
}

}  // namespace starwake::ui
