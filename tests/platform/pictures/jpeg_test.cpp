#include "pictures.hpp"

#include <cstdio>

#include <jpeglib.h>

namespace starwake::test {
namespace {

/// Saves the four bytes of each pixel as RGBA, or as inks if `stored` has them.
std::string jpeg_of(gfx::Bitmap bitmap, J_COLOR_SPACE stored, bool adobe = true) {
    jpeg_compress_struct jpeg{};
    jpeg_error_mgr errors{};
    jpeg.err = jpeg_std_error(&errors);
    jpeg_create_compress(&jpeg);
    std::string bytes(1 << 16, '\0');
    auto* out = reinterpret_cast<unsigned char*>(bytes.data());
    unsigned long size = bytes.size();
    jpeg_mem_dest(&jpeg, &out, &size);
    jpeg.image_width = bitmap.width;
    jpeg.image_height = bitmap.height;
    jpeg.input_components = 4;
    jpeg.in_color_space = stored == JCS_CMYK || stored == JCS_YCCK ? JCS_CMYK : JCS_EXT_RGBA;
    jpeg_set_defaults(&jpeg);
    jpeg_set_colorspace(&jpeg, stored);
    if (!adobe) jpeg.write_Adobe_marker = FALSE;
    jpeg_start_compress(&jpeg, TRUE);
    for (int y = 0; y < bitmap.height; ++y) {
        auto* row = reinterpret_cast<JSAMPLE*>(&bitmap.at(0, y));
        jpeg_write_scanlines(&jpeg, &row, 1);
    }
    jpeg_finish_compress(&jpeg);
    jpeg_destroy_compress(&jpeg);
    return bytes.substr(0, size);
}

std::string with_orientation(std::string jpeg, int orientation) {
    using namespace std::string_literals;
    return jpeg.insert(2,
                       "\xFF\xE1\0\x22"
                       "Exif\0\0II*\0\x08\0\0\0\x01\0\x12\x01\x03\0\x01\0\0\0"s +
                           static_cast<char>(orientation) + std::string(7, '\0'));
}

gfx::Bitmap as_version_1(std::string_view bytes) {
    gfx::Bitmap image;
    platform::decode_version_1_rows(bytes, [&](int height, int y, std::span<const gfx::Colour> row) {
        if (y == 0) image = {static_cast<int>(row.size()), height};
        std::ranges::copy(row, &image.at(0, y));
    });
    return image;
}

}  // namespace

TEST_CASE("a JPEG is turned upright by each of EXIF's orientations", "[pictures]") {
    gfx::Bitmap stored{48, 32, gfx::black};
    for (int y = 0; y < 16; ++y) std::fill_n(&stored.at(0, y), 16, gfx::white);
    // EXIF says on which sides the stored top row and left column belong.
    const auto [orientation, right, bottom] = GENERATE(table<int, bool, bool>({{1, false, false},
                                                                               {2, true, false},
                                                                               {3, true, true},
                                                                               {4, false, true},
                                                                               {5, false, false},
                                                                               {6, true, false},
                                                                               {7, true, true},
                                                                               {8, false, true}}));
    INFO(orientation);
    const gfx::Bitmap image =
        platform::decode_image(with_orientation(jpeg_of(stored, JCS_GRAYSCALE), orientation));
    REQUIRE(image.width == (orientation < 5 ? 48 : 32));
    CHECK(is_near(image.at(right ? image.width - 4 : 4, bottom ? image.height - 4 : 4), gfx::white));
}

TEST_CASE("CMYK and YCCK keep their colours", "[pictures]") {
    const gfx::Bitmap light{8, 8, {255, 128, 0, 128}}, inks{8, 8, {0, 127, 255, 127}};
    for (const std::string& jpeg :
         {jpeg_of(light, JCS_CMYK), jpeg_of(light, JCS_YCCK), jpeg_of(inks, JCS_CMYK, false)})
        CHECK(is_near(platform::decode_image(jpeg).at(4, 4), {128, 64, 0, 255}));
}

TEST_CASE("JPEGs that release 1 misread are read rightly, except for its replays", "[pictures]") {
    const std::string bar = picture_file("cmyk.jpg");
    CHECK(std::ranges::count(platform::decode_image(bar).pixels, red) == 6400);
    CHECK(std::ranges::count(as_version_1(bar).pixels, red) == 0);

    const std::string triangle = picture_file("turned.jpg");
    const auto points_down = [](const gfx::Bitmap& image) {
        return image.at(12, 10).r > 200 && image.at(12, 53).r < 100;
    };
    CHECK(points_down(platform::decode_image(triangle)));
    CHECK_FALSE(points_down(as_version_1(triangle)));
}

}  // namespace starwake::test
