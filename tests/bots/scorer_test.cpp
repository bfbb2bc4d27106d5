#include <starwake/bots/autopilot.hpp>

#include "test_stage.hpp"

namespace starwake::bots {
namespace {

/// Holds a stage with a wake, whose only stream of bullets is far from where a ship would rest.
struct StreamStage : TestStage {
    StreamStage() {
        content.rules.wake.shard = content.pickups.add({.id = "shard", .score = 100});
        add_gun({90, 100}, "form='line'\ncount=4\nwidth=90\nspeed=3\nevery=10");
    }

    sim::Player flown(Tactics tactics) const {
        const BotRun run = played_by(Autopilot{content, tactics});
        CHECK(run.hits.empty());
        return run.end.players[0];
    }
};

TEST_CASE("the scorer grazes a stream and draws its wake through it, which the autopilot does not") {
    const StreamStage test;
    const sim::Player plain = test.flown({});
    const sim::Player cold = test.flown({.aim = Aim::score, .burns = false});
    const sim::Player best = test.flown({.aim = Aim::score});
    CHECK(plain.burns == 0);
    CHECK(cold.burns == 0);
    CHECK(cold.tally.grazes > plain.tally.grazes + 50);
    CHECK(best.shards > 100);
    CHECK(best.score > 2 * cold.score);
}

TEST_CASE("the scorer skims walls when there is nothing better to do") {
    StreamStage test;
    test.stage().arrivals.clear();
    test.add_walls(2, {{0, 100, 0, 4000}});
    CHECK(test.flown({}).tally.skim_ticks == 0);
    CHECK(test.flown({.aim = Aim::score}).tally.skim_ticks > 60);
    CHECK(test.flown({.aim = Aim::lean}).tally.skim_ticks > 60);
}

TEST_CASE("the scorer captures a phase, which those who milk it or time it out draw out") {
    StreamStage test;
    test.stage().ticks = 2;
    Phase& phase = test.add_monster({400, 100}, Role::boss);
    phase.name = "Trial";
    phase.health = ByDifficulty<std::int32_t>{40};
    phase.time_limit = 20 * ticks_per_second;
    test.stage().arrivals.back().hold = true;
    test.content.rules.bosses.bonus_percent = 100;
    const auto end_of = [&](Aim aim) { return test.played_by(Autopilot{test.content, {.aim = aim}}).end; };
    const sim::World scored = end_of(Aim::score), milked = end_of(Aim::milk),
                     timed_out = end_of(Aim::time_out);
    CHECK(scored.players[0].captures == 1);
    CHECK(milked.players[0].captures == 1);
    CHECK(timed_out.players[0].captures == 0);
    CHECK(scored.tick < milked.tick);
    CHECK(timed_out.tick >= 20 * ticks_per_second);
}

}  // namespace
}  // namespace starwake::bots
