#pragma once
// These functions match the words that users type.

#include <span>
#include <string>
#include <string_view>

namespace starwake::load {

/// Returns the text with its ASCII letters in lower case, the form in which IDs, keys and extensions are
/// compared.
std::string lowercase(std::string_view text);

/// Returns `; did you mean "x"?` for the known word nearest to this one, or nothing if none is near.
std::string did_you_mean(std::string_view word, std::span<const std::string> known);

}  // namespace starwake::load
