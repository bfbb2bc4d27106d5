#pragma once

#include <vector>

#include <starwake/collision.hpp>
#include <starwake/sim/key.hpp>

namespace starwake::sim {

/// Each comment says what Event::kind indexes, and what Event::value is.
enum class EventType : std::uint8_t {
    stage_started,  ///< value: StageState::number
    stage_cleared,
    game_over,
    joined,
    continued,
    shot_fired,        ///< bullets
    shot_hit,          ///< bullets; subject: the monster; value: damage, 0 when it did none
    shot_blocked,      ///< bullets; by rock
    bullets_fired,     ///< bullets; value: how many, by one gun in this tick
    bullet_blocked,    ///< bullets; by rock
    bullet_cancelled,  ///< bullets; value: score, 0 unless a boss's phase was beaten
    laser_warning,     ///< bullets
    laser_fired,       ///< bullets
    monster_launched,  ///< monsters
    monster_killed,    ///< monsters; value: score, 0 when it went with its parent or ran out of time
    phase_started,     ///< monsters; of a boss or mid-boss; value: the phase, from 0
    phase_ended,       ///< monsters; not the last, which is monster_killed; value: score, 0 when time ran out
    wall_contact,      ///< with a side
    grazed,
    ship_hit,        ///< value: a Threat; subject: that bullet or monster; kind: its kind
    ship_destroyed,  ///< ships
    ship_respawned,  ///< ships
    bomb_used,       ///< ships
    bomb_charged,
    pickup_taken,  ///< pickups; value: score
    chain_raised,  ///< value: the multiplier
    chain_lost,    ///< value: the multiplier that it had
    extra_life,
    pattern_stopped,  ///< patterns; it met a limit on steps, shots or depth
};

enum class Threat : std::uint8_t { bullet, monster, wall };

/// Something that happened in a tick, for particles, sound and traces. The world never reads one.
struct Event {
    EventType type{};
    Vec2 position;
    std::uint16_t kind = 0;
    std::uint8_t player = 0;
    Side side{};
    std::int64_t value = 0;
    Key subject;
};

using Events = std::vector<Event>;

}  // namespace starwake::sim
