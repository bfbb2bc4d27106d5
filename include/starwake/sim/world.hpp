#pragma once

#include <memory>
#include <vector>

#include <starwake/math/rng.hpp>
#include <starwake/sim/arms.hpp>
#include <starwake/sim/compat.hpp>
#include <starwake/sim/entities.hpp>
#include <starwake/sim/logic_state.hpp>
#include <starwake/sim/player.hpp>
#include <starwake/sim/pool.hpp>
#include <starwake/sim/setup.hpp>
#include <starwake/sim/terrain.hpp>

namespace starwake::sim {

enum class Outcome : std::uint8_t { running, cleared, game_over };

/// Says where the run stands in its present stage.
struct StageState {
    std::int32_t number = 0;  ///< This many stages or Endless sectors were cleared before this one.
    StageId id;
    std::int32_t listed = 0;  ///< This indexes the last of Setup::stages that the run has come to.
    std::int32_t sector = 0;  ///< This counts from 1 in an endless stage.
    Ticks ticks = 0;          ///< This counts from the start of the stage.
    Ticks clock = 0;          ///< This leaves out the ticks for which the clock was held.
    std::int64_t scroll = 0;  ///< The scroll is in raw 16.16 px.
    Fixed scrolled;           ///< The walls moved this far in the last tick.
    bool clock_ran = false;   ///< The clock advanced in the last tick.
    std::uint32_t next_arrival = 0;
    std::int32_t holders = 0;  ///< This many living monsters hold the clock.
    std::int32_t targets = 0;  ///< This many monsters that could be shot down have arrived.
    Ticks tally_ticks = 0;     ///< The next stage starts after this long. It is 0 until this one is cleared.
    std::int32_t skipped_phases = 0;  ///< The next boss to arrive skips this many phases.
    Ticks held_ticks = 0;  ///< The clock has been held for this long since it ran, or a boss's phase ended.

    auto fields() const {
        return std::tie(number, id, listed, sector, ticks, clock, scroll, scrolled, clock_ran, next_arrival,
                        holders, targets, tally_ticks, skipped_phases, held_ticks);
    }
};

/// Culling keeps these bounds on the bullets' sizes, and nothing else changes them.
struct BulletBounds {
    Fixed max_reach;      ///< No bullet of this stage has extended further from its centre.
    Fixed min_half_size;  ///< No living bullet is smaller on either axis.

    auto fields() const { return std::tie(max_reach, min_half_size); }
};

/// A World is the whole state of a run: a plain value, which only step() changes. A copy is a snapshot.
struct World {
    Setup setup;
    std::int64_t tick = 0;
    Outcome outcome = Outcome::running;
    Rng rng;
    StageState stage;
    LogicState logic;
    RunLogic run_logic;
    std::array<Player, player_limit> players;

    Arms arms;
    Pool<Ship> ships;
    Pool<Shot> shots;
    Pool<Bullet> bullets;
    Pool<Monster> monsters;
    Pool<Pickup> pickups;
    std::vector<GunState> guns;
    std::vector<BulletScript> scripts;
    std::vector<BulletAcceleration> accelerations;
    std::optional<LiveWalls> live_walls;  ///< Without these, the walls are the stage's own.
    std::vector<CarriedWalls> carried_walls;
    std::vector<WakeLink> wake;  ///< The oldest link comes first.

    BulletBounds bullet_bounds;
    std::uint32_t peak_bullets = 0;
    std::int64_t crowded_ticks = 0;  ///< The waves have waited for room in this many ticks.

    /// This is the present sector of an endless stage. It is immutable, and follows from the seed and the
    /// stage's number.
    std::shared_ptr<const StageDef> sector;

    auto fields() const {
        return std::tie(setup, tick, outcome, rng, stage, logic, run_logic, players, arms, ships, shots,
                        bullets, monsters, pickups, guns, scripts, accelerations, live_walls, carried_walls,
                        wake, bullet_bounds, peak_bullets, crowded_ticks);
    }
};

}  // namespace starwake::sim
