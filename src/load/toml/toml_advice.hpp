#pragma once

#include <string>
#include <string_view>

namespace starwake::load {

/// How to mend the line, if it shows one of the slips that people often make; otherwise the parser's own
/// words.
std::string explain_toml_error(std::string_view text, int line, std::string_view parser_words);

}  // namespace starwake::load
