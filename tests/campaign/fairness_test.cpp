#include <starwake/bots/autopilot.hpp>
#include <starwake/bots/bot_run.hpp>

#include "support/scenario.hpp"

using namespace starwake;
using namespace starwake::test;

namespace {

constexpr std::int64_t ten_minutes = 600 * ticks_per_second;

}  // namespace

TEST_CASE(
    "the autopilot clears every stage of the campaign untouched, in no less than two and a half minutes") {
    const int number = GENERATE(range(0, 5));
    const std::string id = "stage" + std::to_string(number + 1);
    const auto content = load_with({}, id).content;
    REQUIRE(content->stages[content->campaign.stages.at(number)].id == id);
    const ShipId ship = content->campaign.ships[number % content->campaign.ships.size()];
    const sim::Setup setup{.stages = {content->campaign.stages[number]},
                           .ships = {ship, ship},
                           .difficulty = static_cast<Difficulty>((number + 1) % 3)};
    bots::Autopilot autopilot{*content};
    const bots::BotRun run = bots::fly(
        *content, setup, [&](const sim::World& world) { return autopilot.next(world); }, ten_minutes);
    for (const bots::HitReport& hit : run.hits) FAIL_CHECK(id << ": " << bots::describe(hit));
    CHECK(run.end.outcome == sim::Outcome::cleared);
    CHECK(run.end.players[0].bombs_used == 0);
    CHECK(run.end.tick >= 150 * ticks_per_second);
}

TEST_CASE("standing still and firing loses every stage on normal") {
    const std::string id = "stage" + std::to_string(GENERATE(range(1, 6)));
    const auto content = load_with({}, id).content;
    for (const ShipId ship : content->campaign.ships) {
        INFO(id << " with " << content->ships[ship].id);
        const auto fire = [](const sim::World& /*world*/) { return holding({sim::Button::fire}); };
        const sim::Setup setup{.stages = {content->stages.find(id)}, .ships = {ship, ship}};
        CHECK(bots::fly(*content, setup, fire, ten_minutes).end.outcome == sim::Outcome::game_over);
    }
}
