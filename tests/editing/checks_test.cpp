#include <thread>

#include "desk.hpp"
#include "support/catch.hpp"

namespace starwake::test {
namespace {

using editor::Mark;

/// The checks have the lowest priority, so this may be a long wait on a busy machine.
void wait_until_shown(Desk& desk, std::string_view words) {
    for (int i = 0; i < 20'000 && !desk.shows(words); ++i) {
        desk.rig.wait(0.05);
        std::this_thread::sleep_for(std::chrono::milliseconds{30});
    }
    REQUIRE(desk.shows(words));
}

}  // namespace

TEST_CASE("a warning is marked on its wave, and a click selects that", "[checks]") {
    const Home home;
    home.scratch.write("cave/stages/cave.toml",
                       "seconds = 60\nscroll_speed = 60\n[[wave]]\nmonster = 'faller'\n"
                       "[[wave]]\nat = 30\nmonster = 'crosser'\nx = 200\n");
    Desk desk{home};
    REQUIRE(desk.state->marks.size() == 1);
    CHECK(desk.state->marks[0].place == gfx::Point{200, -1825});
    desk.click("1 problem");
    desk.click("cave.toml, line 7");
    CHECK(desk.state->playhead.clock == 1800);
    CHECK(editor::starts_with(desk.state->selection.at(0).path, {"wave", 1}));
    desk.key("Delete");
    CHECK(desk.state->marks.empty());
    CHECK_FALSE(desk.shows("1 problem"));
}

TEST_CASE("a click on a fault in another file opens it", "[checks]") {
    const Home home;
    home.scratch.write("cave/stages/cave.toml", "seconds = 5\n");
    home.scratch.write("cave/monsters/imp.toml", "sprite = 'faller'\nhealth = -4\n");
    Desk desk{home};
    desk.key("F8");
    desk.click(desk.place_of("FAULTS AND WARNINGS") + gfx::Point{0, 30});
    CHECK(desk.state->open == editor::FileId{load::Kind::monster, "imp"});
}

TEST_CASE("a dead end and the bots' deaths are marked where they are, until the next edit", "[checks]") {
    const Home home;
    home.scratch.write("cave/stages/cave.toml", "seconds = 4\nscroll_speed = 240\nlives = 1\n");
    Desk desk{home};
    desk.key("F8");
    wait_until_shown(desk, "The autopilot got through unhurt.");
    CHECK(desk.shows("in 8 of 8 runs"));
    CHECK(desk.state->marks.empty());

    desk.key("R");
    desk.drag({desk.at(-3, 260), desk.at(603, 400)});
    CHECK_FALSE(desk.shows("in 8 of 8 runs"));
    wait_until_shown(desk, "The autopilot did not get through.");
    CHECK(desk.shows("in 0 of 8 runs"));
    const std::vector<Mark> marks = desk.state->marks;
    CHECK(std::ranges::count(marks, Mark::Kind::novice_death, &Mark::kind) == 8);
    REQUIRE(marks.at(0).kind == Mark::Kind::dead_end);
    for (const Mark& mark : marks) CHECK(std::abs(mark.place.y - 410) < 30);
    desk.click("Ships are trapped");
    CHECK(desk.state->playhead == marks[0].moment);

    desk.key("V");
    desk.click(desk.at(marks.back().place.x, marks.back().place.y));
    CHECK(desk.state->playhead == marks.back().moment);
    desk.rig.wait(2);
    const int presents = desk.rig.desktop.presents;
    desk.rig.wait(2);
    CHECK(desk.rig.desktop.presents == presents);
    desk.key("Ctrl+Z");
    CHECK(desk.state->marks.empty());
}

}  // namespace starwake::test
