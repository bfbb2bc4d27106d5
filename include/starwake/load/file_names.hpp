#pragma once
// This file says what a mod's files are called.

#include <optional>
#include <string>
#include <string_view>

#include <starwake/load/files.hpp>

namespace starwake::load {

/// The ID of a wall image that lies beside the monsters starts with this.
inline constexpr std::string_view carried_prefix = "monsters/";

constexpr bool is_carried_image(std::string_view id) {
    return id.starts_with(carried_prefix);
}

/// Returns the ID for what a `walls` key says, which may have the file's extension.
std::string wall_image_id(std::string_view name);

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

/// Returns whether the name ends in one of the kind's extensions, in any letter case.
bool has_extension_of(Kind kind, std::string_view file_name);

/// Returns the last part of a path with forward slashes.
constexpr std::string_view bare_name(std::string_view path) {
    return path.substr(path.rfind('/') + 1);
}

constexpr std::string_view without_extension(std::string_view path) {
    const std::size_t dot = path.rfind('.');
    return dot < path.size() - bare_name(path).size() ? path : path.substr(0, dot);
}

/// Returns the file with its kind, ID and name filled in; empty if it is nothing that the game reads.
std::optional<File> identify(std::string_view folder, std::string_view file_name);

}  // namespace starwake::load
