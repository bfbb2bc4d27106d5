#include <map>
#include <set>

#include <starwake/math/rng.hpp>
#include <starwake/sim/pool.hpp>

#include "support/catch.hpp"

using namespace starwake;

TEST_CASE("an old key never reaches its slot's next owner") {
    sim::Pool<int> pool{4};
    const sim::Key old = pool.spawn({1, 2}, {}, 7);
    pool.remove(old.slot);
    pool.trim();
    CHECK_FALSE(pool.contains(old));
    const sim::Key next = pool.spawn({3, 4}, {}, 8);
    CHECK(next.slot == old.slot);
    CHECK(pool.contains(next));
    CHECK_FALSE(pool.contains(old));
    CHECK_FALSE(pool.contains({}));

    pool.reset(4);
    pool.spawn({}, {}, 9);
    CHECK_FALSE(pool.contains(next));
}

TEST_CASE("a full pool refuses a spawn and counts it") {
    sim::Pool<int> pool{2};
    const sim::Key first = pool.spawn({}, {}, 1);
    CHECK(pool.spawn({}, {}, 2));
    CHECK_FALSE(pool.spawn({}, {}, 3));
    CHECK(pool.size() == 2);
    CHECK(pool.refused() == 1);
    pool.remove(first.slot);
    CHECK(pool.spawn({}, {}, 4));
}

TEST_CASE("a pool costs what is alive, not what it once held") {
    sim::Pool<int> pool{200'000};
    for (int i = 0; i < 200'000; ++i) pool.spawn({}, {}, i);
    CHECK(pool.size() == 200'000);
    for (sim::Slot slot = 10; slot < 200'000; ++slot) pool.remove(slot);
    pool.trim();
    CHECK(pool.bytes() < 4096);
}

TEST_CASE("a pool agrees with a map through random spawns and removals") {
    Rng rng{5};
    sim::Pool<int> pool{300};
    std::map<sim::Slot, std::pair<sim::Key, int>> model;
    for (int turn = 0; turn < 20'000; ++turn) {
        const int spawn_share = (turn / 2000) % 2 == 0 ? 70 : 30;
        if (rng.between(1, 100) <= spawn_share) {
            const sim::Key key = pool.spawn({}, {}, turn);
            REQUIRE(static_cast<bool>(key) == (model.size() < 300));
            if (key) REQUIRE(model.emplace(key.slot, std::pair{key, turn}).second);
        } else if (!model.empty()) {
            const auto victim = std::next(model.begin(), rng.between(0, static_cast<int>(model.size()) - 1));
            const sim::Key key = victim->second.first;
            pool.remove(key.slot);
            pool.trim();
            model.erase(victim);
            REQUIRE_FALSE(pool.contains(key));
        }
        if (turn % 100 != 0) continue;
        std::map<sim::Slot, std::pair<sim::Key, int>> seen;
        for (const sim::Slot slot : pool.slots()) seen[slot] = {pool.key(slot), pool[slot]};
        REQUIRE(seen == model);
    }
}

TEST_CASE("a pool fills its lowest free slots first, however many it has") {
    Rng rng{6};
    sim::Pool<int> pool{20'000};
    while (pool.spawn({}, {}, 0)) {
    }
    for (int round = 0; round < 20; ++round) {
        std::set<sim::Slot> freed;
        for (int i = 0; i < 1 << (round % 10); ++i) freed.insert(rng.between(0, 19'999));
        if (round % 4 == 0) {
            for (sim::Slot slot = 12'000; slot < 20'000; ++slot) freed.insert(slot);
        }
        for (const sim::Slot slot : freed) pool.remove(slot);
        pool.trim();
        for (const sim::Slot slot : freed) REQUIRE(pool.spawn({}, {}, 0).slot == slot);
    }
}

TEST_CASE("a pool knows its fastest motion until it is empty") {
    sim::Pool<int> pool{4};
    pool.spawn({}, {-3, 1}, 0);
    pool.set_motion(0, {2, -5});
    CHECK(pool.columns().fastest == Vec2{3, 5});
    pool.remove(0);
    pool.trim();
    CHECK(pool.columns().fastest == Vec2{});
}
