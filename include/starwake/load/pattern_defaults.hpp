#pragma once

#include <string>
#include <string_view>

namespace starwake::load {

/// Returns, as TOML, what a key is in a pattern of this `form` that leaves it out. It is empty for a key that
/// the form has no say in.
std::string default_in_form(std::string_view form, std::string_view key);

}  // namespace starwake::load
