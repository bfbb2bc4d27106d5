#pragma once
// Holds what logic remembers from one tick to the next. It refers to content by index, never by address.

#include <array>
#include <optional>
#include <vector>

#include <starwake/content/logic.hpp>
#include <starwake/pattern/script.hpp>
#include <starwake/sim/input.hpp>
#include <starwake/sim/key.hpp>

namespace starwake::sim {

/// Names a trigger of a kind of monster or, with none, of the present stage.
struct TriggerRef {
    MonsterId monster;
    std::uint16_t index = 0;

    auto fields() const { return std::tie(monster, index); }
};

struct TriggerState {
    std::int32_t firings = 0;
    bool was_true = false;

    auto fields() const { return std::tie(firings, was_true); }
};

/// A mind finds the variables and trigger states of the stage or of one monster in LogicState's lists.
struct Mind {
    Key owner;
    MonsterId kind;
    std::uint32_t first_value = 0, first_trigger = 0;

    auto fields() const { return std::tie(owner, kind, first_value, first_trigger); }
};

/// A subject is what expressions can read of a monster, which outlasts the monster. The stage is a subject
/// with no key.
struct Subject {
    Key key;
    MonsterId kind;
    Vec2 position;
    std::uint8_t phase = 0;
    bool mirrored = false;
    Ticks age = 0, time = 0;
    std::int32_t health = 1, full_health = 1;

    auto fields() const {
        return std::tie(key, kind, position, phase, mirrored, age, time, health, full_health);
    }
};

/// A happening waits for the triggers to hear of it.
struct Happening {
    Occasion occasion{};
    Subject subject;
    Key parent;
    PickupId pickup;
    std::uint8_t player = 0;

    auto fields() const { return std::tie(occasion, subject, parent, pickup, player); }
};

/// Runs a pattern that a trigger fired.
struct Emitter {
    TriggerRef trigger;
    Key owner;  ///< If it has one, it moves with that monster, and stops with that monster's phase.
    std::uint8_t phase = 0;
    Vec2 position;  ///< This is measured from the owner, if there is one.
    pattern::Script script;

    auto fields() const { return std::tie(trigger, owner, phase, position, script); }
};

/// The scroll's speed goes evenly from one value to another, and stays there.
struct SteeredScroll {
    Fixed from, to;
    Ticks elapsed = 0, ticks = 1;
    std::uint32_t next_mapped = 0;  ///< No arrival before this is still to come by the scroll.

    auto fields() const { return std::tie(from, to, elapsed, ticks, next_mapped); }
};

/// A ship is flown by the stage. One that ends outside the stage's area stays in this state.
struct ScriptedMove {
    Vec2 from, to;
    Ticks elapsed = 0, ticks = 1;
    Ease ease{};
    bool is_launch = false;  ///< The player may cut it short.

    auto fields() const { return std::tie(from, to, elapsed, ticks, ease, is_launch); }
};

struct DialogueState {
    std::vector<TriggerRef> queue;  ///< The first is being spoken.
    std::uint16_t line = 0;
    Ticks line_ticks = 0;
    Ticks open_ticks = 0;  ///< Someone has been speaking for this long.

    auto fields() const { return std::tie(queue, line, line_ticks, open_ticks); }
};

struct Firing {
    TriggerRef trigger;
    Vec2 position;
    Ticks stage_ticks = 0;

    auto fields() const { return std::tie(trigger, position, stage_ticks); }
};

/// A stage that has triggers on `cleared` goes through all of these before it is cleared.
enum class Closing : std::uint8_t { open, asked, announced };

/// All of this begins afresh with each stage.
struct LogicState {
    std::vector<Mind> minds;  ///< The stage's is first if it has one, and the monsters' follow as they came.
    std::vector<pattern::Number> values;
    std::vector<TriggerState> triggers;
    std::vector<Happening> happenings;
    std::vector<Emitter> emitters;

    std::optional<SteeredScroll> scroll;
    bool holds_clock = false;
    bool paused = false;  ///< A dialogue holds up the fight in this tick.
    Closing closing = Closing::open;
    bool lost = false;
    StageId next_stage;
    std::array<std::optional<ScriptedMove>, player_limit> moves;
    DialogueState dialogue;

    std::optional<Firing> music, background, notice;
    std::array<Firing, 6> recent;    ///< The newest is first, and an unused one has no `stage_ticks`.
    std::int32_t earlier_bombs = 0;  ///< This many were used before this stage.
    /// These are the buttons of the last tick, and those that a dialogue has taken until they are let go.
    std::array<std::uint16_t, player_limit> held{}, swallowed{};

    auto fields() const {
        return std::tie(minds, values, triggers, happenings, emitters, scroll, holds_clock, paused, closing,
                        lost, next_stage, moves, dialogue, music, background, notice, recent, earlier_bombs,
                        held, swallowed);
    }
};

/// Says which medals a cleared stage gave, in the order of StageDef::medals.
struct MedalsWon {
    StageId stage;
    std::array<bool, medal_limit> won{};

    auto fields() const { return std::tie(stage, won); }
};

/// This part of logic lasts for the whole run.
struct RunLogic {
    std::vector<pattern::Number> values;  ///< These are in the order of Rules::variables.
    std::vector<MedalsWon> medals;        ///< A stage that has medals is here once, from its first clearing.
    std::int64_t stopped_ticks = 0;       ///< Logic met one of its limits in this many ticks.

    auto fields() const { return std::tie(values, medals, stopped_ticks); }
};

}  // namespace starwake::sim
