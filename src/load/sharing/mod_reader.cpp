#include "mod_reader.hpp"

#include <algorithm>

#include <starwake/base/failure.hpp>

#include "limits.hpp"
#include "mods/mod_folder.hpp"
#include "mods/mod_zip.hpp"

namespace starwake::load {

void ModReader::open(const std::filesystem::path& mod, Diagnostics& diagnostics,
                     const std::function<void(const ModReader&)>& use) {
    Diagnostics of_listing;
    const TreeVisitor visit = [&](ModTree& tree, const std::string& root) { use({tree, root, diagnostics}); };
    try {
        is_zip(mod) ? visit_zip(mod, of_listing, visit) : visit_folder(mod, of_listing, visit);
    } catch (const Failure&) {
        return;
    }
}

std::vector<FolderEntry> ModReader::entries(const std::string& folder) const {
    std::error_code missing;
    std::vector<FolderEntry> found = tree_.entries(joined(root_, folder), limits::folder_entries, missing);
    std::erase_if(found, [](const FolderEntry& entry) { return is_ignored(entry.name); });
    std::ranges::sort(found, {}, &FolderEntry::name);
    return found;
}

// Each part is matched against a listing, so no path can lead out of the mod.
std::optional<FolderEntry> ModReader::resolve(std::string_view path) const {
    FolderEntry reached{"", EntryType::folder};
    for (std::size_t start = 0; start < path.size();) {
        const std::string_view part = path.substr(start, path.find('/', start) - start);
        start += part.size() + 1;
        if (part == ".") continue;
        if (reached.type != EntryType::folder) return std::nullopt;
        const std::vector<FolderEntry> listed = entries(reached.name);
        auto found = std::ranges::find(listed, part, &FolderEntry::name);
        if (found == listed.end()) {
            found = std::ranges::find(listed, lowercase(part),
                                      [](const FolderEntry& entry) { return lowercase(entry.name); });
        }
        if (found == listed.end()) return std::nullopt;
        reached = {joined(reached.name, found->name), found->type};
        if (reached.type == EntryType::link)
            reached.type = tree_.follow(joined(root_, reached.name)).value_or(EntryType::other);
    }
    return reached;
}

std::vector<std::string> ModReader::files_in(std::string_view folder) const {
    const std::optional<FolderEntry> found = resolve(folder);
    if (!found || found->type != EntryType::folder) return {};
    std::vector<std::string> paths;
    for (const FolderEntry& entry : entries(found->name)) {
        if (entry.type != EntryType::folder) paths.push_back(joined(found->name, entry.name));
    }
    return paths;
}

std::optional<File> ModReader::find(std::string_view path) const {
    const std::optional<FolderEntry> found = resolve(path);
    if (!found || found->type != EntryType::file) return std::nullopt;
    const std::string whole = joined(root_, found->name);
    File file{.name = found->name, .label = tree_.label(whole)};
    return tree_.locate(whole, file) ? std::optional{file} : std::nullopt;
}

bool ModReader::fetch(File& file, std::uintmax_t most_bytes) const {
    try {
        if (file.version.size > most_bytes) throw Failure{"the file is " + limits::over_bytes(most_bytes)};
        file.bytes = std::make_shared<const std::string>(tree_.read(file));
    } catch (const Failure& failure) {
        diagnostics_.error(file.label, 1, failure.what());
    }
    return file.bytes != nullptr;
}

}  // namespace starwake::load
