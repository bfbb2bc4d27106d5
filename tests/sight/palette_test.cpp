#include <starwake/view/theme.hpp>

#include "support/catch.hpp"
#include "vision.hpp"

using namespace starwake;
using namespace starwake::test;
using namespace starwake::view;

TEST_CASE("The simulation confuses what colour blindness confuses") {
    const Colour red = rgb(0xC85A3C);
    const Colour green = rgb(0x6E9632);
    CHECK(difference(visions[0], red, green) > 60);
    CHECK(difference(visions[2], red, green) < 10);
    CHECK(contrast(visions[0], white, black) > 20.9);
}

TEST_CASE("Bullets, pickups, players and text have 4.5:1 contrast with space for every kind of sight") {
    for (const Vision& vision : visions) {
        CAPTURE(vision.name);
        CHECK(contrast(vision, theme::hostile, theme::space) >= 4.5);
        // Pink alone is under 4.5 with protanopia, but a lighter one would near the player's cyan. A bullet's
        // white core carries it: see sprites_test.cpp.
        CHECK(contrast(vision, theme::hostile, theme::slate) >= 3);
        for (const Colour colour :
             {theme::laser, theme::pickup, theme::players[0], theme::players[1], theme::text, theme::muted}) {
            CHECK(contrast(vision, colour, theme::slate) >= 4.5);
        }
    }
}

TEST_CASE("What hurts never looks like what helps, for any kind of sight") {
    for (const Vision& vision : visions) {
        CAPTURE(vision.name);
        for (const Colour friendly : {theme::pickup, theme::players[0], theme::players[1]}) {
            CHECK(difference(vision, theme::hostile, friendly) > 30);
            CHECK(difference(vision, theme::laser, friendly) > 20);
        }
        CHECK(difference(vision, theme::players[0], theme::players[1]) > 50);
        // They are close with tritanopia, where their shapes do most of the work.
        CHECK(difference(vision, theme::players[0], theme::pickup) > 10);
    }
}
