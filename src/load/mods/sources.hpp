#pragma once
// These types record the files that a load read, so that a replay can carry those that it needs.

#include <map>
#include <memory>
#include <set>
#include <string>
#include <utility>

#include <starwake/content/stage.hpp>
#include <starwake/load/files.hpp>

namespace starwake::load {

using SourceKey = std::pair<Kind, std::string>;

/// A `[[wave]]` as check/ needs it.
struct WaveSource {
    int line = 1;
    bool on_map = false;
    std::vector<Arrival> outermost;  ///< These are the monsters that start furthest to each side.
};

/// What a file's logic may do, as far as loading and checking must know.
struct LogicSource {
    std::map<std::string, int> names;  ///< These are the names that it reads, each with its first line.
    std::map<std::string, int> assigned;
    std::set<std::string> branches;  ///< These stages may be played because of it.
    int variables_line = 1;
    bool ends_stage = false;
    bool opens_routes = false;  ///< It changes the scroll, removes walls or flies the ship.
};

struct Source {
    std::string name;
    std::shared_ptr<const std::string> bytes;
    std::set<SourceKey> uses;  ///< This holds the definitions that it does not load without.
    std::string walls;         ///< A stage or monster has its wall image's ID here, if it has one.
    int walls_line = 1;        ///< This is the line on which a stage names its walls.
    int parts_line = 1;        ///< This is the line on which a monster lists its parts.
    int scroll_line = 1;       ///< This is the line on which a stage sets its scroll's speed.
    std::vector<WaveSource> waves;
    std::vector<std::vector<Arrival>> wave_arrivals;  ///< A stage has these if its Files ask for them.
    LogicSource logic;
    std::vector<std::pair<BulletId, int>> shots;  ///< A ship has what it fires here, each with its line.
    std::pair<BulletId, int> becomes;             ///< A bullet has what it turns into here, with its line.
    std::pair<std::string, int> weapon_set;  ///< A pickup has the set that it selects here, with its line.
    std::set<SourceKey> art;  ///< A file in a replay has the sprites, sounds and music that it names here.

    /// A wall image that has been decoded has this, in the form in which a replay carries it.
    std::shared_ptr<const std::string> mask_file;
    PaintedWalls painted;  ///< One that came as a mask has this instead.
};

/// This holds the files that were read, and which of them needs which.
struct Sources {
    std::map<SourceKey, Source> files;

    enum class Reach : bool { one_stage, all };
    /// Returns these files and all that they need. With `one_stage`, it enters no stage that they name.
    std::map<SourceKey, const Source*> closure(std::vector<SourceKey> pending, Reach reach) const;
    /// Returns these stages, and those that they may branch to. A name may be in any letter case.
    std::set<std::string> with_branches(const std::vector<std::string>& stages) const;
    /// Returns the rules, these stages with their branches and walls, these ships, and all that they need.
    std::map<SourceKey, const Source*> needed_by_run(const std::vector<std::string>& stages,
                                                     std::vector<SourceKey> ships) const;
    /// Says whether the logic of the stage, or of a monster in it, passes the test.
    bool any_logic(const std::string& stage, bool (*test)(const LogicSource&)) const;
};

}  // namespace starwake::load
