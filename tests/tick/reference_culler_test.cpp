// The fast culler must give the same worlds and events as the reference, which culls nothing.

#include <starwake/replay/state_hash.hpp>

#include "random_worlds.hpp"

using namespace starwake;
using namespace starwake::test;

namespace {

bool is_same_event(const sim::Event& a, const sim::Event& b) {
    return a.type == b.type && a.position == b.position && a.kind == b.kind && a.player == b.player &&
           a.side == b.side && a.value == b.value && a.subject == b.subject;
}

struct Lockstep {
    /// Steps a copy of the world with each culler, and compares the two.
    void play(const sim::World& start, const Content& content, int ticks, std::uint64_t seed) {
        sim::World world = start, expected = start;
        for (int tick = 0; tick < ticks; ++tick) {
            const sim::Inputs inputs = flailing(seed, tick);
            const sim::Events& events = sim::step(world, content, inputs, fast);
            if (!std::ranges::equal(events, sim::step(expected, content, inputs, reference), is_same_event))
                FAIL("the events differ in tick " << world.tick);
            for (const sim::Event& event : events) ++seen[event.type];
        }
        REQUIRE(replay::state_hash(world, content) == replay::state_hash(expected, content));
    }

    sim::Workspace fast{sim::Culling::fast}, reference{sim::Culling::reference};
    std::map<sim::EventType, int> seen;
};

void scatter_entities(sim::World& world, const Content& content, Fixed top_speed, Rng& rng) {
    const auto position = [&] { return random_position(rng, {{300, 350}, {340, 390}}); };
    const auto velocity = [&] { return random_position(rng, {{}, {top_speed, top_speed}}); };
    const auto kind = [&] {
        return BulletId{static_cast<std::uint16_t>(rng.next() % content.bullets.all.size())};
    };
    for (int i = 0; i < 400; ++i) {
        const sim::Bullet bullet{.direction = Angle::from_raw(rng.next()), .kind = kind()};
        const Vec2 start = position();
        sim::spawn_bullet(world, content, start, velocity(), bullet);
    }
    for (int i = 0; i < 100; ++i) {
        const BulletId id = kind();
        const Vec2 start = position();
        world.shots.spawn(start, velocity(), {.kind = id, .pierce = content.bullets[id].pierce});
    }
    for (int i = 0; i < 40; ++i) {
        const sim::Monster monster{.kind = MonsterId{0},
                                   .half_size = random_position(rng, {{20, 20}, {18, 18}}),
                                   .health = rng.between(1, 3),
                                   .path_state = {.velocity = velocity()}};
        world.monsters.spawn(position(), {}, monster);
    }
}

}  // namespace

TEST_CASE("the fast culler agrees with the reference on seeded worlds") {
    Rng rng{14};
    Lockstep lockstep;
    const InstructionSets instruction_sets;
    for (int round = 0; round < 120; ++round) {
        instruction_sets.choose(rng);
        const auto walls = round % 4 == 0 ? nullptr : std::make_shared<const WallMask>(rubble(rng, 200));
        Content content = one_stage({.scroll_speed = rng.between(Fixed{0}, Fixed{4}),
                                     .walls = walls,
                                     .walls_repeat = round % 4 == 1});
        content.bullets.add(
            {.id = "laser", .size = {rng.between(2, 20), rng.between(2, 60)}, .form = Laser{}});
        sim::World world =
            sim::start_run(content, {.stages = {StageId{0}}, .players = 1 + round % 2, .invulnerable = true});
        scatter_entities(world, content, std::array{2, 9, 40}.at(round % 3), rng);
        CAPTURE(round);
        lockstep.play(world, content, 20, round);
    }
    using enum sim::EventType;
    for (const sim::EventType type : {shot_hit, shot_blocked, bullet_blocked, grazed, ship_hit})
        CHECK(lockstep.seen[type] > 20);
}

TEST_CASE("the fast culler agrees with the reference on the game's stages") {
    Lockstep lockstep;
    const std::string stage =
        GENERATE("stage1", "stage2", "stage3", "stage4", "stage5", "classic", "endless");
    CAPTURE(stage);
    const Scenario game{{}, {.players = 2, .difficulty = Difficulty::hard, .lives = 900}, stage};
    lockstep.play(game.world, game.content, 6000, 7);
    CHECK(lockstep.seen[sim::EventType::shot_hit] > 0);
    CHECK(lockstep.seen[sim::EventType::ship_hit] > 0);
}
