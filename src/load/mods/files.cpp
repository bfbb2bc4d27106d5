#include <starwake/load/files.hpp>

#include <fmt/format.h>

#include <algorithm>
#include <set>
#include <tuple>

#include <starwake/base/read_file.hpp>

#include "file_kinds.hpp"
#include "limits.hpp"
#include "missing_file.hpp"
#include "mod_folder.hpp"
#include "mod_zip.hpp"
#include "walls/mask_file.hpp"

namespace starwake::load {
namespace {

/// A replay's files are named as a mod's are, and it alone may have masks.
std::optional<File> identify_carried(std::string_view name) {
    constexpr std::string_view stages = "stages/";
    if (name.starts_with(stages) && name.ends_with(mask_extension)) {
        const std::size_t length = name.size() - stages.size() - mask_extension.size();
        return File{Kind::walls, lowercase(name.substr(stages.size(), length)), std::string{name}};
    }
    if (is_carried_image(name) && name.ends_with(mask_extension))
        return File{Kind::walls, lowercase(without_extension(name)), std::string{name}};
    const std::size_t slash = name.rfind('/');
    return slash == std::string_view::npos ? identify("", name)
                                           : identify(name.substr(0, slash), name.substr(slash + 1));
}

Layer list_mod(const std::filesystem::path& mod, const std::filesystem::path& game,
               Diagnostics& diagnostics) {
    const std::size_t errors = diagnostics.error_count();
    Layer layer = is_zip(mod) ? list_mod_zip(mod, diagnostics) : list_mod_folder(mod, game, diagnostics);
    if (layer.files.empty() && diagnostics.error_count() == errors) {
        diagnostics.warning(
            to_utf8(mod), 1,
            "nothing here changes the game; a mod keeps its files in folders such as stages/");
    }
    return layer;
}

/// A language's file replaces none, so its key has a number that puts it after those below it.
std::string key_of(const File& file, const FilesById& known) {
    return file.kind == Kind::language ? fmt::format("{:06}/{}", known.size(), file.id) : file.id;
}

}  // namespace

void report_fault(const File& file, std::string_view cause, Diagnostics& diagnostics) {
    if (std::ranges::count(file.name, '/') > 1) return diagnostics.warning(file.label, 1, cause);
    diagnostics.error(file.label, 1, cause);
}

Files Files::from_folders(const std::filesystem::path& game, std::span<const std::filesystem::path> mods,
                          Diagnostics& diagnostics) {
    Files files;
    files.has_art_ = true;
    files.origin_ = to_utf8(mods.empty() ? game : mods.back());
    files.lay_over(list_game_folder(game, diagnostics), diagnostics);
    for (const std::filesystem::path& mod : mods) {
        Layer layer = list_mod(mod, game, diagnostics);
        files.warn_of_unread_replacements(layer, to_utf8(mod), diagnostics);
        if (std::ranges::none_of(layer.files, affects_play, &File::kind)) files.cosmetic_mods_.push_back(mod);
        files.lay_over(std::move(layer), diagnostics);
    }
    return files;
}

Files Files::from_memory(std::vector<NamedBytes> named, std::string_view origin, Diagnostics& diagnostics) {
    std::vector<File> layer;
    for (NamedBytes& item : named) {
        const std::string_view name = item.name;
        std::optional<File> file = identify_carried(name);
        if (!file || !affects_play(file->kind)) {
            diagnostics.error(origin, 1,
                              fmt::format("\"{}\" is neither a definition nor a wall image", name));
            continue;
        }
        file->label = fmt::format("{}/{}", origin, name);
        file->version.size = item.bytes.size();
        file->bytes = std::make_shared<const std::string>(std::move(item.bytes));
        layer.push_back(std::move(*file));
    }
    Files files;
    files.origin_ = origin;
    files.lay_over(std::move(layer), diagnostics);
    return files;
}

/// No definition is at fault when a file that would replace another is not read, so the file is named itself.
void Files::warn_of_unread_replacements(const Layer& layer, const std::string& mod,
                                        Diagnostics& diagnostics) const {
    if (std::ranges::none_of(layer.unreadable, is_finished_art)) return;
    std::set<std::string> read;
    for (const File& file : layer.files) read.insert(lowercase(without_extension(file.name)));
    for (const std::string& name : layer.unreadable) {
        const std::string stem = lowercase(without_extension(name));
        if (!is_finished_art(name) || read.contains(stem)) continue;
        for (const Kind kind : {Kind::walls, Kind::sprite, Kind::sound, Kind::music}) {
            if (stem.starts_with(facts_of(kind).folder) && find(kind, bare_name(stem)) != nullptr)
                diagnostics.warning(fmt::format("{}/{}", mod, name), 1, describe_unreadable(kind, "this"));
        }
    }
}

void Files::lay_over(Layer layer, Diagnostics& diagnostics) {
    add_bare_names(layer.files);
    lay_over(std::move(layer.files), diagnostics);
    for (const File& file : layer.sheet_data) sheet_data_[file.id] = file;
    for (const std::string& name : layer.unreadable) {
        const std::string stem = lowercase(without_extension(name));
        unreadable_[stem] = name;
        unreadable_.try_emplace(stem.substr(0, stem.find('/') + 1).append(bare_name(stem)), name);
    }
    has_guessed_names_ |= layer.has_guessed_names;
    if (layer.storage) storage_.push_back(std::move(layer.storage));
}

/// A file in a subfolder also answers to its bare name, unless another file of its mod has that name too.
void Files::add_bare_names(std::vector<File>& layer) {
    std::map<std::pair<Kind, std::string>, std::vector<std::size_t>> nested;
    for (std::size_t i = 0; i < layer.size(); ++i) {
        const std::string_view bare = bare_name(layer[i].id);
        if (bare != layer[i].id && layer[i].kind != Kind::walls)
            nested[{layer[i].kind, std::string{bare}}].push_back(i);
    }
    if (nested.empty()) return;
    for (const File& file : layer) nested.erase({file.kind, file.id});
    for (const auto& [key, indices] : nested) {
        if (indices.size() > 1) {
            for (const std::size_t index : indices) shared_bare_names_.emplace(key, layer[index].id);
            continue;
        }
        File twin = layer[indices.front()];
        twin.id = key.second;
        layer.push_back(std::move(twin));
    }
}

void Files::lay_over(std::vector<File> layer, Diagnostics& diagnostics) {
    std::vector<File*> order;
    order.reserve(layer.size());
    for (File& file : layer) order.push_back(&file);
    std::ranges::sort(order, {},
                      [](const File* file) { return std::tie(file->kind, file->id, file->label); });

    const File* previous = nullptr;
    for (File* file : order) {
        FilesById& known = files_[static_cast<std::size_t>(file->kind)];
        const KindFacts& facts = facts_of(file->kind);
        const bool same_kind = previous != nullptr && previous->kind == file->kind;
        if (same_kind && (previous->id == file->id || file->kind == Kind::font)) {
            report_fault(
                *file, fmt::format("{} stands for the same {}; keep one of them", previous->name, facts.noun),
                diagnostics);
            continue;
        }
        previous = file;
        if (file->version.size > facts.largest) {
            report_fault(*file, "the file is " + limits::over_bytes(facts.largest), diagnostics);
            continue;
        }
        if (file->kind == Kind::font) known.clear();
        // The files come in order, so most go at the end.
        File& slot = known.try_emplace(known.end(), key_of(*file, known))->second;
        previous = &(slot = std::move(*file));
    }
}

void Files::put(File file) {
    File& slot = files_[static_cast<std::size_t>(file.kind)][file.id];
    slot = std::move(file);
}

void Files::remove(Kind kind, const std::string& id) {
    files_[static_cast<std::size_t>(kind)].erase(id);
}

const File* Files::find(Kind kind, std::string_view id) const {
    const auto found = all(kind).find(id);
    return found == all(kind).end() ? nullptr : &found->second;
}

std::vector<std::string> Files::sharing_bare_name(Kind kind, std::string_view name) const {
    std::vector<std::string> ids;
    for (auto [at, end] = shared_bare_names_.equal_range({kind, std::string{name}}); at != end; ++at)
        ids.push_back(at->second);
    std::ranges::sort(ids);
    return ids;
}

const std::string* Files::unreadable(Kind kind, std::string_view id) const {
    const auto found = unreadable_.find(fmt::format("{}/{}", facts_of(kind).folder, id));
    return found == unreadable_.end() ? nullptr : &found->second;
}

PathsById Files::paths(Kind kind) const {
    PathsById found;
    for (const auto& [id, file] : all(kind)) found.emplace_hint(found.end(), id, file.version.path);
    return found;
}

std::optional<std::filesystem::path> Files::font() const {
    if (all(Kind::font).empty()) return std::nullopt;
    return all(Kind::font).begin()->second.version.path;
}

std::shared_ptr<const std::string> read_bytes(const File& file, Diagnostics& diagnostics) {
    if (file.bytes) return file.bytes;
    // No more is read than was listed, so a file that has grown since cannot pass its limit.
    try {
        return std::make_shared<const std::string>(read_file_prefix(file.version.path, file.version.size));
    } catch (const Failure&) {
        diagnostics.error(file.label, 1,
                          "the file cannot be read; see that it is there and that you may read it");
        return nullptr;
    }
}

}  // namespace starwake::load
