// This program has its own operator new, which is why these tests are not among the simulation's.

#include <cstdlib>
#include <new>

#include "support/scenario.hpp"

using namespace starwake;
using namespace starwake::test;

namespace {

thread_local std::int64_t allocations = 0;

}  // namespace

void* operator new(std::size_t size, const std::nothrow_t& /*tag*/) noexcept {
    ++allocations;
    return std::malloc(std::max<std::size_t>(size, 1));
}

void* operator new(std::size_t size) {
    void* memory = operator new(size, std::nothrow);
    if (memory == nullptr) throw std::bad_alloc{};
    return memory;
}

void* operator new(std::size_t size, std::align_val_t alignment) {
    ++allocations;
    void* memory = std::aligned_alloc(static_cast<std::size_t>(alignment), size);
    if (memory == nullptr) throw std::bad_alloc{};
    return memory;
}

void operator delete(void* memory, std::align_val_t /*alignment*/) noexcept {
    std::free(memory);
}

void operator delete(void* memory, std::size_t /*size*/, std::align_val_t /*alignment*/) noexcept {
    std::free(memory);
}

void operator delete(void* memory) noexcept {
    std::free(memory);
}

void operator delete(void* memory, std::size_t /*size*/) noexcept {
    std::free(memory);
}

namespace {

void play_without_allocating(Scenario& game) {
    game.run(1);
    const std::int64_t before = allocations;
    for (int tick = 0; tick < 15'000 && allocations == before; ++tick) {
        sim::step(game.world, game.content, flailing(5, tick), game.workspace);
    }
    const std::int64_t made = allocations - before;
    INFO(sim::stage_of(game.world, game.content).id << " at tick " << game.world.tick);
    CHECK(made == 0);
}

sim::Setup two_hardy_players() {
    return {.players = 2, .difficulty = Difficulty::hard, .lives = 900};
}

}  // namespace

TEST_CASE("no tick after the first allocates, through deaths, bombs and bosses") {
    const std::string waves = "seconds = 0\nscroll_speed = 60\nwalls_repeat = true" +
                              placed("warlord", 300, 100, "every = 15") +
                              placed("gunner", 200, 0, "every = 2");
    const std::int64_t at_first = allocations;
    const ModFiles mod{{"stages/test.toml", waves}, {"stages/test.png", wall_image({{0, 0, 90, 400}})}};
    const bool classic = GENERATE(false, true);
    Scenario game{classic ? ModFiles{} : mod, two_hardy_players(), classic ? "classic" : "test"};
    REQUIRE(allocations > at_first);
    play_without_allocating(game);
    CHECK(game.player().deaths > 0);
}

TEST_CASE("a broad phase allocates nothing for the boxes that it has room for, whatever they do") {
    BroadPhase broad_phase;
    broad_phase.reserve(300);
    const std::vector<Box> boxes(200, Box{{}, {1, 1}});
    const std::int64_t before = allocations;
    broad_phase.assign(boxes);
    std::size_t found = 0;
    for (int i = 0; i < 6000; ++i) {
        const Box box{{i % 17 * 9, i}, {1, 1}};
        if (i < 100) broad_phase.add(box);
        broad_phase.move(static_cast<std::uint32_t>(i % broad_phase.size()), box);
        found += broad_phase.touching(box).size();
    }
    const std::int64_t made = allocations - before;
    CHECK(made == 0);
    CHECK(found >= 6000);
}

// Digging, carried walls and logic allocate as they come, but no tick does so as a matter of course.
TEST_CASE("most ticks of every stage of the campaign allocate nothing") {
    constexpr int ticks = 9000;
    const auto content = load_with({}, "classic").content;
    for (const StageId id : content->campaign.stages) {
        Scenario game{{}, two_hardy_players(), content->stages[id].id};
        int allocating = 0;
        for (int tick = 0; tick < ticks; ++tick) {
            const std::int64_t before = allocations;
            sim::step(game.world, game.content, flailing(5, tick), game.workspace);
            allocating += allocations != before;
        }
        INFO(content->stages[id].id);
        CHECK(allocating < ticks / 10);
    }
}
