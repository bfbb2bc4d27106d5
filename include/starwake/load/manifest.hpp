#pragma once
// What a mod says of itself, and the clears that it keeps. None of it is in Files, so none of it reaches a
// run.

#include <starwake/load/files.hpp>

namespace starwake::load {

inline constexpr std::string_view manifest_name = "mod.toml";
inline constexpr std::string_view clears_folder = "clears";
inline constexpr std::string_view clear_extension = ".replay";

/// A key that is missing, or has a fault, is empty.
struct Manifest {
    std::string title, author, version, description, tagline;
    std::string picture, logo;  ///< These are paths from the mod's top.
};

/// A manifest with the pictures that it names. Their bytes are in memory, and have not been decoded.
struct Cover {
    Manifest manifest;
    std::optional<File> picture, logo;
};

// These take a folder or a zip. They unpack nothing else, throw nothing, and may run on any thread.

/// A mod with no manifest has an empty cover. Faults in a manifest with no title are only warnings, since
/// that may be a file of the modder's own from before there were manifests.
Cover read_cover(const std::filesystem::path& mod, Diagnostics& diagnostics);

/// Returns the replays in `clears/` in the order of their names, with their bytes in memory.
std::vector<File> read_clears(const std::filesystem::path& mod, Diagnostics& diagnostics);

}  // namespace starwake::load
