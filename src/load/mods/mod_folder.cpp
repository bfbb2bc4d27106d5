#include "mod_folder.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "file_kinds.hpp"
#include "limits.hpp"

namespace starwake::load {
namespace {

namespace fs = std::filesystem;

/// Returns true for hidden files, and for editors' locks and autosaves. Their backups have extensions that
/// mean nothing here.
bool is_ignored(std::string_view name) {
    return name.starts_with('.') || name.starts_with('#') || name.starts_with('~') || name == "__MACOSX";
}

bool lies_within(const fs::path& path, const fs::path& folder) {
    return !folder.empty() && std::ranges::mismatch(folder, path).in1 == folder.end();
}

class FolderListing {
public:
    /// With no `bounds`, links are followed anywhere.
    FolderListing(std::vector<fs::path> bounds, Diagnostics& diagnostics)
        : bounds_{std::move(bounds)}, diagnostics_{diagnostics} {}

    std::vector<File> list(const fs::path& root) && {
        for (const fs::directory_entry& entry : entries_of(root)) {
            const std::string name = to_utf8(entry.path().filename());
            if (std::ranges::count(folder_names(), lowercase(name)) == 0) {
                add(entry, "");
            } else if (may_follow(entry)) {
                for (const fs::directory_entry& inner : entries_of(entry.path())) add(inner, name);
            }
        }
        return std::move(files_);
    }

private:
    void refuse(const fs::path& path, std::string_view cause) { diagnostics_.error(to_utf8(path), 1, cause); }

    std::vector<fs::directory_entry> entries_of(const fs::path& folder) {
        std::vector<fs::directory_entry> entries;
        std::error_code error;
        std::size_t seen = 0;
        for (fs::directory_iterator at{folder, error}; !error && at != fs::directory_iterator{};
             at.increment(error)) {
            if (++seen > limits::folder_entries) {
                refuse(folder,
                       fmt::format("the folder is over the limit of {} files", limits::folder_entries));
                return {};
            }
            if (!is_ignored(to_utf8(at->path().filename()))) entries.push_back(*at);
        }
        if (error) refuse(folder, "cannot be read as a folder: " + error.message());
        return entries;
    }

    bool may_follow(const fs::directory_entry& entry) {
        std::error_code error;
        if (bounds_.empty() || !entry.is_symlink(error)) return true;
        const fs::path target = fs::canonical(entry.path(), error);
        if (error) {
            refuse(entry.path(), "this link cannot be followed: " + error.message());
            return false;
        }
        if (std::ranges::any_of(bounds_, [&](const fs::path& bound) { return lies_within(target, bound); })) {
            return true;
        }
        refuse(entry.path(), "this link leads out of the mod's folder; put a copy here instead");
        return false;
    }

    void add(const fs::directory_entry& entry, std::string_view folder) {
        const std::string name = to_utf8(entry.path().filename());
        std::optional<File> file = identify(folder, name);
        if (!file) return warn_if_misplaced(entry, folder, name);
        if (!may_follow(entry)) return;
        std::error_code error;
        if (!entry.is_regular_file(error)) return refuse(entry.path(), "this is not a plain file");
        file->version.size = entry.file_size(error);
        if (!error) file->version.modified = entry.last_write_time(error);
        if (error) return refuse(entry.path(), "cannot be read: " + error.message());
        file->version.path = entry.path();
        file->label = to_utf8(entry.path());
        file->from_mod = !bounds_.empty();
        files_.push_back(std::move(*file));
    }

    /// Notes and artists' working files are welcome, but what was surely meant to be read gets a word.
    void warn_if_misplaced(const fs::directory_entry& entry, std::string_view folder,
                           const std::string& name) {
        const auto warn = [&](std::string_view advice) {
            diagnostics_.warning(to_utf8(entry.path()), 1, fmt::format("this is not read; {}", advice));
        };
        const std::string lower = lowercase(name);
        std::error_code error;
        if (entry.is_directory(error)) {
            if (!folder.empty()) return warn(fmt::format("put its files directly in {}/", folder));
            for (const std::string& known : folder_names()) {
                if (known == lower + 's' || known + 's' == lower) warn(fmt::format("name it \"{}\"", known));
            }
        } else if (lower.ends_with(".toml.txt") || lower.ends_with(".xml.txt")) {
            warn("take \".txt\" off its name");
        } else if (has_extension_of(Kind::pattern, name)) {
            warn("move it to the folder for its kind, such as stages/, monsters/ or patterns/");
        } else if (!folder.empty() && has_extension_of(Kind::sprite, name)) {
            warn("images belong in sprites/, or in stages/ if they are walls");
        } else if (lower.ends_with(".gif") || lower.ends_with(".webp")) {
            if (!folder.empty()) warn("save it as PNG");
        }
    }

    std::vector<fs::path> bounds_;
    Diagnostics& diagnostics_;
    std::vector<File> files_;
};

}  // namespace

bool is_read_from_mod(std::string_view folder, std::string_view file_name) {
    return !is_ignored(file_name) && identify(folder, file_name);
}

std::vector<File> list_game_folder(const fs::path& game, Diagnostics& diagnostics) {
    return FolderListing{{}, diagnostics}.list(game);
}

std::vector<File> list_mod_folder(const fs::path& mod, const fs::path& game, Diagnostics& diagnostics) {
    std::error_code unreadable;  // gives an empty path, which holds nothing; the listing reports it
    const std::size_t errors = diagnostics.error_count();
    std::vector<File> files =
        FolderListing{{fs::canonical(mod, unreadable), fs::canonical(game, unreadable)}, diagnostics}.list(
            mod);
    if (files.empty() && diagnostics.error_count() == errors) {
        diagnostics.warning(
            to_utf8(mod), 1,
            "nothing here changes the game; a mod keeps its files in folders such as stages/");
    }
    return files;
}

}  // namespace starwake::load
