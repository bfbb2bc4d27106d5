#pragma once

#include <map>
#include <memory>
#include <set>
#include <string>
#include <utility>

#include <starwake/load/files.hpp>

#include "walls/mask_file.hpp"

namespace starwake::load {

using SourceKey = std::pair<Kind, std::string>;

struct Source {
    std::string name;
    std::shared_ptr<const std::string> bytes;
    std::set<SourceKey> uses;  ///< the definitions that it does not load without
    std::string walls;         ///< of a stage: its image's ID, if it has one
    int walls_line = 1;        ///< of a stage
    int parts_line = 1;        ///< of a monster

    // A wall image has these once it is decoded.
    std::shared_ptr<const WallMask> mask;
    PaintedSize painted;
};

/// The files that were read, and which of them needs which.
struct Sources {
    std::map<SourceKey, Source> files;
};

}  // namespace starwake::load
