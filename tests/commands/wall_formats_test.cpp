#include <png.h>

#include <array>

#include "program.hpp"

using namespace starwake::test;

namespace {

struct Format {
    int colour_type, depth, interlace;
    bool with_profile;
};

/// White ground, a paint program's red down the left, and its blue across the middle.
std::string painted_walls(Format format) {
    constexpr int width = 600, height = 700;
    const std::array<png_color, 3> palette{{{255, 255, 255}, {237, 28, 36}, {63, 72, 204}}};
    std::vector<std::vector<png_byte>> rows(height);
    std::vector<png_bytep> pointers;
    pointers.reserve(height);
    for (int y = 0; y < height; ++y) {
        for (int x = 0; x < width; ++x) {
            const png_byte paint = x < 101 + y % 7 ? 1 : (y == 333 ? 2 : 0);
            const png_color colour = palette[paint];
            std::vector<png_byte> samples{colour.red, colour.green, colour.blue};
            if (format.colour_type == PNG_COLOR_TYPE_PALETTE) samples = {paint};
            if (format.colour_type == PNG_COLOR_TYPE_RGBA) samples.push_back(paint == 0 ? 0 : 255);
            for (const png_byte sample : samples) rows[y].insert(rows[y].end(), format.depth / 8, sample);
        }
        pointers.push_back(rows[y].data());
    }

    std::string bytes;
    png_structp png = png_create_write_struct(PNG_LIBPNG_VER_STRING, nullptr, nullptr, nullptr);
    png_infop info = png_create_info_struct(png);
    const auto append = [](png_structp writer, png_bytep data, std::size_t size) {
        static_cast<std::string*>(png_get_io_ptr(writer))->append(data, data + size);
    };
    png_set_write_fn(png, &bytes, append, [](png_structp /*writer*/) {});
    png_set_IHDR(png, info, width, height, format.depth, format.colour_type, format.interlace, 0, 0);
    if (format.colour_type == PNG_COLOR_TYPE_PALETTE) png_set_PLTE(png, info, palette.data(), palette.size());
    if (format.with_profile) {
        // Applying this gamma would lift the blue's green past a half, and the fence would be gone.
        png_set_gAMA(png, info, 1.0);
        png_set_cHRM(png, info, 0.3127, 0.329, 0.64, 0.33, 0.21, 0.71, 0.15, 0.06);
    }
    png_set_rows(png, info, pointers.data());
    png_write_png(png, info, PNG_TRANSFORM_IDENTITY, nullptr);
    png_destroy_write_struct(&png, &info);
    return bytes;
}

}  // namespace

TEST_CASE("one wall image collides the same in every form of PNG") {
    const Format format = GENERATE(Format{PNG_COLOR_TYPE_RGB, 8, PNG_INTERLACE_NONE, false},
                                   Format{PNG_COLOR_TYPE_PALETTE, 8, PNG_INTERLACE_NONE, false},
                                   Format{PNG_COLOR_TYPE_RGB, 16, PNG_INTERLACE_NONE, false},
                                   Format{PNG_COLOR_TYPE_RGB, 8, PNG_INTERLACE_ADAM7, false},
                                   Format{PNG_COLOR_TYPE_RGBA, 16, PNG_INTERLACE_ADAM7, false},
                                   Format{PNG_COLOR_TYPE_RGB, 8, PNG_INTERLACE_NONE, true});
    const Terminal terminal;
    terminal.write("mod/stages/cave.toml", "ship = 'classic'");
    terminal.write("mod/stages/cave.png", painted_walls(format));
    terminal.write("keys.txt", "100 up\n100 left");
    const auto ship = terminal.starwake("sim --mod mod --stage cave --input keys.txt --ticks 200 --trace")
                          .lines()
                          .at(199)["ships"][0];
    CHECK(ship["x"] == 107 + 25);
    CHECK(ship["y"] == 334 + 25);
}
