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

namespace starwake {
class WallMask;
}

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
    walls,  ///< These are the images in stages/ and monsters/.
    sprite,
    sound,
    music,
    font,
    language,  ///< These add up: Files has that of every mod, the lowest first, under keys that are not IDs.
};
inline constexpr std::size_t kind_count = static_cast<std::size_t>(Kind::language) + 1;

inline constexpr std::array<Kind, kind_count> all_kinds = [] {
    std::array<Kind, kind_count> kinds{};
    for (std::size_t i = 0; i < kind_count; ++i) kinds[i] = static_cast<Kind>(i);
    return kinds;
}();

/// Returns whether a change to such a file can change a run. The other kinds are only seen or heard.
constexpr bool affects_play(Kind kind) {
    return kind <= Kind::walls;
}

/// This is a wall image that an editor holds as a mask, so that it need not be encoded and decoded.
struct PaintedWalls {
    int width = 0, height = 0;             ///< This is the size of the image.
    std::shared_ptr<const WallMask> mask;  ///< For a stage, it is scaled to the field's width.
};

struct File {
    Kind kind = Kind::settings;
    std::string id;     ///< The ID is in lower case. That of a file in a subfolder is like "boss/wing".
    std::string name;   ///< This is its path within its mod, in UTF-8 with forward slashes.
    std::string label;  ///< This is what messages call it.
    bool from_mod = false;
    FileVersion version;                       ///< A file in memory has no path.
    std::shared_ptr<const std::string> bytes;  ///< This is null unless the file is in memory.
    std::optional<std::uint32_t> checksum;     ///< A file from a zip has one.
    PaintedWalls painted;                      ///< If this has a mask, it stands in place of the bytes.
};

/// Reports a fault in a file as a whole. In a subfolder, where people also keep drafts and raw recordings, it
/// is only a warning.
void report_fault(const File& file, std::string_view cause, Diagnostics& diagnostics);

using FilesById = std::map<std::string, File, std::less<>>;

struct Layer;

class Files {
public:
    /// Lists the folders without opening a file. A mod may be a zip, whose files stay unpacked for as long as
    /// this or a copy lives. Later mods lie over earlier ones. Hidden files and editors'
    /// backups are passed over; whatever is too large, is no plain file or leads out of its mod is reported
    /// and left out.
    static Files from_folders(const std::filesystem::path& game, std::span<const std::filesystem::path> mods,
                              Diagnostics& diagnostics);

    /// Takes the files that a replay carries. Messages call each file `origin/name`.
    static Files from_memory(std::vector<NamedBytes> files, std::string_view origin,
                             Diagnostics& diagnostics);

    /// Lays a file over any of its kind and ID, as an editor does with what is not saved yet.
    void put(File file);
    void remove(Kind kind, const std::string& id);

    /// Makes loads of these files keep what Loaded::wave_arrivals() gives.
    void keep_wave_arrivals() { keeps_wave_arrivals_ = true; }
    bool keeps_wave_arrivals() const { return keeps_wave_arrivals_; }

    const FilesById& all(Kind kind) const { return files_[static_cast<std::size_t>(kind)]; }
    /// Returns null if there is none. The ID is in lower case.
    const File* find(Kind kind, std::string_view id) const;

    /// Returns the IDs of the files in subfolders that have this name, which is then an ID of none of them.
    std::vector<std::string> sharing_bare_name(Kind kind, std::string_view name) const;
    /// Returns the name of a file that would have this ID, were it of a type that the game reads; or null.
    const std::string* unreadable(Kind kind, std::string_view id) const;
    /// Returns whether a zip has names that were not stored as UTF-8, and so may have been misread.
    bool has_guessed_names() const { return has_guessed_names_; }
    /// Returns the JSON files in sprites/, by their names in lower case.
    const FilesById& sheet_data() const { return sheet_data_; }

    /// Returns the path of each file of a kind, for the stores of sprites, sounds and music.
    PathsById paths(Kind kind) const;
    /// Returns a font from the topmost mod that has one; without any, the game's own font is meant.
    std::optional<std::filesystem::path> font() const;

    /// Returns false for files in memory, whose definitions may name sprites, sounds and music that are not
    /// there.
    bool has_art() const { return has_art_; }
    /// Returns the mods that have nothing but art, sound and translations.
    const std::vector<std::filesystem::path>& cosmetic_mods() const { return cosmetic_mods_; }

    /// Returns what messages call the set as a whole.
    const std::string& origin() const { return origin_; }

private:
    void lay_over(Layer layer, Diagnostics& diagnostics);
    void lay_over(std::vector<File> layer, Diagnostics& diagnostics);
    void add_bare_names(std::vector<File>& layer);
    void warn_of_unread_replacements(const Layer& layer, const std::string& mod,
                                     Diagnostics& diagnostics) const;

    std::vector<FilesById> files_{kind_count};
    FilesById sheet_data_;
    std::map<std::string, std::string> unreadable_;  ///< A key is a folder and an ID, as in "sprites/wasp".
    std::multimap<std::pair<Kind, std::string>, std::string> shared_bare_names_;
    std::vector<std::shared_ptr<const void>> storage_;
    std::vector<std::filesystem::path> cosmetic_mods_;
    bool has_guessed_names_ = false;
    bool has_art_ = false;
    bool keeps_wave_arrivals_ = false;
    std::string origin_;
};

/// Returns whether a mod at this path is a zip rather than a folder.
bool is_zip(const std::filesystem::path& path);

/// Returns the folder in which a mod's `stages/` and the like are looked for, which may lie deeper than
/// `mod`.
std::filesystem::path root_of_mod(const std::filesystem::path& mod);

/// Returns whether a file of this name would be read from that folder of a mod, which is empty for the top
/// level.
bool is_read_from_mod(std::string_view folder, std::string_view file_name);

/// Returns the file's contents; null after reporting why they cannot be read.
std::shared_ptr<const std::string> read_bytes(const File& file, Diagnostics& diagnostics);

}  // namespace starwake::load
