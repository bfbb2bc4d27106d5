#pragma once

#include <cstdint>

#include <starwake/math/fixed.hpp>

namespace starwake {

/// The generator is SplitMix64. Replays depend on this exact sequence. Draw at most one number in an
/// expression: C++ leaves the order of operands to the compiler.
class Rng {
public:
    constexpr Rng() = default;
    constexpr explicit Rng(std::uint64_t seed) : state_{seed} {}

    constexpr std::uint32_t next() {
        state_ += 0x9E3779B97F4A7C15U;
        std::uint64_t mixed = (state_ ^ (state_ >> 30U)) * 0xBF58476D1CE4E5B9U;
        mixed = (mixed ^ (mixed >> 27U)) * 0x94D049BB133111EBU;
        return static_cast<std::uint32_t>((mixed ^ (mixed >> 31U)) >> 32U);
    }

    /// Returns a number from `low` to `high`, both included; `low` is at most `high`.
    constexpr std::int32_t between(std::int32_t low, std::int32_t high) {
        const auto count = static_cast<std::uint64_t>(std::int64_t{high} - low + 1);
        return static_cast<std::int32_t>(low + static_cast<std::int64_t>((next() * count) >> 32U));
    }

    constexpr Fixed between(Fixed low, Fixed high) { return Fixed::from_raw(between(low.raw(), high.raw())); }

    constexpr std::uint64_t state() const { return state_; }

    friend constexpr bool operator==(Rng, Rng) = default;

private:
    std::uint64_t state_ = 0;
};

}  // namespace starwake
