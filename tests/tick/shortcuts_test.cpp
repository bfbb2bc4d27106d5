// A tick looks closely at only a few things. These tests look at everything, and must find the same.

#include <set>

#include <starwake/math/trig.hpp>

#include "support/scenario.hpp"

using namespace starwake;
using namespace starwake::test;

namespace {

constexpr Box beyond_the_exits{{300, 350}, {400, 450}};

Vec2 random_place(Rng& rng, Box area) {
    return {rng.between(area.left(), area.right()), rng.between(area.top(), area.bottom())};
}

Content one_stage(StageDef stage) {
    Content content;
    content.bullets.add({.id = "plain", .size = {10, 14}, .radius = 3});
    content.bullets.add({.id = "piercing", .size = {6, 6}, .pierce = 2});
    content.monsters.add({.id = "monster", .phases = {Phase{}}});
    content.campaign.ships = {content.ships.add({.id = "ship"})};
    stage.ticks = 0;
    content.stages.add(std::move(stage));
    return content;
}

template <class Data>
std::set<sim::Slot> living(const sim::Pool<Data>& pool) {
    std::set<sim::Slot> slots;
    for (const sim::Slot slot : pool.slots()) slots.insert(slot);
    return slots;
}

/// Specks of rock all over, or only down the sides, which leaves a corridor between them.
WallMask specks(Rng& rng, int height, bool corridor) {
    WallMask mask{field_width, height};
    for (int speck = 0; speck < height / 8; ++speck) {
        const int x = corridor ? rng.between(field_width - 120, field_width + 119) % field_width
                               : rng.between(0, field_width - 1);
        mask.set_span(rng.between(0, height - 1), x, x + 1, Wall::rock);
    }
    return mask;
}

/// Those of a pool that neither meet rock nor leave the field in the coming tick.
template <class Data>
std::set<sim::Slot> outlasting(const sim::Pool<Data>& pool, Vec2 stopping_half, Walls walls, Fixed scroll,
                               int& stopped) {
    std::set<sim::Slot> slots;
    for (const sim::Slot slot : pool.slots()) {
        const Vec2 motion = pool.motion(slot);
        const bool rock =
            first_contact({pool.position(slot), stopping_half}, motion - Vec2{0, scroll}, walls, Solid::rock)
                .has_value();
        stopped += rock;
        if (!rock && touches(Box{pool.position(slot) + motion, {15, 17}}, sim::field_box)) slots.insert(slot);
    }
    return slots;
}

/// Every pair's contact, taken in order of time. Gives the shots that are left, and changes `health`.
std::set<sim::Slot> settle_all_pairs(const sim::World& world, const Content& content,
                                     std::vector<int>& health) {
    std::vector<std::tuple<Moment, sim::Slot, sim::Slot>> pairs;
    std::map<sim::Slot, int> strikes_left;
    for (const sim::Slot shot : world.shots.slots()) {
        strikes_left[shot] = world.shots[shot].pierce + 1;
        for (const sim::Slot monster : world.monsters.slots()) {
            const Vec2 motion = world.shots.motion(shot) - world.monsters[monster].course.velocity;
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

TEST_CASE("the vector stage hides no rock and no exit from shots and bullets") {
    Rng rng{1};
    int stopped = 0;
    sim::Workspace workspace;
    for (int round = 0; round < 36; ++round) {
        const bool corridor = round >= 12;
        const WallMask mask = specks(rng, std::array{37, 700, 1501}.at(round % 3), corridor);
        const Content content =
            one_stage({.scroll_speed = round == 0 ? 0 : rng.between(Fixed{0}, Fixed{corridor ? 8 : 64}),
                       .walls = std::make_shared<const WallMask>(mask),
                       .walls_repeat = round % 2 == 1});
        sim::World world = sim::start_run(content, {.stages = {StageId{0}}, .invulnerable = true});
        world.bullet_reach = 3;
        world.bullet_body = 5;
        for (int tick = 0; tick < 60; ++tick) {
            const auto launch = [&](auto& pool) {
                const Angle direction = Angle::from_raw(rng.next());
                const Vec2 motion = polar(direction, rng.between(Fixed{0}, Fixed{pool.size() % 4 == 0 ? 64
                                                                                 : corridor           ? 9
                                                                                                      : 3}));
                pool.spawn(random_place(rng, beyond_the_exits), motion, {.kind = BulletId{0}});
            };
            while (world.bullets.size() < 1300) launch(world.bullets);
            while (world.shots.size() < 70) launch(world.shots);
            const Walls walls = sim::walls_of(world, content);
            const Fixed scroll = content.stages.all[0].scroll_speed;
            const auto bullets = outlasting(world.bullets, {3, 3}, walls, scroll, stopped);
            const auto shots = outlasting(world.shots, {5, 7}, walls, scroll, stopped);
            sim::step(world, content, {}, workspace);
            CAPTURE(round, tick);
            REQUIRE(living(world.bullets) == bullets);
            REQUIRE(living(world.shots) == shots);
        }
    }
    CHECK(stopped > 5000);
}

TEST_CASE("in a clump, shots strike the monsters that all pairs in order of time would give") {
    const Content content = one_stage({});
    Rng rng{2};
    sim::Workspace workspace;
    for (int round = 0; round < 20; ++round) {
        sim::World world = sim::start_run(content, {.stages = {StageId{0}}});
        const Box clump{{300, 200}, {5 + 4 * round, 20}};
        std::vector<int> health;
        for (int i = 0; i < 30 + 5 * round; ++i) {
            health.push_back(rng.between(1, 3));
            world.monsters.spawn(random_place(rng, clump), {},
                                 {.kind = MonsterId{0},
                                  .half_size = {6, 6},
                                  .health = health.back(),
                                  .course = {.velocity = random_place(rng, {{}, {3, 3}})}});
        }
        for (int i = 0; i < 100; ++i) {
            const BulletId kind{static_cast<std::uint16_t>(i % 3 == 0)};
            world.shots.spawn(random_place(rng, clump), random_place(rng, {{}, {30, 30}}),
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
