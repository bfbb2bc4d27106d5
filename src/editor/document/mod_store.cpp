#include "mod_store.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include <starwake/base/folders.hpp>
#include <starwake/base/read_file.hpp>
#include <starwake/load/file_names.hpp>
#include <starwake/load/manifest.hpp>

namespace starwake::editor::document {
namespace {

const load::File* mods_own(const load::Files& files, const FileId& file) {
    const load::File* found = files.find(file.kind, file.id);
    return found != nullptr && found->from_mod ? found : nullptr;
}

SharedBytes bytes_on_disk(const load::File& file) {
    try {
        return share(read_file(file.version.path, load::facts_of(file.kind).largest));
    } catch (const Failure& failure) {
        throw UserError{fmt::format("{}: {}", file.label, failure.what())};
    }
}

void list_manifest(const std::filesystem::path& root, load::Files& files) {
    constexpr std::size_t most_entries = 10'000;
    std::error_code unreadable;
    for (const FolderEntry& entry : list_folder(root, most_entries, unreadable)) {
        if (entry.type != EntryType::file || !is_name_of(manifest_file, entry.name)) continue;
        const std::filesystem::path path = root / path_from_utf8(entry.name);
        files.put(
            {manifest_file.kind, manifest_file.id, entry.name, to_utf8(path), true, FileVersion::of(path)});
    }
}

std::filesystem::path opened_root(const std::filesystem::path& mod) {
    std::error_code error;
    if (std::filesystem::exists(mod, error) && !std::filesystem::is_directory(mod, error))
        throw UserError{fmt::format("{} is not a folder. To edit a zip, unpack it first.", to_utf8(mod))};
    std::filesystem::create_directories(mod, error);
    if (error)
        throw UserError{fmt::format("The folder {} cannot be made: {}.", to_utf8(mod), error.message())};
    return load::root_of_mod(mod);
}

}  // namespace

std::string name_for(const FileId& file, std::string_view extension) {
    const std::string_view folder =
        use_of(file) == WallImage::Use::monster ? "" : load::facts_of(file.kind).folder;
    return fmt::format("{}{}{}{}", folder, folder.empty() ? "" : "/", file.id, extension);
}

bool is_name_of(const FileId& file, std::string_view name) {
    if (name.find_first_of(std::string_view{"\\:\0", 3}) != name.npos || name.find("/.") != name.npos ||
        name.starts_with('/'))
        return false;
    if (file == manifest_file) return load::lowercase(name) == load::manifest_name;
    const std::string_view bare = load::bare_name(name);
    const std::string_view folder = name.substr(0, std::max(name.size() - bare.size(), std::size_t{1}) - 1);
    const std::optional<load::File> found = load::identify(folder, bare);
    return found && found->kind == file.kind && found->id == file.id && load::is_read_from_mod(folder, bare);
}

std::string_view extension_of(std::string_view name) {
    return name.substr(load::without_extension(name).size());
}

WallImage::Use use_of(const FileId& walls) {
    const bool carried = walls.kind == load::Kind::walls && load::is_carried_image(walls.id);
    return carried ? WallImage::Use::monster : WallImage::Use::stage;
}

ModStore::ModStore(std::filesystem::path game, std::filesystem::path mod, Host host)
    : game_{std::move(game)}, mod_{std::move(mod)}, root_{opened_root(mod_)}, host_{std::move(host)} {
    load::Diagnostics told_by_relist;
    game_files_ = load::Files::from_folders(game_, {}, told_by_relist);
    for (const FileId& file : relist().to_take_up) put(file, saved(file));
}

std::uint64_t ModStore::revision(const FileId& file) const {
    const auto found = revisions_.find(file);
    return found == revisions_.end() ? 1 : found->second;
}

ModStore::Entry& ModStore::entry(const FileId& file) {
    if (const auto found = entries_.find(file); found != entries_.end()) return found->second;
    Entry fresh;
    if (!load::affects_play(file.kind)) observe(file, fresh, mods_own(files_, file), Reading::always);
    fresh.now = fresh.saved;
    return entries_.emplace(file, std::move(fresh)).first->second;
}

Contents ModStore::contents_of(const FileId& file, std::string name, SharedBytes bytes) {
    Contents contents{std::move(name), std::move(bytes)};
    if (load::affects_play(file.kind)) return contents;
    contents.copy =
        private_folder() / path_from_utf8(fmt::format("{}{}", ++copies_, extension_of(contents.name)));
    try {
        host_.write_file(contents.copy, *contents.bytes);
    } catch (const std::exception& failure) {
        throw UserError{fmt::format("{}: {}", to_utf8(contents.copy), failure.what())};
    }
    return contents;
}

Contents ModStore::in_effect(const FileId& file) {
    if (now(file).exists()) return now(file);
    const load::File* found = files_.find(file.kind, file.id);
    if (found == nullptr)
        throw UserError{fmt::format("There is no {} \"{}\".", load::facts_of(file.kind).noun, file.id)};
    return contents_of(file, found->name, bytes_on_disk(*found));
}

void ModStore::put(const FileId& file, Contents contents, std::unique_ptr<TomlText> text) {
    Entry& known = entry(file);
    known.now = std::move(contents);
    known.text = std::move(text);
    revisions_[file] = ++revision_;
    refresh(file, known);
}

/// Brings the list of files, and the sets of unsaved and conflicting ones, into line with the entry.
void ModStore::refresh(const FileId& file, const Entry& known) {
    const bool is_saved = known.now == known.saved;
    if (is_saved) {
        unsaved_.erase(file);
        conflicts_.erase(file);
    } else {
        unsaved_.insert(file);
    }
    const Contents& contents = known.now;
    // Art in a subfolder may also answer to its bare name, which comes and goes with it.
    const FileId bare{file.kind, std::string{load::bare_name(file.id)}};
    if (const load::File* twin = mods_own(files_, bare);
        twin != nullptr && bare != file && twin->name == known.saved.name)
        twins_.insert(file);
    const auto for_each_id = [&](const auto& visit) {
        visit(file.id);
        const auto rival = entries_.find(bare);
        if (twins_.contains(file) && (rival == entries_.end() || !rival->second.now.exists())) visit(bare.id);
    };
    if (!contents.exists()) {
        return for_each_id([&](const std::string& id) {
            const load::File* original = game_files_.find(file.kind, id);
            original != nullptr ? files_.put(*original) : files_.remove(file.kind, id);
        });
    }
    const std::filesystem::path path = contents.name == known.saved.name
                                           ? known.disk_version.path
                                           : (root_ / path_from_utf8(contents.name)).make_preferred();
    load::File listed{file.kind, file.id, contents.name, to_utf8(path), true, known.disk_version};
    if (!load::affects_play(file.kind)) {
        if (!is_saved) listed.version = FileVersion::of(contents.copy);
    } else {
        if (!is_saved) listed.version = {.size = contents.bytes ? contents.bytes->size() : 0};
        listed.bytes = contents.bytes;
        if (const auto& image = contents.painted)
            listed.painted = {image->width(), image->height(), {image, &image->mask()}};
    }
    for_each_id([&](const std::string& id) {
        listed.id = id;
        files_.put(listed);
    });
}

std::unique_ptr<TomlText>& ModStore::text(const FileId& file) {
    std::unique_ptr<TomlText>& text = entry(file).text;
    if (!text && files_.find(file.kind, file.id) != nullptr)
        text = std::make_unique<TomlText>(*in_effect(file).bytes);
    return text;
}

const WallImage& ModStore::walls(const FileId& file) {
    Entry& known = entry(file);
    if (known.now.painted) return *known.now.painted;
    if (known.decoded_revision != revision(file)) {
        const Contents contents = in_effect(file);
        known.decoded_revision = revision(file);
        // A shape that is being dragged out comes back to the same file again and again.
        if (known.decoded && same_bytes(known.decoded->source(), contents.bytes)) return *known.decoded;
        known.decoded.reset();
        try {
            known.decoded =
                std::make_shared<const WallImage>(contents.bytes, use_of(file), host_.decode_image);
        } catch (const UserError& error) {
            known.undecodable = fmt::format("{}: {}", contents.name, error.what());
        }
    }
    if (!known.decoded) throw UserError{known.undecodable};
    return *known.decoded;
}

void ModStore::set_conflict(const FileId& file, bool conflict) {
    if (conflict && is_unsaved(file)) {
        conflicts_.insert(file);
    } else {
        conflicts_.erase(file);
    }
}

/// The loader warns of a mod that changes nothing, but that is how each one starts.
load::Files ModStore::list(load::Diagnostics& faults) const {
    load::Diagnostics found;
    load::Files files = load::Files::from_folders(game_, {&mod_, 1}, found);
    for (const load::Diagnostic& fault : found.all()) {
        if (fault.severity == load::Severity::error) {
            faults.error(fault.path, fault.line, fault.message);
        } else if (fault.path != to_utf8(mod_)) {
            faults.warning(fault.path, fault.line, fault.message);
        }
    }
    list_manifest(root_, files);
    files.keep_wave_arrivals();
    return files;
}

bool ModStore::observe(const FileId& file, Entry& known, const load::File* listed, Reading reading) {
    if (listed != nullptr && listed->version == known.disk_version && reading != Reading::always)
        return false;
    const SharedBytes bytes = listed != nullptr ? bytes_on_disk(*listed) : nullptr;
    const bool differs =
        !same_bytes(bytes, known.disk_bytes) || (listed != nullptr && listed->name != known.saved.name);
    if (differs) {
        known.saved = listed != nullptr ? contents_of(file, listed->name, bytes) : Contents{};
        known.disk_bytes = bytes;
    }
    known.disk_version = listed != nullptr ? listed->version : FileVersion{};
    return differs;
}

ModStore::Relisting ModStore::relist() {
    listing_faults_ = {};
    const load::Files before = std::exchange(files_, list(listing_faults_));
    Relisting result;
    std::set<FileId> all;
    for (const load::Kind kind : load::all_kinds) {
        for (const load::Files* files : {&before, &std::as_const(files_)}) {
            for (const auto& [id, listed] : files->all(kind)) {
                if (listed.from_mod) all.insert({kind, id});
            }
        }
    }
    all.insert(unsaved_.begin(), unsaved_.end());
    for (const FileId& file : all) {
        const load::File* listed = mods_own(files_, file);
        if (!load::affects_play(file.kind) && !entries_.contains(file)) {
            const load::File* old = mods_own(before, file);
            if (old == nullptr || listed == nullptr || old->version != listed->version)
                result.changed.push_back(file);
            continue;
        }
        Entry& known = entry(file);
        const bool had_edits = is_unsaved(file);
        bool differs = false;
        try {
            // A time of change can be too coarse to tell two saves apart, and definitions are small.
            differs = observe(file, known, listed,
                              load::is_definition(file.kind) ? Reading::always : Reading::if_version_differs);
        } catch (const UserError& error) {
            listing_faults_.error(listed->label, 1, error.what());
        }
        refresh(file, known);
        if (!differs) continue;
        result.changed.push_back(file);
        had_edits ? set_conflict(file, true) : result.to_take_up.push_back(file);
    }
    for (const FileId& file : result.changed) revisions_[file] = ++revision_;
    return result;
}

void ModStore::remove_from_disk(const std::filesystem::path& path) {
    std::error_code error;
    std::filesystem::remove(path, error);
    if (error) throw Failure{"it cannot be removed: " + error.message()};
    // This fails, as it should, unless the folder is empty.
    if (made_folders_.contains(path.parent_path())) std::filesystem::remove(path.parent_path(), error);
}

void ModStore::write(const FileId& file, Entry& known) {
    const Contents& contents = known.now;
    const std::filesystem::path old_path = known.disk_version.path;
    const bool same_name = contents.name == known.saved.name;
    const std::filesystem::path path =
        same_name ? old_path : (root_ / path_from_utf8(contents.name)).make_preferred();
    const SharedBytes bytes =
        contents.painted ? share(contents.painted->encode(host_.decode_image)) : contents.bytes;
    if (contents.exists()) {
        std::error_code missing;
        // Where letter case does not count, a name that differs only by that is the old file's.
        const bool is_old_file = same_name || std::filesystem::equivalent(path, old_path, missing);
        if (!is_old_file && std::filesystem::exists(std::filesystem::symlink_status(path, missing)))
            throw Failure{"something that the game cannot read has this name; move it away"};
        if (!std::filesystem::exists(path.parent_path(), missing)) made_folders_.insert(path.parent_path());
        // A PNG cannot hold all that an SVG or an animation does, so the file that it replaces is put by.
        if (contents.painted && known.saved.exists() && !is_old_file)
            host_.write_file(root_ / editor_folder / "replaced" / path_from_utf8(known.saved.name),
                             *known.disk_bytes);
        host_.write_file(path, *bytes);
        if (known.saved.exists() && !is_old_file) remove_from_disk(old_path);
    } else {
        remove_from_disk(old_path);
    }
    known.saved = contents;
    known.disk_bytes = bytes;
    known.disk_version = contents.exists() ? FileVersion::of(path) : FileVersion{};
    refresh(file, known);
}

/// Nothing is removed unless all writing has gone well, so that a rename that fails halfway loses nothing.
std::string ModStore::save() {
    load::Diagnostics ignored;
    const load::Files on_disk = list(ignored);
    std::vector<FileId> order{unsaved_.begin(), unsaved_.end()};
    std::stable_partition(order.begin(), order.end(), [&](const FileId& file) { return now(file).exists(); });
    std::string faults;
    for (const FileId& file : order) {
        Entry& known = entry(file);
        const std::string name = known.now.exists() ? known.now.name : known.saved.name;
        try {
            if (observe(file, known, mods_own(on_disk, file), Reading::always)) {
                refresh(file, known);
                set_conflict(file, true);
            }
            const bool all_written = faults.empty() && conflicts_.empty();
            if (is_unsaved(file) && !conflicts_.contains(file) && (known.now.exists() || all_written))
                write(file, known);
        } catch (const std::exception& failure) {
            faults += fmt::format("{}{} was not saved: {}", faults.empty() ? "" : "\n",
                                  to_utf8(root_ / path_from_utf8(name)), failure.what());
        }
    }
    return faults;
}

}  // namespace starwake::editor::document
