#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include <starwake/load/diagnostics.hpp>

namespace starwake::load {

/// A parsed TOML value. Readers use it through toml_table.hpp.
struct TomlNode {
    enum class Kind { table, array, text, number, boolean, date };

    Kind kind = Kind::table;
    int line = 1;
    std::string key;  ///< In lower case. An array's items have the array's.
    std::string text;
    double number = 0;               ///< 0 or 1 for a boolean.
    std::vector<TomlNode> children;  ///< In the file's order.

    bool used = false;
    bool opened = false;                  ///< As a table, whose unused keys are then unknown ones.
    std::vector<std::string_view> asked;  ///< The keys that this table may have, with repeats.
};

/// Empty after reporting a fault of syntax, size or depth.
std::optional<TomlNode> parse_toml(std::string_view text, std::string_view path, Diagnostics& diagnostics);

}  // namespace starwake::load
