#include <starwake/app/image_decoder.hpp>
#include <starwake/replay/state_hash.hpp>

#include "desk.hpp"
#include "support/catch.hpp"

namespace starwake::test {

TEST_CASE("a place in the strip leads back to its time, through stops of the scroll") {
    const StageDef stage{.ticks = 1200, .scroll_speed = 2, .scroll_changes = {{300, 60, 0}, {600, 30, 3}}};
    for (Ticks clock = 0; clock <= stage.ticks; ++clock) {
        const float y = editor::field_top(stage, clock);
        REQUIRE(editor::clock_at(stage, y, clock) == clock);
        REQUIRE(editor::field_top(stage, editor::clock_at(stage, y)) == y);
    }
    CHECK(editor::clock_at(stage, editor::field_top(stage, 500)) == 360);
    CHECK(editor::clock_at(stage, 350) == 0);
    CHECK(editor::clock_at(stage, -1e6f) == 1200);
}

TEST_CASE("any moment shows the world that running straight to it gives, holds and phases too") {
    const Home home;
    Desk desk{home, "stage5"};
    const editor::StageTimes times = desk.state->times();
    const Content& content = *desk.state->content();
    REQUIRE(times.holds.size() >= 2);
    CHECK_FALSE(times.stalled);
    CHECK(std::cmp_equal(std::ranges::count(times.phases, "heliovore", &editor::PhaseStart::monster),
                         content.monsters[content.monsters.find("heliovore")].phases.size()));

    editor::Take take{sim::start_run(content, desk.state->run.setup(content))};
    sim::Workspace workspace;
    std::vector<std::pair<editor::Moment, std::uint64_t>> samples;
    while (!take.ended) {
        take.advance(content, workspace);
        REQUIRE(times.tick_of(take.moment) == take.world.tick);
        REQUIRE(times.moment_at(static_cast<Ticks>(take.world.tick)) == take.moment);
        if (take.world.tick % 997 == 0)
            samples.emplace_back(take.moment, replay::state_hash(take.world, content));
    }
    CHECK(take.world.outcome == sim::Outcome::cleared);
    std::reverse(samples.begin() + 2, samples.end());
    for (const auto& [moment, hash] : samples) {
        desk.state->seek(moment);
        desk.rig.frames(1);
        CHECK(replay::state_hash(desk.state->live.take()->world, content) == hash);
    }
}

TEST_CASE("a hold that nothing can end does not hang the preview") {
    const Home home;
    home.scratch.write("cave/monsters/block.toml", "sprite = 'slab'\nrole = 'obstacle'\n");
    home.scratch.write("cave/stages/cave.toml",
                       "wave = [{ at = 1, monster = 'block', y = 100, hold = true }]\n");
    Desk desk{home};
    CHECK(desk.state->times().stalled);
}

TEST_CASE("a flight starts at the playhead, and leaves a trail with its deaths") {
    const Home home;
    home.scratch.write("cave/monsters/ram.toml", "sprite = 'slab'\nrole = 'obstacle'\n");
    home.scratch.write("cave/stages/cave.toml",
                       "scroll_speed = 60\nwave = [{ at = 13, monster = 'ram', x = 300, y = 600 }]\n");
    Desk desk{home};
    for (int second = 0; second < 10; ++second) desk.key("Right");
    desk.key("F5");
    desk.rig.wait(4.5);
    desk.key("F5");
    const editor::Trail& trail = desk.state->trail.value();
    CHECK(trail.from.clock == 600);
    REQUIRE(trail.deaths.size() == 1);
    CHECK(trail.deaths[0].place.y == Approx(600 - 13 * 60).margin(20));
    CHECK(desk.state->playhead.clock == 600);
    desk.click("Death 1");
    CHECK(desk.state->playhead == trail.deaths[0].moment);
}

TEST_CASE("the author's clear lasts for as long as it plays the same") {
    const Home home;
    home.scratch.write("cave/stages/cave.toml", "seconds = 3\n");
    Desk desk{home};
    const auto fly = [&](const char* key) {
        desk.key(key);
        desk.rig.wait(9);
        REQUIRE(desk.state->trail.value().outcome == sim::Outcome::cleared);
    };
    const auto set = [&](const char* key, const editor::Value& value) {
        desk.state->document.set(desk.state->stage_file(), {key}, value);
        desk.settle();
    };
    desk.key("Right");
    fly("F5");
    desk.rig.context.settings.auto_bomb = true;
    fly("Shift+F5");
    CHECK(desk.state->author_clear() == nullptr);
    desk.rig.context.settings.auto_bomb = false;
    fly("Shift+F5");
    CHECK(desk.state->author_clear() != nullptr);

    set("name", "Renamed");
    REQUIRE(desk.state->author_clear() != nullptr);
    const replay::Replay clear = *desk.state->author_clear();
    load::Diagnostics faults;
    const auto content =
        load::Loader{app::decode_image_rows}
            .load(load::Files::from_memory(clear.content, "clear", faults), load::WantedWalls::all(), faults)
            .value()
            .content;
    replay::Timeline timeline{content, replay::setup_for(clear.header, *content), clear.inputs};
    CHECK_FALSE(replay::first_difference(clear, timeline));
    CHECK(content->stages[timeline.world().stage.id].name == "Renamed");

    set("seconds", 4);
    CHECK(desk.state->author_clear() == nullptr);
    desk.key("Ctrl+Z");
    CHECK(desk.state->author_clear() != nullptr);
}

}  // namespace starwake::test
