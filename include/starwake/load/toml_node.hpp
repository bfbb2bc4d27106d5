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
    std::string key;  ///< It is in lower case. An array's items have the array's key.
    std::string text;
    double number = 0;               ///< A boolean is 0 or 1.
    std::vector<TomlNode> children;  ///< They are in the file's order.

    bool used = false;
    bool opened = false;                  ///< It was read as a table, so its unused keys are unknown ones.
    std::vector<std::string_view> asked;  ///< This table may have these keys, which may repeat.
};

/// Returns nothing after reporting a fault of syntax, size or depth.
std::optional<TomlNode> parse_toml(std::string_view text, std::string_view path, Diagnostics& diagnostics);

/// Returns the index of the last character of the string that opens at `start`.
std::size_t end_of_toml_string(std::string_view text, std::size_t start);

}  // namespace starwake::load
