#include <filesystem>

#include "rig.hpp"
#include "support/catch.hpp"
#include "support/paths.hpp"

using namespace starwake;
using namespace starwake::view;
using sim::EventType;
using test::Rig;

TEST_CASE("A hundred explosions are one cue, and the ship's death outranks it") {
    Rig rig;
    sim::Events events(100, {EventType::monster_killed, {0, 100}});
    events.push_back({EventType::ship_destroyed, {600, 600}});
    rig.observe(events);
    const std::vector<SoundCue>& cues = rig.run_view.sounds();
    REQUIRE(cues.size() == 2);
    CHECK(cues[0].id == "explode_small");
    CHECK(cues[1].id == "ship_death");
    CHECK(cues[1].priority > cues[0].priority);
    CHECK(cues[0].pan < 0);
    CHECK(cues[1].pan > 0);
    rig.observe();
    CHECK(cues.empty());
}

TEST_CASE("A definition's own sound replaces the usual one") {
    Rig rig;
    rig.content.monsters[rig.monster].death_sound = "squelch";
    rig.observe({{EventType::monster_killed}});
    CHECK(rig.run_view.sounds().at(0).id == "squelch");
}

TEST_CASE("Every sound that an event asks for is among the game's assets") {
    Rig rig;
    rig.content.pickups.add({.id = "gem"});
    sim::Events events;
    for (int type = 0; type <= static_cast<int>(EventType::monster_uncovered); ++type) {
        // A trigger names its own sound.
        if (type == static_cast<int>(EventType::trigger_fired)) continue;
        for (const int value : {0, 2})
            events.push_back({.type = static_cast<EventType>(type), .value = value});
    }
    rig.observe(events);
    CHECK(rig.run_view.sounds().size() > 20);
    for (const SoundCue& cue : rig.run_view.sounds()) {
        CAPTURE(cue.id);
        CHECK(std::filesystem::exists(test::source_folder() / "assets/sounds" / (cue.id + ".wav")));
    }
}

TEST_CASE("A warning sounds once, even if the clock then stands still") {
    Rig rig;
    rig.stage().notices = {{.at = 100, .style = NoticeStyle::warning}};
    rig.world.stage.clock = 100;
    rig.world.stage.clock_ran = true;
    rig.observe();
    CHECK(rig.run_view.sounds().at(0).id == "boss_warning");
    rig.world.stage.clock_ran = false;
    rig.observe();
    CHECK(rig.run_view.sounds().empty());
}

TEST_CASE("A boss's music replaces the stage's while it lives, and the end is silent") {
    Rig rig;
    rig.content.monsters[rig.monster].music = "storm";
    const sim::Key boss = rig.world.monsters.spawn({}, {}, {.kind = rig.monster});
    CHECK(music_of(rig.world, rig.content).id == "storm");
    rig.world.monsters.remove(boss.slot);
    CHECK(music_of(rig.world, rig.content).id == "calm");
    rig.world.outcome = sim::Outcome::game_over;
    CHECK(music_of(rig.world, rig.content).id.empty());
}
