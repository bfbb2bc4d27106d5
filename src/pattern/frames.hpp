#pragma once
// This file implements calls, returns and loops, on a stack laid out as coroutine.hpp says.

#include "coroutine.hpp"

namespace starwake::pattern {

/// The coroutine's `next` must already be past `instruction`.
inline void call(Coroutine& coroutine, const Program& program, const Instruction& instruction) {
    Stack& stack = coroutine.stack;
    const std::uint32_t first = stack.size - instruction.count;
    const bool called = has_flag(coroutine, was_called);
    if (program.code[coroutine.next].op == Op::end) {
        // A last call takes over the caller's frame, so an action may call itself for ever.
        const std::uint64_t return_word = called ? word_at(stack, first - 1) : 0;
        for (std::uint32_t i = 0; i < instruction.count; ++i) {
            word_at(stack, coroutine.first_parameter + i) = word_at(stack, first + i);
        }
        stack.size = coroutine.first_parameter + instruction.count;
        if (called) push_word(stack, return_word);
    } else {
        push_word(stack, std::uint64_t{coroutine.next} << 33U | std::uint64_t{called} << 32U |
                             std::uint64_t{coroutine.first_parameter} << 16U | coroutine.parameter_count);
        coroutine.first_parameter = static_cast<std::uint16_t>(first);
        set_flag(coroutine, was_called);
    }
    coroutine.parameter_count = instruction.count;
    coroutine.next = instruction.target;
}

inline void leave(Coroutine& coroutine) {
    if (!has_flag(coroutine, was_called)) {
        coroutine.next = 0;
        return;
    }
    const std::uint64_t return_word = word_at(coroutine.stack, coroutine.stack.size - 1);
    coroutine.stack.size = coroutine.first_parameter;
    coroutine.next = static_cast<std::uint32_t>(return_word >> 33U);
    set_flag(coroutine, was_called, (return_word >> 32U & 1U) != 0);
    coroutine.first_parameter = static_cast<std::uint16_t>(return_word >> 16U);
    coroutine.parameter_count = static_cast<std::uint16_t>(return_word);
}

/// Ends a round of the innermost loop.
inline void again(Coroutine& coroutine, std::uint32_t start) {
    const std::uint64_t loop = ++word_at(coroutine.stack, coroutine.stack.size - 1);
    if (round_of(loop) < rounds_of(loop)) {
        coroutine.next = start;
    } else {
        --coroutine.stack.size;
    }
}

}  // namespace starwake::pattern
