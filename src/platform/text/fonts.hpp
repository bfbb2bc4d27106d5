#pragma once
// Fontconfig is given its fonts one by one, so that no folder is scanned and no setting of the desktop
// changes how the game looks.

#include "sdl.hpp"

#include <fontconfig/fontconfig.h>
#include <pango/pangocairo.h>

#include <filesystem>
#include <memory>

namespace starwake::platform {

template <class T>
using OwnedGObject = Owned<T, g_object_unref>;

/// A Typeface is the first face of a font file.
using Typeface = Owned<FcPattern, FcPatternDestroy>;

/// Throws Failure if the file holds no font that can be drawn.
Typeface read_typeface(const std::filesystem::path& file);

/// This says where a font map looks for the characters that its typeface lacks.
enum class Fallback : std::uint8_t {
    none,
    bundled,  ///< It looks in the fonts that come with the game.
    system,   ///< It looks in those, and then in all that are installed.
};

/// Asking a font map for these families gives its fonts in their order. Of the system's, plain ones lead.
inline constexpr const char* font_families =
    "starwake-first,starwake-second,starwake-third,DejaVu Sans,Noto Sans,Segoe UI";

OwnedGObject<PangoFontMap> make_font_map(const FcPattern& typeface, Fallback fallback);

/// Gives this thread's default font map, which librsvg uses, the fonts that come with the game and no others.
/// A picture with text is then the same on every machine. The first call reads those fonts.
void use_bundled_fonts_on_this_thread();

/// A FontFile is a path that keeps its bytes. Pango maps a font into memory and remembers it by name, so a
/// file that may be saved over, which is any but the game's own, is copied to the temporary folder.
class FontFile {
public:
    /// Throws Failure.
    explicit FontFile(const std::filesystem::path& file);
    FontFile(const FontFile&) = delete;
    FontFile& operator=(const FontFile&) = delete;
    ~FontFile();

    const std::filesystem::path& path() const { return path_; }

private:
    std::filesystem::path path_;
    bool copied_;
};

}  // namespace starwake::platform
