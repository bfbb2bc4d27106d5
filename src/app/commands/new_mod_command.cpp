#include <fmt/format.h>

#include <algorithm>
#include <map>

#include <starwake/app/game_data.hpp>
#include <starwake/app/schema.hpp>
#include <starwake/base/print.hpp>
#include <starwake/base/read_file.hpp>
#include <starwake/platform/storage.hpp>

#include "output_guard.hpp"

namespace starwake::app {
namespace {

namespace fs = std::filesystem;

using FilesByName = std::map<std::string, load::File>;

FilesByName files_in(const fs::path& folder) {
    load::Diagnostics diagnostics;
    const load::Files files = load::Files::from_folders(folder, {}, diagnostics);
    refuse_errors(diagnostics);
    FilesByName found;
    for (const load::Kind kind : load::all_kinds) {
        for (const auto& [id, file] : files.all(kind)) found.emplace(file.name, file);
    }
    return found;
}

/// The game's font lies beside its assets, and may be passed on only with its licence.
FilesByName game_files() {
    FilesByName files = files_in(game_assets());
    for (const char* name : {"font.ttf", "font-license.txt"}) {
        load::File file{.kind = load::Kind::font,
                        .id = "font",
                        .name = std::string{"fonts/"} + name,
                        .version = FileVersion::of(platform::data_folder() / name)};
        files.emplace(file.name, file);
    }
    return files;
}

std::string without_extension(const std::string& name) {
    return name.substr(0, name.rfind('.'));
}

/// `request` is a file's name, that without its extension, an ID, or a folder.
FilesByName assets_meant_by(const std::string& request, const FilesByName& assets) {
    std::string wanted = load::lowercase(request);
    std::ranges::replace(wanted, '\\', '/');
    if (wanted.ends_with('/')) wanted.pop_back();
    FilesByName meant;
    std::vector<std::string> known;
    for (const auto& [name, file] : assets) {
        const std::string lower = load::lowercase(name);
        const bool with_font = file.kind == load::Kind::font && without_extension(wanted) == "fonts/font";
        if (wanted == lower || wanted == without_extension(lower) || wanted == file.id ||
            lower.starts_with(wanted + '/') || with_font) {
            meant.emplace(name, file);
        }
        known.push_back(wanted.find('/') == std::string::npos ? file.id : without_extension(lower));
    }
    if (!meant.empty()) return meant;
    throw BadInput{
        fmt::format("starwake: the game has no asset \"{}\"{}", request, load::did_you_mean(wanted, known))};
}

/// Hidden files, such as a fresh repository's, do not count.
bool holds_work(const fs::path& folder) {
    if (!fs::exists(folder)) return false;
    if (!fs::is_directory(folder)) throw BadInput{folder, "this is a file; name a new folder for the mod"};
    return std::ranges::any_of(fs::directory_iterator{folder}, [](const fs::directory_entry& entry) {
        return !to_utf8(entry.path().filename()).starts_with('.');
    });
}

void refuse_to_replace(const fs::path& folder, const FilesByName& copies) {
    load::Diagnostics unrelated;
    const load::Files present = load::Files::from_folders(folder, {}, unrelated);
    for (const auto& [name, copy] : copies) {
        std::vector<fs::path> rivals{folder / path_from_utf8(name)};
        if (const load::File* same_id = present.find(copy.kind, copy.id))
            rivals.push_back(same_id->version.path);
        // A mod has one font, whatever its name.
        if (copy.kind == load::Kind::font && present.font()) rivals.push_back(*present.font());
        for (const fs::path& rival : rivals) {
            if (!fs::exists(fs::symlink_status(rival))) continue;
            throw BadInput{rival, "this is already there, so nothing was copied; move it away first"};
        }
    }
}

void copy_into(const fs::path& folder, const load::File& file) {
    const fs::path target = folder / path_from_utf8(file.name);
    try {
        // The file is written anew, so that a read-only install does not give a read-only copy.
        platform::write_atomically(target, read_file(file.version.path, file.version.size));
    } catch (const Failure& failure) {
        throw BadInput{target, failure.what()};
    }
    print_output("{}\n", to_utf8(target));
}

void write_unless_present(const fs::path& target, const std::string& text) {
    if (fs::exists(fs::symlink_status(target))) return;
    try {
        platform::write_atomically(target, text);
    } catch (const Failure& failure) {
        throw BadInput{target, failure.what()};
    }
}

}  // namespace

/// The mod gets its own schemas, since a path to the installed ones would break on another machine, and would
/// travel in the mod's replays. Taplo's settings reach the files that have no `#:schema` line: those that the
/// modder adds, and the copies, which stay byte for byte the game's.
void add_schemas(const fs::path& folder) {
    std::string settings = "# This tells Taplo, and editors that use it, which schema each file follows.\n";
    for (const load::FileFormat& format : load::file_formats()) {
        const std::string schema = fmt::format(".schemas/{}.json", format.name);
        write_unless_present(folder / schema, json_schema(format));
        settings += fmt::format("\n[[rule]]\ninclude = [\"{}\"]\nschema = {{ path = \"{}\" }}\n",
                                format.files, schema);
    }
    write_unless_present(folder / ".taplo.toml", settings);
}

int run_new_mod(const NewModOptions& options) {
    // A path such as new/../mod leads to a folder that is there only once `new` has been made.
    const fs::path destination = fs::exists(options.folder) ? options.folder : destination_of(options.folder);
    const bool adding = holds_work(destination);
    if (adding && options.copies.empty()) {
        throw BadInput{options.folder,
                       "this folder is not empty, so nothing was made; name a new one, or use "
                       "--copy to add one of the game's assets to it"};
    }
    FilesByName copies = adding ? FilesByName{} : files_in(game_assets() / "new-mod");
    const FilesByName assets = game_files();
    for (const std::string& request : options.copies) copies.merge(assets_meant_by(request, assets));

    refuse_to_replace(destination, copies);
    for (const auto& [name, file] : copies) copy_into(options.folder, file);
    add_schemas(options.folder);
    if (!adding) {
        print_message("Play it while you edit it: starwake play --mod \"{}\" --stage hello --watch\n",
                      to_utf8(options.folder));
    }
    return 0;
}

}  // namespace starwake::app
