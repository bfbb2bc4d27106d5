#pragma once

#include <concepts>
#include <optional>
#include <string_view>

namespace starwake {

/// Takes a number such as `12`, `-.5` or `1e-3` off the front of `text`, and returns the nearest float or
/// double, in any locale. It stands in for `std::from_chars`, which libc++ has only for whole numbers.
///
/// Returns nothing, and leaves `text` alone, if no number starts it or if the number is too large or too near
/// zero to be a normal value of the type.
template <std::floating_point Number>
[[nodiscard]] std::optional<Number> take_decimal(std::string_view& text);

}  // namespace starwake
