#include "rig.hpp"
#include "support/catch.hpp"

using namespace starwake;
using namespace std::chrono_literals;
using input::MenuAction;
using test::Home;
using test::Rig;

TEST_CASE("ten seconds are 600 ticks at any refresh rate, however the scheduler oversleeps") {
    const int rate = GENERATE(30, 60, 144, 500);
    const Home home;
    Rig rig{home};
    rig.desktop.rate = rate;
    rig.clock.oversleep = 700us;
    const play::Run& run = rig.play("calm");
    const std::int64_t before = run.timeline.tick();
    rig.wait(10);
    CHECK(std::abs(run.timeline.tick() - before - 600) <= (rate == 30 ? 2 : 1));
}

TEST_CASE("a machine too slow for the display still runs 600 ticks in ten seconds") {
    const Home home;
    Rig rig{home};
    rig.desktop.present_time = 41ms;
    const play::Run& run = rig.play("calm");
    rig.wait(10);
    CHECK(std::abs(run.timeline.tick() - 600) <= 4);
}

TEST_CASE("a ship moves equally far in every frame") {
    const int rate = GENERATE(60, 75, 120, 144, 240);
    const Home home;
    Rig rig{home};
    rig.desktop.rate = rate;
    rig.desktop.size = {2400, 2800};
    rig.play("calm");
    rig.hold(input::Action::up);
    rig.wait(0.5);
    for (int frame = 0; frame < rate / 2; ++frame) {
        const float before = rig.ship().y;
        rig.frames(1);
        REQUIRE(std::abs(before - rig.ship().y - 4 * 5 * 60 / static_cast<float>(rate)) < 0.2f);
    }
}

TEST_CASE("a press shows in the very next frame at 60 Hz") {
    const Home home;
    Rig rig{home};
    rig.play("calm");
    rig.wait(1);
    const float before = rig.ship().x;
    rig.hold(input::Action::right);
    rig.frames(1);
    CHECK(std::abs(rig.ship().x - before - 5) < 0.01f);
}

TEST_CASE("nothing bursts to catch up after a suspend or a pause") {
    const Home home;
    Rig rig{home};
    const play::Run& run = rig.play("calm");
    rig.wait(1);
    const std::int64_t before = run.timeline.tick();
    SECTION("suspend") {
        rig.clock.time += 1h;
        rig.frames(1);
    }
    SECTION("pause") {
        rig.act(MenuAction::pause);
        rig.wait(30);
        rig.act(MenuAction::pause);
    }
    CHECK(run.timeline.tick() == before + 1);
}

TEST_CASE("paused, unfocused or minimised, the loop sleeps and draws nothing") {
    const Home home;
    Rig rig{home};
    const play::Run& run = rig.play("calm");
    SECTION("paused") {
        rig.desktop.next.controls.menu = {MenuAction::back, MenuAction::pause};
    }
    SECTION("unfocused") {
        rig.desktop.next.focus_lost = true;
    }
    SECTION("minimised") {
        rig.desktop.shown = false;
    }
    rig.wait(1);
    const int presents = rig.desktop.presents, sleeps = rig.desktop.sleeps;
    rig.frames(100);
    CHECK(rig.desktop.presents == presents);
    CHECK(rig.desktop.sleeps == sleeps + 100);
    CHECK(run.timeline.tick() == 1);

    rig.desktop.shown = true;
    rig.desktop.next.redraw = true;
    rig.wait_for("PAUSED");
    CHECK(rig.desktop.presents > presents);
}

TEST_CASE("game speed slows the ticks, and marks the run as assisted") {
    const Home home;
    Rig rig{home};
    rig.context.settings.game_speed = 50;
    const play::Run& run = rig.play("calm");
    rig.wait(10);
    CHECK(std::abs(run.timeline.tick() - 300) <= 1);
    CHECK(run.assisted);
}
