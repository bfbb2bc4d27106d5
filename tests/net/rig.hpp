#pragma once

#include <starwake/replay/state_hash.hpp>

#include "support/online_party.hpp"
#include "support/scenario.hpp"

namespace starwake::test {

using namespace std::chrono_literals;
using net::MatchPhase;
using Cause = net::Ending::Cause;

inline constexpr NetworkWeather bad_link{
    .round_trip_ms = 150, .jitter_ms = 30, .loss_percent = 5, .repeat_percent = 2};

/// A short stage that is thick with bullets, and has a boss of two phases.
inline const load::Loaded& brawl() {
    static const load::Loaded loaded = load_game_with_stage({{"stages/brawl.toml", R"(
seconds = 12
wave = [
    { at = 0, monster = "gunner", x = [100, 500], y = 100 },
    { at = 0, monster = "faller", x = [100, 500], count = 30, every = 0.3 },
    { at = 1, monster = "husk", x = [100, 500], count = 8, every = 1 },
    { at = 2, monster = "warlord", x = 300 },
]
)"}},
                                                            "brawl");
    return loaded;
}

inline sim::Setup brawl_setup(std::uint64_t seed = 1) {
    return {.stages = {brawl().content->stages.find("brawl")}, .players = 2, .seed = seed};
}

inline auto restless_hands(std::uint64_t seed) {
    return [seed](std::int64_t frame) { return restless(seed, frame); };
}

inline std::uint64_t hash_of(const play::Run& run) {
    return replay::state_hash(run.timeline.world(), run.timeline.content());
}

/// Plays the run's inputs again with nothing but step().
inline std::uint64_t local_hash(const play::Run& run) {
    sim::World world = sim::start_run(run.timeline.content(), run.timeline.world().setup);
    sim::Workspace workspace;
    for (const sim::Inputs& inputs : run.timeline.inputs())
        sim::step(world, run.timeline.content(), inputs, workspace);
    return replay::state_hash(world, run.timeline.content());
}

/// Keeps what a session hands over.
class MemoryStore final : public play::SaveStore {
public:
    play::ScoreBook scores() override { return {}; }
    play::Unlocks unlocks() override { return {}; }
    play::Career career() override { return {}; }
    void put_score(const play::Score& /*score*/) override {}
    play::RunSaver begin_run(replay::Replay /*so_far*/, std::optional<play::SuspendedId> /*from*/) override {
        return [this](const play::Checkpoint& checkpoint) {
            entered.insert(entered.end(), checkpoint.scores.begin(), checkpoint.scores.end());
            if (checkpoint.kind == play::Checkpoint::Kind::close) ++closed;
        };
    }
    std::string new_replay_name(play::Mode /*mode*/) override { return "run"; }
    std::vector<play::ReplayEntry> replays() override { return {}; }
    void examine(play::ReplayEntry& /*entry*/) override {}
    play::RunPtr open_replay(const std::string& /*name*/) override { return nullptr; }
    void keep_replay(const std::string& /*name*/, bool /*kept*/) override {}
    void delete_replay(const std::string& /*name*/) override {}
    std::vector<play::ReplayEntry> suspended() override { return {}; }
    bool suspended_are_full() override { return false; }
    play::RunPtr open_suspended(const std::string& /*name*/) override { return nullptr; }
    void drop_suspended(const play::SuspendedId& /*id*/) override {}

    std::vector<play::Score> entered;
    int closed = 0;
};

struct Stores {
    MemoryStore host_store, guest_store;
};

/// Two restless players who have just begun the brawl.
struct Pair : Stores, OnlineParty {
    explicit Pair(NetworkWeather weather = bad_link, const sim::Setup& setup = lasting_setup(),
                  net::RunEnd end = {})
        : OnlineParty{brawl().content,
                      weather,
                      setup.seed,
                      {.name = "Ann", .token = 1, .store = &host_store}},
          guest{join({.name = "Bo", .token = 2, .store = &guest_store})} {
        host.hands = restless_hands(setup.seed);
        guest.hands = restless_hands(setup.seed + 1000);
        start(setup, end);
        REQUIRE(run_until_playing(guest));
    }

    static sim::Setup lasting_setup() {
        sim::Setup setup = brawl_setup();
        setup.invulnerable = true;
        return setup;
    }

    /// Checks that the two are near each other, and agree as far as both have got.
    void check_in_step() {
        REQUIRE_FALSE(host->ending());
        REQUIRE_FALSE(guest->ending());
        const replay::Timeline &first = host->run()->timeline, &second = guest->run()->timeline;
        const std::int64_t common = std::min(first.tick(), second.tick());
        CHECK(std::abs(first.tick() - second.tick()) < net::rollback_window);
        CHECK(std::equal(first.checks().begin(), first.checks().begin() + common, second.checks().begin()));
    }

    Guest& guest;
};

}  // namespace starwake::test
