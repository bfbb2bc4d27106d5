#include <starwake/load/files.hpp>

#include <fmt/format.h>

#include <algorithm>
#include <tuple>

#include <starwake/base/read_file.hpp>

#include "file_kinds.hpp"
#include "limits.hpp"
#include "mod_folder.hpp"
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
    const std::size_t slash = name.rfind('/');
    return slash == std::string_view::npos ? identify("", name)
                                           : identify(name.substr(0, slash), name.substr(slash + 1));
}

}  // namespace

Files Files::from_folders(const std::filesystem::path& game, std::span<const std::filesystem::path> mods,
                          Diagnostics& diagnostics) {
    Files files;
    files.has_art_ = true;
    files.origin_ = to_utf8(mods.empty() ? game : mods.back());
    files.lay_over(list_game_folder(game, diagnostics), diagnostics);
    for (const std::filesystem::path& mod : mods) {
        files.lay_over(list_mod_folder(mod, game, diagnostics), diagnostics);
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
            diagnostics.error(
                file->label, 1,
                fmt::format("{} stands for the same {}; keep one of them", previous->name, facts.noun));
            continue;
        }
        previous = file;
        if (file->version.size > facts.largest) {
            diagnostics.error(file->label, 1, "the file is " + limits::over_bytes(facts.largest));
            continue;
        }
        if (file->kind == Kind::font) known.clear();
        File& slot = known[file->id];
        previous = &(slot = std::move(*file));
    }
}

const File* Files::find(Kind kind, std::string_view id) const {
    const auto found = all(kind).find(id);
    return found == all(kind).end() ? nullptr : &found->second;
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
