#pragma once

#include <starwake/gfx/geometry.hpp>
#include <starwake/platform/clock.hpp>
#include <starwake/platform/process.hpp>

#include "screen.hpp"

#include <memory>

namespace starwake::bench {

/// A WatchedGame is the real program in its own process, seen and driven through the X server alone.
class WatchedGame {
public:
    /// Starts it with these arguments, and returns when it has shown its first picture. With a `speed`, all
    /// its clocks and sleeps run that many times as fast.
    WatchedGame(Screen& screen, const std::vector<std::string>& arguments, int speed = 1,
                gfx::PixelSize size = {600, 700});
    ~WatchedGame();

    platform::Nanoseconds time_to_first_picture() const;

    /// Waits for the window's next picture, and gives the time at which it came.
    platform::Nanoseconds next_picture();
    /// Forgets the pictures that have come so far.
    void catch_up();
    /// Returns the brightest green in an area of the window, from 0 to 255.
    int brightest(gfx::PixelBounds area);

    /// `name` is X's name for the key, such as "Left".
    void key(const char* name, bool down);
    /// Takes the window off the screen, as a window manager does to minimise it.
    void hide();

    /// Returns a line of /proc/PID/status, in MiB.
    double memory(const std::string& line) const;
    /// Returns the time that all its threads have spent on a core.
    platform::Nanoseconds cpu_time() const;

private:
    struct State;
    std::unique_ptr<State> state_;
};

}  // namespace starwake::bench
