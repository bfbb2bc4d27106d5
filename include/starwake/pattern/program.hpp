#pragma once
// This is a bullet pattern, compiled from BulletML or from TOML. It is immutable, and shared by all that run
// it.

#include <cstdint>
#include <string>
#include <vector>

#include <starwake/pattern/expression.hpp>

namespace starwake::pattern {

/// A style is a look that fired bullets ask for by name. Content maps these to its kinds of bullet.
struct Style {
    std::string name;
    int line = 0;
    /// TOML's `bullet` must name a kind of bullet. A BulletML label may be anything: if it names none, the
    /// bullet looks like its parent.
    bool required = false;
};

/// This indexes Program::styles, or is `no_style` for a bullet that looks like whatever fired it.
using StyleIndex = std::int32_t;
inline constexpr StyleIndex no_style = -1;

/// A basis says what a direction, speed or acceleration is measured from.
enum class Basis : std::uint8_t { unset, aim, absolute, relative, sequence, marked };

enum class Op : std::uint8_t {
    end,     ///< Returns to the caller, or ends the coroutine.
    call,    ///< Runs `target` with the last `count` pushed values as its parameters.
    push,    ///< Pushes `value`.
    repeat,  ///< Starts a loop of `value` rounds, at least one.
    again,   ///< Ends a round; goes to `target` if any is left.
    wait,    ///< Waits for `value` ticks.
    aim,     ///< Sets the next bullet's direction.
    pace,    ///< Sets the next bullet's speed.
    /// Fires a bullet in `style`. The bullet runs `target`, if that is not 0, with `count` pushed values or
    /// else the caller's parameters.
    fire,
    pop,             ///< Drops `count` pushed values.
    flip,            ///< Mirrors the script, or puts it back.
    term,            ///< Sets the ticks over which the next change is spread.
    turn,            ///< Changes direction.
    change_speed,    ///< Changes speed.
    accelerate_x,    ///< Changes the added velocity's x.
    accelerate_y,    ///< Changes the added velocity's y.
    vanish,          ///< Removes the bullet.
    next_tick,       ///< Goes on in the next tick, without adding to a wait.
    skip,            ///< Goes to `target` if `value` is less than 1.
    mark_aim,        ///< Remembers the direction to the target.
    steer,           ///< Turns toward the target by at most `value` degrees.
    offset_x,        ///< Moves the next bullet's start sideways.
    offset_y,        ///< Moves the next bullet's start down.
    offset_forward,  ///< Moves the next bullet's start along its direction.
    offset_right,    ///< Moves the next bullet's start across its direction.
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
    std::vector<Term> terms;                       ///< All the expressions share this array.
    std::vector<std::uint32_t> tops;               ///< An emitter's coroutines start at these addresses.
    std::vector<Style> styles;
};

}  // namespace starwake::pattern
