#include "support/scenario.hpp"

using namespace starwake;
using namespace starwake::test;

namespace {

/// Counts what a gunner with this pattern has fired after a moment, on each difficulty.
std::vector<std::uint32_t> fired_by(const std::string& pattern) {
    std::vector<std::uint32_t> counts;
    for (std::size_t level = 0; level < difficulty_names.size(); ++level) {
        Scenario game{
            {{"stages/test.toml", placed("spitter", 300, 100)},
             {"monsters/spitter.toml", "sprite = 'faller'\ngun = { pattern = 'spit', times = 1, delay = 0 }"},
             {"patterns/spit.toml", pattern}},
            {.difficulty = static_cast<Difficulty>(level)}};
        game.run(10);
        counts.push_back(game.world.bullets.spawned());
    }
    return counts;
}

using Counts = std::vector<std::uint32_t>;

}  // namespace

TEST_CASE("a pattern's number is on extreme as on hard, unless it has its own") {
    CHECK(fired_by("form = 'ring'\nrepeat = 1\ncount = { easy = 3, normal = 5, hard = 9 }") ==
          Counts{3, 5, 9, 9});
    CHECK(fired_by("form = 'ring'\nrepeat = 1\ncount = { normal = 5, extreme = 14 }") == Counts{5, 5, 5, 14});
}

TEST_CASE("a layer runs only on its difficulties, and hard brings extreme unless told not to") {
    const auto only = [](const std::string& list) {
        return fired_by("[[layer]]\nrepeat = 1\n[[layer]]\nrepeat = 1\ndelay = 2\ndifficulties = " + list);
    };
    CHECK(only("'extreme'") == Counts{1, 1, 1, 2});
    CHECK(only("['easy', 'hard']") == Counts{2, 1, 2, 2});
    CHECK(only("['hard', 'not_extreme']") == Counts{1, 1, 2, 1});
}

TEST_CASE("waves and health know the fourth difficulty") {
    const Scenario game{
        {{"stages/test.toml", placed("brute", 300, 100, "difficulties = ['hard']") +
                                  placed("brute", 200, 100, "difficulties = ['hard', 'not_extreme']")},
         {"monsters/brute.toml", "sprite = 'faller'\nhealth = { normal = 2, hard = 7 }"}},
        {.difficulty = Difficulty::extreme}};
    sim::World world = game.world;
    sim::Workspace workspace;
    sim::step(world, game.content, {}, workspace);
    REQUIRE(world.monsters.size() == 1);
    CHECK(world.monsters[0].health == 7);
}
