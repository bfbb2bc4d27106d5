#include <starwake/platform/window.hpp>

#include <starwake/platform/stop_requests.hpp>
#include <starwake/platform/storage.hpp>

#include "display.hpp"
#include "input/input_devices.hpp"
#include "os/key_aids.hpp"

namespace starwake::platform {
namespace {

/// SDL's own wait wakes every millisecond while a pad is plugged in, so the window sleeps and polls this
/// often instead.
constexpr std::chrono::milliseconds poll_interval{16};

bool toggles_fullscreen(const SDL_Event& event) {
    if (event.type != SDL_KEYDOWN) return false;
    const SDL_Keysym key = event.key.keysym;
    return key.scancode == SDL_SCANCODE_F11 ||
           (key.scancode == SDL_SCANCODE_RETURN && (key.mod & KMOD_ALT) != 0);
}

}  // namespace

struct Window::State {
    State(const std::string& title, const WindowOptions& options) : display(title, options) {}

    StopRequests stop_requests;
    SystemClock clock;
    Display display;
    InputDevices input{clock};
    WindowEvents events;
    std::optional<KeyAidShortcutsOff> shortcuts_off;
    input::PointerShape pointer_shape = input::PointerShape::arrow;
    std::array<Owned<SDL_Cursor, SDL_FreeCursor>, input::pointer_shape_count> cursors;

    void on_window_event(const SDL_WindowEvent& event) {
        if (event.windowID != SDL_GetWindowID(display.window())) return;
        if (event.event == SDL_WINDOWEVENT_FOCUS_LOST || event.event == SDL_WINDOWEVENT_MINIMIZED) {
            input.release_all();
            events.focus_lost = true;
        }
        if (event.event == SDL_WINDOWEVENT_RESIZED || event.event == SDL_WINDOWEVENT_MOVED)
            display.on_moved_or_resized();
        events.redraw = true;
    }

    void handle(const SDL_Event& event) {
        if (event.type == SDL_QUIT) {
            events.quit = events.close_asked = true;
        } else if (event.type == SDL_WINDOWEVENT) {
            on_window_event(event.window);
        } else if (event.type == SDL_RENDER_DEVICE_RESET || event.type == SDL_RENDER_TARGETS_RESET) {
            display.renderer().reset();
            events.redraw = true;
        } else if (event.type == SDL_DROPFILE || event.type == SDL_DROPTEXT) {
            const Owned<char, SDL_free> text{event.drop.file};
            if (event.type == SDL_DROPFILE) events.dropped.push_back(path_from_utf8(text.get()));
        } else if (toggles_fullscreen(event)) {
            WindowOptions options = display.options();
            if (event.key.repeat == 0) options.fullscreen = !options.fullscreen;
            display.apply(options);
        } else {
            input.handle(event);
        }
    }

    /// Returns true if anything happened.
    bool drain() {
        bool any = false;
        for (SDL_Event event; SDL_PollEvent(&event) != 0; any = true) handle(event);
        events.controls = input.end();
        if (stop_requests.any()) {
            events.quit = true;
            events.close_asked = false;
        }
        return any || events.quit || !events.controls.menu.empty();
    }
};

Window::Window(const std::string& title, const WindowOptions& options)
    : state_(std::make_unique<State>(title, options)) {}

Window::~Window() = default;

const WindowOptions& Window::options() const {
    return state_->display.options();
}

void Window::apply(const WindowOptions& options) {
    if (options.renderer != state_->display.options().renderer) state_->input.release_all();
    state_->display.apply(options);
}

void Window::set_title(const std::string& title) {
    state_->display.set_title(title);
}

void Window::set_icon(const gfx::Bitmap& icon) {
    state_->display.set_icon(icon);
}

void Window::show_pointer(bool shown) {
    SDL_ShowCursor(shown ? SDL_ENABLE : SDL_DISABLE);
}

void Window::set_pointer_shape(input::PointerShape shape) {
    constexpr std::array<SDL_SystemCursor, input::pointer_shape_count> system_cursors{
        SDL_SYSTEM_CURSOR_ARROW,  SDL_SYSTEM_CURSOR_IBEAM,   SDL_SYSTEM_CURSOR_CROSSHAIR,
        SDL_SYSTEM_CURSOR_HAND,   SDL_SYSTEM_CURSOR_SIZEALL, SDL_SYSTEM_CURSOR_SIZEWE,
        SDL_SYSTEM_CURSOR_SIZENS, SDL_SYSTEM_CURSOR_NO};
    if (std::exchange(state_->pointer_shape, shape) == shape) return;
    const auto index = static_cast<std::size_t>(shape);
    auto& cursor = state_->cursors.at(index);
    if (!cursor) cursor.reset(SDL_CreateSystemCursor(system_cursors.at(index)));
    SDL_SetCursor(cursor.get());
}

void Window::set_typing(bool on) {
    if (on != (SDL_IsTextInputActive() == SDL_TRUE)) on ? SDL_StartTextInput() : SDL_StopTextInput();
}

std::string Window::clipboard() const {
    const Owned<char, SDL_free> text{SDL_GetClipboardText()};
    return text ? valid_utf8(text.get()) : "";
}

void Window::set_clipboard(const std::string& text) {
    SDL_SetClipboardText(text.c_str());
}

float Window::density() const {
    int units = 0;
    SDL_GetWindowSize(state_->display.window(), &units, nullptr);
    return static_cast<float>(state_->display.renderer().screen_size().width) /
           static_cast<float>(std::max(units, 1));
}

void Window::prevent_interruptions(bool prevented) {
    prevented ? SDL_DisableScreenSaver() : SDL_EnableScreenSaver();
    // The shortcuts are the whole desktop's, so they are back whenever another window has the keyboard.
    if (!prevented || SDL_GetKeyboardFocus() != state_->display.window()) {
        state_->shortcuts_off.reset();
    } else if (!state_->shortcuts_off) {
        state_->shortcuts_off.emplace();
    }
}

gfx::PixelSize Window::picture_size() const {
    return state_->display.transform().picture();
}

void Window::present(const gfx::DrawList& list, ArtStore& art) {
    Renderer& renderer = state_->display.renderer();
    renderer.draw(list, art, options().rotation);
    renderer.show();
    art.end_frame(list.size);
}

gfx::Bitmap Window::capture(const gfx::DrawList& list, ArtStore& art) {
    Renderer& renderer = state_->display.renderer();
    renderer.draw(list, art, options().rotation);
    return renderer.read(options().rotation);
}

std::string Window::renderer_name() const {
    return state_->display.renderer().name();
}

int Window::refresh_rate() const {
    SDL_DisplayMode mode{};
    SDL_GetCurrentDisplayMode(SDL_GetWindowDisplayIndex(state_->display.window()), &mode);
    if (mode.refresh_rate < 20) return 60;
    // Some systems round 59.94, 99.9 and 143.9 down.
    const int next = mode.refresh_rate + 1;
    return next % 10 == 0 || next % 12 == 0 || next % 15 == 0 ? next : mode.refresh_rate;
}

bool Window::visible() const {
    return (SDL_GetWindowFlags(state_->display.window()) & (SDL_WINDOW_MINIMIZED | SDL_WINDOW_HIDDEN)) == 0;
}

const WindowEvents& Window::poll(std::chrono::milliseconds wait) {
    WindowEvents& events = state_->events;
    events.dropped.clear();
    events.quit = events.close_asked = events.focus_lost = events.redraw = false;
    state_->input.begin();
    Clock& clock = state_->clock;
    const Nanoseconds deadline = clock.now() + wait;
    while (!state_->drain() && clock.now() < deadline)
        clock.sleep_until(std::min(deadline, clock.now() + poll_interval));
    events.controls.pointer.position = state_->display.to_picture(events.controls.pointer.position);
    for (input::Event& event : events.controls.events)
        event.position = state_->display.to_picture(event.position);
    return events;
}

input::PlayerControls Window::take_tick(int player) {
    return state_->input.take_tick(player);
}

void Window::set_players(int count) {
    state_->input.set_players(count);
}

void Window::set_bindings(const input::Bindings& bindings) {
    state_->input.set_bindings(bindings);
}

void Window::set_dead_zone(float share) {
    state_->input.set_dead_zone(share);
}

void Window::rumble(int player, float strength, std::chrono::milliseconds length) {
    state_->input.rumble(player, strength, length);
}

}  // namespace starwake::platform
