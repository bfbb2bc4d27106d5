#pragma once
// Culling picks the few shots, bullets and monsters that the exact tests need to see. It may pick too many,
// but never too few, so it decides nothing. This is the only header of cull/ that other code includes.
// docs/culling.md explains the method.

#include <memory>
#include <span>
#include <vector>

#include <starwake/sim/step.hpp>

namespace starwake::sim {

struct Tick;

/// A list holds living slots in rising order, and is valid until the next tick.
using SlotSpan = std::span<const Slot>;

/// These shots or bullets need an exact test after their move. For shots, only the first two lists matter.
struct Candidates {
    SlotSpan near_edge;  ///< They may have left the field.
    SlotSpan near_rock;  ///< They may have touched rock.
    SlotSpan near_ship;  ///< They may have come within graze range of a ship.
    SlotSpan near_core;  ///< They may have touched a ship's core.
};

/// If a shot hit a monster in this tick, both are listed here.
struct ShotCandidates {
    SlotSpan shots, monsters;
};

/// This is the move of a shot or bullet in the frame of the walls.
struct RockQuery {
    Slot slot;
    Box start;
    Vec2 motion;
};

struct RockHit {
    Moment moment;
    Slot slot;
};

class Culler {
public:
    virtual ~Culler() = default;

    /// Each tick calls this before any other member.
    virtual void begin_tick(const Tick& tick) = 0;

    /// Moves every bullet by its motion. Moving is part of culling so that the pool is read only once. The
    /// ships must have moved already.
    virtual Candidates move_bullets(Tick& tick) = 0;
    /// Moves every shot by its motion.
    virtual Candidates move_shots(Tick& tick) = 0;

    /// The shots and the monsters must have moved already.
    virtual ShotCandidates find_shots_near_monsters(const Tick& tick) = 0;

    /// Lists the shots or bullets that may have come within `reach` of a zone. The list is valid until the
    /// next call.
    virtual SlotSpan find_near_zones(const Columns& moved, std::span<const Box> zones, Vec2 reach) = 0;

    /// Appends, in any order, what first_contact() gives for each query that touches the stage's rock. It may
    /// leave out what touches only rock that was added since the stage began.
    virtual void sweep_rock(const Tick& tick, std::span<const RockQuery> queries,
                            std::vector<RockHit>& hits) = 0;
};

std::unique_ptr<Culler> make_fast_culler();
/// The reference culler makes everything a candidate. Tests compare the fast one with it.
std::unique_ptr<Culler> make_reference_culler();

/// Widens World::bullet_bounds for a bullet that is about to join the pool.
void include_in_bounds(World& world, const BulletDef& kind);
void reset_bounds(World& world);
bool is_within_bounds(const World& world, const BulletDef& kind);

/// The slots are scattered over a pool that may be larger than the caches, so each is prefetched.
template <typename Data, typename Visit>
void for_each_candidate(const Pool<Data>& pool, SlotSpan slots, Visit visit) {
    constexpr std::size_t ahead = 16;
    for (std::size_t i = 0; i != std::min(ahead, slots.size()); ++i) pool.prefetch(slots[i]);
    for (std::size_t i = 0; i != slots.size(); ++i) {
        if (i + ahead < slots.size()) pool.prefetch(slots[i + ahead]);
        visit(slots[i]);
    }
}

}  // namespace starwake::sim
