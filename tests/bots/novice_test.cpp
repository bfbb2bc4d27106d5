#include <starwake/bots/novice.hpp>

#include "test_stage.hpp"

namespace starwake::bots {
namespace {

std::size_t novice_hits(std::string_view pattern) {
    TestStage test;
    test.setup.lives = 99;
    test.add_gun({300, 100}, pattern);
    std::size_t hits = 0;
    for (std::uint64_t seed = 1; seed <= 5; ++seed)
        hits += test.played_by(Novice{test.content, seed}).hits.size();
    return hits;
}

TEST_CASE("the novice dodges what is slow and sparse, but not what is fast and dense") {
    CHECK(novice_hits("speed=3\nevery=60") == 0);
    CHECK(novice_hits("form='ring'\ncount=70\nspeed=5\nevery=10\nangle='$rand*360'") >= 5);
}

TEST_CASE("the novice acts a quarter of a second late, the same way for the same seed") {
    TestStage test;
    test.add_monster({60, 100}, Role::normal);
    test.add_gun({300, 100}, "form='fan'");
    const auto inputs_of = [&](std::uint64_t seed) {
        Novice novice{test.content, seed};
        std::vector<sim::Inputs> inputs;
        fly(
            test.content, test.setup,
            [&](const sim::World& world) { return inputs.emplace_back(novice.next(world)); }, 400);
        return inputs;
    };
    const std::vector<sim::Inputs> inputs = inputs_of(1);
    const auto moves = [](const sim::Inputs& held) { return held[0].held(sim::Button::left); };
    CHECK(std::ranges::find_if(inputs, moves) - inputs.begin() == Approx(22).margin(7));
    CHECK((inputs == inputs_of(1)));
    CHECK((inputs != inputs_of(2)));
}

TEST_CASE("the novice finds the gaps in scrolling walls") {
    TestStage test;
    test.add_walls(
        2, {{120, 600, 800, 860}, {0, 480, 1400, 1460}, {0, 240, 1900, 2100}, {350, 600, 1900, 2100}});
    CHECK(test.played_by(Novice{test.content, 1}).hits.empty());
}

}  // namespace
}  // namespace starwake::bots
