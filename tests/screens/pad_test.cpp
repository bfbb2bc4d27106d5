// The real window, with no display, worked by SDL's virtual pads.

#include <starwake/app/window_desktop.hpp>

#include "platform/virtual_pad.hpp"
#include "rig.hpp"

using namespace starwake;
using view::PadButton;

namespace {

struct Console {
    test::ScopedVariable video{"SDL_VIDEODRIVER", "dummy"}, audio{"SDL_AUDIODRIVER", "dummy"};
    test::ScopedVariable unfocused_pads{SDL_HINT_JOYSTICK_ALLOW_BACKGROUND_EVENTS, "1"};
    test::Home home;
    test::FakeClock clock;
    app::SaveFolder saves{home.saves};
    app::PlayerRecords records{saves};
    app::GameLibrary library{{home.mod}, home.saves / "mods"};
    app::WindowDesktop desktop{library, {}, {}};
    ui::Host host{library, records, [] { return 1; }};
    ui::Shell shell{host, desktop.art()};
    app::Loop loop{{desktop, clock, shell, library, records, saves}};
    std::optional<test::VirtualPad> pad;

    Console() {
        loop.screens().apply(ui::push(ui::title_screen(shell)));
        frames(2);
        pad.emplace();
        frames(2);
    }

    void frames(int count) {
        for (; count > 0; --count) REQUIRE(loop.frame());
    }

    /// ^ v < > are the cross, a b x y the face buttons, and s is Start.
    void tap(std::string_view buttons) {
        constexpr std::string_view letters = "abxy..s....^v<>";
        for (const char letter : buttons) {
            for (const bool down : {true, false}) {
                pad->set(static_cast<PadButton>(letters.find(letter)), down);
                frames(1);
            }
        }
    }

    std::size_t depth() { return loop.screens().depth(); }
};

}  // namespace

TEST_CASE("a pad alone opens and closes every menu, and changes options") {
    Console console;
    for (int page = 0; page < 6; ++page) {
        console.tap("va");
        CHECK(console.depth() == 2);
        console.tap("b");
        CHECK(console.depth() == 1);
    }
    const ui::Settings& settings = console.shell.settings;
    console.tap("aa<vvvvv>");
    CHECK(settings.music == 65);
    CHECK(console.desktop.picture_size() == view::PixelSize{700, 600});
    console.tap("<bvaavvvvvay");
    CHECK(settings.bindings.of(view::BindingSet::pad, view::Action::fire).front() == PadButton::north);
    console.tap("bbva<bva");
    CHECK(settings.game_speed == 95);
    console.tap("bb");
    CHECK(console.depth() == 1);
}

TEST_CASE("a pad alone plays, rumbles, pauses, leaves, and takes over its replay") {
    Console console;
    console.tap("a");
    console.frames(2);
    console.pad->move(SDL_CONTROLLER_AXIS_LEFTX, -32000);
    console.frames(10);
    console.pad->move(SDL_CONTROLLER_AXIS_LEFTX, 0);
    console.tap("b");
    CHECK(console.pad->shaking > 0);
    console.tap("s^^a");
    CHECK(console.depth() == 1);

    const ui::RunPtr run = console.records.open_suspended();
    run->timeline.seek(run->timeline.length());
    const sim::World& world = run->timeline.world();
    CHECK(world.ships.position(world.players[0].ship.slot).x < 260);
    CHECK(world.players[0].bombs_used == 1);

    console.tap("vvvvvaa");
    console.frames(2);
    console.tap("y");
    CHECK(console.depth() == 3);
    console.pad.reset();
    console.frames(2);
    CHECK(console.depth() == 4);  // paused
}
