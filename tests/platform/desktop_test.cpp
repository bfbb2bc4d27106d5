// Where a window goes, and what it keeps from interrupting a run.

#include <starwake/platform/window.hpp>

#include "fixtures.hpp"
#include "os/key_aids.hpp"
#include "window/window_area.hpp"

#include <random>

namespace starwake::platform {
namespace {

constexpr WindowFrame title_bar{31, 8, 8, 8};

SDL_Rect area_of_open_window() {
    SDL_Rect area{};
    for (Uint32 id = 1; id < 1000; ++id) {
        SDL_Window* window = SDL_GetWindowFromID(id);
        if (!window) continue;
        SDL_GetWindowPosition(window, &area.x, &area.y);
        SDL_GetWindowSize(window, &area.w, &area.h);
    }
    return area;
}

}  // namespace

TEST_CASE("the first window is wide, and takes 85% of the usable height") {
    const SDL_Rect usable = GENERATE(SDL_Rect{0, 0, 1920, 1032}, SDL_Rect{0, 0, 1366, 720},
                                     SDL_Rect{0, 0, 1280, 672}, SDL_Rect{0, 0, 3440, 1400});
    const SDL_Rect area = window_area({}, {}, usable, title_bar);
    CHECK(area.h == usable.h * 85 / 100);
    CHECK(area.w == area.h * 16 / 9);
}

TEST_CASE("a window and its frame always fit, and one that fits already is left as it is") {
    std::mt19937 random{15};
    const auto between = [&](int least, int most) {
        return std::uniform_int_distribution{least, most}(random);
    };
    for (int i = 0; i < 2000; ++i) {
        const SDL_Rect usable{between(-2000, 2000), between(-100, 100), between(480, 4000),
                              between(480, 4000)};
        const auto size =
            i % 4 == 0 ? gfx::PixelSize{} : gfx::PixelSize{between(200, 8192), between(200, 8192)};
        const SDL_Rect area =
            window_area(size, SDL_Point{between(-3000, 3000), between(-500, 2000)}, usable, title_bar);
        const SDL_Rect framed{area.x - 8, area.y - 31, area.w + 16, area.h + 39};
        SDL_Rect both{};
        SDL_UnionRect(&framed, &usable, &both);
        REQUIRE(SDL_RectEquals(&both, &usable));
        const SDL_Rect again = window_area({area.w, area.h}, SDL_Point{area.x, area.y}, usable, title_bar);
        REQUIRE(SDL_RectEquals(&again, &area));
    }
    const SDL_Rect shrunk = window_area({600, 700}, {}, {0, 0, 1280, 669}, title_bar);
    CHECK(gfx::PixelSize{shrunk.w, shrunk.h} == gfx::PixelSize{540, 630});
}

TEST_CASE("a window opens where it was, or in the middle if that display has gone") {
    const test::PrivateDisplay display;
    const auto opens_at = [](int x, int y) {
        const Window window{"test",
                            {.size = {400, 300}, .renderer = RendererChoice::cpu, .position = {{x, y}}}};
        return std::pair{area_of_open_window().x, area_of_open_window().y};
    };
    CHECK(opens_at(120, 80) == std::pair{120, 80});
    CHECK(opens_at(1800, 80) == std::pair{1520, 80});
    CHECK(opens_at(2500, 80) == std::pair{760, 390});
}

TEST_CASE("the screensaver is blocked only on request") {
    const test::ScopedVariable video{"SDL_VIDEODRIVER", "dummy"};
    Window window{"test", {.renderer = RendererChoice::cpu}};
    CHECK(SDL_IsScreenSaverEnabled());
    window.prevent_interruptions(true);
    CHECK_FALSE(SDL_IsScreenSaverEnabled());
    window.prevent_interruptions(false);
    CHECK(SDL_IsScreenSaverEnabled());
}

TEST_CASE("a key aid loses its shortcut for a while, unless it is in use") {
    const auto [before, during] =
        GENERATE(table<std::uint32_t, std::uint32_t>({{0x1FE, 0x1FA}, {0x1FF, 0x1FF}, {0x1FA, 0x1FA}}));
    std::uint32_t flags = before;
    {
        const KeyAid aid{[&] { return flags; }, [&](std::uint32_t value) { flags = value; }};
        const KeyAidShortcutsOff off{{aid}};
        CHECK(flags == during);
    }
    CHECK(flags == before);
}

}  // namespace starwake::platform
