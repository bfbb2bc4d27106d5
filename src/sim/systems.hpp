#pragma once
// The systems of a tick, under the name of the file that holds each.

#include "tick.hpp"

namespace starwake::sim {

// stage_flow.cpp
void begin_stage(World& world, const Content& content, Ticks clock);
void advance_stage(World& world, const Content& content, Events& events);
void settle_outcome(Tick& tick);

// waves.cpp
/// Whether the field is too crowded for another arrival, once `coming` more monsters have joined it.
bool waves_must_wait(const World& world, std::uint32_t coming);
/// After call_waves(), only an arrival that waits for room is due.
bool is_arrival_due(const Tick& tick);
void call_waves(Tick& tick);

// lives.cpp
void join(World& world, const Content& content, int player);
/// Puts the ship at the open place nearest to the stage's start. False if there is none.
bool place_at_start(World& world, const Content& content, Slot ship);
void admit_players(Tick& tick);
bool can_be_hit(const Tick& tick, Slot ship);
/// True if the threat was stopped by the ship, rather than passing through.
bool hit_ship(Tick& tick, Slot ship, Threat threat, Key subject, std::uint16_t kind);
void advance_lives(Tick& tick);

// ships.cpp
void move_ships(Tick& tick);

// shots.cpp
void fire_weapons(Tick& tick);
void move_shots(Tick& tick);

// bombs.cpp
void trigger_bombs(Tick& tick);
void burn_bombs(Tick& tick);

// course.cpp
/// The displacement of one tick along the monster's path, from `place`: its centre, or its offset on its
/// parent.
Vec2 follow_path(const Tick& tick, Slot monster, Vec2 place);
/// Whether nothing on the rest of its path brings it back from where it is, outside the field.
bool is_leaving(const Tick& tick, Slot monster);

// monster_moves.cpp
/// Sets the part's turn, and gives its centre.
Vec2 place_part(const Pool<Monster>& monsters, Monster& part);
void move_monsters(Tick& tick);

// monsters.cpp
void remove_monster(Tick& tick, Slot monster);
void mount_parts(Tick& tick, Slot parent, const std::vector<Part>& parts, std::optional<std::uint8_t> phase);
/// Those that have left the field for good, and parts that have nothing left to sit on.
void remove_spent_monsters(Tick& tick);
void spawn_monsters(Tick& tick);

// phases.cpp
void begin_phase(Tick& tick, Slot monster, std::uint8_t phase);
/// Returns the health taken.
std::int32_t hurt_monster(Tick& tick, Slot monster, std::int32_t damage, std::uint8_t player);
inline bool is_overdue(const MonsterDef& kind, const Monster& monster) {
    const Ticks limit = kind.phases[monster.phase].time_limit;
    return limit > 0 && monster.phase_ticks >= limit;
}
void time_out_phases(Tick& tick);

// guns.cpp
bool may_fire_from(const Tick& tick, const Monster& monster, Vec2 place);
void run_guns(Tick& tick);

// emitters.cpp
void begin_emitter(Tick& tick, pattern::Script& script, PatternId pattern);
void retire_emitter(Tick& tick, pattern::Script& script);

// barrels.cpp
void aim_barrel(const Tick& tick, GunState& state, const Gun& gun, Vec2 pivot);
void trigger_barrel(Tick& tick, GunState& state, const Gun& gun, Vec2 pivot);
void run_laser(Tick& tick, GunState& state, const Gun& gun, Vec2 pivot);
void accelerate_bullets(Tick& tick);

// bullets.cpp
/// Runs a script for one tick from `position`, and queues what it fires as bullets like `parent`.
pattern::Status run_script(Tick& tick, pattern::Script& script, PatternId pattern, BulletId parent,
                           Vec2 position);
Key spawn_bullet(Tick& tick, Vec2 position, Vec2 velocity, Bullet bullet);
void move_bullets(Tick& tick);
/// Removes every bullet. With a player, each one scores for them.
void cancel_bullets(Tick& tick, std::optional<std::uint8_t> rewarded);
void remove_offscreen(Tick& tick);
void spawn_bullets(Tick& tick);

// pickups.cpp
void move_pickups(Tick& tick);
void take_pickup(Tick& tick, Slot pickup, Slot ship);
void spawn_drops(Tick& tick);

// box_pass.cpp, circle_pass.cpp, wall_pass.cpp
void run_box_pass(Tick& tick);
/// Adds the meetings that the pass left out, of a shot that outlived one with `after` at the tick's start.
void resume_shot(Tick& tick, Slot shot, Slot after, std::vector<Hit>& hits);
void run_circle_pass(Tick& tick);
/// Whether a bullet came within `radius` of a ship's centre during this tick.
bool passed_within(const Tick& tick, Slot bullet, Slot ship, Fixed radius);
void run_wall_pass(Tick& tick);

// meetings.cpp
void resolve_hits(Tick& tick);

// score.cpp
/// Adds `points` times the player's multiplier, and returns that.
std::int64_t award(Tick& tick, std::uint8_t player, std::int32_t points);
/// Every kill builds the chain, but only a whole monster counts in the tally.
void count_kill(Tick& tick, std::uint8_t player, Vec2 position, bool whole_monster);
void count_grazes(Tick& tick);
void break_chain(Tick& tick, std::uint8_t player);
void advance_scores(Tick& tick);
void award_tally(Tick& tick);

}  // namespace starwake::sim
