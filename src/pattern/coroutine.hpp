#pragma once
// The machine's files share these operations on a coroutine.
//
// Each running action has a frame on the stack: its parameters, a word to return by (unless it is the
// coroutine's first action), and then a word for each open loop and each pushed value.

#include <cstdint>

#include <starwake/math/trig.hpp>
#include <starwake/pattern/machine.hpp>

namespace starwake::pattern {

enum CoroutineFlag : std::uint8_t {
    has_last_direction = 1U << 0U,
    has_last_speed = 1U << 1U,
    was_called = 1U << 2U,      ///< The frame has a word to return by.
    turns_per_tick = 1U << 3U,  ///< The direction's tween holds one tick's turn: the whole may pass a circle.
    is_tweening = 1U << 4U,
    is_emitter = 1U << 5U,
};

enum TweenIndex : std::uint8_t { direction_tween, speed_tween, x_tween, y_tween };

inline void set_flag(Coroutine& coroutine, CoroutineFlag flag, bool on = true) {
    coroutine.flags = static_cast<std::uint8_t>(on ? coroutine.flags | flag : coroutine.flags & ~flag);
}

inline bool has_flag(const Coroutine& coroutine, CoroutineFlag flag) {
    return (coroutine.flags & flag) != 0;
}

inline std::uint64_t& word_at(Stack& stack, std::uint32_t index) {
    return index < stack.near_words.size() ? stack.near_words[index]
                                           : stack.far_words[index - stack.near_words.size()];
}

inline void push_word(Stack& stack, std::uint64_t word) {
    if (stack.size == stack.near_words.size() + stack.far_words.size()) stack.far_words.emplace_back();
    word_at(stack, stack.size++) = word;
}

/// A loop's word has its number of rounds above the round that it is in.
inline std::uint32_t round_of(std::uint64_t loop) {
    return static_cast<std::uint32_t>(loop);
}

inline std::uint32_t rounds_of(std::uint64_t loop) {
    return static_cast<std::uint32_t>(loop >> 32U);
}

/// The expression must have terms.
Number evaluate(const Expression& expression, const Program& program, Coroutine& coroutine, Context& context,
                Viewpoint viewpoint);

/// Runs the coroutine's instructions for the tick `script.age`. It never returns `finished`.
Status interpret(Coroutine& coroutine, Script& script, const Program& program, Vec2 position, Vec2 target,
                 Context& context);

/// The result is no longer than top_speed.
inline Vec2 velocity_of(Angle direction, Fixed speed, Vec2 added = {}) {
    const Vec2 own = polar(direction, speed);
    if (added == Vec2{} && speed >= -top_speed && speed <= top_speed) return own;
    const Vec2 velocity = own + added;
    if (length_squared(velocity) <= length_squared({top_speed, 0})) return velocity;
    return scaled(velocity, top_speed.raw(), length(velocity).raw());
}

}  // namespace starwake::pattern
