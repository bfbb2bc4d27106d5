#include <starwake/load/manifest.hpp>

#include <fmt/format.h>

#include <algorithm>

#include "definitions/readers.hpp"
#include "mod_reader.hpp"
#include "mods/file_kinds.hpp"

namespace starwake::load {
namespace {

enum class Lines : bool { one, many };

/// The limit is in characters, so that every script has the same room.
Codec<std::string> short_text(std::ptrdiff_t most, Lines lines = Lines::one) {
    return {{.base = ValueType::Base::text},
            [most, lines](const TomlValue& value, std::string& target, LoadContext&) {
                std::optional<std::string> text = value.text();
                if (!text) return false;
                const auto starts_character = [](unsigned char c) { return (c & 0xC0U) != 0x80U; };
                if (std::ranges::count_if(*text, starts_character) > most) {
                    value.error(fmt::format("\"{}\" is over the limit of {} characters", value.key(), most));
                    return false;
                }
                const auto is_control = [lines](unsigned char c) {
                    return (c < ' ' || c == 0x7F) && (c != '\n' || lines == Lines::one);
                };
                std::ranges::replace_if(*text, is_control, ' ');
                text->erase(text->find_last_not_of(" \n") + 1);
                target = std::move(*text);
                return true;
            }};
}

std::optional<File> named_picture(const ModReader& mod, const TomlTable& table, std::string_view key,
                                  std::string& path) {
    if (path.empty()) return std::nullopt;
    std::optional<File> file = mod.find(path);
    if (!file) {
        table.error(key, fmt::format("the mod has no file \"{}\"; give its path from the mod's top, such as "
                                     "\"{}.png\"",
                                     path, key));
    } else if (!has_extension_of(Kind::sprite, path)) {
        table.error(key, fmt::format("\"{}\" is no picture that the game reads; save it as a PNG", path));
    } else if (mod.fetch(*file, limits::cover_picture_bytes)) {
        file->kind = Kind::sprite;
        return file;
    }
    path.clear();
    return std::nullopt;
}

/// Returns false if the file may be something other than a manifest.
bool read_manifest(const ModReader& mod, Cover& cover, Diagnostics& diagnostics) {
    std::optional<File> file = mod.find(manifest_name);
    if (!file || !mod.fetch(*file, limits::definition_bytes)) return true;
    TomlFile toml{*file->bytes, file->label, diagnostics};
    if (!toml.parsed()) return true;

    // A manifest names no definition, so it is read as if there were none.
    const Files files;
    Content content;
    Sources sources;
    const OnProgress on_progress = ignore_progress;
    LoadContext context{files, content, sources, diagnostics, on_progress};
    const TomlTable table = toml.root();
    manifest_fields().read(table, cover.manifest, context);
    cover.picture = named_picture(mod, table, "picture", cover.manifest.picture);
    cover.logo = named_picture(mod, table, "logo", cover.manifest.logo);
    toml.report_unknown_keys();
    return table.has("title");
}

}  // namespace

const Fields<Manifest>& manifest_fields() {
    static const Fields<Manifest> fields{
        "mod",
        {
            {"title", &Manifest::title, as::words(short_text(60)),
             "The mod's name in the Mods menu. Up to 60 characters.",
             by_default("the folder's or zip's name")},
            {"author", &Manifest::author, short_text(60), "Who made it. Up to 60 characters."},
            {"version", &Manifest::version, short_text(20), "Such as `\"1.2\"`. Up to 20 characters."},
            {"description", &Manifest::description, as::words(short_text(240, Lines::many)),
             "What it is. Up to 240 characters, in about four lines."},
            {"picture", &Manifest::picture, short_text(200),
             "A picture's file, such as `\"picture.png\"`. It is shown whole, and 16:9 fits best."},
            {"logo", &Manifest::logo, short_text(200),
             "A picture's file, of any shape. It makes the mod a game of its own: the title screen has this "
             "logo, "
             "the `tagline` and the `picture`, and the window has the `title`."},
            {"tagline", &Manifest::tagline, as::words(short_text(48)),
             "The line under the `logo`. Up to 48 characters."},
        }};
    return fields;
}

Cover read_cover(const std::filesystem::path& mod, Diagnostics& diagnostics) {
    Cover cover;
    Diagnostics found;
    bool is_manifest = true;
    ModReader::open(mod, found,
                    [&](const ModReader& reader) { is_manifest = read_manifest(reader, cover, found); });
    for (const Diagnostic& each : found.all()) {
        is_manifest&& each.severity == Severity::error
            ? diagnostics.error(each.path, each.line, each.message)
            : diagnostics.warning(each.path, each.line, each.message);
    }
    return cover;
}

std::vector<File> read_clears(const std::filesystem::path& mod, Diagnostics& diagnostics) {
    std::vector<File> clears;
    ModReader::open(mod, diagnostics, [&](const ModReader& reader) {
        std::uintmax_t bytes = 0;
        std::size_t count = 0;
        for (const std::string& path : reader.files_in(clears_folder)) {
            if (!lowercase(path).ends_with(clear_extension)) continue;
            std::optional<File> file = reader.find(path);
            if (file) bytes += std::min(file->version.size, limits::all_clear_bytes + 1);
            if (++count > limits::clears || bytes > limits::all_clear_bytes) {
                return diagnostics.error(
                    to_utf8(mod), 1,
                    fmt::format("the clears are over the limit of {} files and {} MiB", limits::clears,
                                limits::all_clear_bytes / limits::mebibyte));
            }
            if (file && reader.fetch(*file, limits::all_clear_bytes)) clears.push_back(std::move(*file));
        }
    });
    return clears;
}

}  // namespace starwake::load
