#define HWY_COMPILE_ALL_ATTAINABLE  // The kernels are built with this too.
#include <hwy/targets.h>

#include <starwake/replay/state_hash.hpp>

#include "support/scenario.hpp"

using namespace starwake;
using namespace starwake::test;

namespace {

std::vector<std::uint64_t> hashes_of(const std::string& stage, int players, int ticks,
                                     const ModFiles& mod = {}) {
    Scenario game{mod, {.players = players, .invulnerable = true}, stage};
    std::vector<std::uint64_t> hashes;
    for (int tick = 1; tick <= ticks; ++tick) {
        sim::Inputs inputs = flailing(3, tick);
        if (players == 1) inputs[1] = {};
        game.run(1, inputs);
        if (tick % 100 == 0) hashes.push_back(replay::state_hash(game.world, game.content));
    }
    REQUIRE(game.world.peak_bullets > 10);
    return hashes;
}

}  // namespace

TEST_CASE("every instruction set of this machine, the scalar one included, gives the same hashes") {
    const auto play = [] {
        return std::vector{
            hashes_of("classic", 1, 3600), hashes_of("melee", 2, 6000),
            hashes_of("deluge", 1, 300, {{"stages/deluge.png", wall_image({{200, 500, 400, 520}})}})};
    };
    const auto widest = play();
    std::int64_t tried = 0;
    for (const std::int64_t target : hwy::SupportedAndGeneratedTargets()) {
        hwy::SetSupportedTargetsForTest(target);
        INFO(hwy::TargetName(target));
        CHECK(play() == widest);
        tried |= target;
    }
    hwy::SetSupportedTargetsForTest(0);
    CHECK((tried & (HWY_SCALAR | HWY_EMU128)) != 0);
}
