#pragma once
// Holds the state of a running pattern: plain values, which copy with the world.

#include <array>
#include <cstdint>
#include <tuple>
#include <vector>

#include <starwake/math/angle.hpp>
#include <starwake/math/vec2.hpp>
#include <starwake/pattern/number.hpp>

namespace starwake::pattern {

/// A tween moves a raw number to another over `term` ticks. It is idle when `term` is negative.
struct Tween {
    std::int32_t from = 0;
    std::int32_t by = 0;
    std::int32_t begun = 0;
    std::int32_t term = -1;

    auto fields() const { return std::tie(from, by, begun, term); }
};

/// Holds parameters, loop counters and return addresses. Only unusually deep ones reach the heap.
struct Stack {
    std::uint32_t size = 0;
    std::array<std::uint64_t, 10> near_words{};
    std::vector<std::uint64_t> far_words;

    auto fields() const { return std::tie(size, near_words, far_words); }
};

/// A coroutine is one action in progress.
struct Coroutine {
    std::uint32_t next = 0;  ///< This is the address of the next instruction.
    std::int32_t due = 0;    ///< The coroutine resumes when the script reaches this age.
    std::uint16_t first_parameter = 0;
    std::uint16_t parameter_count = 0;
    std::uint8_t flags = 0;
    Angle last_direction;
    Fixed last_speed;
    Angle marked_aim;
    /// TweenIndex names these: direction, speed, and the added velocity's x and y.
    std::array<Tween, 4> tweens{};
    Stack stack;

    auto fields() const {
        return std::tie(next, due, first_parameter, parameter_count, flags, last_direction, last_speed,
                        marked_aim, tweens, stack);
    }
};

/// A script is the state of one emitter or one scripted bullet. A default one has finished.
struct Script {
    std::int32_t asleep = 0;  ///< Nothing will happen for this many ticks.
    Vec2 velocity;            ///< The owner moves by this in the present tick.
    /// This is added to absolute directions, after mirroring; its owner may change it at any tick. Bullets
    /// inherit it.
    Angle turn;
    /// Swaps left and right, and clockwise and anticlockwise. Bullets inherit it.
    bool mirrored = false;
    /// Relative directions start from this. An emitter's owner may change it at any tick.
    Angle direction;
    Fixed speed;
    Vec2 added_velocity;
    std::int32_t age = 0;  ///< This is its age in the next tick in which it is awake.
    Coroutine coroutine;
    std::vector<Coroutine> more_coroutines;  ///< Only an emitter has more than one coroutine.

    auto fields() const {
        return std::tie(asleep, velocity, turn, mirrored, direction, speed, added_velocity, age, coroutine,
                        more_coroutines);
    }
};

}  // namespace starwake::pattern
