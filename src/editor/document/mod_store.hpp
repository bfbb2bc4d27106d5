#pragma once

#include <map>
#include <set>

#include <starwake/base/private_folder.hpp>

#include "contents.hpp"

namespace starwake::editor::document {

/// Returns the path within a mod of such a file, with an extension such as ".toml".
std::string name_for(const FileId& file, std::string_view extension);
/// Returns whether a file of this name would be that file, and would lie inside the mod.
bool is_name_of(const FileId& file, std::string_view name);
std::string_view extension_of(std::string_view name);
WallImage::Use use_of(const FileId& walls);

/// A ModStore holds each of the mod's files as it is now and as it is on the disk. It knows no history.
class ModStore {
public:
    ModStore(std::filesystem::path game, std::filesystem::path mod, Host host);

    const Host& host() const { return host_; }
    const std::filesystem::path& root() const { return root_; }
    const std::filesystem::path& private_folder() const { return private_folder_.path(); }
    const load::Files& files() const { return files_; }
    const load::Files& game_files() const { return game_files_; }
    const load::Diagnostics& listing_faults() const { return listing_faults_; }
    std::uint64_t revision() const { return revision_; }
    std::uint64_t revision(const FileId& file) const;

    /// Returns the mod's own file.
    const Contents& now(const FileId& file) { return entry(file).now; }
    const Contents& saved(const FileId& file) { return entry(file).saved; }
    /// Returns the mod's file, or else the game's. Throws UserError if there is neither.
    Contents in_effect(const FileId& file);
    /// `text`, if it is given, has been parsed from the new bytes.
    void put(const FileId& file, Contents contents, std::unique_ptr<TomlText> text = {});
    /// Returns new contents. Throws UserError if the copy that art needs cannot be written.
    Contents contents_of(const FileId& file, std::string name, SharedBytes bytes);

    /// Returns null if there is no such definition.
    std::unique_ptr<TomlText>& text(const FileId& file);
    /// Throws UserError if the image cannot be decoded.
    const WallImage& walls(const FileId& file);

    bool is_unsaved(const FileId& file) const { return unsaved_.contains(file); }
    const std::set<FileId>& unsaved() const { return unsaved_; }
    const std::set<FileId>& conflicts() const { return conflicts_; }
    void set_conflict(const FileId& file, bool conflict);
    /// Returns the bytes that the file last had on the disk, or null.
    const SharedBytes& disk_bytes(const FileId& file) { return entry(file).disk_bytes; }

    struct Relisting {
        std::vector<FileId> changed;
        std::vector<FileId>
            to_take_up;  ///< These had no unsaved edits. The caller puts saved() in their place.
    };
    Relisting relist();
    /// Returns a line for each file that could not be written.
    std::string save();

private:
    struct Entry {
        Contents now, saved;
        SharedBytes disk_bytes;
        FileVersion disk_version;
        std::unique_ptr<TomlText> text;
        std::shared_ptr<const WallImage> decoded;  ///< This is the image in effect, until it is painted.
        std::string undecodable;
        std::uint64_t decoded_revision = 0;
    };
    enum class Reading : bool { if_version_differs, always };

    Entry& entry(const FileId& file);
    load::Files list(load::Diagnostics& faults) const;
    /// Returns whether the file on the disk is other than it was.
    bool observe(const FileId& file, Entry& known, const load::File* listed, Reading reading);
    void refresh(const FileId& file, const Entry& known);
    void write(const FileId& file, Entry& known);
    void remove_from_disk(const std::filesystem::path& path);

    std::filesystem::path game_, mod_, root_;
    Host host_;
    PrivateFolder private_folder_;
    load::Files game_files_, files_;
    load::Diagnostics listing_faults_;
    /// Every definition and wall image of the mod is here, but its art only once it has been edited.
    std::map<FileId, Entry> entries_;
    std::map<FileId, std::uint64_t> revisions_;
    std::set<FileId> unsaved_, conflicts_;
    std::set<FileId> twins_;  ///< These files also answer to their bare names.
    std::set<std::filesystem::path> made_folders_;
    std::uint64_t revision_ = 1;
    int copies_ = 0;
};

}  // namespace starwake::editor::document
