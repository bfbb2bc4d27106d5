#include "file_kinds.hpp"

#include <algorithm>
#include <array>

#include "limits.hpp"

#include <starwake/language/po_file.hpp>

namespace starwake::load {
namespace {

constexpr std::string_view image_extensions = " png svg bmp jpg jpeg gif webp apng ";
constexpr std::string_view audio_extensions =
    " ogg wav flac mp3 opus oga aif aiff voc mod xm s3m it mid midi ";

constexpr std::array<KindFacts, kind_count> kind_facts{{
    {"settings file", "", " toml ", limits::definition_bytes},
    {"bullet", "bullets", " toml ", limits::definition_bytes},
    {"monster", "monsters", " toml ", limits::definition_bytes},
    {"path", "paths", " toml ", limits::definition_bytes},
    {"pattern", "patterns", " toml xml ", limits::definition_bytes},
    {"pickup", "pickups", " toml ", limits::definition_bytes},
    {"ship", "ships", " toml ", limits::definition_bytes},
    {"stage", "stages", " toml ", limits::definition_bytes},
    {"wall image", "stages", image_extensions, limits::image_bytes},
    {"sprite", "sprites", image_extensions, limits::image_bytes},
    {"sound", "sounds", audio_extensions, limits::image_bytes},
    {"music", "music", audio_extensions, limits::music_bytes},
    {"font", "fonts", " ttf otf ttc ", limits::image_bytes},
    {"language", "languages", " po ", language::largest_po_file},
}};

bool has_extension_in(std::string_view extensions, std::string_view file_name) {
    const std::size_t dot = file_name.rfind('.');
    if (dot == std::string_view::npos) return false;
    const std::string extension = lowercase(file_name.substr(dot + 1));
    return extension.find(' ') == std::string::npos &&
           extensions.find(' ' + extension + ' ') != std::string_view::npos;
}

/// Returns the top folder of a path, in lower case.
std::string home_of(std::string_view folder) {
    return lowercase(folder.substr(0, folder.find('/')));
}

}  // namespace

const KindFacts& facts_of(Kind kind) {
    return kind_facts[static_cast<std::size_t>(kind)];
}

const std::vector<std::string>& folder_names() {
    static const std::vector<std::string> names = [] {
        std::vector<std::string> found;
        for (const KindFacts& facts : kind_facts) {
            if (!facts.folder.empty() && std::ranges::count(found, facts.folder) == 0) {
                found.emplace_back(facts.folder);
            }
        }
        return found;
    }();
    return names;
}

bool has_extension_of(Kind kind, std::string_view file_name) {
    return has_extension_in(facts_of(kind).extensions, file_name);
}

std::string wall_image_id(std::string_view name) {
    if (name.starts_with("./")) name.remove_prefix(2);
    return lowercase(has_extension_of(Kind::walls, name) ? name.substr(0, name.rfind('.')) : name);
}

bool is_finished_art(std::string_view file_name) {
    return has_extension_in(" m4a aac wma mp4 webm tif tiff tga avif heic jxl ico dds ", file_name);
}

bool is_artwork(std::string_view file_name) {
    return is_finished_art(file_name) || has_extension_in(" psd xcf kra ase aseprite pdn ora ai ", file_name);
}

bool may_have_subfolders(std::string_view folder) {
    const std::string home = home_of(folder);
    return std::ranges::any_of(std::array{Kind::sprite, Kind::sound, Kind::music},
                               [&](Kind kind) { return facts_of(kind).folder == home; });
}

bool is_sheet_data(std::string_view folder, std::string_view file_name) {
    return home_of(folder) == facts_of(Kind::sprite).folder && lowercase(file_name).ends_with(".json");
}

std::optional<File> identify(std::string_view folder, std::string_view file_name) {
    const std::string home = home_of(folder);
    const std::string_view subfolder = folder.substr(home.size());
    if (!subfolder.empty() && !may_have_subfolders(home)) return std::nullopt;
    for (const Kind kind : all_kinds) {
        const bool carried = kind == Kind::walls && home == facts_of(Kind::monster).folder;
        if ((facts_of(kind).folder != home && !carried) || !has_extension_of(kind, file_name)) continue;
        File file{.kind = kind, .id = lowercase(without_extension(file_name))};
        if (file.id.empty()) return std::nullopt;
        if (kind == Kind::settings && file.id != "rules" && file.id != "campaign") return std::nullopt;
        if (carried) file.id.insert(0, carried_prefix);
        if (!subfolder.empty()) file.id = lowercase(subfolder.substr(1)) + '/' + file.id;
        file.name.reserve(folder.size() + 1 + file_name.size());
        if (!home.empty()) file.name.append(home).append(subfolder) += '/';
        file.name += file_name;
        return file;
    }
    return std::nullopt;
}

}  // namespace starwake::load
