#pragma once
// The tests of culling build their seeded worlds from these.

#define HWY_COMPILE_ALL_ATTAINABLE  // The kernels are built with this too.
#include <hwy/targets.h>

#include "support/scenario.hpp"

namespace starwake::test {

inline Vec2 random_position(Rng& rng, Box area) {
    return {rng.between(area.left(), area.right()), rng.between(area.top(), area.bottom())};
}

inline Content one_stage(StageDef stage) {
    Content content;
    content.bullets.add({.id = "plain", .size = {10, 14}, .radius = 3});
    content.bullets.add({.id = "piercing", .size = {6, 6}, .pierce = 2});
    content.monsters.add({.id = "monster", .phases = {Phase{}}});
    content.campaign.ships = {content.ships.add({.id = "ship"})};
    stage.ticks = 0;
    content.stages.add(std::move(stage));
    return content;
}

/// Gives rock in blocks of every small size, so that a path meets steps, corners, holes and straight edges.
inline WallMask rubble(Rng& rng, int height) {
    WallMask mask{field_width, height};
    for (int block = 0; block < height; ++block) {
        const int x = rng.between(-4, field_width), y = rng.between(0, height - 1);
        const int width = rng.between(1, 9), rows = rng.between(1, 9), slant = rng.between(-1, 1);
        const Wall wall = block % 8 == 0 ? Wall::fence : Wall::rock;
        for (int row = 0; row < rows; ++row)
            mask.set_span(y + row, x + row * slant, x + row * slant + width, wall);
    }
    return mask;
}

/// Lets each round of a test run on another instruction set.
struct InstructionSets {
    InstructionSets() = default;
    InstructionSets(const InstructionSets&) = delete;
    InstructionSets& operator=(const InstructionSets&) = delete;
    ~InstructionSets() { hwy::SetSupportedTargetsForTest(0); }

    void choose(Rng& rng) const { hwy::SetSupportedTargetsForTest(all[rng.next() % all.size()]); }

    std::vector<std::int64_t> all = hwy::SupportedAndGeneratedTargets();
};

}  // namespace starwake::test
