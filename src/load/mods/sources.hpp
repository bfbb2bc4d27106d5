#pragma once
// These types record the files that a load read, so that a replay can carry those that it needs.

#include <map>
#include <memory>
#include <set>
#include <string>
#include <utility>

#include <starwake/load/files.hpp>

namespace starwake::load {

using SourceKey = std::pair<Kind, std::string>;

struct Source {
    std::string name;
    std::shared_ptr<const std::string> bytes;
    std::set<SourceKey> uses;  ///< This holds the definitions that it does not load without.
    std::string walls;         ///< A stage has its wall image's ID here, if it has one.
    int walls_line = 1;        ///< This is the line on which a stage names its walls.
    int parts_line = 1;        ///< This is the line on which a monster lists its parts.

    /// A wall image that has been decoded has this, in the form in which a replay carries it.
    std::shared_ptr<const std::string> mask_file;
};

/// This holds the files that were read, and which of them needs which.
struct Sources {
    std::map<SourceKey, Source> files;
};

}  // namespace starwake::load
