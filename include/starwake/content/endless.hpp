#pragma once

#include <vector>

#include <starwake/content/stage.hpp>

namespace starwake {

/// A few seconds of waves, timed from the group's start.
struct EndlessGroup {
    std::int32_t from_sector = 1;
    Ticks ticks = 240;
    std::vector<Arrival> arrivals;
};

/// How an endless stage is built. Each Range runs from its value in the first sector to its value in sector
/// `ramp`, and stays there.
struct EndlessRecipe {
    Ticks sector_ticks = 2700;
    std::int32_t ramp = 12;
    Range<Fixed> scroll_speed{1, 3};
    Range<std::int32_t> passage{520, 280};
    Range<std::int32_t> gate{220, 130};
    Range<std::int32_t> spacing{900, 480};
    Range<std::int32_t> pace{100, 220};
    Range<Fixed> extra_rank{0, 1};
    std::int32_t toughness_step = 8;
    std::int32_t boss_every = 3;
    std::vector<MonsterId> bosses;
    std::vector<StageId> themes;
    std::vector<EndlessGroup> groups;  ///< At least one is used from sector 1.
};

struct Content;

/// Builds sector `number`, counted from 1, of the endless stage `base`. It is the same for the same seed, and
/// always has a way through.
StageDef build_sector(const Content& content, const StageDef& base, std::uint64_t seed, std::int32_t number);

}  // namespace starwake
