#include "file_kinds.hpp"

#include <algorithm>
#include <array>

#include "limits.hpp"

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
}};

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
    const std::size_t dot = file_name.rfind('.');
    if (dot == std::string_view::npos) return false;
    const std::string extension = lowercase(file_name.substr(dot + 1));
    return extension.find(' ') == std::string::npos &&
           facts_of(kind).extensions.find(' ' + extension + ' ') != std::string_view::npos;
}

std::optional<File> identify(std::string_view folder, std::string_view file_name) {
    const std::string home = lowercase(folder);
    for (const Kind kind : all_kinds) {
        if (facts_of(kind).folder != home || !has_extension_of(kind, file_name)) continue;
        File file{.kind = kind, .id = lowercase(file_name.substr(0, file_name.rfind('.')))};
        if (file.id.empty()) return std::nullopt;
        if (kind == Kind::settings && file.id != "rules" && file.id != "campaign") return std::nullopt;
        file.name = home.empty() ? std::string{file_name} : home + '/' + std::string{file_name};
        return file;
    }
    return std::nullopt;
}

}  // namespace starwake::load
