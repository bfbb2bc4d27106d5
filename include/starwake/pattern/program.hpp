#pragma once
// A bullet pattern, compiled from BulletML or from TOML. It is immutable, and shared by all that run it.

#include <cstdint>
#include <string>
#include <vector>

#include <starwake/pattern/expression.hpp>

namespace starwake::pattern {

/// A look that fired bullets ask for by name. Content maps these to its kinds of bullet.
struct Style {
    std::string name;
    int line = 0;
    /// TOML's `bullet` must name a kind of bullet. A BulletML label may be anything: if it names none, the
    /// bullet looks like its parent.
    bool required = false;
};

/// An index into Program::styles, or `no_style` for a bullet that looks like whatever fired it.
using StyleIndex = std::int32_t;
inline constexpr StyleIndex no_style = -1;

/// What a direction, speed or acceleration is measured from.
enum class Basis : std::uint8_t { unset, aim, absolute, relative, sequence, marked };

enum class Op : std::uint8_t {
    end,             ///< Returns to the caller, or ends the thread.
    call,            ///< Runs `target` with the last `count` pushed values as its parameters.
    push,            ///< Pushes `value`.
    repeat,          ///< Starts a loop of `value` rounds, at least one.
    again,           ///< Ends a round; goes to `target` if any is left.
    wait,            ///< For `value` ticks.
    aim,             ///< Sets the next shot's direction.
    pace,            ///< Sets the next shot's speed.
    fire,            ///< In `style`. It runs `target`, if not 0, with `count` pushed values, or the caller's
                     ///< parameters.
    pop,             ///< Drops `count` pushed values.
    flip,            ///< Mirrors the script, or puts it back.
    term,            ///< Sets the ticks over which the next change is spread.
    turn,            ///< Changes direction.
    change_speed,    ///< Changes speed.
    accelerate_x,    ///< Changes the added velocity.
    accelerate_y,    ///< Likewise.
    vanish,          ///< Removes the bullet.
    next_tick,       ///< Goes on in the next tick, without adding to a wait.
    skip,            ///< Goes to `target` if `value` is less than 1.
    mark_aim,        ///< Remembers the direction to the target.
    steer,           ///< Turns toward the target by at most `value` degrees.
    offset_x,        ///< Moves the next shot's start sideways.
    offset_y,        ///< Moves the next shot's start down.
    offset_forward,  ///< Moves the next shot's start along its direction.
    offset_right,    ///< Moves the next shot's start across its direction.
};

struct Instruction {
    Op op = Op::end;
    Basis basis = Basis::unset;
    std::uint16_t count = 0;
    std::uint32_t target = 0;
    StyleIndex style = no_style;
    Expression value{};
};

struct Program {
    std::vector<Instruction> code{Instruction{}};  ///< Address 0 is an `end`.
    std::vector<Term> terms;                       ///< Of all the expressions.
    std::vector<std::uint32_t> tops;               ///< Where an emitter's threads start.
    std::vector<Style> styles;
};

}  // namespace starwake::pattern
