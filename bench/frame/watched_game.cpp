#include "watched_game.hpp"

#include <starwake/platform/storage.hpp>

#include <fmt/format.h>
#include <poll.h>

#include <ctime>
#include <fstream>

#include <X11/Xutil.h>
#include <X11/extensions/XTest.h>
#include <X11/extensions/Xdamage.h>

namespace starwake::bench {

struct WatchedGame::State {
    platform::SystemClock clock;
    std::unique_ptr<Display, int (*)(Display*)> display{XOpenDisplay(nullptr), XCloseDisplay};
    std::optional<platform::ChildProcess> process;
    int process_id = 0;
    Window window = 0;
    int damage_event = 0;
    platform::Nanoseconds to_first_picture{};

    XEvent next_event() {
        pollfd connection{ConnectionNumber(display.get()), POLLIN, 0};
        while (XPending(display.get()) == 0) {
            if (poll(&connection, 1, 20'000) <= 0) throw std::runtime_error{"the game shows nothing"};
        }
        XEvent event;
        XNextEvent(display.get(), &event);
        return event;
    }
};

WatchedGame::WatchedGame(bench::Screen& screen, const std::vector<std::string>& arguments, int speed,
                         gfx::PixelSize size) {
    screen.open();
    std::filesystem::remove_all(screen.folder() / "starwake");
    std::filesystem::create_directories(screen.folder() / "starwake");
    std::ofstream{screen.folder() / "starwake/settings.json"} << fmt::format(
        R"({{"version": 1, "window_width": {}, "window_height": {}}})", size.width, size.height);
    state_ = std::make_unique<State>();
    Display* const display = state_->display.get();
    int first_error = 0;
    if (!display || !XDamageQueryExtension(display, &state_->damage_event, &first_error)) {
        throw std::runtime_error{"the X server does not report what is drawn"};
    }
    XSelectInput(display, DefaultRootWindow(display), SubstructureNotifyMask);
    XDamageCreate(display, DefaultRootWindow(display), XDamageReportRawRectangles);
    XSync(display, True);

    const std::filesystem::path id_file = screen.folder() / "process";
    std::vector<std::string> command{"sh", "-c", R"(echo $$ >"$0"; exec "$@")", id_file};
    if (speed != 1) {
        command.insert(command.end(),
                       {"env", "LD_PRELOAD=" STARWAKE_FAKETIME, "FAKETIME=+0 x" + std::to_string(speed)});
    }
    command.push_back(platform::data_folder() / "../../bin/starwake");
    command.insert(command.end(), arguments.begin(), arguments.end());
    const platform::Nanoseconds start = state_->clock.now();
    state_->process.emplace(command);
    while (state_->window == 0) {
        if (const XEvent event = state_->next_event(); event.type == MapNotify)
            state_->window = event.xmap.window;
    }
    // Mapping the window may itself count as drawing, in black.
    platform::Nanoseconds shown = next_picture();
    while (brightest({0, 0, 600, 700}) == 0) shown = next_picture();
    state_->to_first_picture = shown - start;
    std::ifstream{id_file} >> state_->process_id;
    XSetInputFocus(display, state_->window, RevertToParent, CurrentTime);
    catch_up();
}

WatchedGame::~WatchedGame() = default;

platform::Nanoseconds WatchedGame::time_to_first_picture() const {
    return state_->to_first_picture;
}

platform::Nanoseconds WatchedGame::next_picture() {
    while (state_->next_event().type != state_->damage_event + XDamageNotify) continue;
    return state_->clock.now();
}

void WatchedGame::catch_up() {
    XSync(state_->display.get(), True);
}

int WatchedGame::brightest(gfx::PixelBounds area) {
    XImage* image = XGetImage(state_->display.get(), state_->window, area.left, area.top, area.width(),
                              area.height(), AllPlanes, ZPixmap);
    int most = 0;
    for (int y = 0; y < area.height(); ++y) {
        for (int x = 0; x < area.width(); ++x)
            most = std::max(most, static_cast<int>(XGetPixel(image, x, y) >> 8 & 255));
    }
    XDestroyImage(image);
    return most;
}

void WatchedGame::key(const char* name, bool down) {
    Display* const display = state_->display.get();
    XTestFakeKeyEvent(display, XKeysymToKeycode(display, XStringToKeysym(name)), down, CurrentTime);
    XFlush(display);
}

void WatchedGame::hide() {
    XUnmapWindow(state_->display.get(), state_->window);
    XFlush(state_->display.get());
}

double WatchedGame::memory(const std::string& line) const {
    std::ifstream status{"/proc/" + std::to_string(state_->process_id) + "/status"};
    double kibibytes = 0;
    for (std::string word; status >> word;) {
        if (word == line + ":" && status >> kibibytes) return kibibytes / 1024;
    }
    throw std::runtime_error{"the game has ended"};
}

platform::Nanoseconds WatchedGame::cpu_time() const {
    clockid_t clock{};
    timespec time{};
    if (clock_getcpuclockid(state_->process_id, &clock) != 0 || clock_gettime(clock, &time) != 0) {
        throw std::runtime_error{"the game has ended"};
    }
    return std::chrono::seconds{time.tv_sec} + platform::Nanoseconds{time.tv_nsec};
}

}  // namespace starwake::bench
