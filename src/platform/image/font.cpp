#include "sdl.hpp"

#include <starwake/base/read_file.hpp>

#include "filters.hpp"
#include "font.hpp"
#include "formats/decoders.hpp"

namespace starwake::platform {
namespace {

constexpr std::uintmax_t largest_font_file = std::uintmax_t{64} << 20;

gfx::PixelBounds ink_bounds(const gfx::Bitmap& bitmap) {
    gfx::PixelBounds bounds{bitmap.width, bitmap.height, 0, 0};
    for (int y = 0; y < bitmap.height; ++y) {
        for (int x = 0; x < bitmap.width; ++x) {
            if (bitmap.at(x, y).a == 0) continue;
            bounds = {std::min(bounds.left, x), std::min(bounds.top, y), std::max(bounds.right, x + 1),
                      y + 1};
        }
    }
    return bounds;
}

}  // namespace

Font::Font(const std::filesystem::path& file) : bytes_(read_file(file, largest_font_file)) {
    if (TTF_Init() != 0) fail_with_sdl_error("text cannot be drawn");
    font_ = TTF_OpenFontRW(stream_of(bytes_), SDL_TRUE, em_);
    if (!font_) {
        TTF_Quit();
        throw Failure{"the font is damaged or of an unknown kind; use a TrueType or OpenType file"};
    }
    TTF_SetFontHinting(font_, TTF_HINTING_LIGHT);
}

Font::~Font() {
    TTF_CloseFont(font_);
    TTF_Quit();
}

void Font::set_size(int em) {
    if (em != em_) TTF_SetFontSize(font_, em);
    em_ = em;
}

Font::RasterisedGlyph Font::rasterise(char32_t character, int em) {
    set_size(em);
    RasterisedGlyph result;
    int left = 0;
    int above = 0;
    TTF_GlyphMetrics32(font_, character, &left, nullptr, nullptr, &above, &result.advance);
    const OwnedSurface surface{TTF_RenderGlyph32_Blended(font_, character, {255, 255, 255, 255})};
    if (!surface) return result;
    const gfx::Bitmap cell = bitmap_of(*surface);
    const gfx::PixelBounds ink = ink_bounds(cell);
    if (ink.empty()) return result;
    result.ink = cropped(cell, ink);
    // The cell starts at the pen and the ascent, unless the letter reaches beyond them.
    result.left = ink.left + std::min(0, left);
    result.top = ink.top - std::max(TTF_FontAscent(font_), above);
    return result;
}

int Font::kerning(char32_t left, char32_t right, int em) {
    set_size(em);
    return TTF_GetFontKerningSizeGlyphs32(font_, left, right);
}

}  // namespace starwake::platform
