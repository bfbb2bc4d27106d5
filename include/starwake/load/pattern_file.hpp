#pragma once
// The two forms of pattern file. Each reader is empty after reporting an error; `path` is only for messages.

#include <optional>
#include <string_view>

#include <starwake/load/diagnostics.hpp>
#include <starwake/pattern/program.hpp>

namespace starwake::load {

inline constexpr std::size_t largest_pattern_file = 1 << 20;

std::optional<pattern::Program> read_bulletml(std::string_view text, std::string_view path,
                                              Diagnostics& diagnostics);

std::optional<pattern::Program> read_toml_pattern(std::string_view text, std::string_view path,
                                                  Diagnostics& diagnostics);

/// TOML if the path ends in .toml, in any letter case; otherwise BulletML.
std::optional<pattern::Program> read_pattern(std::string_view text, std::string_view path,
                                             Diagnostics& diagnostics);

/// What a pattern takes this number for; 0 if it is not finite, or too small to matter.
pattern::Number to_number(double value);

}  // namespace starwake::load
