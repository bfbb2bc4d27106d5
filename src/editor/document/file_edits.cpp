// These are the parts of a Document that make, copy, rename and remove whole files.

#include <fmt/format.h>

#include <algorithm>

#include <starwake/base/read_file.hpp>
#include <starwake/load/fields.hpp>
#include <starwake/load/file_names.hpp>

#include "state.hpp"

namespace starwake::editor {
namespace {

using load::Kind;

/// Things of these kinds are drawn with the sprite of their own ID, unless they name another.
constexpr std::array kinds_with_looks{Kind::bullet, Kind::monster, Kind::pickup, Kind::ship};

struct ReferenceFinder {
    const FileId& target;
    std::vector<KeyPath> found;

    void in_table(const Value& table, const load::TableInfo& keys, const KeyPath& path) {
        for (const load::FieldInfo* field : load::all_fields(keys)) {
            if (const Value* value = table.child(field->key))
                in_value(*value, field->type, path / field->key);
        }
    }

    /// Lists, and tables by difficulty or by name, are looked through.
    void in_value(const Value& value, const load::ValueType& type, const KeyPath& path) {
        const bool is_id = type.base == load::ValueType::Base::id && type.refers_to == target.kind;
        if (is_id && value.is_text() && load::lowercase(value.text()) == target.id) found.push_back(path);
        if (type.table != nullptr && value.is_table()) return in_table(value, *type.table, path);
        if (type.table == nullptr && !is_id) return;
        for (std::size_t i = 0; i < value.items().size(); ++i)
            in_value(value.items()[i], type,
                     path / (value.is_table() ? PathStep{value.keys()[i]} : PathStep{i}));
    }
};

/// A sound's length cannot be told without decoding it, but effects are small and scores are always music.
Kind guess_kind(const std::filesystem::path& source) {
    constexpr std::uintmax_t largest_effect = 512 << 10;
    const std::string name = to_utf8(source.filename());
    if (load::has_extension_of(Kind::sprite, name)) return Kind::sprite;
    const std::string extension = load::lowercase(document::extension_of(name));
    const bool is_score =
        std::string_view{".mod .xm .s3m .it .mid .midi "}.find(extension + ' ') != std::string_view::npos;
    const std::uintmax_t size = FileVersion::of(source).size;
    return is_score || size > largest_effect * (extension == ".wav" ? 4 : 1) ? Kind::music : Kind::sound;
}

/// A manifest names its pictures by their paths, and not by their IDs.
void follow_in_manifest(Document& document, const FileId& old, const FileId& renamed) {
    const auto path_of = [&](const FileId& file) { return document.files().find(file.kind, file.id)->name; };
    for (const char* key : {"picture", "logo"}) {
        const Value* named = document.get(manifest_file, {key});
        if (named != nullptr && load::lowercase(named->text()) == load::lowercase(path_of(old)))
            document.set(manifest_file, {key}, path_of(renamed));
    }
}

/// Returns the name of one of the mod's TOML files that does not parse, and so may name anything.
std::optional<std::string> faulty_definition(const Document& document) {
    for (const Kind kind : load::all_kinds) {
        for (const auto& [id, listed] : document.files().all(kind)) {
            if (listed.from_mod && load::lowercase(document::extension_of(listed.name)) == ".toml" &&
                document.get({kind, id}) == nullptr)
                return listed.name;
        }
    }
    return std::nullopt;
}

std::string_view walls_prefix(const FileId& file) {
    return document::use_of(file) == WallImage::Use::monster ? load::carried_prefix : "";
}

}  // namespace

const load::TableInfo& keys_of(const FileId& file) {
    const std::string_view name = file.kind == Kind::settings ? file.id : load::facts_of(file.kind).folder;
    return *std::ranges::find(load::file_formats(), name, &load::FileFormat::name)->root;
}

FileId Document::unused_id(Kind kind, std::string_view name, std::string_view prefix) const {
    const std::string stem = std::string{prefix} + id_from(name);
    FileId file{kind, stem};
    // A stage would take a stray image of its ID for its walls.
    for (int number = 2; exists(file) || (kind == Kind::stage && exists({Kind::walls, file.id})); ++number)
        file.id = fmt::format("{}_{}", stem, number);
    return file;
}

/// Throws unless the mod has the file. Art in a subfolder has a second, bare ID, and gives its full one.
FileId Document::own_file(const FileId& file) const {
    if (!is_in_mod(file)) throw UserError{fmt::format("\"{}\" is not one of the mod's own files.", file.id)};
    if (load::affects_play(file.kind)) return file;
    const std::string_view name = files().find(file.kind, file.id)->name;
    return {file.kind, load::lowercase(load::without_extension(name.substr(name.find('/') + 1)))};
}

void Document::copy_file(const FileId& from, const FileId& to) {
    if (from.kind == Kind::settings || from.kind == Kind::font)
        throw UserError{"A mod can have only one file of this kind."};
    document::Contents contents = state_->store.in_effect(is_in_mod(from) ? own_file(from) : from);
    if (from.kind == Kind::sprite && std::ranges::any_of(files().sheet_data(), [&](const auto& data) {
            return load::lowercase(load::without_extension(data.second.name)) ==
                   load::lowercase(load::without_extension(contents.name));
        })) {
        throw UserError{fmt::format(
            "{} has its frames in a JSON file. Copy or rename the two in a file manager.", contents.name)};
    }
    contents.name = document::name_for(to, document::extension_of(contents.name));
    state_->history.put(to, std::move(contents));
}

/// Makes a thing that was drawn with the sprite of its own ID name this one.
void Document::keep_sprite(const FileId& owner, const std::string& sprite) {
    const Value* root = get(owner);
    if (root != nullptr && std::ranges::count(kinds_with_looks, owner.kind) > 0 &&
        root->child("sprite") == nullptr && root->child("walls") == nullptr && exists({Kind::sprite, sprite}))
        set(owner, {"sprite"}, sprite);
}

FileId Document::create(Starter starter, std::string_view name) {
    FileId file = unused_id(kind_of(starter), name);
    document::as_step(*this, fmt::format("New {}", load::facts_of(file.kind).noun),
                      [&] { set_text(file, starting_text(starter, name)); });
    return file;
}

FileId Document::duplicate_file(const FileId& file, std::string_view name) {
    FileId copy = unused_id(file.kind, name, walls_prefix(file));
    document::as_step(*this, "Duplicate " + file.id, [&] {
        copy_file(file, copy);
        keep_sprite(copy, file.id);
        if (const std::optional<FileId> image = walls_file(file)) {
            const FileId own = unused_id(Kind::walls, copy.id, walls_prefix(*image));
            copy_file(*image, own);
            give_own_walls(copy, own);
        }
    });
    return copy;
}

void Document::remove_file(const FileId& file) {
    const FileId own = own_file(file);
    const std::optional<FileId> image = walls_file(own);
    document::as_step(*this, "Delete " + own.id, [&] {
        state_->history.put(own, {});
        if (!image || !is_in_mod(*image) || faulty_definition(*this)) return;
        // Reverting gives the game's things their own walls back.
        const auto needs_it = [&](const FileId& user) { return is_in_mod(user) || !is_in_game(own); };
        if (std::ranges::none_of(users_of_walls(*image), needs_it)) state_->history.put(*image, {});
    });
}

FileId Document::rename_file(const FileId& file, std::string_view name) {
    FileId old = own_file(file);
    FileId renamed{file.kind, std::string{walls_prefix(file)} + id_from(name)};
    if (renamed == old) return old;
    if (unused_id(file.kind, name, walls_prefix(file)) != renamed)
        throw UserError{fmt::format("The name \"{}\" is taken.", renamed.id)};
    if (const std::optional<std::string> faulty = faulty_definition(*this))
        throw UserError{fmt::format("Mend {} first, so that the names in it can follow.", *faulty)};
    std::set<FileId> aliases{old};
    if (const FileId bare{old.kind, std::string{load::bare_name(old.id)}};
        is_in_mod(bare) && own_file(bare) == old)
        aliases.insert(bare);
    const std::optional<FileId> image = walls_file(old);
    const std::vector<FileId> wall_users =
        old.kind == Kind::walls ? users_of_walls(old) : std::vector<FileId>{};
    document::as_step(*this, "Rename " + old.id, [&] {
        copy_file(old, renamed);
        follow_in_manifest(*this, old, renamed);
        state_->history.put(old, {});
        for (const FileId& alias : aliases) {
            for (const auto& [user, path] : references_to(alias)) set(user, path, renamed.id);
            for (const Kind kind : kinds_with_looks) {
                if (old.kind == Kind::sprite && is_in_mod({kind, alias.id}))
                    keep_sprite({kind, alias.id}, renamed.id);
            }
        }
        for (const FileId& user : wall_users) {
            if (is_in_mod(user)) give_own_walls(user, renamed);
        }
        keep_sprite(renamed, old.id);
        if (!image) return;
        // An image that is named after its owner goes on being so.
        const FileId own = unused_id(Kind::walls, renamed.id, walls_prefix(*image));
        const bool follows = is_in_mod(*image) && load::bare_name(image->id) == old.id && !is_in_game(*image);
        give_own_walls(renamed, follows ? rename_file(*image, load::bare_name(own.id)) : *image);
    });
    return renamed;
}

FileId Document::import_file(const std::filesystem::path& source, std::optional<Kind> kind) {
    const std::string name = to_utf8(source.filename());
    const Kind sort = kind.value_or(guess_kind(source));
    if (load::is_definition(sort) || sort == Kind::font || !load::has_extension_of(sort, name))
        throw UserError{fmt::format("{} is not a picture or a sound of a type that the game reads.", name)};
    std::string bytes;
    try {
        bytes = read_file(source, load::facts_of(sort).largest);
        if (sort == Kind::sprite || sort == Kind::walls)
            state_->store.host().decode_image(bytes, [](const load::ImageRow&) {});
    } catch (const std::exception& failure) {
        throw UserError{fmt::format("{}: {}", name, failure.what())};
    }
    return import_bytes(sort, name, std::move(bytes));
}

FileId Document::import_bytes(Kind kind, std::string_view name, std::string bytes) {
    FileId file = unused_id(kind, load::without_extension(name));
    const std::string own_name = document::name_for(file, load::lowercase(document::extension_of(name)));
    document::as_step(*this, fmt::format("Import {}", name), [&] {
        state_->history.put(file,
                            state_->store.contents_of(file, own_name, document::share(std::move(bytes))));
    });
    return file;
}

std::vector<std::pair<FileId, KeyPath>> Document::references_to(const FileId& file) const {
    std::vector<std::pair<FileId, KeyPath>> references;
    for (const Kind kind : load::all_kinds) {
        for (const auto& [id, listed] : files().all(kind)) {
            const FileId user{kind, id};
            const Value* root = listed.from_mod ? get(user) : nullptr;
            if (root == nullptr) continue;
            ReferenceFinder finder{file};
            finder.in_table(*root, keys_of(user), {});
            if (root->child("walls") != nullptr && walls_file(user) == file)
                finder.found.push_back({"walls"});
            for (KeyPath& path : finder.found) references.emplace_back(user, std::move(path));
        }
    }
    return references;
}

}  // namespace starwake::editor
