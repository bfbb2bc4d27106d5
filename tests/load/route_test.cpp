#include "fixtures.hpp"
#include "support/catch.hpp"

namespace starwake::test {
namespace {

// Each character is 10 px, and the ship's hull is 40 px. Rows are listed from the top.
std::string open_rows(int count) {
    return repeated(std::string(60, '.') + '\n', count);
}

std::string wall_rows(int count, int gap_at, int gap, char ink = '#') {
    return repeated(std::string(60, ink).replace(gap_at, gap, gap, '.') + '\n', count);
}

bool has_route(const std::string& stage, const std::string& image, const std::string& ship = "") {
    const Attempt attempt =
        check_texts({{"stages/void.toml", stage}, {"stages/void.png", image}, {"ships/scout.toml", ship}});
    INFO(attempt.messages);
    REQUIRE(attempt.loaded);
    return attempt.messages.find("no route") == std::string::npos;
}

const std::string steady = "scroll_speed = 60\n";

}  // namespace

TEST_CASE("A wall right across is reported with its place, but the stage still loads") {
    const Texts texts{
        {"stages/void.toml", steady + "walls = 'void.png'"},
        {"stages/void.png", open_rows(20) + wall_rows(5, 0, 0, GENERATE('#', '=')) + open_rows(100)}};
    const Attempt checked = check_texts(texts);
    CHECK(checked.loaded);
    CHECK(checked.says("void.toml:2: the walls leave no route",
                       "x = 30, y = 25 in stages/void.png, and is pinned 16.0 s in"));
    CHECK(load_texts(texts).messages.empty());
}

TEST_CASE("A gap must be as wide as the hull, and within the area") {
    const auto gap = [](int at, int width) {
        return open_rows(20) + wall_rows(5, at, width) + open_rows(100);
    };
    CHECK(has_route(steady, gap(0, 4)));
    CHECK(has_route(steady, gap(56, 4)));
    CHECK_FALSE(has_route(steady, gap(20, 3)));
    CHECK(has_route(steady, gap(20, 3), "inset = 5"));
    CHECK_FALSE(has_route(steady + "area = [10, 0, 600, 700]", gap(0, 4)));
}

TEST_CASE("A hull of an odd size gets through a gap of just that size") {
    // Here each character is 5 px. The way turns sideways through a gap that is 15 px tall.
    const auto rows = [](int count, int gap_at, int gap) {
        return repeated(std::string(120, '#').replace(gap_at, gap, gap, '.') + '\n', count);
    };
    const std::string image =
        rows(9, 0, 120) + rows(5, 30, 3) + rows(3, 30, 9) + rows(5, 36, 3) + rows(200, 0, 120);
    CHECK(has_route(steady, image, "inset = 12.5"));
    CHECK(has_route(steady, image, "inset = 12.75"));
    CHECK_FALSE(has_route(steady, image, "inset = [12.25, 12.5]"));
    CHECK_FALSE(has_route(steady, image, "inset = [12.5, 12.25]"));
}

TEST_CASE("A wall that never reaches the ship does no harm") {
    const std::string image = wall_rows(5, 0, 0) + open_rows(100);
    CHECK(has_route("", image));
    CHECK(has_route(steady + "seconds = 15", image));
    CHECK_FALSE(has_route(steady + "seconds = 17", image));
    CHECK(has_route(steady + "seconds = 0\nscroll = { at = 10, speed = 0 }", image));
}

TEST_CASE("A way round that lies below the field is no way") {
    // A pocket that is open only at the bottom, beside an open lane; the ship starts deep inside the pocket.
    const std::string lid = std::string(50, '#') + std::string(10, '.') + '\n';
    const std::string side = std::string(49, '.') + '#' + std::string(10, '.') + '\n';
    CHECK_FALSE(has_route(steady, repeated(lid, 2) + repeated(side, 100)));
    CHECK(has_route(steady, repeated(lid, 2) + repeated(side, 85) + open_rows(15)));
}

TEST_CASE("The ship must be quick enough for the scroll, unless a wave holds it") {
    // 560 px sideways between two gates, while the scroll takes the ship's 660 px of room away.
    const std::string image = wall_rows(10, 56, 4) + open_rows(4) + wall_rows(10, 0, 4) + open_rows(400);
    CHECK(has_route("scroll_speed = 300", image));
    CHECK_FALSE(has_route("scroll_speed = 420", image));
    CHECK(has_route("scroll_speed = 420", image, "speed = 7"));
    const std::string held = "scroll_speed = 420\nwave = { monster = 'rock', at = 9, hold = true";
    CHECK(has_route(held + " }", image));
    CHECK_FALSE(has_route(held + ", difficulties = 'hard' }", image));
}

TEST_CASE("Each of the campaign's ships needs a route, and the first that has none is named") {
    const std::string image = wall_rows(10, 56, 4) + open_rows(4) + wall_rows(10, 0, 4) + open_rows(400);
    const auto check_with = [&](const std::string& second, const std::string& third) {
        return check_texts({{"stages/void.toml", "scroll_speed = 300"},
                            {"stages/void.png", image},
                            {"ships/t.toml", second},
                            {"ships/u.toml", third}});
    };
    CHECK(check_with("speed = 9", "size = 30").messages.empty());
    CHECK(check_with("speed = 3", "speed = 2").says("no route", "the ship \"t\""));
    CHECK(check_with("speed = 9", "speed = 9\nsize = 42").says("no route", "the ship \"u\""));
}

TEST_CASE("A stage that stands still for hours is pinned at the right time") {
    const Attempt attempt =
        check_texts({{"stages/void.toml", "seconds = 0\nscroll = { at = 30000, seconds = 0, speed = 60 }"},
                     {"stages/void.png", open_rows(20) + wall_rows(5, 0, 0) + open_rows(100)}});
    CHECK(attempt.says("no route", "pinned 30016.0 s in"));
}

TEST_CASE("An area too small for the hull is a fault, with walls too") {
    CHECK(check_texts({{"stages/void.toml", steady + "area = [0, 0, 2, 2]"},
                       {"stages/void.png", wall_rows(5, 9, 40)}})
              .says("void.toml:2:", "does not fit"));
}

TEST_CASE("Repeating walls must join up") {
    const std::string image = wall_rows(2, 0, 6) + open_rows(100) + wall_rows(2, 54, 6);
    CHECK(has_route(steady + "seconds = 0", image));
    CHECK_FALSE(has_route(steady + "seconds = 0\nwalls_repeat = true", image));
    CHECK(has_route(steady + "seconds = 0\nwalls_repeat = true", wall_rows(1, 5, 50)));
}

TEST_CASE("A stage with no room to start has no route") {
    CHECK(check_texts({{"stages/void.png", wall_rows(70, 0, 0)}}).says("void.toml:1:", "no room to start"));
}

TEST_CASE("A missing route is reported along with faults of other kinds") {
    const Attempt attempt = check_texts({{"stages/void.toml", steady + "nmae = 'x'"},
                                         {"stages/void.png", wall_rows(5, 0, 0) + open_rows(100)}});
    CHECK_FALSE(attempt.loaded);
    CHECK(attempt.says("void.toml:1:", "no route"));
    CHECK(attempt.says("void.toml:2:", "unknown key"));
}

}  // namespace starwake::test
