#pragma once

#include <starwake/gfx/canvas.hpp>
#include <starwake/platform/art_store.hpp>
#include <starwake/platform/clock.hpp>
#include <starwake/platform/process.hpp>

#include "support/catch.hpp"
#include "support/paths.hpp"

#include <cstdlib>
#include <optional>

namespace starwake::test {

inline std::filesystem::path game_font() {
    return build_folder() / "share" / "starwake" / "font.ttf";
}

/// Sets an environment variable, or with null unsets it, until the end of the scope.
class ScopedVariable {
public:
    ScopedVariable(const char* name, const char* value) : name_(name) {
        if (const char* old = std::getenv(name)) old_ = old;
        assign(value);
    }
    ScopedVariable(const ScopedVariable&) = delete;
    ScopedVariable& operator=(const ScopedVariable&) = delete;
    ~ScopedVariable() { assign(old_ ? old_->c_str() : nullptr); }

private:
    void assign(const char* value) const { value ? setenv(name_, value, 1) : unsetenv(name_); }

    const char* name_;
    std::optional<std::string> old_;
};

struct FakeClock final : platform::Clock {
    platform::Nanoseconds time{std::chrono::hours{1}};
    platform::Nanoseconds oversleep{};

    platform::Nanoseconds now() override { return time; }
    void sleep_until(platform::Nanoseconds moment) override { time = std::max(time, moment) + oversleep; }
};

/// Waits for something that another thread or process does, and says whether it came about.
bool eventually(auto happened) {
    platform::SystemClock clock;
    for (int tries = 0; tries < 4000; ++tries) {
        if (happened()) return true;
        clock.sleep_until(clock.now() + std::chrono::milliseconds{5});
    }
    return false;
}

/// This is an X server of the tests' own, shared by all of them, as the display until the end of the scope.
class PrivateDisplay {
    static const std::string& server_name() {
        static const ScratchFolder folder;
        static const std::filesystem::path number = folder.write("number", "");
        // The server picks a free number, and writes it once it is ready.
        static const platform::ChildProcess server{
            {"sh", "-c",
             R"(exec Xvfb -displayfd 3 -noreset -nolisten tcp -screen 0 1920x1080x24 3>"$0" 2>/dev/null)",
             number.string()}};
        REQUIRE(eventually([] { return read_file(number).ends_with('\n'); }));
        static const std::string name = ":" + std::to_string(std::stoi(read_file(number)));
        return name;
    }

    ScopedVariable display_{"DISPLAY", server_name().c_str()};
    ScopedVariable driver_{"SDL_VIDEODRIVER", "x11"};
};

/// A Studio is a store with a few sprites: "gem", a lopsided SVG with soft parts, and "block", a plain red
/// square.
struct Studio {
    Studio();

    /// Draws one of everything that a list can hold, clipped and unclipped, some of it over the edges.
    void draw_sampler(gfx::PixelSize size);
    gfx::Canvas start(gfx::PixelSize size, gfx::Colour background = gfx::black);

    ScratchFolder folder;
    PathsById files;
    platform::ArtStore art;
    gfx::DrawList list;
    gfx::OwnedImage tile;
};

struct Difference {
    int largest = 0;  ///< This is the largest difference in any channel of any pixel.
    double mean = 0;
};

Difference difference(const gfx::Bitmap& a, const gfx::Bitmap& b);

}  // namespace starwake::test
