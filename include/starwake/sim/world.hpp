#pragma once

#include <memory>
#include <vector>

#include <starwake/math/rng.hpp>
#include <starwake/sim/compat.hpp>
#include <starwake/sim/entities.hpp>
#include <starwake/sim/player.hpp>
#include <starwake/sim/pool.hpp>
#include <starwake/sim/setup.hpp>

namespace starwake::sim {

enum class Outcome : std::uint8_t { running, cleared, game_over };

/// Where the run stands in its present stage.
struct StageState {
    std::int32_t number = 0;  ///< stages (or endless sectors) cleared before this one
    Ticks ticks = 0;          ///< since it began
    Ticks clock = 0;          ///< the same, without the time that waves held it
    std::int64_t scroll = 0;  ///< raw 16.16 px
    Fixed scrolled;           ///< in the last tick
    bool clock_ran = false;   ///< in the last tick
    std::uint32_t next_arrival = 0;
    std::int32_t holders = 0;         ///< living monsters that hold the clock
    std::int32_t targets = 0;         ///< monsters so far that could be shot down
    Ticks tally_ticks = 0;            ///< left before the next stage; 0 while this one is being fought
    std::int32_t skipped_phases = 0;  ///< by the next boss to arrive

    auto fields() const {
        return std::tie(number, ticks, clock, scroll, scrolled, clock_ran, next_arrival, holders, targets,
                        tally_ticks, skipped_phases);
    }
};

/// The whole state of a run: a plain value, which only step() changes. A copy is a snapshot.
struct World {
    Setup setup;
    std::int64_t tick = 0;
    Outcome outcome = Outcome::running;
    Rng rng;
    StageState stage;
    std::array<Player, player_limit> players;

    Pool<Ship> ships;
    Pool<Shot> shots;
    Pool<Bullet> bullets;
    Pool<Monster> monsters;
    Pool<Pickup> pickups;
    std::vector<GunState> guns;
    std::vector<BulletScript> scripts;
    std::vector<BulletAcceleration> accelerations;

    Fixed bullet_reach;  ///< no bullet of this stage has extended further from its centre
    Fixed bullet_body;   ///< no living bullet has a smaller half size
    std::uint32_t peak_bullets = 0;
    std::int64_t crowded_ticks = 0;  ///< in which the stage's waves waited for room

    /// The present sector of an endless stage. It is immutable, and follows from the seed and the progress.
    std::shared_ptr<const StageDef> sector;

    auto fields() const {
        return std::tie(setup, tick, outcome, rng, stage, players, ships, shots, bullets, monsters, pickups,
                        guns, scripts, accelerations, bullet_reach, bullet_body, peak_bullets, crowded_ticks);
    }
};

}  // namespace starwake::sim
