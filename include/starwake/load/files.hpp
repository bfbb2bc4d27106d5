#pragma once
// This file says which file stands for which thing, once mods have been laid over the game's assets.

#include <array>
#include <cstdint>
#include <filesystem>
#include <map>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include <starwake/base/file_version.hpp>
#include <starwake/base/named_bytes.hpp>
#include <starwake/base/paths_by_id.hpp>
#include <starwake/base/utf8.hpp>
#include <starwake/load/diagnostics.hpp>

namespace starwake::load {

/// A Kind is what a file is, by its folder and extension. Two files of one kind and ID replace each other.
enum class Kind : std::uint8_t {
    settings,  ///< These are rules.toml and campaign.toml.
    bullet,
    monster,
    path,
    pattern,
    pickup,
    ship,
    stage,
    walls,  ///< These are the images in stages/.
    sprite,
    sound,
    music,
    font,
};
inline constexpr std::size_t kind_count = static_cast<std::size_t>(Kind::font) + 1;

inline constexpr std::array<Kind, kind_count> all_kinds = [] {
    std::array<Kind, kind_count> kinds{};
    for (std::size_t i = 0; i < kind_count; ++i) kinds[i] = static_cast<Kind>(i);
    return kinds;
}();

/// Returns whether a change to such a file can change a run. The other kinds are only seen or heard.
constexpr bool affects_play(Kind kind) {
    return kind <= Kind::walls;
}

struct File {
    Kind kind = Kind::settings;
    std::string id;     ///< The ID is in lower case.
    std::string name;   ///< This is its path within its mod, in UTF-8 with forward slashes.
    std::string label;  ///< This is what messages call it.
    bool from_mod = false;
    FileVersion version;                       ///< A file in memory has only a size.
    std::shared_ptr<const std::string> bytes;  ///< This is null unless the file is in memory.
};

using FilesById = std::map<std::string, File, std::less<>>;

class Files {
public:
    /// Lists the folders without opening a file. Later mods lie over earlier ones. Hidden files and editors'
    /// backups are passed over; whatever is too large, is no plain file or leads out of its mod is reported
    /// and left out.
    static Files from_folders(const std::filesystem::path& game, std::span<const std::filesystem::path> mods,
                              Diagnostics& diagnostics);

    /// Takes the files that a replay carries. Messages call each file `origin/name`.
    static Files from_memory(std::vector<NamedBytes> files, std::string_view origin,
                             Diagnostics& diagnostics);

    const FilesById& all(Kind kind) const { return files_[static_cast<std::size_t>(kind)]; }
    /// Returns null if there is none. The ID is in lower case.
    const File* find(Kind kind, std::string_view id) const;

    /// Returns the path of each file of a kind, for the stores of sprites, sounds and music.
    PathsById paths(Kind kind) const;
    /// Returns a font from the topmost mod that has one; without any, the game's own font is meant.
    std::optional<std::filesystem::path> font() const;

    /// Returns false for files in memory, whose definitions may name sprites, sounds and music that are not
    /// there.
    bool has_art() const { return has_art_; }
    /// Returns what messages call the set as a whole.
    const std::string& origin() const { return origin_; }

private:
    void lay_over(std::vector<File> layer, Diagnostics& diagnostics);

    std::vector<FilesById> files_{kind_count};
    bool has_art_ = false;
    std::string origin_;
};

/// Returns whether a file of this name would be read from that folder of a mod, which is empty for the top
/// level.
bool is_read_from_mod(std::string_view folder, std::string_view file_name);

/// Returns the file's contents; null after reporting why they cannot be read.
std::shared_ptr<const std::string> read_bytes(const File& file, Diagnostics& diagnostics);

}  // namespace starwake::load
