#pragma once

#include <filesystem>

namespace starwake::bench {

/// Writes a mod with the stage `quarry`, which is mostly soft rock under two layers, with 80 swinging beads
/// of fence. Its ship digs with a beam and two streams of shots.
void write_digging_mod(const std::filesystem::path& folder);

}  // namespace starwake::bench
