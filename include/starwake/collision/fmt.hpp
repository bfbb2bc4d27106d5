#pragma once
// This header lets fmt print the library's types. It is the only one that needs fmt, and no other includes
// it.

#include <algorithm>

#include <fmt/format.h>

#include <starwake/collision/print.hpp>
#include <starwake/math/floating.hpp>

namespace starwake::detail {

/// This takes the width and alignment of a string. It is not derived from that formatter, or lists would
/// quote it.
template <Printable T>
class TextFormatter {
public:
    constexpr auto parse(fmt::format_parse_context& context) { return text_.parse(context); }

    auto format(const T& value, fmt::format_context& context) const {
        return text_.format(starwake::to_string<T>(value), context);
    }

private:
    fmt::formatter<fmt::string_view> text_;
};

}  // namespace starwake::detail

template <starwake::detail::Described T>
struct fmt::formatter<T> : starwake::detail::TextFormatter<T> {};

// These are spelt out so that they are chosen over those that <fmt/std.h> has for any variant or optional.
template <>
struct fmt::formatter<starwake::Shape> : starwake::detail::TextFormatter<starwake::Shape> {};
template <>
struct fmt::formatter<std::optional<starwake::Fixed>>
    : starwake::detail::TextFormatter<std::optional<starwake::Fixed>> {};
template <>
struct fmt::formatter<std::optional<starwake::Vec2>>
    : starwake::detail::TextFormatter<std::optional<starwake::Vec2>> {};
template <>
struct fmt::formatter<std::optional<starwake::Contact>>
    : starwake::detail::TextFormatter<std::optional<starwake::Contact>> {};
template <>
struct fmt::formatter<std::optional<starwake::Impact>>
    : starwake::detail::TextFormatter<std::optional<starwake::Impact>> {};

/// With a precision, as in {:.2f}, a Fixed is formatted as a double is.
template <std::same_as<starwake::Fixed> T>
requires starwake::detail::Described<T>
struct fmt::formatter<T> {
    constexpr auto parse(fmt::format_parse_context& context) {
        const auto end = std::find(context.begin(), context.end(), '}');
        rounds_ = std::find(context.begin(), end, '.') != end;
        return rounds_ ? number_.parse(context) : text_.parse(context);
    }

    auto format(T value, fmt::format_context& context) const {
        return rounds_ ? number_.format(starwake::to_double(value), context) : text_.format(value, context);
    }

private:
    bool rounds_ = false;
    fmt::formatter<double> number_;
    starwake::detail::TextFormatter<T> text_;
};
