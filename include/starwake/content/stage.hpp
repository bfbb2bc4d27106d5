#pragma once
// A stage runs on its own clock, which stops while a wave holds it. Unless logic changes it, the scroll
// depends on that clock alone, so terrain and waves always meet as they were laid out.

#include <memory>
#include <optional>
#include <string>
#include <vector>

#include <starwake/collision.hpp>
#include <starwake/content/logic.hpp>
#include <starwake/content/scenery.hpp>

namespace starwake {

/// No time in a file is later than this.
inline constexpr Ticks latest_time = 36'000 * ticks_per_second;

/// One monster's entrance; a wave in a file becomes several. The monster appears at the end of the tick in
/// which the clock reaches `at`, which is never before tick 1.
struct Arrival {
    Ticks at = 0;
    MonsterId monster;
    Range<Fixed> x{300, 300};  ///< Its centre is at random within `x` and `y`.
    Range<Fixed> y;
    bool mirrored = false;
    PathId path;  ///< This replaces the monster's own path.
    PickupId drop;
    bool hold = false;
    Ticks every = 0;  ///< With 0 it comes once.
    Ticks until = 0;  ///< With 0 it repeats without end.
    ByDifficulty<bool> present{true};
    Expression when;
    /// One that is placed by the map is at `y` when the stage has scrolled this far, in raw 16.16 px. Once
    /// logic has changed the scroll, it comes by this and not by `at`.
    std::optional<std::int64_t> scroll;
};

/// From `at`, the scroll's speed changes evenly to `speed` over `ticks`. A change is over before the next
/// begins.
struct ScrollChange {
    Ticks at = 0;
    Ticks ticks = 60;
    Fixed speed;
};

struct EndlessRecipe;

/// A stage: its walls, its scroll, its monsters and its scenery.
struct StageDef {
    std::string id;
    std::string name;
    std::string subtitle;
    std::string music;
    Ticks ticks = 3600;  ///< With 0 the stage is never cleared.

    Fixed scroll_speed;
    std::vector<ScrollChange> scroll_changes;  ///< They are in order of time.
    std::shared_ptr<const WallMask> walls;
    bool walls_repeat = false;
    bool soft_rock = false;

    Vec2 start{300, 600};
    Box area{{300, 350}, {300, 350}};
    ShipId ship;
    std::int32_t power = 1;
    std::optional<std::int32_t> lives, bombs;
    std::int32_t bonus = 0;
    bool chain = true;
    std::int32_t toughness = 100;
    Fixed extra_rank;
    std::int32_t max_bullets = 262144;

    // Only bosses and their parts fire from this near to a ship, or from below this line.
    Fixed hold_fire_within;
    Fixed hold_fire_below = field_height;

    std::vector<Arrival> arrivals;   ///< These come once, and are in order of time.
    std::vector<Arrival> repeating;  ///< These have an `every`.

    Background background;
    TerrainLook terrain;
    std::vector<Landmark> landmarks;
    std::vector<Notice> notices;

    Logic logic;
    std::vector<Medal> medals;
    StageId next;

    std::shared_ptr<const EndlessRecipe> endless;
};

/// Returns how far the stage has scrolled when its clock reads `clock`, in raw 16.16 px. It never falls.
std::int64_t scroll_at(const StageDef& stage, Ticks clock);

/// Returns the stage's walls in field space, after it has scrolled this far.
Walls walls_at(const StageDef& stage, std::int64_t scroll);

}  // namespace starwake
