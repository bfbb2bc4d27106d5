#pragma once
// The state of a running pattern: plain values, which copy with the world.

#include <array>
#include <cstdint>
#include <tuple>
#include <vector>

#include <starwake/math/angle.hpp>
#include <starwake/math/vec2.hpp>
#include <starwake/pattern/number.hpp>

namespace starwake::pattern {

/// A value on its way from one raw number to another; idle when `term` is negative.
struct Ramp {
    std::int32_t from = 0;
    std::int32_t by = 0;
    std::int32_t begun = 0;
    std::int32_t term = -1;

    auto fields() const { return std::tie(from, by, begun, term); }
};

/// Parameters, loop counters and return addresses. Only unusually deep ones reach the heap.
struct Stack {
    std::uint32_t size = 0;
    std::array<std::uint64_t, 10> near_words{};
    std::vector<std::uint64_t> far_words;

    auto fields() const { return std::tie(size, near_words, far_words); }
};

/// One action in progress.
struct Coroutine {
    std::uint32_t next = 0;  ///< The instruction to run.
    std::int32_t due = 0;    ///< The script's age at which it goes on.
    std::uint16_t first_parameter = 0;
    std::uint16_t parameter_count = 0;
    std::uint8_t flags = 0;
    Angle last_direction;
    Fixed last_speed;
    Angle marked_aim;
    std::array<Ramp, 4> ramps{};  ///< Direction, speed, and the two parts of the added velocity.
    Stack stack;

    auto fields() const {
        return std::tie(next, due, first_parameter, parameter_count, flags, last_direction, last_speed,
                        marked_aim, ramps, stack);
    }
};

/// One emitter or one scripted bullet. A default one has finished.
struct Script {
    std::int32_t asleep = 0;  ///< Ticks for which nothing will happen.
    Vec2 velocity;            ///< To move by in this tick.
    /// Added to absolute directions, after mirroring; its owner may change it at any tick. Bullets inherit
    /// it.
    Angle turn;
    /// Swaps left and right, and clockwise and anticlockwise. Bullets inherit it.
    bool mirrored = false;
    /// What relative directions start from. An emitter's owner may change it at any tick.
    Angle direction;
    Fixed speed;
    Vec2 added_velocity;
    std::int32_t age = 0;  ///< Of the next tick in which it is awake.
    Coroutine coroutine;
    std::vector<Coroutine> more_coroutines;  ///< Only an emitter has any.

    auto fields() const {
        return std::tie(asleep, velocity, turn, mirrored, direction, speed, added_velocity, age, coroutine,
                        more_coroutines);
    }
};

}  // namespace starwake::pattern
