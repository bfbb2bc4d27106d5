#pragma once
// The systems share this state during one tick.

#include <variant>
#include <vector>

#include <starwake/pattern/machine.hpp>
#include <starwake/sim/capacity.hpp>
#include <starwake/sim/queries.hpp>
#include <starwake/sim/scoring.hpp>
#include <starwake/sim/step.hpp>

#include "cull/cull.hpp"
#include "field_exit.hpp"
#include "logic/scope.hpp"
#include "weapons/weapon_lists.hpp"

namespace starwake::sim {

/// Room for this many of each thing is set aside at the start, so that only terrain and logic make an
/// ordinary tick allocate. Memory that is never used is never touched, and costs nothing.
inline constexpr std::uint32_t usual_bullets = 8192;
inline constexpr std::uint32_t usual_others = 1024;

/// A hit is a contact that a pass found. Of those at one moment, the earlier Kind takes effect first, so a
/// wall shields what is flush with it.
struct Hit {
    enum class Kind : std::uint8_t {
        shot_wall,
        bullet_wall,
        bullet_wake,
        shot_bullet,
        shot_monster,
        pickup_ship,
        bullet_ship,
        monster_ship
    };

    Moment moment;
    Kind kind;
    /// The slots are in the order of the kind's name. A wall's indexes Scratch::walls, and a wake's is its
    /// player.
    Slot first, second;

    friend auto operator<=>(const Hit&, const Hit&) = default;
};

/// This monster will join the world at the end of the tick.
struct MonsterSpawn {
    MonsterId kind;
    Vec2 position;
    bool mirrored = false;
    bool holds_clock = false;
    PathId path;
    PickupId drop;
    Mount mount;
    bool of_wave = false;  ///< The monster is an arrival of the stage, or a part that comes with one.
};

/// A pattern fired this bullet, which will join the world at the end of the tick.
struct BulletSpawn {
    PatternId pattern;
    BulletId kind;
    std::uint32_t request;  ///< This indexes the bullets of Scratch::volley.
};

struct PickupSpawn {
    PickupId kind;
    Vec2 position;
    std::optional<std::uint8_t> owner;
};

using Brush = std::variant<Circle, Box, Capsule>;

/// This takes soft rock from every wall at the end of the tick.
struct Dig {
    Brush brush;
    Key ship;                       ///< This is the ship that dug, if one did.
    Moment moment = Moment::end();  ///< The hole stays where each wall was at this moment.
};

/// This paints the stage's walls at the end of the tick, after the digging, but never inside a hull.
struct Paint {
    Brush brush;
    Wall wall = Wall::soft;
    bool replaces = false;  ///< Otherwise only free pixels change.
};

/// A shot or bullet that rebounds is out of its pool from its contact until the hits have been resolved, so
/// that nothing on the rest of its old path meets it.
template <typename Data>
struct Rebound {
    Key key;
    Vec2 position, motion, normal;
    Data data;
};

/// These lists are filled in as the monsters move, so that no later system need look at them all. The lists
/// of slots are in rising order.
struct MonsterLists {
    struct Collider {
        Box box;
        Slot slot;
    };

    std::vector<Collider> colliders;  ///< Every monster but scenery collides.
    std::vector<Slot> parts;
    std::vector<Slot> away;     ///< These are off the field.
    std::vector<Slot> overdue;  ///< These have run out of time in their phase.
    std::vector<Slot> buried;
};

/// A Workspace keeps these buffers between ticks, so that their memory is reused.
struct Scratch {
    std::unique_ptr<Culler> culler;
    Events events;
    std::vector<Hit> hits, sorted_hits;
    std::vector<Hit> late_hits;  ///< This heap holds the hits found while others take effect.
    std::vector<std::uint32_t> bucket_ends;
    std::vector<MonsterSpawn> monster_spawns;
    std::vector<BulletSpawn> bullet_spawns;
    std::vector<PickupSpawn> pickup_spawns;
    pattern::Volley volley;
    std::vector<std::vector<pattern::Coroutine>> spare_coroutines;
    std::vector<const Mind*> listeners;  ///< These minds hear of every happening.
    MonsterLists monsters;
    WeaponLists weapons;
    std::vector<Slot> homing_shots;
    std::vector<Slot> targets;  ///< Shots may hit these monsters.
    std::vector<Box> target_bounds;
    BroadPhase broad_phase;
    std::vector<Box> wake_bounds;
    BroadPhase wake_broad_phase;
    std::vector<RockQuery> rock_queries;
    std::vector<RockHit> rock_hits;
    std::vector<MovingWalls> walls;  ///< These are the stage's walls, and then those that monsters carry.
    std::vector<Box>
        wall_bounds;  ///< Each holds one of `walls` through the tick, unless the stage's own are all.
    BroadPhase wall_index;
    std::vector<Dig> digs;
    std::vector<Paint> paints;
    std::vector<Rebound<Shot>> shot_rebounds;
    std::vector<Rebound<Bullet>> bullet_rebounds;
};

struct Tick {
    Tick(World& changing, const Content& definitions, const Inputs& held, Scratch& buffers);

    void emit(const Event& event) { scratch.events.push_back(event); }
    Player& player_of(Slot ship) { return world.players[world.ships[ship].player]; }
    Difficulty difficulty() const { return world.setup.difficulty; }
    /// Gives how far the walls moved in this tick.
    Vec2 scrolled() const { return {0, world.stage.scrolled}; }

    World& world;
    const Content& content;
    const Rules& rules;
    const StageDef& stage;
    Inputs inputs;
    Scratch& scratch;
    Culler& culler;
    Walls walls;
    Candidates shot_candidates, bullet_candidates;
    pattern::Context patterns;
    PatternFacts pattern_facts{world, content};
    std::int64_t logic_steps_left = logic_steps;
    bool logic_met_limit = false;
    Vec2 largest_shot;                   ///< No shot has a greater half size on either axis.
    bool parts_may_be_orphaned = false;  ///< A monster has been removed, or has changed phase.
};

constexpr Vec2 flipped(Vec2 v, bool mirrored) {
    return {mirrored ? -v.x : v.x, v.y};
}

constexpr Angle flipped(Angle angle, bool mirrored) {
    return mirrored ? -angle : angle;
}

/// Removes, in no particular order, the entries for which `keep` returns false.
template <typename Item, typename Keep>
void update_and_prune(std::vector<Item>& entries, Keep keep) {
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
