#include <starwake/sim/scoring.hpp>

#include "support/scenario.hpp"

using namespace starwake;
using namespace starwake::test;
using sim::Button;
using sim::EventType;

namespace {

const std::string wake_rules = R"(
pay = { normal = 100, hard = 250 }
chain = { graze_charge = 0, skim_charge = 0, skim_seconds = 1, waits = true }
tally = { life_score = 1000, bomb_score = 10 }
wake = { shard = "shard", shards_per_step = 2, most = 12, shards_per_rank = 2, ranks = 4, bomb_percent = 50 }
bosses = { bonus_percent = 100, paid_seconds = 8, holds_chain = true, leaves = true }
)";

ModFiles with_wake(const std::string& stage, ModFiles more = {}) {
    more.insert({{"rules.toml", wake_rules},
                 {"pickups/shard.toml", "score = 100"},
                 {"stages/test.toml", "start = [300, 400]\n" + stage},
                 {"monsters/fin.toml", "sprite = 'faller'\nhealth = 9"},
                 {"monsters/lord.toml",
                  "sprite = 'faller'\nrole = 'boss'\nhealth = 100\nseconds = 10\nscore = 1000\n"
                  "part = { monster = 'fin', offset = [120, 0] }"}});
    return more;
}

ModFiles with_boss() {
    return with_wake("seconds = 60" + placed("lord", 300, 100, "hold = true"));
}

sim::WakeState& wake_of(Scenario& game) {
    return game.world.players[0].wake;
}

void fire(Scenario& game, Vec2 from, Vec2 velocity) {
    sim::spawn_bullet(game.world, game.content, from, velocity, {.kind = game.content.bullets.find("orb")});
}

void burn(Scenario& game, std::initializer_list<Button> moves = {}, int ticks = 1) {
    wake_of(game).meter = game.content.rules.wake.meter;
    sim::Inputs inputs = holding(moves);
    inputs[0].hold(Button::burn);
    game.run(ticks, inputs);
}

/// Sends bullets through the wake of a still ship, and waits for their shards.
void harvest(Scenario& game, int bullets) {
    burn(game);
    for (int i = 0; i < bullets; ++i) fire(game, game.ship() + Vec2{-40, 24}, {8, 0});
    game.run(40);
}

std::int64_t value_of(const Scenario& game, EventType type) {
    const auto found = std::ranges::find(game.events, type, &sim::Event::type);
    REQUIRE(found != game.events.end());
    return found->value;
}

}  // namespace

TEST_CASE("grazing fills the meter and charges no bomb, and a press burns all that there is") {
    Scenario game{with_wake("")};
    for (int i = 0; i < 9; ++i) fire(game, {315, 350}, {0, 5});
    game.run(30, holding({Button::burn}));
    game.run(1);
    game.run(1, holding({Button::burn}));
    CHECK(wake_of(game).meter == 225);
    CHECK(game.count(EventType::wake_ready) + game.count(EventType::burn_started) == 0);
    for (int i = 0; i < 11; ++i) fire(game, {315, 350}, {0, 5});
    game.run(30);
    CHECK(game.count(EventType::wake_ready) == 1);
    CHECK(game.player().charge == 0);

    game.run(1, holding({Button::burn}));
    const std::int64_t started = game.world.tick;
    fire(game, {315, 380}, {0, -5});
    game.run_until(EventType::burn_ended);
    CHECK(game.world.tick - started == 120);
    CHECK(wake_of(game).meter == 0);
    game.run(88);
    CHECK_FALSE(game.world.wake.empty());
    game.run(1);
    CHECK(game.world.wake.empty());
}

TEST_CASE("auto-burn waits for a full meter, and rules with no shard have no wake") {
    Scenario game{with_wake("")};
    wake_of(game).meter = 999;
    game.run(2, holding({Button::auto_burn}));
    CHECK_FALSE(sim::is_burning(game.player()));
    wake_of(game).meter = 1000;
    game.run(1, holding({Button::auto_burn}));
    CHECK(sim::is_burning(game.player()));

    Scenario old{{{"stages/test.toml", ""}}};
    burn(old, {}, 5);
    CHECK(old.world.wake.empty());
}

TEST_CASE("no bullet crosses a wake at any speed, and each becomes one shard that reaches the ship") {
    Scenario game{with_wake("")};
    burn(game, {Button::right}, 50);
    Rng rng{7};
    for (int i = 0; i < 200; ++i) {
        const int side = i % 2 == 0 ? 1 : -1;
        fire(game, {rng.between(330, 480), 424 - side * rng.between(20, 60)},
             {Fixed::ratio(rng.between(-5, 5), 10), side * rng.between(3, 64)});
    }
    fire(game, {280, 380}, {0, 9});
    game.run(100);
    CHECK(game.count(EventType::bullet_burnt) == 200);
    CHECK(game.player().tally.shards == 200);
    CHECK(game.world.pickups.size() == 0);
}

TEST_CASE("whichever a bullet meets first counts: the core or the wake") {
    const bool from_behind = GENERATE(true, false);
    Scenario game{with_wake("")};
    burn(game);
    fire(game, {300, from_behind ? 450 : 380}, {0, from_behind ? -60 : 60});
    game.run(1);
    CHECK(game.count(EventType::ship_hit) == (from_behind ? 0 : 1));
    CHECK(game.count(EventType::bullet_burnt) == (from_behind ? 1 : 0));
}

TEST_CASE("shards raise the multiplier and the rank, and a bomb or a death lowers both") {
    Scenario game{with_wake("")};
    const Rules& rules = game.content.rules;
    game.world.players[0].chain = 100;
    harvest(game, 30);
    CHECK(sim::multiplier(game.player(), rules) == 12);
    CHECK(sim::rank_of(game.player(), rules) == 4);
    game.run(1, holding({Button::bomb}));
    CHECK(sim::multiplier(game.player(), rules) == 10);
    CHECK(sim::rank_of(game.player(), rules) == 2);
    game.run(130);
    fire(game, {300, 380}, {0, 5});
    game.run_until(EventType::ship_destroyed);
    CHECK(sim::multiplier(game.player(), rules) == 1);
    CHECK(sim::rank_of(game.player(), rules) == 1);
}

TEST_CASE("the rank makes patterns denser on hard too") {
    const auto ring_at = [](int rank_shards, const std::string& count) {
        Scenario game{with_wake(placed("spitter", 300, 100),
                                {{"monsters/spitter.toml",
                                  "sprite = 'faller'\ngun = { pattern = 'spit', times = 1, delay = 0 }"},
                                 {"patterns/spit.toml", "form = 'ring'\nrepeat = 1\ncount = " + count}}),
                      {.difficulty = Difficulty::hard}};
        wake_of(game).rank_shards = rank_shards;
        game.run(5);
        return game.world.bullets.spawned();
    };
    CHECK(ring_at(0, "'16 * $rank'") == 16);
    CHECK(ring_at(8, "'16 * $rank'") == 20);
    CHECK(ring_at(8, "{ normal = 8, hard = 12 }") == 14);
    CHECK(ring_at(8, "{ normal = 30, hard = 2 }") == 2);
}

TEST_CASE("leaning on a wall soon stops paying") {
    Scenario game{with_wake("walls = 'test.png'\nscroll_speed = 60",
                            {{"stages/test.png", wall_image({{320, -900, 400, 700}}, 900)}})};
    game.run(600, holding({Button::right}));
    CHECK(game.player().tally.skim_ticks == 60);
    CHECK(wake_of(game).meter == 180);
    game.run(150, holding({Button::left}));
    game.run(100, holding({Button::right}));
    CHECK(game.player().tally.skim_ticks > 100);
}

TEST_CASE("the wake cuts soft rock, which fills the meter only when a weapon digs it") {
    Scenario game{with_wake(
        "walls = 'test.png'\nsoft_rock = true\nscroll_speed = 0",
        {{"stages/test.png", wall_image({{0, 430, 600, 500, Wall::soft}, {0, 0, 600, 300, Wall::soft}})},
         {"bullets/slug.toml", "speed = 20\ndig = 20"}})};
    burn(game, {Button::right}, 300);
    CHECK(game.player().tally.dug > 5000);
    CHECK(wake_of(game).meter == 0);
    game.run(40, holding({Button::fire}));
    CHECK(wake_of(game).meter > 10);
}

TEST_CASE("the chain waits while there is nothing to shoot, and hitting a boss holds it") {
    const auto chain_after = [](const ModFiles& mod, const sim::Inputs& inputs) {
        Scenario game{mod};
        game.world.players[0].chain = 20;
        game.world.players[0].chain_ticks = 60;
        game.run(150, inputs);
        return game.player().chain;
    };
    CHECK(chain_after(with_wake(""), {}) == 20);
    CHECK(chain_after(with_boss(), {}) == 0);
    CHECK(chain_after(with_boss(), holding({Button::fire})) >= 20);
}

TEST_CASE("a phase's bonus falls with time, and is lost to a hit or a bomb") {
    const auto captured_after = [](int wait) {
        Scenario game{with_boss()};
        game.run(wait);
        game.world.monsters[game.monsters("lord").at(0)].health = 1;
        game.run_until(EventType::monster_killed, holding({Button::fire}));
        CHECK(game.player().tally.captures == 1);
        return value_of(game, EventType::phase_captured);
    };
    CHECK(captured_after(2) > 950);
    CHECK(captured_after(2) - captured_after(302) == 400);

    const bool bombs = GENERATE(true, false);
    Scenario game{with_boss(), {.invulnerable = true}};
    game.run(5);
    if (!bombs) fire(game, {300, 380}, {0, 5});
    game.run_until(EventType::capture_failed, bombs ? holding({Button::bomb}) : holding({Button::fire}));
    CHECK(game.player().tally.kills == 1);
    CHECK(game.player().tally.captures == 0);
}

TEST_CASE("a phase that is dragged out stops paying, and a boss that times out leaves with its parts") {
    Scenario game{with_boss()};
    harvest(game, 3);
    CHECK(game.player().shards == 3);
    game.run(450);
    const std::int64_t score = game.player().score;
    harvest(game, 3);
    CHECK(game.count(EventType::bullet_burnt) == 6);
    CHECK(game.player().shards == 3);
    game.run_until(EventType::monster_left);
    CHECK(game.count(EventType::monster_left) == 2);
    CHECK(game.count(EventType::monster_killed) == 0);
    CHECK(game.count(EventType::capture_failed) == 1);
    CHECK(game.world.monsters.size() == 0);
    CHECK(game.world.stage.holders == 0);
    CHECK(game.player().score == score);
}

TEST_CASE("lives and bombs in hand pay once, at the end of the run, by the difficulty") {
    const Difficulty difficulty = GENERATE(Difficulty::normal, Difficulty::extreme);
    Scenario game{with_wake("seconds = 1", {{"stages/next.toml", "seconds = 1"}}),
                  {.difficulty = difficulty}};
    game.run_until(EventType::stage_cleared);
    CHECK(game.player().tally.stock_bonus == 0);
    game.run_until(EventType::stage_cleared);
    CHECK(game.player().tally.stock_bonus == (difficulty == Difficulty::normal ? 6060 : 15'150));
}
