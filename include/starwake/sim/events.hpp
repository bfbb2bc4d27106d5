#pragma once

#include <vector>

#include <starwake/collision.hpp>
#include <starwake/sim/key.hpp>

namespace starwake::sim {

/// Each comment says what Event::kind indexes, and what Event::value is.
enum class EventType : std::uint8_t {
    stage_started,  ///< `value` is StageState::number.
    stage_cleared,
    game_over,
    joined,
    continued,
    trigger_fired,  ///< `kind` is a monster, or none for the stage, and `value` indexes its triggers.
    logic_stopped,  ///< Logic met a limit, and left something undone.
    line_spoken,    ///< A line of dialogue began. `value` counts the lines from 0.
    shot_fired,     ///< `kind` is a bullet.
    shot_hit,       ///< `kind` is a bullet, `subject` the monster, and `value` the damage done, if any.
    shot_blocked,   ///< Rock stopped a shot. `kind` is a bullet.
    beam_hit,       ///< `subject` is the monster, and `value` the damage done, if any.
    charge_begun,
    charge_full,
    charge_fired,
    bullet_reflected,  ///< `kind` is the bullet that was turned into a shot.
    shield_gained,     ///< `value` is how many the ship now has.
    shield_broken,     ///< `value` is how many the ship has left.
    weapon_changed,
    bullets_fired,     ///< `kind` is a bullet, and `value` is how many one gun fired in this tick.
    bullet_blocked,    ///< Rock stopped a bullet. `kind` is a bullet.
    bullet_cancelled,  ///< `kind` is a bullet. `value` is the score, or 0 unless a boss's phase was beaten.
    laser_warning,     ///< `kind` is a bullet.
    laser_fired,       ///< `kind` is a bullet.
    monster_launched,  ///< `kind` is a monster.
    /// `kind` is a monster. `value` is the score, or 0 if it went with its parent or timed out.
    monster_killed,
    phase_started,  ///< `kind` is a boss or mid-boss, and `value` is the phase, from 0.
    phase_ended,    ///< This is like monster_killed, for every phase but the last.
    wall_contact,   ///< `side` is the side of the contact.
    grazed,
    ship_hit,        ///< `value` is a Threat. `subject` and `kind` name that bullet or monster.
    ship_destroyed,  ///< `kind` is a ship.
    ship_respawned,  ///< `kind` is a ship.
    bomb_used,       ///< `kind` is a ship.
    bomb_charged,
    wake_ready,    ///< The meter has come to hold enough to burn.
    burn_started,  ///< `value` is the burn's length in ticks.
    burn_ended,
    bullet_burnt,    ///< A wake stopped a bullet. `kind` is a bullet.
    rank_raised,     ///< `value` is the new rank.
    phase_captured,  ///< `kind` and `subject` name the monster, and `value` is the score.
    capture_failed,  ///< A phase with a bonus has ended uncaptured. `kind` and `subject` name the monster.
    monster_left,    ///< A boss that timed out, or a part of it, has gone. `kind` and `subject` name it.
    pickup_taken,    ///< `kind` is a pickup, and `value` is the score.
    chain_raised,    ///< `value` is the new multiplier.
    chain_lost,      ///< `value` is the multiplier that was lost.
    extra_life,
    pattern_stopped,  ///< `kind` is a pattern that met a limit on steps, bullets or depth.
    /// `value` is the pixels of soft rock that were dug, and `kind` the hole's radius in px. If a player dug
    /// them, `subject` is their ship.
    rock_broken,
    rock_built,         ///< `value` is the pixels that became walls, and `kind` their radius in px.
    rebounded,          ///< `kind` is a bullet.
    monster_uncovered,  ///< `kind` is a monster, and `subject` its key.
};

enum class Threat : std::uint8_t { bullet, monster, wall };

/// An event reports something that happened in a tick, for particles, sound and traces. The world never reads
/// one.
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
