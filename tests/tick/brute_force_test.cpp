// A tick looks closely at only a few things. These tests look at everything, and must find the same.

#include <set>

#include <starwake/math/trig.hpp>

#include "random_worlds.hpp"

using namespace starwake;
using namespace starwake::test;

namespace {

constexpr Box beyond_the_exits{{300, 350}, {400, 450}};

template <class Data>
std::set<sim::Slot> living(const sim::Pool<Data>& pool) {
    std::set<sim::Slot> slots;
    for (const sim::Slot slot : pool.slots()) slots.insert(slot);
    return slots;
}

/// Gives specks of rock all over, or only down the sides, which leaves a corridor between them.
WallMask specks(Rng& rng, int height, bool corridor) {
    WallMask mask{field_width, height};
    for (int speck = 0; speck < height / 8; ++speck) {
        const int x = corridor ? rng.between(field_width - 120, field_width + 119) % field_width
                               : rng.between(0, field_width - 1);
        mask.set_span(rng.between(0, height - 1), x, x + 1, Wall::rock);
    }
    return mask;
}

/// Gives the slots that neither meet rock nor leave the field in the coming tick.
template <class Data>
std::set<sim::Slot> outlasting(const sim::Pool<Data>& pool, Vec2 stopping_half, Vec2 half, Walls walls,
                               Fixed scroll, int& stopped) {
    std::set<sim::Slot> slots;
    for (const sim::Slot slot : pool.slots()) {
        const Vec2 motion = pool.motion(slot);
        const bool rock =
            first_contact({pool.position(slot), stopping_half}, motion - Vec2{0, scroll}, walls, Solid::rock)
                .has_value();
        stopped += rock;
        if (!rock && touches(Box{pool.position(slot) + motion, half + Vec2{10, 10}}, sim::field_box))
            slots.insert(slot);
    }
    return slots;
}

/// Fills the pool up to `count`. Some entities are on whole px, where ties are, and some are far from the
/// field.
template <class Data>
void top_up(sim::World& world, const Content& content, sim::Pool<Data>& pool, std::uint32_t count, Box area,
            Fixed top_speed, Rng& rng) {
    const auto whole = [](Vec2 v) { return Vec2{v.x.floor(), v.y.floor()}; };
    while (pool.size() < count) {
        const Vec2 position =
            random_position(rng, pool.size() % 16 == 0 ? Box{area.centre, {3000, 3000}} : area);
        const Vec2 motion = random_position(rng, {{}, {top_speed, top_speed}});
        const bool tied = pool.size() % 3 == 0;
        const Vec2 start = tied ? whole(position) : position, velocity = tied ? whole(motion) : motion;
        if constexpr (std::is_same_v<Data, sim::Bullet>) {
            sim::spawn_bullet(world, content, start, velocity, {.kind = BulletId{0}});
        } else {
            pool.spawn(start, velocity, {.kind = BulletId{0}});
        }
    }
}

using Positions = std::vector<std::pair<std::int32_t, std::int32_t>>;

/// Gives where the library stops those of a pool in the coming tick, in order of time.
template <class Data>
Positions stops_of(const sim::Pool<Data>& pool, Vec2 half, Walls walls, Fixed scroll) {
    std::set<std::pair<Moment, sim::Slot>> stops;
    for (const sim::Slot slot : pool.slots()) {
        const Vec2 relative = pool.motion(slot) - Vec2{0, scroll};
        if (const auto contact = first_contact({pool.position(slot), half}, relative, walls, Solid::rock))
            stops.emplace(contact->moment, slot);
    }
    Positions positions;
    for (const auto& [moment, slot] : stops) {
        const Vec2 position = pool.position(slot) + moment.of(pool.motion(slot));
        positions.emplace_back(position.x.raw(), position.y.raw());
    }
    return positions;
}

Positions positions_of(const sim::Events& events, sim::EventType type) {
    Positions positions;
    for (const sim::Event& event : events) {
        if (event.type == type) positions.emplace_back(event.position.x.raw(), event.position.y.raw());
    }
    return positions;
}

/// Applies every pair's contact in order of time. It gives the shots that are left, and changes `health`.
std::set<sim::Slot> settle_all_pairs(const sim::World& world, const Content& content,
                                     std::vector<int>& health) {
    std::vector<std::tuple<Moment, sim::Slot, sim::Slot>> pairs;
    std::map<sim::Slot, int> strikes_left;
    for (const sim::Slot shot : world.shots.slots()) {
        strikes_left[shot] = world.shots[shot].pierce + 1;
        for (const sim::Slot monster : world.monsters.slots()) {
            const Vec2 motion = world.shots.motion(shot) - world.monsters[monster].path_state.velocity;
            const auto contact =
                first_overlap(sim::shot_box(world, content, shot), motion, sim::monster_box(world, monster));
            if (contact) pairs.emplace_back(contact->moment, shot, monster);
        }
    }
    std::ranges::sort(pairs);
    std::set<sim::Slot> left = living(world.shots);
    for (const auto& [moment, shot, monster] : pairs) {
        if (!left.contains(shot) || health.at(monster) == 0) continue;
        --health.at(monster);
        if (--strikes_left[shot] == 0) left.erase(shot);
    }
    return left;
}

}  // namespace

TEST_CASE("culling hides no rock and no exit from shots and bullets") {
    Rng rng{1};
    int stopped = 0;
    sim::Workspace workspace;
    const InstructionSets instruction_sets;
    for (int round = 0; round < 140; ++round) {
        instruction_sets.choose(rng);
        const Fixed top_speed = std::array{1, 3, 9, 64}.at(round % 4);
        const Fixed radius = std::array<Fixed, 7>{3, 0, Fixed::ratio(9, 2), 4, 13, 40, 150}.at(round % 7);
        const Vec2 half{radius + 2, radius + 4};
        const WallMask mask = specks(rng, std::array{37, 700, 9001}.at(round % 3), round >= 28);
        const Fixed scroll = round % 5 == 0 ? 0 : rng.between(Fixed{0}, top_speed);
        Content content =
            one_stage({.scroll_speed = scroll,
                       .walls = round % 11 == 10 ? nullptr : std::make_shared<const WallMask>(mask),
                       .walls_repeat = rng.next() % 2 == 1});
        content.bullets.all[0].size = half * 2;
        content.bullets.all[0].radius = radius;
        sim::World world = sim::start_run(content, {.stages = {StageId{0}}, .invulnerable = true});
        for (int tick = 0; tick < 25; ++tick) {
            top_up(world, content, world.bullets, 1300, beyond_the_exits, top_speed, rng);
            top_up(world, content, world.shots, 70, beyond_the_exits, top_speed, rng);
            if (tick % 5 == 4) {
                // As a seek does, to a part of the walls that may be far up or down.
                world.stage.clock = rng.between(0, 3000);
                world.stage.scroll = scroll_at(content.stages.all[0], world.stage.clock);
            }
            const Walls walls = sim::walls_of(world, content);
            const auto bullets = outlasting(world.bullets, {radius, radius}, half, walls, scroll, stopped);
            const auto shots = outlasting(world.shots, half, half, walls, scroll, stopped);
            sim::step(world, content, {}, workspace);
            CAPTURE(round, tick);
            REQUIRE(living(world.bullets) == bullets);
            REQUIRE(living(world.shots) == shots);
        }
    }
    CHECK(stopped > 5000);
}

TEST_CASE("rock stops shots and bullets at the moment that the library gives") {
    Rng rng{4};
    std::size_t stopped = 0;
    sim::Workspace workspace;
    const InstructionSets instruction_sets;
    for (int round = 0; round < 105; ++round) {
        instruction_sets.choose(rng);
        // Their paths are from 1 px across to more than the 16 that fit a vector.
        const Fixed radius = std::array<Fixed, 5>{0, 1, 4, Fixed::ratio(11, 2), 7}.at(round % 5);
        const Fixed top_speed = std::array{1, 4, 14}.at(round % 3);
        const Fixed scroll = std::array<Fixed, 2>{1, rng.between(Fixed{0}, Fixed{2})}.at(round % 2);
        const Vec2 half{radius, radius + 1};
        const WallMask mask = rubble(rng, round % 7 == 0 ? 29 : 1500);
        Content content = one_stage({.scroll_speed = scroll,
                                     .walls = std::make_shared<const WallMask>(mask),
                                     .walls_repeat = rng.next() % 2 == 1});
        content.bullets.all[0].size = half * 2;
        content.bullets.all[0].radius = radius;
        sim::World world = sim::start_run(content, {.stages = {StageId{0}}, .invulnerable = true});
        for (int tick = 0; tick < 6; ++tick) {
            top_up(world, content, world.bullets, 600, {{300, 350}, {380, 500}}, top_speed, rng);
            top_up(world, content, world.shots, 150, beyond_the_exits, top_speed, rng);
            world.ships[0].safety = 100;
            world.stage.clock = rng.between(0, 1500);
            world.stage.scroll = scroll_at(content.stages.all[0], world.stage.clock);
            const Walls walls = sim::walls_of(world, content);
            const Positions bullets = stops_of(world.bullets, {radius, radius}, walls, scroll);
            const Positions shots = stops_of(world.shots, half, walls, scroll);
            const sim::Events& events = sim::step(world, content, {}, workspace);
            CAPTURE(round, tick);
            REQUIRE(positions_of(events, sim::EventType::bullet_blocked) == bullets);
            REQUIRE(positions_of(events, sim::EventType::shot_blocked) == shots);
            stopped += bullets.size() + shots.size();
        }
    }
    CHECK(stopped > 20'000);
}

TEST_CASE("culling hides no graze and no hit from a moving ship") {
    Rng rng{3};
    int grazes = 0, hits = 0;
    sim::Workspace workspace;
    const InstructionSets instruction_sets;
    for (int round = 0; round < 2000; ++round) {
        instruction_sets.choose(rng);
        Content content = one_stage({.start = random_position(rng, {{300, 350}, {280, 330}})});
        content.rules.graze_range = std::array{20, 1, 90, 900}.at(round % 4);
        content.ships.all[0].speed = std::array{1, 6, 64}.at(round % 3);
        sim::World world =
            sim::start_run(content, {.stages = {StageId{0}}, .players = 2, .invulnerable = true});
        const sim::Slot ship = rng.next() % 2;
        world.ships[ship].safety = 0;
        world.ships[1 - ship].safety = 100;
        const Fixed top_speed = std::array{2, 5, 9, 30, 64}.at(round % 5);
        top_up(world, content, world.bullets, 30,
               {world.ships.position(ship), {top_speed + 30, top_speed + 30}}, top_speed, rng);
        const sim::World before = world;
        sim::Inputs inputs{};
        inputs[ship].stick_x = static_cast<std::int8_t>(rng.between(-127, 127));
        inputs[ship].stick_y = static_cast<std::int8_t>(rng.between(-127, 127));
        sim::step(world, content, inputs, workspace);

        const auto passed_within = [&](sim::Slot bullet, Fixed range) {
            return touches_along(Circle{world.ships.origin(ship), content.ships.all[0].core_radius + range},
                                 world.ships.motion(ship) - before.bullets.motion(bullet),
                                 Circle{before.bullets.position(bullet), 3});
        };
        int struck = 0, grazed = 0;
        for (const sim::Slot bullet : before.bullets.slots()) {
            struck += passed_within(bullet, 0);
            grazed += passed_within(bullet, content.rules.graze_range);
        }
        CAPTURE(round);
        REQUIRE(world.players[ship].hits == std::min(struck, 1));
        REQUIRE(world.players[ship].tally.grazes == (struck > 0 ? 0 : grazed));
        hits += world.players[ship].hits;
        grazes += world.players[ship].tally.grazes;
    }
    CHECK(hits > 300);
    CHECK(grazes > 3000);
}

TEST_CASE(
    "in a clump or all over the field, shots strike the monsters that all pairs in order of time would "
    "give") {
    const Content content = one_stage({});
    Rng rng{2};
    sim::Workspace workspace;
    const InstructionSets instruction_sets;
    for (int round = 0; round < 200; ++round) {
        instruction_sets.choose(rng);
        sim::World world = sim::start_run(content, {.stages = {StageId{0}}});
        const Box clump = round < 20 ? Box{{300, 200}, {5 + 4 * round, 20}} : Box{{300, 350}, {280, 330}};
        const Fixed top_speed = std::array{30, 4, 12}.at(round % 3);
        const Fixed top_drift = round < 100 ? 3 : 20;
        std::vector<int> health;
        for (int i = 0; i < 30 + 5 * (round % 20); ++i) {
            health.push_back(rng.between(1, 3));
            world.monsters.spawn(
                random_position(rng, clump), {},
                {.kind = MonsterId{0},
                 .half_size = {6, i % 9 == 0 ? 60 : 6},
                 .health = health.back(),
                 .path_state = {.velocity = random_position(rng, {{}, {top_drift, top_drift}})}});
        }
        for (int i = 0; i < 100; ++i) {
            const BulletId kind{static_cast<std::uint16_t>(i % 3 == 0)};
            world.shots.spawn(random_position(rng, clump), random_position(rng, {{}, {top_speed, top_speed}}),
                              {.kind = kind, .pierce = content.bullets[kind].pierce});
        }
        const auto shots = settle_all_pairs(world, content, health);
        sim::step(world, content, {}, workspace);
        REQUIRE(living(world.shots) == shots);
        const auto monsters = living(world.monsters);
        for (sim::Slot slot = 0; slot < health.size(); ++slot) {
            REQUIRE((monsters.contains(slot) ? world.monsters[slot].health : 0) == health[slot]);
        }
    }
}
