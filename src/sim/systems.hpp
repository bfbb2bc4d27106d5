#pragma once
// This file declares the systems of a tick, under the name of the file that holds each.

#include "tick.hpp"
#include "weapons/weapons.hpp"

namespace starwake::sim {

// stage/stage_flow.cpp
void begin_stage(World& world, const Content& content, Ticks clock);
void advance_stage(World& world, const Content& content, Events& events);
/// Between two stages nothing hostile is left.
void empty_the_field(Tick& tick);
void settle_outcome(Tick& tick);

// stage/waves.cpp
/// Says whether the field is too crowded for another arrival, once `coming` more monsters have joined it.
bool waves_must_wait(const World& world, std::uint32_t coming);
/// After queue_waves(), only an arrival that waits for room is due.
bool is_arrival_due(const Tick& tick);
void queue_waves(Tick& tick);

// player/lives.cpp
void join(World& world, const Content& content, int player);
/// Puts the ship at the open position nearest to the stage's start. Returns false if there is none.
bool place_at_start(World& world, const Content& content, Slot ship);
void admit_players(Tick& tick);
bool can_be_hit(const Tick& tick, Slot ship);
/// Returns true if the ship stopped the threat, and false if the threat passed through.
bool hit_ship(Tick& tick, Slot ship, Threat threat, Key subject, std::uint16_t kind);
void advance_lives(Tick& tick);

// player/ships.cpp
void move_ships(Tick& tick);

// player/bombs.cpp
void trigger_bombs(Tick& tick);
void apply_bombs(Tick& tick);

// player/wake.cpp
/// Adds to the meter, unless it is burning.
void fill_meter(Tick& tick, std::uint8_t player, std::int64_t gain);
void count_dug(Tick& tick, std::uint8_t player, std::int64_t pixels);
/// Starts and ends burns, lays the new links and ages the old. The ships have moved by now.
void lay_wakes(Tick& tick);
/// Turns the bullet into a shard at `position`.
void burn_bullet(Tick& tick, Slot bullet, Vec2 position, std::uint8_t player);
/// Gives how far a shard flies in this tick; nothing if it has no ship to fly to.
std::optional<Vec2> shard_flight(const Tick& tick, Slot pickup);
void count_shard(Tick& tick, std::uint8_t player, Vec2 position);
/// Takes this share of the shards that raise the multiplier and the rank.
void lose_shards(Player& player, std::int32_t percent);

// monsters/captures.cpp
/// Pays the bonus of the phase that is ending to those who have earned it.
void settle_capture(Tick& tick, Slot monster, bool beaten);
/// Removes a boss and all that it carries, with no kill.
void withdraw_boss(Tick& tick, Slot boss);

// monsters/paths.cpp
/// Gives how far round a cycle of this period the time has come.
Angle phase_of(Ticks elapsed, Ticks period);
/// Maps a share of a move's time, from 0 to 1, to a share of its way.
Fixed eased(Ease ease, Fixed t);
/// Gives the displacement of one tick along the monster's path, from `position`: its centre, or its offset on
/// its parent.
Vec2 follow_path(const Tick& tick, Slot monster, Vec2 position);
/// Says whether nothing on the rest of its path brings it back from where it is, outside the field.
bool is_leaving(const Tick& tick, Slot monster);

// monsters/monster_moves.cpp
/// Sets the part's turn, and gives its centre.
Vec2 place_part(const Pool<Monster>& monsters, Monster& part);
void move_monsters(Tick& tick);

// monsters/monsters.cpp
void remove_monster(Tick& tick, Slot monster);
/// Removes a part that goes with its parent or its parent's phase.
void lose_part(Tick& tick, Slot part);
void mount_parts(Tick& tick, Slot parent, const std::vector<Part>& parts, std::optional<std::uint8_t> phase);
/// Removes the monsters that have left the field for good, and the parts that have lost their parent.
void remove_spent_monsters(Tick& tick);
void spawn_monsters(Tick& tick);

// monsters/phases.cpp
/// Drops the pickups side by side, all within the field's width.
void drop_pickups(Tick& tick, Vec2 position, std::span<const PickupId> drops);
/// Ends the monster as if the player had beaten its last phase.
void destroy_monster(Tick& tick, Slot monster, std::uint8_t player);
void begin_phase(Tick& tick, Slot monster, std::uint8_t phase);
/// Returns the health taken.
std::int32_t hurt_monster(Tick& tick, Slot monster, std::int32_t damage, std::uint8_t player);
void wound_monster(Tick& tick, Key monster, std::int32_t damage);
inline bool is_overdue(const MonsterDef& kind, const Monster& monster) {
    const Ticks limit = kind.phases[monster.phase].time_limit;
    return limit > 0 && monster.phase_ticks >= limit;
}
void time_out_phases(Tick& tick);

// monsters/guns.cpp
bool may_fire_from(const Tick& tick, const Monster& monster, Vec2 position);
/// Emits `bullets_fired` for the bullet spawns from `first` on, if there are any.
void report_fired(Tick& tick, Vec2 position, std::size_t first);
void run_guns(Tick& tick);

// monsters/emitters.cpp
void begin_emitter(Tick& tick, pattern::Script& script, PatternId pattern);
void retire_emitter(Tick& tick, pattern::Script& script);

// monsters/barrels.cpp
void aim_barrel(const Tick& tick, GunState& state, const Gun& gun, Vec2 pivot);
void trigger_barrel(Tick& tick, GunState& state, const Gun& gun, Vec2 pivot);
void run_laser(Tick& tick, GunState& state, const Gun& gun, Vec2 pivot);
void accelerate_bullets(Tick& tick);

// bullets/bullets.cpp
/// Runs a script for one tick from `position`, and queues what it fires as bullets like `parent`.
pattern::Status run_script(Tick& tick, pattern::Script& script, PatternId pattern, BulletId parent,
                           Vec2 position);
void move_bullets(Tick& tick);
/// Removes every bullet. With a player, each one scores for them.
void cancel_bullets(Tick& tick, std::optional<std::uint8_t> rewarded);
void remove_offscreen(Tick& tick);
void spawn_bullets(Tick& tick);

// bullets/forms.cpp
/// Sets up what a bullet of this kind needs beyond its slot. Returns false if it had to remove the bullet.
bool begin_form(World& world, const BulletDef& kind, Key key);
void change_bullets(Tick& tick);
void steer_ribbons(Tick& tick);
/// Adds a segment to each curved laser whose head has moved, and is not all out.
void grow_ribbons(Tick& tick);

// player/pickups.cpp
void move_pickups(Tick& tick);
void take_pickup(Tick& tick, Slot pickup, Slot ship);
void spawn_pickups(Tick& tick);

// collide/box_pass.cpp
void run_box_pass(Tick& tick);
/// The box pass stops at a shot's first hit at the tick's start. If the shot survives that hit, on the
/// monster `after`, this adds the rest.
void resume_shot(Tick& tick, Slot shot, Slot after, std::vector<Hit>& hits);

// collide/circle_pass.cpp
void run_circle_pass(Tick& tick);
/// Says whether a bullet came within `radius` of a ship's centre during this tick.
bool passed_within(const Tick& tick, Slot bullet, Slot ship, Fixed radius);

// collide/wake_pass.cpp
void run_wake_pass(Tick& tick);

// collide/wall_pass.cpp
void run_wall_pass(Tick& tick);

// terrain/live_walls.cpp
void begin_terrain(World& world, const Content& content);
/// Brings in the rows that the scroll has brought near.
void follow_scroll(World& world, const Content& content);
/// Gives the walls that can be changed, which the stage has from then on.
LiveWalls& make_walls_live(World& world, const Content& content);

// terrain/moving_walls.cpp
/// Fills in Scratch::walls. The monsters that carry walls must have moved already.
void list_walls(Tick& tick);
void drop_ownerless_walls(World& world);
/// Gives the nearest centre in the stage's area at which the hull is clear of all walls, and can fly on.
std::optional<Vec2> open_place(const World& world, const Content& content, Box hull);

// terrain/pushing.cpp
bool is_near_carried_walls(const Tick& tick, Box hull, Fixed speed);
/// Says whether a monster has brought its walls onto the hull by appearing there.
bool starts_in_carried_walls(const Tick& tick, Box hull);
/// Moves a hull that the walls may push from any side, with its centre kept in `room`. Gives nothing if it is
/// pinned, with no way out within `speed`.
std::optional<Slide> move_among_walls(const Tick& tick, Box hull, Vec2 wanted, Box room, Fixed speed);

// terrain/rock_hits.cpp
/// Gives the square that rock stops: round a bullet's hit circle, or at the leading end of a laser segment.
Box stopping_box(const World& world, const Content& content, Slot bullet);
void stop_shot_at_rock(Tick& tick, const Hit& hit);
void stop_bullet_at_rock(Tick& tick, const Hit& hit);
void finish_rebounds(Tick& tick);

// terrain/changes.cpp
/// Applies the tick's digs and paints, and wakes the monsters that are no longer buried. It may be called
/// again later in the tick, for changes that are queued since.
void change_terrain(Tick& tick);

// collide/resolve_hits.cpp
void resolve_hits(Tick& tick);

// player/score.cpp
/// Adds `points` times the player's multiplier and the difficulty's pay, and returns that.
std::int64_t award(Tick& tick, std::uint8_t player, std::int32_t points);
/// Every kill builds the chain, but only a whole monster counts in the tally.
void count_kill(Tick& tick, std::uint8_t player, Vec2 position, bool whole_monster);
void count_grazes(Tick& tick);
/// Gives a chain that is running its full time again.
void hold_chain(Tick& tick, std::uint8_t player);
void break_chain(Tick& tick, std::uint8_t player);
void advance_scores(Tick& tick);
void award_tally(Tick& tick, bool ends_run);

}  // namespace starwake::sim
