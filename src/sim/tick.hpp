#pragma once
// What the systems share during one tick.

#include <vector>

#include <starwake/pattern/machine.hpp>
#include <starwake/sim/capacity.hpp>
#include <starwake/sim/queries.hpp>
#include <starwake/sim/step.hpp>

#include "collide/rock_sweep.hpp"
#include "cull/candidate_batch.hpp"
#include "cull/cell_set.hpp"

namespace starwake::sim {

/// A contact that a pass found. Of those at one moment, the earlier Kind takes effect first, so a wall
/// shields what is flush with it.
struct Hit {
    enum class Kind : std::uint8_t {
        shot_wall,
        bullet_wall,
        shot_monster,
        pickup_ship,
        bullet_ship,
        monster_ship
    };

    Moment moment;
    Kind kind;
    Slot first, second;  ///< in the order of the kind's name; a wall has no slot

    friend auto operator<=>(const Hit&, const Hit&) = default;
};

/// A monster that joins the world at the end of the tick.
struct MonsterSpawn {
    MonsterId kind;
    Vec2 position;
    bool mirrored = false;
    bool holds_clock = false;
    PathId path;
    PickupId drop;
    Mount mount;
    bool of_wave = false;  ///< an arrival of the stage, or a part that comes with one
};

/// A pattern's shot that becomes a bullet at the end of the tick.
struct BulletSpawn {
    Vec2 position;
    PatternId pattern;
    BulletId kind;
    std::uint32_t shot;  ///< in Scratch::volley
};

struct PickupSpawn {
    PickupId kind;
    Vec2 position;
};

/// What is noted of the monsters as they move, so that no later system need look at them all. The lists of
/// slots are in rising order.
struct MonsterLists {
    struct Solid {
        Box box;
        Slot slot;
    };

    std::vector<Solid> solid;  ///< all but scenery
    std::vector<Slot> parts;
    std::vector<Slot> away;     ///< off the field
    std::vector<Slot> overdue;  ///< their phase's time is up
};

struct Scratch {
    CandidateBatch batch;
    Events events;
    std::vector<Hit> hits, sorted_hits;
    std::vector<Hit> late_hits;  ///< a heap of those found while others take effect
    std::vector<std::uint32_t> bucket_ends;
    std::vector<MonsterSpawn> monster_spawns;
    std::vector<BulletSpawn> launches;
    std::vector<PickupSpawn> drops;
    pattern::Volley volley;
    std::vector<std::vector<pattern::Coroutine>> spare_coroutines;
    Candidates shots, bullets;
    MonsterLists monsters;
    std::vector<Slot> homing_shots;
    SlotList aimed_shots;                 ///< those that are near a monster
    std::vector<CellSet::Patch> patches;  ///< for each of MonsterLists::solid
    std::vector<Slot> targets;            ///< the monsters that shots may hit
    std::vector<Box> target_bounds;
    BroadPhase broad_phase;
    WallCache wall_cache;
    std::vector<RockSweep> rock_sweeps;
};

struct Tick {
    Tick(World& changing, const Content& definitions, const Inputs& held, Scratch& buffers);

    void emit(const Event& event) { scratch.events.push_back(event); }
    Player& player_of(Slot ship) { return world.players[world.ships[ship].player]; }
    Difficulty difficulty() const { return world.setup.difficulty; }
    /// How far the walls moved in this tick.
    Vec2 scrolled() const { return {0, world.stage.scrolled}; }

    World& world;
    const Content& content;
    const Rules& rules;
    const StageDef& stage;
    Inputs inputs;
    Scratch& scratch;
    Walls walls;
    WallCache::View rock;
    pattern::Context patterns;
    Vec2 largest_shot;                ///< the greatest half sizes
    bool parts_may_be_loose = false;  ///< a monster has gone, or has changed phase
};

constexpr Vec2 flipped(Vec2 v, bool mirrored) {
    return {mirrored ? -v.x : v.x, v.y};
}

constexpr Angle flipped(Angle angle, bool mirrored) {
    return mirrored ? -angle : angle;
}

constexpr bool has_left_field(Box box) {
    return !touches(box, inset(field_box, {-exit_margin, -exit_margin}));
}

/// Removes, in no particular order, the entries for which `keep` returns false.
template <typename Entry, typename Keep>
void update_and_prune(std::vector<Entry>& entries, Keep keep) {
    for (std::size_t i = 0; i < entries.size();) {
        if (keep(entries[i])) {
            ++i;
            continue;
        }
        if (i + 1 != entries.size()) entries[i] = std::move(entries.back());
        entries.pop_back();
    }
}

}  // namespace starwake::sim
