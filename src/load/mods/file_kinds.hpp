#pragma once
// This file holds the folders and extensions of a mod.

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include <starwake/load/files.hpp>

namespace starwake::load {

struct KindFacts {
    std::string_view noun;
    std::string_view folder;      ///< This is empty for the top level.
    std::string_view extensions;  ///< Each extension stands between two spaces.
    std::uintmax_t largest;       ///< This is in bytes.
};

const KindFacts& facts_of(Kind kind);

constexpr bool is_definition(Kind kind) {
    return kind < Kind::walls;
}

/// Returns the name of each folder once, without the top level.
const std::vector<std::string>& folder_names();

/// Returns whether the name ends in one of the kind's extensions, in any letter case.
bool has_extension_of(Kind kind, std::string_view file_name);

/// Returns the file with its kind, ID and name filled in; empty if it is nothing that the game reads.
std::optional<File> identify(std::string_view folder, std::string_view file_name);

}  // namespace starwake::load
