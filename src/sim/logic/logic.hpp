#pragma once
// Declares the systems of logic, under the name of the file that holds each.

#include "systems.hpp"

namespace starwake::sim {

// minds.cpp
/// Forgets the last stage's logic, and gives the present one its mind.
void begin_stage_logic(World& world, const Content& content);
void add_mind(World& world, const Logic& logic, Key owner, MonsterId kind);
void drop_dead_minds(World& world, const Content& content);
void note_happening(Tick& tick, Occasion occasion, Slot monster, std::uint8_t player);
/// Lets the triggers know what has become of a living monster.
inline void notify(Tick& tick, Occasion occasion, Slot monster, std::uint8_t player = 0) {
    if (!tick.world.logic.minds.empty()) [[unlikely]]
        note_happening(tick, occasion, monster, player);
}

// scope.cpp
/// These work out a `when`, which must be there.
bool gun_may_begin(Tick& tick, const Gun& gun, Key owner);
bool arrival_may_come(Tick& tick, const Arrival& arrival);

// triggers.cpp
/// Reports, once in a tick, that a limit has left something undone.
void report_logic_limit(Tick& tick);
bool has_logic_steps(Tick& tick);
void run_triggers(Tick& tick);

// actions.cpp
void act(const Scope& scope, TriggerRef ref, std::uint8_t player);

// fired_patterns.cpp
void fire_pattern(const Scope& scope, TriggerRef ref, Vec2 position);
void run_fired_patterns(Tick& tick);

// scroll.cpp
void steer_scroll(Tick& tick, Fixed speed, Ticks ticks);
/// Gives how far a steered scroll moves in the tick that has just brought the clock to its present time.
Fixed advance_steered_scroll(World& world, const StageDef& stage);

// dialogue.cpp
void begin_dialogue(Tick& tick, TriggerRef ref);
/// Runs first in a tick, and decides whether the tick is paused.
void advance_dialogue(World& world, const Content& content, const Inputs& inputs, Events& events);
bool dialogue_pauses(const World& world, const Content& content);
/// Takes away the buttons that dialogues and scripted moves use up, and keeps timers still in a pause.
void restrain_fight(Tick& tick);

// scripted_moves.cpp
void begin_scripted_moves(Tick& tick, const Actions& actions);
/// The ship has a scripted move.
void fly_scripted_move(Tick& tick, Slot ship);

// closing.cpp
/// The stage's time is up, or a trigger has ended it. Says whether its logic has finished too.
bool close_logic(Tick& tick);
void award_medals(Tick& tick);
/// Makes the following stage the present one in StageState's `id`, `listed` and `sector`.
void choose_following_stage(World& world, const Content& content);

}  // namespace starwake::sim
