#include "mod_folder.hpp"

#include <algorithm>

#include <starwake/base/read_file.hpp>

#include "file_kinds.hpp"

namespace starwake::load {
namespace {

namespace fs = std::filesystem;

bool lies_within(const fs::path& path, const fs::path& folder) {
    return !folder.empty() && std::ranges::mismatch(folder, path).in1 == folder.end();
}

class FolderTree final : public ModTree {
public:
    /// With no `bounds`, links are followed anywhere.
    FolderTree(const fs::path& top, std::vector<fs::path> bounds, Diagnostics& diagnostics)
        : ModTree{diagnostics}, top_{to_utf8(top)}, prefix_{to_utf8(top / "")}, bounds_{std::move(bounds)} {}

    std::string label(std::string_view path) const override {
        if (path.empty()) return top_;
        std::string text;
        text.reserve(prefix_.size() + path.size());
        text += prefix_;
        for (const char c : path) text += c == '/' ? static_cast<char>(fs::path::preferred_separator) : c;
        return text;
    }

    std::vector<FolderEntry> entries(const std::string& folder, std::size_t most,
                                     std::error_code& error) const override {
        return list_folder(path_from_utf8(label(folder)), most, error);
    }

    std::optional<EntryType> follow(const std::string& link) const override {
        const fs::path path = path_from_utf8(label(link));
        std::error_code error;
        const fs::path target = real_path(path, error);
        const auto holds_target = [&](const fs::path& bound) { return lies_within(target, bound); };
        if (error) {
            refuse(link, "this link cannot be followed: " + error.message());
        } else if (!bounds_.empty() && std::ranges::none_of(bounds_, holds_target)) {
            refuse(link, "this link leads out of the mod's folder; put a copy here instead");
        } else {
            return status_of(path, error).type;
        }
        return std::nullopt;
    }

    bool locate(const std::string& path, File& file) override {
        file.version.path = path_from_utf8(file.label);
        std::error_code error;
        const FileStatus status = status_of(file.version.path, error);
        if (error) refuse(path, "cannot be read: " + error.message());
        file.version.size = status.size;
        file.version.modified = status.modified;
        file.from_mod = !bounds_.empty();
        return !error;
    }

    std::string read(const File& file) const override {
        return read_file_prefix(file.version.path, file.version.size);
    }

private:
    std::string top_, prefix_;
    std::vector<fs::path> bounds_;
};

}  // namespace

bool is_read_from_mod(std::string_view folder, std::string_view file_name) {
    return !is_ignored(file_name) && (identify(folder, file_name) || is_sheet_data(folder, file_name));
}

fs::path root_of_mod(const fs::path& mod) {
    Diagnostics ignored;
    const FolderTree tree{mod, {}, ignored};
    return path_from_utf8(tree.label(find_mod_root(tree).value_or("")));
}

void visit_folder(const fs::path& mod, Diagnostics& diagnostics, const TreeVisitor& visit) {
    std::error_code unreadable;
    FolderTree tree{mod, {real_path(mod, unreadable)}, diagnostics};
    if (const std::optional<std::string> root = find_mod_root(tree)) visit(tree, *root);
}

Layer list_game_folder(const fs::path& game, Diagnostics& diagnostics) {
    FolderTree tree{game, {}, diagnostics};
    return list_tree(tree, "");
}

Layer list_mod_folder(const fs::path& mod, const fs::path& game, Diagnostics& diagnostics) {
    std::error_code unreadable;  // gives an empty path, which holds nothing; the listing reports it
    FolderTree tree{mod, {real_path(mod, unreadable), real_path(game, unreadable)}, diagnostics};
    if (status_of(mod, unreadable).type == EntryType::file) {
        tree.refuse("", "a mod is a folder or a .zip; if this is another kind of archive, unpack it first");
        return {};
    }
    const std::optional<std::string> root = find_mod_root(tree);
    return root ? list_tree(tree, *root) : Layer{};
}

}  // namespace starwake::load
