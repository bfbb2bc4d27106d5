#pragma once
// A stock replay carries exactly the files that one release of the game carries for its setup. Each release
// has a manifest of those files in src/replay/releases.

#include <span>

#include <starwake/replay/replay.hpp>

namespace starwake::replay {

bool is_stock(const Header& header, std::span<const NamedBytes> content);

/// Tells whether a run of these stages could be stock, whatever its files.
bool may_be_stock(std::span<const std::string> stages);

/// The files that a run needs for one reason: "always", "stage:ID" or "ship:ID".
struct FileGroup {
    std::string reason;
    std::vector<NamedBytes> files;
};

/// Returns the manifest of a release that has these files and the newest rules. The group "always" comes
/// first.
std::string write_manifest(std::span<const std::string> campaign, std::span<const FileGroup> groups);

}  // namespace starwake::replay
