#pragma once

#include <starwake/platform/images.hpp>
#include <starwake/platform/validate_assets.hpp>

#include "platform/fixtures.hpp"

namespace starwake::test {

inline constexpr gfx::Colour red = gfx::rgb(0xFF0000), green = gfx::rgb(0x00FF00), blue = gfx::rgb(0x0000FF);

inline std::string picture_file(const std::string& name) {
    return read_file(source_folder() / "tests/platform/pictures/files" / name);
}

/// Compares colours as a JPEG keeps them.
inline bool is_near(gfx::Colour a, gfx::Colour b) {
    return difference({1, 1, a}, {1, 1, b}).largest <= 12;
}

/// A Gallery is a Studio with one sprite that a test supplies.
struct Gallery : Studio {
    void hang(const std::string& bytes) {
        files["it"] = folder.write("it.png", bytes);
        art.set_sprites(files);
    }

    /// Returns the sprite as it is drawn on black.
    gfx::Bitmap shown(gfx::PixelSize size, gfx::Playhead playhead = {});

    std::string fault() { return platform::sprite_fault(files["it"]).value_or(""); }
};

}  // namespace starwake::test
