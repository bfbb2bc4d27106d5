#pragma once
// The view and the tools ask these questions about logic.

#include <span>

#include <starwake/content/content.hpp>
#include <starwake/sim/events.hpp>
#include <starwake/sim/world.hpp>

namespace starwake::sim {

const TriggerDef& trigger_of(const World& world, const Content& content, TriggerRef trigger);
/// The event is a `trigger_fired` of the tick that has just been run.
const TriggerDef& trigger_of(const World& world, const Content& content, const Event& event);

const Logic& logic_of(const World& world, const Content& content, const Mind& mind);
/// These are in the order of the mind's Logic::variables.
std::span<const pattern::Number> values_of(const World& world, const Content& content, const Mind& mind);

/// Gives a variable of the stage or of the run, if there is one of that name.
std::optional<pattern::Number> variable_of(const World& world, const Content& content, std::string_view name);

/// Gives null if nobody is speaking.
const SpokenLine* present_line(const World& world, const Content& content);

/// Gives the notice that a trigger has put up, with its `at` counted in StageState::ticks.
std::optional<Notice> present_notice(const World& world, const Content& content);

/// A living monster's music wins over the stage's, and over a trigger's that is older than the monster.
const std::string& present_music(const World& world, const Content& content);

/// Gives what a trigger has put in place of the stage's background, or else null.
const Background* triggered_background(const World& world, const Content& content);

/// Gives the stage that will follow the present one as things stand, or none.
StageId following_stage(const World& world, const Content& content);

/// Says whether a dialogue, a scripted move or the stage's closing keeps all harm from this player.
inline bool is_sheltered(const World& world, int player) {
    const LogicState& logic = world.logic;
    return logic.paused || logic.closing == Closing::announced || logic.moves[player].has_value();
}

}  // namespace starwake::sim
