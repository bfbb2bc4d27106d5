#include "mod_tree.hpp"

#include <fmt/format.h>

#include <algorithm>

#include <starwake/load/manifest.hpp>

#include "file_kinds.hpp"
#include "limits.hpp"

namespace starwake::load {
namespace {

bool is_known_folder(std::string_view name) {
    return std::ranges::count(folder_names(), lowercase(name)) > 0;
}

bool marks_a_mod(const FolderEntry& entry) {
    return entry.type == EntryType::file ? identify("", entry.name).has_value() : is_known_folder(entry.name);
}

class TreeListing {
public:
    TreeListing(ModTree& tree, std::string root) : tree_{tree}, root_{std::move(root)} {}

    Layer list() && {
        for (const FolderEntry& entry : entries_of("")) {
            if (!is_known_folder(entry.name)) {
                add("", entry);
            } else if (entry.type != EntryType::link || tree_.follow(joined(root_, entry.name))) {
                room_ = limits::folder_entries;
                add_folder(entry.name);
            }
        }
        return std::move(layer_);
    }

private:
    /// A folder's subfolders share its room.
    std::vector<FolderEntry> entries_of(const std::string& folder) {
        if (!room_) return {};
        std::error_code error;
        std::vector<FolderEntry> entries = tree_.entries(joined(root_, folder), *room_ + 1, error);
        if (error) tree_.refuse(joined(root_, folder), "cannot be read as a folder: " + error.message());
        if (entries.size() > *room_) {
            tree_.refuse(joined(root_, folder.substr(0, folder.find('/'))),
                         fmt::format("the folder is over the limit of {} files", limits::folder_entries));
            room_.reset();
            return {};
        }
        *room_ -= entries.size();
        std::erase_if(entries, [](const FolderEntry& entry) { return is_ignored(entry.name); });
        return entries;
    }

    void add_folder(const std::string& folder) {
        if (std::ranges::count(folder, '/') > limits::folder_nesting) {
            return tree_.refuse(
                joined(root_, folder),
                fmt::format("folders are nested over the limit of {} deep here", limits::folder_nesting));
        }
        const bool nests = may_have_subfolders(folder);
        for (const FolderEntry& entry : entries_of(folder)) {
            if (nests && leads_to_folder(folder, entry)) {
                add_folder(joined(folder, entry.name));
            } else {
                add(folder, entry);
            }
        }
    }

    /// A link with an extension is left to add(), which passes over those to working files.
    bool leads_to_folder(const std::string& folder, const FolderEntry& entry) const {
        if (entry.type != EntryType::link) return entry.type == EntryType::folder;
        return entry.name.find('.') == std::string::npos &&
               tree_.follow(joined(root_, joined(folder, entry.name))) == EntryType::folder;
    }

    void add(const std::string& folder, const FolderEntry& entry) {
        if (std::optional<File> file = identify(folder, entry.name)) {
            add_file(std::move(*file), folder, entry, layer_.files);
        } else if (is_sheet_data(folder, entry.name)) {
            const std::string name = joined(folder, entry.name);
            add_file({.kind = Kind::sprite, .id = lowercase(name), .name = name}, folder, entry,
                     layer_.sheet_data);
        } else if (const std::string advice = advice_on(folder, entry); !advice.empty()) {
            tree_.diagnostics().warning(tree_.label(joined(root_, joined(folder, entry.name))), 1,
                                        "this is not read; " + advice);
        } else if (!folder.empty() && entry.type != EntryType::folder) {
            layer_.unreadable.push_back(joined(folder, entry.name));
        }
    }

    void add_file(File file, const std::string& folder, const FolderEntry& entry, std::vector<File>& list) {
        const std::string path = joined(root_, joined(folder, entry.name));
        const std::optional<EntryType> type = entry.type == EntryType::link ? tree_.follow(path) : entry.type;
        if (!type) return;
        if (type != EntryType::file) return tree_.refuse(path, "this is not a plain file");
        file.label = tree_.label(path);
        if (tree_.locate(path, file)) list.push_back(std::move(file));
    }

    /// Notes and artists' working files are welcome, but what was surely meant to be read gets a word.
    static std::string advice_on(std::string_view folder, const FolderEntry& entry) {
        const std::string lower = lowercase(entry.name);
        if (entry.type == EntryType::folder) {
            if (!folder.empty()) return fmt::format("put its files directly in {}/", folder);
            for (const std::string& known : folder_names()) {
                if (known == lower + 's' || known + 's' == lower) return fmt::format("name it \"{}\"", known);
            }
            return {};
        }
        if (lower.ends_with(".toml.txt") || lower.ends_with(".xml.txt")) return "take \".txt\" off its name";
        if (lower == manifest_name) return folder.empty() ? "" : "move it to the top of the mod";
        if (has_extension_of(Kind::pattern, lower))
            return "move it to the folder for its kind, such as stages/, monsters/ or patterns/";
        if (!folder.empty() && has_extension_of(Kind::sprite, lower))
            return "images belong in sprites/, or in stages/ if they are walls";
        return {};
    }

    ModTree& tree_;
    std::string root_;
    std::optional<std::size_t> room_ = limits::folder_entries;  ///< There is none once the limit is passed.
    Layer layer_;
};

}  // namespace

std::string joined(std::string_view folder, std::string_view name) {
    std::string path;
    path.reserve(folder.size() + name.size() + 1);
    path += folder;
    if (!folder.empty() && !name.empty()) path += '/';
    return path += name;
}

bool is_ignored(std::string_view name) {
    return name.starts_with('.') || name.starts_with('#') || name.starts_with('~') || name == "__MACOSX";
}

std::optional<std::string> find_mod_root(const ModTree& tree) {
    // Something as large as a home folder is no wrapping of a mod, and is not searched through.
    constexpr std::size_t most_searched = 200;
    std::vector<std::string> pending{""};
    std::vector<std::string> found;
    for (std::size_t i = 0; i < pending.size(); ++i) {
        if (i == most_searched) return "";
        const std::string folder = pending[i];
        std::error_code unreadable;
        const std::vector<FolderEntry> entries = tree.entries(folder, limits::folder_entries, unreadable);
        if (std::ranges::any_of(entries, marks_a_mod)) {
            found.push_back(folder);
            continue;
        }
        for (const FolderEntry& entry : entries) {
            if (entry.type == EntryType::folder && !is_ignored(entry.name))
                pending.push_back(joined(folder, entry.name));
        }
    }
    if (found.size() <= 1) return found.empty() ? "" : found.front();
    std::ranges::sort(found);
    tree.refuse("", fmt::format("this holds several mods; take out the folder that you want, and use that as "
                                "the mod: {}",
                                fmt::join(found, ", ")));
    return std::nullopt;
}

Layer list_tree(ModTree& tree, const std::string& root) {
    return TreeListing{tree, root}.list();
}

}  // namespace starwake::load
