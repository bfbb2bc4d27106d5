#pragma once

#include <filesystem>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include <starwake/base/user_error.hpp>
#include <starwake/editor/toml_text.hpp>
#include <starwake/editor/wall_image.hpp>
#include <starwake/load/fields.hpp>
#include <starwake/load/loader.hpp>

namespace starwake::editor {

struct FileId {
    load::Kind kind = load::Kind::stage;
    std::string id;  ///< This is in lower case.

    friend bool operator==(const FileId&, const FileId&) = default;
    friend bool operator<(const FileId& a, const FileId& b) {
        return a.kind != b.kind ? a.kind < b.kind : a.id < b.id;
    }
};

/// This is `mod.toml`. A Document lists it among the settings, where the loader never asks for it.
inline const FileId manifest_file{load::Kind::settings, "mod"};

/// This folder of a mod is the editor's own. The loader passes over it, as over all that is hidden.
inline constexpr std::string_view editor_folder = ".starwake";

/// Returns the keys that a definition may have.
const load::TableInfo& keys_of(const FileId& file);

/// A Host is what a Document needs of the platform.
struct Host {
    load::ImageDecoder decode_image;
    /// Replaces the file all at once, or else leaves it alone and throws a std::exception with the cause.
    /// It makes missing folders. The journal calls it from a thread of its own.
    std::function<void(const std::filesystem::path& file, std::string_view bytes)> write_file;
};

/// A Starter is a sort of new definition.
enum class Starter : std::uint8_t { stage, monster, boss, pattern, path, bullet, ship, pickup };

load::Kind kind_of(Starter starter);
/// Returns text that loads over the game's own files. `name` is for people, where the kind has one.
std::string starting_text(Starter starter, std::string_view name);
/// Returns a name as an ID, such as "ice_cave" for "Ice Cave!". It is safe as a file's name on every system.
std::string id_from(std::string_view name);

enum class Keep : bool { mine, theirs };

/// A Document is a mod's folder, opened over the game's assets, with its unsaved edits and their history.
///
/// An edit that cannot be made throws UserError and changes nothing. An edit of one of the game's own files
/// first copies it into the mod. Pointers that a Document returns last until its next change. It belongs to
/// one thread, but a copy of files() may go to any other.
class Document {
public:
    /// Makes the folder if there is none, and takes up what a crash left unsaved. Throws UserError.
    Document(const std::filesystem::path& game, const std::filesystem::path& mod, Host host);
    /// Unsaved work stays in the journal for the next time, unless discard() was called.
    ~Document();
    Document(const Document&) = delete;
    Document& operator=(const Document&) = delete;

    // ---- Reading ----

    const std::filesystem::path& folder() const;
    /// Returns the game's and the mod's files, with the unsaved changes. It reads nothing from the disk.
    const load::Files& files() const;
    /// Returns the faults from listing the folders. Start each load with a copy of them.
    const load::Diagnostics& listing_faults() const;
    /// Returns the file that a Diagnostic's `path` names.
    std::optional<FileId> file_labelled(std::string_view label) const;

    bool exists(const FileId& file) const;
    bool is_in_mod(const FileId& file) const;
    /// Returns whether the game has such a file, whether or not the mod replaces it.
    bool is_in_game(const FileId& file) const;

    /// Returns null if there is no such definition. A pattern in BulletML has a fault, and cannot be edited.
    const TomlText* text(const FileId& file) const;
    /// Returns null if there is no such value. It is cheap enough for every frame.
    const Value* get(const FileId& file, const KeyPath& path = {}) const;

    // These grow with every change, undoing included.
    std::uint64_t revision() const;
    std::uint64_t revision(const FileId& file) const;

    // ---- Editing values, as TomlText does ----

    void set(const FileId& file, const KeyPath& path, const Value& value);
    void erase(const FileId& file, const KeyPath& path);
    void insert(const FileId& file, const KeyPath& list, std::size_t index, const Value& value);
    /// Returns the new item's index.
    std::size_t append(const FileId& file, const KeyPath& list, const Value& value);
    void duplicate(const FileId& file, const KeyPath& item);
    void move(const FileId& file, const KeyPath& item, std::size_t to);
    /// Replaces a definition's whole text, or makes the file. The text need not parse.
    void set_text(const FileId& file, std::string text);

    // ---- Editing files. An ID is made from `name`, with a number added if it is taken. ----

    FileId create(Starter starter, std::string_view name);
    /// A stage gets its own copy of its wall image.
    FileId duplicate_file(const FileId& file, std::string_view name);
    /// Removes one of the mod's files, and a stage's image that nothing else uses.
    void remove_file(const FileId& file);
    /// Renames one of the mod's files, and whatever names it in the mod. A name that is taken is refused.
    FileId rename_file(const FileId& file, std::string_view name);
    /// Copies a picture, a sound or a piece of music into the mod. Without `kind`, it goes by type and size.
    FileId import_file(const std::filesystem::path& source, std::optional<load::Kind> kind = {});
    /// Does the same with a file's name and bytes, and does not look into them.
    FileId import_bytes(load::Kind kind, std::string_view name, std::string bytes);
    /// Returns the places in the mod's definitions that name this file.
    std::vector<std::pair<FileId, KeyPath>> references_to(const FileId& file) const;

    // ---- Walls. The owner is a stage or a monster. ----

    /// Returns the owner's image file, if it has one.
    std::optional<FileId> walls_file(const FileId& owner) const;
    /// Returns null if the owner has none, or it cannot be decoded.
    const WallImage* walls(const FileId& owner) const;
    /// Gives a blank image to an owner that has none.
    void create_walls(const FileId& owner, int width, int height);
    /// Returns the box of the pixels that changed. Painting soft rock also sets a stage's `soft_rock`.
    PixelRect paint(const FileId& owner, const Stroke& stroke);
    /// Adds or takes rows at the top. Waves that are placed by `map` stay where they are on the terrain.
    void resize_walls(const FileId& owner, int height);

    // ---- History. An edit outside begin() and end() is a step of its own. ----

    /// Starts a step that holds all edits until end(); these pairs may nest. A step with a `merge_key` joins
    /// the step before it if that has the same key, as the moves of one slider should.
    void begin(std::string label, std::string merge_key = {});
    void end();
    /// Takes back the edits since the matching begin(), and stands in for its end().
    void cancel();
    /// Takes back the edits since the matching begin(), and stays in the step: for a shape being dragged out.
    void rewind();
    bool is_in_step() const;
    /// Keeps the next step from merging with the last.
    void seal();

    // These return the step's label, or null if there is no such step.
    const std::string* undo_label() const;
    const std::string* redo_label() const;
    // These return the files that changed. They do nothing between begin() and end().
    std::vector<FileId> undo();
    std::vector<FileId> redo();

    // ---- The disk ----

    bool has_unsaved() const;
    bool is_unsaved(const FileId& file) const;
    /// Writes the changed files, except those in conflicts(), which it brings up to date first. Throws
    /// UserError if any cannot be written; those stay unsaved.
    void save();
    /// Goes back to what is on the disk, as a step, and so empties the journal.
    void discard();

    /// Lists the folder, takes up what others have changed there as a step, and returns those files. Call it
    /// when a load::Watcher reports a change. During a step it is put off until the step's end.
    std::vector<FileId> poll();
    /// Returns the files that have unsaved edits and have also changed on the disk.
    std::vector<FileId> conflicts() const;
    void resolve(const FileId& file, Keep keep);

    /// Returns the files whose unsaved edits came back from the journal on opening.
    const std::vector<FileId>& recovered() const;
    /// The journal is written in the background after every step. This says why the last try failed, and is
    /// otherwise empty.
    std::string journal_fault() const;

private:
    struct State;

    void edit_text(const FileId& file, std::string label, const std::function<void(TomlText&)>& edit);
    void edit_walls(const FileId& file, const std::function<bool(WallImage&)>& edit);
    void copy_file(const FileId& from, const FileId& to);
    void give_own_walls(const FileId& owner, const FileId& image);
    void keep_sprite(const FileId& owner, const std::string& sprite);
    FileId unused_id(load::Kind kind, std::string_view name, std::string_view prefix = {}) const;
    FileId own_file(const FileId& file) const;
    std::vector<FileId> users_of_walls(const FileId& image) const;
    void recover();

    std::unique_ptr<State> state_;
};

}  // namespace starwake::editor
