// The real window, with no display, worked by SDL's virtual pads.

#include "console.hpp"

using namespace starwake;
using input::PadButton;

namespace {

/// ^ v < > are the cross, a b x y the face buttons, and s is Start.
void tap_buttons(test::Console& console, std::string_view buttons) {
    constexpr std::string_view letters = "abxy..s....^v<>";
    for (const char letter : buttons) console.tap(static_cast<PadButton>(letters.find(letter)));
}

}  // namespace

TEST_CASE("a pad alone plays, rumbles, pauses, leaves, and takes over its replay") {
    const test::Home home;
    test::Console console{home};
    console.pad.emplace();
    console.frames(2);
    tap_buttons(console, "a");
    console.frames(2);
    console.pad->move(SDL_CONTROLLER_AXIS_LEFTX, -32000);
    console.frames(10);
    console.pad->move(SDL_CONTROLLER_AXIS_LEFTX, 0);
    tap_buttons(console, "b");
    CHECK(console.pad->shaking > 0);
    tap_buttons(console, "s^^a");
    CHECK(console.depth() == 1);

    const play::RunPtr run = console.records.open_suspended("suspended.replay");
    run->timeline.seek(run->timeline.length());
    const sim::World& world = run->timeline.world();
    CHECK(world.ships.position(world.players[0].ship.slot).x < 260);
    CHECK(world.players[0].bombs_used == 1);

    tap_buttons(console, "vvvvvvvaa");
    console.frames(2);
    tap_buttons(console, "y");
    CHECK(console.depth() == 3);
    console.pad.reset();
    console.frames(2);
    CHECK(console.depth() == 4);  // paused
}
