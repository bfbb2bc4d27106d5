#pragma once
// Calls, returns and loops, on a stack laid out as thread.hpp says.

#include "thread.hpp"

namespace starwake::pattern {

/// `instruction` has been passed already.
inline void call(Thread& thread, const Program& program, const Instruction& instruction) {
    Stack& stack = thread.stack;
    const std::uint32_t first = stack.size - instruction.count;
    const bool called = has_flag(thread, was_called);
    if (program.code[thread.next].op == Op::end) {
        // A last call takes over the caller's frame, so an action may call itself for ever.
        const std::uint64_t way_back = called ? word_at(stack, first - 1) : 0;
        for (std::uint32_t i = 0; i < instruction.count; ++i) {
            word_at(stack, thread.first_parameter + i) = word_at(stack, first + i);
        }
        stack.size = thread.first_parameter + instruction.count;
        if (called) push_word(stack, way_back);
    } else {
        push_word(stack, std::uint64_t{thread.next} << 33U | std::uint64_t{called} << 32U |
                             std::uint64_t{thread.first_parameter} << 16U | thread.parameter_count);
        thread.first_parameter = static_cast<std::uint16_t>(first);
        set_flag(thread, was_called);
    }
    thread.parameter_count = instruction.count;
    thread.next = instruction.target;
}

inline void leave(Thread& thread) {
    if (!has_flag(thread, was_called)) {
        thread.next = 0;
        return;
    }
    const std::uint64_t way_back = word_at(thread.stack, thread.stack.size - 1);
    thread.stack.size = thread.first_parameter;
    thread.next = static_cast<std::uint32_t>(way_back >> 33U);
    set_flag(thread, was_called, (way_back >> 32U & 1U) != 0);
    thread.first_parameter = static_cast<std::uint16_t>(way_back >> 16U);
    thread.parameter_count = static_cast<std::uint16_t>(way_back);
}

/// Ends a round of the innermost loop.
inline void again(Thread& thread, std::uint32_t start) {
    const std::uint64_t loop = ++word_at(thread.stack, thread.stack.size - 1);
    if (round_of(loop) < rounds_of(loop)) {
        thread.next = start;
    } else {
        --thread.stack.size;
    }
}

}  // namespace starwake::pattern
