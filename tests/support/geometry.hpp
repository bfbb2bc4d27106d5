#pragma once
// This file makes numbers, contacts and random shapes for tests.

#include <optional>

#include <starwake/collision.hpp>
#include <starwake/math/rng.hpp>

namespace starwake::test {

constexpr Fixed raw(std::int32_t value) {
    return Fixed::from_raw(value);
}

/// Returns the contact at numerator / denominator of the motion.
constexpr std::optional<Contact> contact_at(std::int64_t numerator, std::int64_t denominator, Side side) {
    return Contact{Moment::from_raw(static_cast<std::int32_t>(numerator * Moment::one / denominator)), side};
}

/// This makes seeded shapes whose numbers are multiples of `step`: a coarse step makes ties common.
class RandomShapes {
public:
    RandomShapes(std::uint64_t seed, Fixed range, Fixed step = raw(1))
        : rng_{seed}, step_{step.raw()}, steps_{range.raw() / step.raw()} {}

    Rng& rng() { return rng_; }
    Fixed number() { return raw(rng_.between(-steps_, steps_) * step_); }
    Fixed size() { return raw(rng_.between(0, steps_ / 2) * step_); }

    // Braces are evaluated from left to right.
    Vec2 vec() { return {number(), number()}; }
    Box box() { return {vec(), {size(), size()}}; }
    Circle circle() { return {vec(), size()}; }

private:
    Rng rng_;
    std::int32_t step_;
    std::int32_t steps_;
};

}  // namespace starwake::test
