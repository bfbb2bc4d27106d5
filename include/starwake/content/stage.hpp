#pragma once
// A stage runs on its own clock, which stops while a wave holds it. The scroll depends on that clock alone,
// so terrain and waves always meet as they were laid out.

#include <memory>
#include <optional>
#include <string>
#include <vector>

#include <starwake/collision.hpp>
#include <starwake/content/scenery.hpp>

namespace starwake {

/// One monster's entrance. A `[[wave]]` becomes several through `count` with `gap` (seconds) and `step` (px),
/// `formation` (a list of offsets) and `both_sides`. With `map = [x, y]`, a point in the wall image, in place
/// of `at`, `x` and `y`, it arrives just above the field when the scroll brings that point there. It appears
/// at the end of the tick in which the clock reaches `at`, which is never before tick 1.
struct Arrival {
    Ticks at = 0;
    MonsterId monster;
    Range<Fixed> x{300, 300};  ///< its centre, at random within the range
    Range<Fixed> y;            ///< by default, just above the field
    bool mirrored =
        false;      ///< `mirror`: flips its path, parts and guns; the twin of `both_sides` also has 600 - x
    PathId path;    ///< replaces the monster's own
    PickupId drop;  ///< left besides the monster's own; of a wave, by its last monster
    bool hold = false;                 ///< the stage's clock waits until it is gone
    Ticks every = 0;                   ///< comes again this often
    Ticks until = 0;                   ///< but not after this; 0 is no end
    ByDifficulty<bool> present{true};  ///< `difficulties`
};

/// `[[scroll]]`: from `at`, the speed changes evenly to `speed` (px a second in a file) over `ticks`
/// (`seconds`). A change is over before the next begins.
struct ScrollChange {
    Ticks at = 0;
    Ticks ticks = 60;
    Fixed speed;
};

struct EndlessRecipe;

/// stages/ID.toml.
struct StageDef {
    std::string id;
    std::string name;
    std::string subtitle;
    std::string music;
    Ticks ticks = 3600;  ///< `seconds` on its clock until it is cleared; 0 is never

    Fixed scroll_speed;                        ///< px a second in a file
    std::vector<ScrollChange> scroll_changes;  ///< in order of time
    std::shared_ptr<const WallMask> walls;  ///< an image beside the file; by default one with the stage's ID
    bool walls_repeat = false;

    Vec2 start{300, 600};
    Box area{{300, 350}, {300, 350}};   ///< `[left, top, right, bottom]` that the hull stays within
    ShipId ship;                        ///< flown unless the player names another
    std::int32_t power = 1;             ///< when the run starts here
    std::int32_t bonus = 0;             ///< for clearing it; the tally's other bonuses are shares of this
    bool chain = true;                  ///< without it there is no multiplier, graze, extra life or continue
    std::int32_t toughness = 100;       ///< per cent of every monster's health
    Fixed extra_rank;                   ///< added to $rank, which stops at 1
    std::int32_t max_bullets = 262144;  ///< alive at once

    // Only bosses and their parts fire from this near to a ship, or from below this line.
    Fixed hold_fire_within;
    Fixed hold_fire_below = field_height;

    std::vector<Arrival> arrivals;   ///< those that come once, in order of time
    std::vector<Arrival> repeating;  ///< those with `every`

    Background background;
    TerrainLook terrain;
    std::vector<Landmark> landmarks;
    std::vector<Notice> notices;

    std::shared_ptr<const EndlessRecipe>
        endless;  ///< `[endless]`: the stage is built sector by sector from the seed
};

/// How far the stage has scrolled when its clock reads `clock`, in raw 16.16 px. It never falls.
std::int64_t scroll_at(const StageDef& stage, Ticks clock);

/// The stage's walls in field space, after it has scrolled this far.
Walls walls_at(const StageDef& stage, std::int64_t scroll);

}  // namespace starwake
