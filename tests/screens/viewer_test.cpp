#include "rig.hpp"
#include "support/catch.hpp"

using namespace starwake;
using input::MenuAction;
using test::Home;
using test::Rig;

namespace {

/// Loses a run on "trap", and opens its replay. The run lasts as long as the viewer, or what takes over.
const play::Run& watch_a_loss(Rig& rig) {
    rig.play("trap");
    rig.wait_for("Collision: Ram");
    rig.act(MenuAction::back, 2);
    play::RunPtr run = rig.records.open_replay(rig.records.replays().at(0).name);
    const play::Run& watched = *run;
    rig.loop.screens().apply(ui::push(ui::replay_screen(rig.context, [&run] { return std::move(run); })));
    rig.wait_for("Take over");
    return watched;
}

}  // namespace

TEST_CASE("the viewer pauses, steps, seeks and changes speed") {
    const Home home;
    Rig rig{home};
    const replay::Timeline& timeline = watch_a_loss(rig).timeline;
    const auto ticks_in = [&](int frames) {
        const std::int64_t before = timeline.tick();
        rig.frames(frames);
        return timeline.tick() - before;
    };
    CHECK(ticks_in(20) == 20);
    rig.act(MenuAction::down, 5);
    CHECK(ticks_in(20) == 5);
    rig.act(MenuAction::up, 7);
    CHECK(ticks_in(10) == 80);

    rig.act(MenuAction::confirm);
    CHECK(ticks_in(20) == 0);
    const std::int64_t paused_at = timeline.tick();
    rig.act(MenuAction::right, 3);
    rig.act(MenuAction::left);
    CHECK(timeline.tick() == paused_at + 2);

    rig.act(MenuAction::next);
    CHECK(timeline.tick() == timeline.length() - 120);
    rig.click({300, 608});
    CHECK(timeline.tick() == timeline.length() / 2);
}

TEST_CASE("a step folds the viewer's panel away from the ship at once") {
    const Home home;
    Rig rig{home};
    watch_a_loss(rig);
    rig.act(MenuAction::confirm);
    REQUIRE(rig.shows("Take over"));
    if (GENERATE(true, false)) {
        rig.act(MenuAction::right);
    } else {
        rig.press(input::Scancode::period);
    }
    CHECK_FALSE(rig.shows("Take over"));
    CHECK(rig.shows("Paused at tick"));
}

TEST_CASE("taking over flies on from that tick, with a replay of its own") {
    const Home home;
    Rig rig{home};
    const play::Run& run = watch_a_loss(rig);
    const std::int64_t length = run.timeline.length();
    rig.act(MenuAction::next);
    rig.act(MenuAction::alternate);
    rig.hold(input::Action::left);
    rig.wait(5);
    CHECK(run.timeline.tick() > length);
    CHECK(run.taken_over);
    rig.quit();
    CHECK(rig.records.replays().size() == 2);
}

TEST_CASE("the browser keeps and deletes, and explains a file that it cannot play") {
    const Home home;
    Rig rig{home};
    watch_a_loss(rig);
    rig.act(MenuAction::back);
    home.scratch.write("saves/replays/recent/junk.replay", "junk");
    rig.click("Replays");
    rig.act(MenuAction::alternate);
    CHECK(rig.records.replays().at(0).kept);

    rig.click("junk.replay");
    rig.wait_for("THAT DID NOT WORK");
    rig.act(MenuAction::confirm);
    rig.act(MenuAction::erase);
    rig.act(MenuAction::confirm);
    CHECK(rig.records.replays().size() == 2);
    rig.act(MenuAction::erase);
    rig.act(MenuAction::down);
    rig.act(MenuAction::confirm);
    CHECK(rig.records.replays().size() == 1);
}

TEST_CASE("a long list is crossed by pages, by the wheel and by its scroll bar") {
    const Home home;
    for (int i = 100; i < 400; ++i) home.scratch.write("saves/replays/kept/junk" + std::to_string(i), "junk");
    Rig rig{home};
    rig.click("Replays");
    rig.wait_for("junk399");
    rig.act(MenuAction::next, 3);
    CHECK(rig.shows("junk381"));
    CHECK_FALSE(rig.shows("junk380"));
    rig.desktop.next.controls.pointer.wheel = -1;
    rig.frames(1);
    CHECK(rig.shows("junk378"));
    rig.desktop.next.controls.pointer = {.position = {571, 300}, .held = true, .pressed = true};
    rig.frames(1);
    CHECK_FALSE(rig.shows("junk3"));
    rig.desktop.next.controls.pointer = {.position = {300, 699}, .moved = true, .held = true};
    rig.frames(1);
    CHECK(rig.shows("junk100"));
}
