#pragma once

#include <string_view>

#include <starwake/load/diagnostics.hpp>

namespace starwake::load {

/// Reports a definition that is too large or in UTF-16, which no parser should be given.
bool is_fit_to_parse(std::string_view text, std::string_view path, Diagnostics& diagnostics);

}  // namespace starwake::load
