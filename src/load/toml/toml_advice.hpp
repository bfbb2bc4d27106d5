#pragma once

#include <string>
#include <string_view>

namespace starwake::load {

/// Adds advice to the parser's words if the line shows one of the slips that people often make.
std::string explain_toml_error(std::string_view text, int line, std::string_view parser_words);

}  // namespace starwake::load
