#include "output_guard.hpp"

#include <fmt/format.h>

#include <map>

#include <starwake/app/game_data.hpp>
#include <starwake/load/suggest.hpp>
#include <starwake/platform/storage.hpp>

namespace starwake::app {
namespace {

namespace fs = std::filesystem;

/// Unlike weakly_canonical, this follows a link to a file that is yet to be made, and a link after `new/..`.
fs::path follow_links(fs::path resolved, const fs::path& path, int& links_left) {
    for (const fs::path& part : path) {
        if (part.empty() || part == ".") continue;
        resolved = part == ".." ? resolved.parent_path() : resolved / part;
        std::error_code no_link;
        const fs::path target = fs::read_symlink(resolved, no_link);
        if (!no_link && links_left-- > 0) resolved = follow_links(resolved.parent_path(), target, links_left);
    }
    return resolved;
}

bool is_same_file(const fs::path& one, const fs::path& other) {
    std::error_code missing;
    return fs::equivalent(one, other, missing);
}

/// Finds a file by any of its names. There may be thousands, so only those of one size and date are compared.
class FileSet {
public:
    void add(const fs::path& file) {
        if (const std::optional<SizeAndTime> key = size_and_time_of(file)) files_.emplace(*key, file);
    }

    /// Returns the name under which the file was added, or null.
    const fs::path* find(const fs::path& file) const {
        const std::optional<SizeAndTime> key = size_and_time_of(file);
        if (!key) return nullptr;
        for (auto [at, end] = files_.equal_range(*key); at != end; ++at) {
            if (is_same_file(at->second, file)) return &at->second;
        }
        return nullptr;
    }

private:
    using SizeAndTime = std::pair<std::uintmax_t, fs::file_time_type>;

    static std::optional<SizeAndTime> size_and_time_of(const fs::path& file) {
        std::error_code missing;
        const SizeAndTime key{fs::file_size(file, missing), fs::last_write_time(file, missing)};
        return missing ? std::nullopt : std::optional{key};
    }

    std::multimap<SizeAndTime, fs::path> files_;
};

std::string forward_slashes(const fs::path& path) {
    const std::u8string text = path.generic_u8string();
    return {text.begin(), text.end()};
}

bool would_join(const fs::path& mod, const fs::path& destination) {
    const fs::path folder = destination.parent_path();
    const auto is_read_in = [name = to_utf8(destination.filename())](const fs::path& folder_name) {
        return load::is_read_from_mod(forward_slashes(folder_name), name);
    };
    if (is_read_in("") && is_same_file(folder, mod)) return true;
    fs::path inner = folder.filename();
    for (fs::path above = folder.parent_path(); above.has_relative_path(); above = above.parent_path()) {
        if (is_read_in(inner) && is_same_file(above, mod)) return true;
        inner = above.filename() / inner;
    }
    // One of the mod's folders may be a link to a folder of another name.
    std::error_code unreadable;
    return std::ranges::any_of(fs::directory_iterator{mod, unreadable}, [&](const fs::path& entry) {
        return is_read_in(entry.filename()) && is_same_file(entry, folder);
    });
}

class OutputGuard {
public:
    explicit OutputGuard(CommandInputs inputs) : folders_{inputs.mods} {
        folders_.insert(folders_.end(), {game_assets(), game_assets() / "new-mod"});
        // The mods are listed one at a time, so that a file counts even if a later mod lies over it.
        for (fs::path& folder : folders_) {
            if (load::is_zip(folder)) {
                read_.add(folder);
                continue;
            }
            folder = load::root_of_mod(folder);
            load::Diagnostics ignored;
            inputs.add(load::Files::from_folders(folder, {}, ignored));
        }
        read_.add(font_of({}));
        for (const fs::path& file : inputs.files) read_.add(file);
    }

    void admit(const fs::path& output) {
        if (platform::is_device(output)) return;
        const fs::path destination = destination_of(output);
        const auto refuse = [&](const std::string& cause) {
            throw BadInput{output, cause + ", so nothing was written; choose another name"};
        };
        if (std::error_code missing; fs::is_directory(destination, missing)) refuse("this is a folder");
        if (const fs::path* input = read_.find(destination))
            refuse(fmt::format("this would replace the input {}", to_utf8(*input)));
        for (const fs::path& folder : folders_) {
            if (would_join(folder, destination))
                refuse(fmt::format("a file here would be read as part of {}", to_utf8(folder)));
        }
        // Of two files that are yet to be made, nothing tells whether their folder heeds letter case.
        if (!destinations_.insert(load::lowercase(to_utf8(destination))).second || written_.find(destination))
            refuse("two outputs would be this one file");
        written_.add(destination);
    }

private:
    Mods folders_;
    FileSet read_, written_;
    std::set<std::string> destinations_;
};

}  // namespace

void CommandInputs::add(const load::Files& listed) {
    for (const load::Kind kind : load::all_kinds) {
        for (const auto& [id, file] : listed.all(kind)) files.push_back(file.version.path);
    }
}

void refuse_harmful_outputs(const Paths& outputs, CommandInputs inputs) {
    if (outputs.empty()) return;
    OutputGuard guard{std::move(inputs)};
    for (const fs::path& output : outputs) guard.admit(output);
}

fs::path destination_of(const fs::path& path) {
    if (path.empty()) return fs::current_path();
    if constexpr (fs::path::preferred_separator == '\\') {
        // Windows takes `..` by its letters, as absolute() does; but MinGW's would spoil \\server\share.
        return to_utf8(path).find_first_not_of("\\/") == 2 ? path : fs::absolute(path);
    }
    int links_left = 40;
    return follow_links({}, fs::absolute(path), links_left);
}

}  // namespace starwake::app
