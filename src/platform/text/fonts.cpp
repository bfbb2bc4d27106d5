#include "fonts.hpp"

#include <starwake/base/read_file.hpp>
#include <starwake/base/utf8.hpp>
#include <starwake/platform/storage.hpp>

#include <fontconfig/fcfreetype.h>
#include <pango/pangofc-fontmap.h>

#include <array>
#include <span>
#include <utility>

namespace starwake::platform {
namespace {

#ifdef _WIN32
/// A cairo that is linked statically sets up its locks with its first surface, and hangs if a font comes
/// before that. This runs before main(), and so before any thread can race for it.
const bool cairo_has_locks = [] {
    cairo_surface_destroy(cairo_image_surface_create(CAIRO_FORMAT_A8, 1, 1));
    return true;
}();
#endif

constexpr std::uintmax_t largest_font_file = std::uintmax_t{64} << 20;

using FontConfig = Owned<FcConfig, FcConfigDestroy>;

const FcChar8* fc_text(const char* text) {
    return reinterpret_cast<const FcChar8*>(text);
}

#ifdef _WIN32

/// FreeType opens files by their names in the system's code page.
std::string name_for_freetype(const std::filesystem::path& file) {
    const Owned<char, g_free> name{g_win32_locale_filename_from_utf8(to_utf8(file).c_str())};
    return name ? name.get() : to_utf8(file);
}

FontConfig load_system_fonts() {
    FontConfig config{FcConfigCreate()};
    FcConfigParseAndLoadFromMemory(
        config.get(),
        fc_text("<fontconfig><dir>WINDOWSFONTDIR</dir>"
                "<cachedir>LOCAL_APPDATA_FONTCONFIG_CACHE</cachedir></fontconfig>"),
        FcFalse);
    FcConfigBuildFonts(config.get());
    return config;
}

#else

std::string name_for_freetype(const std::filesystem::path& file) {
    return file.string();
}

FontConfig load_system_fonts() {
    return FontConfig{FcInitLoadConfigAndFonts()};
}

#endif

/// Returns null unless the file is of a kind that Pango draws.
Typeface query_typeface(const std::filesystem::path& file) {
    int faces = 0;
    Typeface face{FcFreeTypeQuery(fc_text(name_for_freetype(file).c_str()), 0, nullptr, &faces)};
    FcChar8* format = nullptr;
    if (!face || FcPatternGetString(face.get(), FC_FONTFORMAT, 0, &format) != FcResultMatch) return nullptr;
    const bool drawn = FcStrCmp(format, fc_text("TrueType")) == 0 || FcStrCmp(format, fc_text("CFF")) == 0;
    return drawn ? std::move(face) : nullptr;
}

std::filesystem::path game_font_file() {
    return data_folder() / "font.ttf";
}

const FcPattern* game_typeface() {
    static const Typeface face = query_typeface(game_font_file());
    return face.get();
}

const FcPattern* fallback_typeface() {
    static const Typeface face = query_typeface(data_folder() / "fallback-font.ttc");
    return face.get();
}

/// Each face answers to its place in `font_families` as well as to its own name. A null one is left out.
FontConfig config_of(const std::array<const FcPattern*, 3>& faces) {
    constexpr std::array families{"starwake-first", "starwake-second", "starwake-third"};
    FontConfig config{FcConfigCreate()};
    FcConfigBuildFonts(config.get());
    for (std::size_t place = 0; place < faces.size(); ++place) {
        if (!faces.at(place)) continue;
        FcPattern* const face = FcPatternDuplicate(faces.at(place));
        FcPatternAddString(face, FC_FAMILY, fc_text(families.at(place)));
        FcFontSetAdd(FcConfigGetFonts(config.get(), FcSetSystem), face);
    }
    return config;
}

void add_system_fonts(FcConfig& config) {
    static const FontConfig installed = load_system_fonts();
    const FcFontSet* const fonts = installed ? FcConfigGetFonts(installed.get(), FcSetSystem) : nullptr;
    if (!fonts) return;
    for (FcPattern* const face : std::span{fonts->fonts, static_cast<std::size_t>(fonts->nfont)}) {
        FcPatternReference(face);
        FcFontSetAdd(FcConfigGetFonts(&config, FcSetSystem), face);
    }
}

OwnedGObject<PangoFontMap> font_map_of(const FontConfig& config) {
    // A new font map starts Fontconfig, which scans the system's fonts unless it has a configuration already.
    [[maybe_unused]] static const FcBool started = FcConfigSetCurrent(config_of({game_typeface()}).get());
    OwnedGObject<PangoFontMap> map{pango_cairo_font_map_new_for_font_type(CAIRO_FONT_TYPE_FT)};
    pango_fc_font_map_set_config(reinterpret_cast<PangoFcFontMap*>(map.get()), config.get());
    return map;
}

std::filesystem::path temporary_copy_of(const std::filesystem::path& file) {
    const std::string bytes = read_file(file, largest_font_file);
    const Owned<char, g_free> unique{g_uuid_string_random()};
    std::filesystem::path copy =
        path_from_utf8(g_get_tmp_dir()) / (std::string{"starwake-font-"} + unique.get());
    if (!g_file_set_contents(to_utf8(copy).c_str(), bytes.data(), std::ssize(bytes), nullptr))
        throw Failure{"the font cannot be copied to " + to_utf8(copy.parent_path())};
    return copy;
}

}  // namespace

Typeface read_typeface(const std::filesystem::path& file) {
    Typeface face = query_typeface(file);
    if (face) return face;
    // A file that cannot be read at all gets the reason for that.
    read_file(file, largest_font_file);
    throw Failure{"the font is damaged or of an unknown kind; use a TrueType or OpenType file"};
}

OwnedGObject<PangoFontMap> make_font_map(const FcPattern& typeface, Fallback fallback) {
    if (fallback == Fallback::none) return font_map_of(config_of({&typeface}));
    const FontConfig config = config_of({&typeface, game_typeface(), fallback_typeface()});
    if (fallback == Fallback::system) add_system_fonts(*config);
    return font_map_of(config);
}

void use_bundled_fonts_on_this_thread() {
    thread_local bool done = false;
    if (std::exchange(done, true)) return;
    const auto map = font_map_of(config_of({game_typeface(), fallback_typeface()}));
    pango_cairo_font_map_set_default(reinterpret_cast<PangoCairoFontMap*>(map.get()));
}

FontFile::FontFile(const std::filesystem::path& file) : path_(file), copied_(file != game_font_file()) {
    if (copied_) path_ = temporary_copy_of(file);
}

FontFile::~FontFile() {
    std::error_code in_use;
    if (copied_) std::filesystem::remove(path_, in_use);
}

}  // namespace starwake::platform
