#pragma once

#include "load_context.hpp"
#include "walls/wall_images.hpp"

namespace starwake::load {

/// What places a wave that is given by a point on the `map`.
struct WaveGround {
    const StageDef* stage = nullptr;  ///< with its scroll read; null where waves have no stage of their own
    const File* image = nullptr;
    WallImages* images = nullptr;
};

/// Every monster of the table's `[[wave]]`s, in order of time.
std::vector<Arrival> read_waves(const TomlTable& table, const WaveGround& ground, LoadContext& context);

}  // namespace starwake::load
