#pragma once

#include <starwake/gfx/bitmap.hpp>

#include <SDL_ttf.h>

#include <filesystem>
#include <string>

namespace starwake::platform {

/// A Font is a typeface at any size, with no cache.
class Font {
public:
    /// Throws Failure.
    explicit Font(const std::filesystem::path& file);
    Font(const Font&) = delete;
    Font& operator=(const Font&) = delete;
    ~Font();

    struct RasterisedGlyph {
        gfx::Bitmap ink;  ///< This is white, with no clear margin; empty for a space.
        int left = 0, top = 0, advance = 0;
    };

    RasterisedGlyph rasterise(char32_t character, int em);
    int kerning(char32_t left, char32_t right, int em);

private:
    void set_size(int em);

    /// The whole file is kept in memory, so that saving over it cannot pull it from under FreeType.
    std::string bytes_;
    TTF_Font* font_ = nullptr;
    int em_ = 16;
};

}  // namespace starwake::platform
