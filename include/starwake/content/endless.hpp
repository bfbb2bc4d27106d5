#pragma once

#include <vector>

#include <starwake/content/stage.hpp>

namespace starwake {

/// `[[endless.group]]`: a few seconds of composed `[[endless.group.wave]]`s, timed from the group's start.
struct EndlessGroup {
    std::int32_t from_sector = 1;
    Ticks ticks = 240;  ///< `seconds` until the next group, at the first sector's pace
    std::vector<Arrival> arrivals;
};

/// `[endless]`. Each Range runs from its value in the first sector to its value in sector `ramp`, and stays
/// there.
struct EndlessRecipe {
    Ticks sector_ticks = 2700;  ///< `sector_seconds`
    std::int32_t ramp = 12;
    Range<Fixed> scroll_speed{1, 3};        ///< px a second in a file
    Range<std::int32_t> passage{520, 280};  ///< px between the canyon's sides
    Range<std::int32_t> gate{220, 130};     ///< px of the opening in a fence, and beside an island
    Range<std::int32_t> spacing{900, 480};  ///< px from one fence or island to the next
    Range<std::int32_t> pace{100, 220};     ///< per cent: how quickly groups follow each other
    Range<Fixed> extra_rank{0, 1};
    std::int32_t toughness_step = 8;  ///< per cent of health added in every sector, without end
    std::int32_t boss_every = 3;      ///< sectors
    std::vector<MonsterId> bosses;    ///< met in turn
    std::vector<StageId> themes;  ///< stages whose background, terrain look and music are borrowed in turn
    std::vector<EndlessGroup> groups;  ///< at least one is from sector 1
};

struct Content;

/// Sector `number`, from 1, of the endless stage `base`: the same for the same seed, and always with a way
/// through.
StageDef build_sector(const Content& content, const StageDef& base, std::uint64_t seed, std::int32_t number);

}  // namespace starwake
