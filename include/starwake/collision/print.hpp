#pragma once
// Every number, shape and result prints in a stream, and so in Catch2, whatever the locale. These are
// templates, so a program's own operator<< or to_string() for one of the types is chosen over them.

#include <iosfwd>
#include <optional>
#include <string>

#include <starwake/collision/any_shape.hpp>
#include <starwake/collision/clearance.hpp>
#include <starwake/collision/contact.hpp>
#include <starwake/collision/mover.hpp>
#include <starwake/collision/walls.hpp>

namespace starwake {
namespace detail {

std::string describe(const Fixed& value);
std::string describe(const Angle& angle);
std::string describe(const Moment& moment);
std::string describe(const Vec2& v);

std::string describe(const Box& box);
std::string describe(const Circle& circle);
std::string describe(const RotatedBox& turned);
std::string describe(const Segment& segment);
std::string describe(const Capsule& capsule);
std::string describe(const Polygon& polygon);
std::string describe(const Shape& shape);

std::string describe(const PixelRect& places);
std::string describe(const RowRange& rows);
std::string describe(const Mask& mask);
std::string describe(const PlacedMask& placed);
std::string describe(const WallMask& mask);

std::string describe(const Side& side);
std::string describe(const Sides& sides);
std::string describe(const Wall& wall);
std::string describe(const Solid& solid);
std::string describe(const Contact& contact);
std::string describe(const Impact& impact);
std::string describe(const Slide& slid);
std::string describe(const Floor& floor);
std::string describe(const Move& move);

/// This holds for just the types above, and not for what converts to one.
template <class T>
concept Described = requires {
    static_cast<std::string (*)(const T&)>(describe);
};

template <class T>
concept OptionalDescribed =
    Described<typename T::value_type> && std::same_as<T, std::optional<typename T::value_type>>;

}  // namespace detail

template <class T>
concept Printable = detail::Described<T> || detail::OptionalDescribed<T>;

/// A number is written as the shortest decimal that tells it from every other, and an empty result as "none".
template <Printable T>
std::string to_string(const T& value) {
    if constexpr (detail::Described<T>) {
        return detail::describe(value);
    } else {
        return value ? detail::describe(*value) : "none";
    }
}

template <class Char, class Traits, Printable T>
std::basic_ostream<Char, Traits>& operator<<(std::basic_ostream<Char, Traits>& out, const T& value) {
    const std::string text = starwake::to_string<T>(value);
    return out << std::basic_string<Char, Traits>(text.begin(), text.end());
}

}  // namespace starwake
