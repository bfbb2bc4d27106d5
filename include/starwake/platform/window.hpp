#pragma once

#include <starwake/base/failure.hpp>
#include <starwake/input/controls.hpp>
#include <starwake/platform/art_store.hpp>

#include <chrono>
#include <filesystem>
#include <memory>
#include <string>
#include <vector>

namespace starwake::platform {

enum class RendererChoice : std::uint8_t { automatic, cpu, gpu };

/// A Rotation is how far the picture is turned clockwise, for a monitor that stands on its side.
enum class Rotation : std::uint8_t { none, right, half, left };

struct WindowOptions {
    /// This is the size when not fullscreen, in the desktop's units. An empty one is chosen to suit the
    /// display.
    gfx::PixelSize size{600, 700};
    bool fullscreen = false;
    bool vsync = true;  ///< This is ignored by the CPU renderer on X11.
    Rotation rotation = Rotation::none;
    RendererChoice renderer = RendererChoice::automatic;
    /// This is the top left corner inside the frame. With none, or no display there, the window is centred.
    std::optional<std::pair<int, int>> position;

    friend bool operator==(const WindowOptions&, const WindowOptions&) = default;
};

/// This is what happened since the last poll.
struct WindowEvents {
    input::Controls controls;
    std::vector<std::filesystem::path> dropped;
    bool quit = false;         ///< The window was closed, or SIGTERM or SIGINT came.
    bool close_asked = false;  ///< `quit` comes from the user alone, who may be asked to think again.
    bool focus_lost = false;   ///< Every key has been released; the game should pause.
    bool redraw = false;       ///< The window was resized, uncovered or reset, and needs a new picture.
};

/// A Window owns the system's window, its renderer, and the keyboard, mouse and pads. Only one may exist at a
/// time, on the main thread.
class Window {
public:
    /// Throws Failure when there is no display. A GPU that cannot be used gives way to the CPU.
    Window(const std::string& title, const WindowOptions& options);
    ~Window();

    /// Returns the current options: the user can move and resize the window, and F11 and Alt+Enter toggle
    /// fullscreen.
    const WindowOptions& options() const;
    /// Takes effect at once.
    void apply(const WindowOptions& options);
    void set_title(const std::string& title);
    void set_icon(const gfx::Bitmap& icon);
    void show_pointer(bool shown);
    void set_pointer_shape(input::PointerShape shape);
    /// While this is on, typed text comes as events, and an input method may take keys for itself.
    void set_typing(bool on);
    std::string clipboard() const;
    void set_clipboard(const std::string& text);
    /// While this is on, the screensaver stays away, and Shift opens none of Windows' dialogs over the
    /// window.
    void prevent_interruptions(bool prevented);

    /// Returns the size for this frame's draw list: real pixels, after rotation.
    gfx::PixelSize picture_size() const;
    /// Returns how many pixels make one of the desktop's units.
    float density() const;
    /// Shows the list and ends the art's frame. It may or may not wait for the display: see FramePacer.
    void present(const gfx::DrawList& list, ArtStore& art);
    /// Draws the list with the window's own renderer and returns it upright, without showing it.
    gfx::Bitmap capture(const gfx::DrawList& list, ArtStore& art);

    /// Returns "cpu", or "gpu" and the name of SDL's driver.
    std::string renderer_name() const;
    /// Returns the display's frames a second, or 60 when it does not say.
    int refresh_rate() const;
    /// Returns false while minimised or hidden.
    bool visible() const;

    /// Reads the devices. With a `wait`, first sleeps until something happens or that time has passed. The
    /// result lasts until the next poll.
    const WindowEvents& poll(std::chrono::milliseconds wait = {});
    /// Returns a player's input for one tick. It forgets their taps, which are kept over any number of polls
    /// until then.
    input::PlayerControls take_tick(int player);

    /// With one player, every device flies the ship. With two, the first keeps the device that they last
    /// used, and the second gets the one that asked to join, or else a free pad, the keyboard or its second
    /// set of keys. A player whose pad is unplugged gets the next that is plugged in.
    void set_players(int count);
    void set_bindings(const input::Bindings& bindings);
    /// Sets the share of a stick's travel that does nothing; 0.2 at first, and never under 0.15.
    void set_dead_zone(float share);
    /// Shakes the player's pad, if they are flying with one. `strength` is 0 to 1.
    void rumble(int player, float strength, std::chrono::milliseconds length);

private:
    struct State;
    std::unique_ptr<State> state_;
};

}  // namespace starwake::platform
