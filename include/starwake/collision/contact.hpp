#pragma once

#include <compare>
#include <cstdint>
#include <string_view>

#include <starwake/math/vec2.hpp>

namespace starwake {

/// This is the side of the moving thing that touches: a box that falls onto a floor touches with its bottom.
enum class Side : std::uint8_t { left, right, top, bottom };

constexpr std::string_view name_of(Side side) {
    constexpr std::string_view names[] = {"left", "right", "top", "bottom"};
    return names[static_cast<int>(side)];
}

/// This is a set of sides.
class Sides {
public:
    constexpr void add(Side side) { bits_ |= bit(side); }
    constexpr bool has(Side side) const { return (bits_ & bit(side)) != 0; }
    constexpr bool any() const { return bits_ != 0; }

    friend constexpr bool operator==(Sides, Sides) = default;

private:
    static constexpr std::uint8_t bit(Side side) {
        return static_cast<std::uint8_t>(1U << static_cast<unsigned>(side));
    }

    std::uint8_t bits_ = 0;
};

/// A Moment is how much of a motion has been made, from 0 to 1 in steps of 2^-30.
///
/// Every sweep gives the true moment rounded down. So the contact with the lesser Moment really comes first,
/// and contacts that truly coincide have equal Moments, whatever their shapes.
class Moment {
public:
    static constexpr std::int32_t one = 1 << 30;

    constexpr Moment() = default;

    /// `raw` runs from 0 to `one`.
    static constexpr Moment from_raw(std::int32_t raw) {
        Moment moment;
        moment.raw_ = raw;
        return moment;
    }

    static constexpr Moment start() { return {}; }
    static constexpr Moment end() { return from_raw(one); }

    constexpr std::int32_t raw() const { return raw_; }

    /// Returns the part of `motion` that has been made by this moment, rounded toward zero.
    constexpr Vec2 of(Vec2 motion) const { return scaled(motion, raw_, one); }

    friend constexpr auto operator<=>(Moment, Moment) = default;

private:
    std::int32_t raw_ = 0;
};

/// This is where a sweep first meets something. Corner on corner counts as the top or the bottom.
struct Contact {
    Moment moment;
    Side side = Side::top;

    friend constexpr bool operator==(Contact, Contact) = default;
};

/// An Impact has what it takes to respond to a contact.
struct Impact {
    Moment moment;
    Vec2 travel;  ///< This much of the motion stops at the contact, and never overlaps what was hit.
    Vec2 point;   ///< This is where they touch.
    Vec2 normal;  ///< This unit vector points out of what was hit.

    friend constexpr bool operator==(Impact, Impact) = default;
};

}  // namespace starwake
