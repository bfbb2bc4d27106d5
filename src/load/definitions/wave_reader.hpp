#pragma once

#include "load_context.hpp"
#include "walls/wall_images.hpp"

namespace starwake::load {

/// The stage and the wall image that give a wave's `map` its meaning.
struct WaveMap {
    const StageDef* stage = nullptr;  ///< Its scroll has been read. It is null in an endless group.
    const File* image = nullptr;
    WallImages* images = nullptr;
};

const TableInfo& wave_keys();

/// Returns every monster of the table's `[[wave]]`s, in order of time.
std::vector<Arrival> read_waves(const TomlTable& table, const WaveMap& wave_map, LoadContext& context);

}  // namespace starwake::load
