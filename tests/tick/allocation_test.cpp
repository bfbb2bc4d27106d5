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

TEST_CASE("no tick after the first allocates, through deaths, bombs and bosses") {
    const std::int64_t at_first = allocations;
    const Scenario first{{}, {}, "classic"};
    REQUIRE(allocations > at_first);

    std::vector<std::string> stages{"classic"};
    for (const StageId id : first.content.campaign.stages) stages.push_back(first.content.stages[id].id);
    for (const std::string& stage : stages) {
        Scenario game{{}, {.players = 2, .difficulty = Difficulty::hard, .lives = 900}, stage};
        game.run(1);
        const std::int64_t before = allocations;
        for (int tick = 0; tick < 15'000 && allocations == before; ++tick) {
            sim::step(game.world, game.content, flailing(5, tick), game.workspace);
        }
        const std::int64_t made = allocations - before;
        INFO(stage << " at tick " << game.world.tick);
        CHECK(made == 0);
        CHECK(game.player().deaths > 0);
    }
}
