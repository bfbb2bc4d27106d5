#include <starwake/platform/images.hpp>

#include "fixtures.hpp"

#define SDL_MAIN_HANDLED
#include <SDL_image.h>

namespace starwake::platform {
namespace {

std::string decoding_failure(std::string_view bytes, ImageLimits limits = {}) {
    try {
        decode_image(bytes, limits);
    } catch (const Failure& failure) {
        return failure.what();
    }
    return "";
}

/// Returns a 21 x 10 file whose left third is red and the rest blue, as SDL writes it.
std::string saved_by_sdl(auto save) {
    const test::ScratchFolder folder;
    SDL_Surface* surface = SDL_CreateRGBSurfaceWithFormat(0, 21, 10, 24, SDL_PIXELFORMAT_RGB24);
    const SDL_Rect left{0, 0, 7, 10};
    SDL_FillRect(surface, nullptr, SDL_MapRGB(surface->format, 0, 0, 255));
    SDL_FillRect(surface, &left, SDL_MapRGB(surface->format, 255, 0, 0));
    save(surface, (folder.path() / "image").c_str());
    SDL_FreeSurface(surface);
    return test::read_file(folder.path() / "image");
}

std::string sample_bmp() {
    return saved_by_sdl([](SDL_Surface* surface, const char* file) { SDL_SaveBMP(surface, file); });
}

std::string sample_jpeg() {
    return saved_by_sdl([](SDL_Surface* surface, const char* file) { IMG_SaveJPG(surface, file, 100); });
}

}  // namespace

TEST_CASE("every image of PngSuite decodes to its expected pixels, whole and by rows", "[corpus]") {
    const auto folder = test::corpus("pngsuite");
    if (!folder) return;
    int files = 0;
    for (const auto& entry : std::filesystem::directory_iterator{*folder}) {
        if (entry.path().extension() != ".png") continue;
        INFO(entry.path().filename().string());
        const std::string bytes = test::read_file(entry.path());
        gfx::Bitmap image = decode_image(bytes);
        std::vector<gfx::Colour> by_rows;
        decode_image_rows(bytes,
                          [&](int, int, auto row) { by_rows.insert(by_rows.end(), row.begin(), row.end()); });
        CHECK(by_rows == image.pixels);

        const std::string raw =
            test::read_file(std::filesystem::path{entry.path()}.replace_extension("rgba"));
        REQUIRE(raw.size() == 4 * image.pixels.size());
        gfx::Bitmap expected = image;
        std::ranges::copy(raw, reinterpret_cast<char*>(expected.pixels.data()));
        for (gfx::Bitmap* bitmap : {&image, &expected}) {
            std::ranges::replace_if(
                bitmap->pixels, [](gfx::Colour c) { return c.a == 0; }, gfx::transparent);
        }
        CHECK(test::difference(image, expected).largest <= 1);
        ++files;
    }
    CHECK(files == 161);
}

TEST_CASE("a saved PNG reads back the same") {
    gfx::Bitmap bitmap{3, 2, {1, 2, 3, 4}};
    bitmap.at(2, 1) = gfx::rgb(0xFEDCBA);
    CHECK(decode_image(encode_png(bitmap)) == bitmap);
}

TEST_CASE("BMP and JPEG decode, padded rows and all") {
    const gfx::Bitmap bmp = decode_image(sample_bmp());
    CHECK(bmp.at(6, 9) == gfx::rgb(0xFF0000));
    CHECK(bmp.at(7, 9) == gfx::rgb(0x0000FF));
    const gfx::Bitmap jpeg = decode_image(sample_jpeg());
    CHECK(jpeg.width == 21);
    CHECK(jpeg.at(1, 5).r > 240);
    CHECK(jpeg.at(19, 5).b > 240);
}

TEST_CASE("an SVG has its own size, whatever its units and its byte order mark") {
    const gfx::Bitmap image = decode_image(
        "\xEF\xBB\xBF<?xml version='1.0'?>\r\n<svg width='25.4mm' height='0.5in' viewBox='5,5 2,1'>"
        "<rect x='6' y='5' width='1' height='1' fill='#00ff00'/></svg>");
    REQUIRE(image.width == 96);
    REQUIRE(image.height == 48);
    CHECK(image.at(47, 24).a == 0);
    CHECK(image.at(48, 24) == gfx::rgb(0x00FF00));
}

TEST_CASE("size limits hold from both sides, in every format") {
    const std::string bytes = GENERATE(encode_png({21, 10}), sample_bmp(), sample_jpeg(),
                                       std::string{"<svg viewBox='0 0 21 10'/>"});
    CHECK(decoding_failure(bytes, {21, 210}).empty());
    CHECK(decoding_failure(bytes, {20, 210}).starts_with("the image is 21 x 10"));
    CHECK(decoding_failure(bytes, {21, 209}).starts_with("the image is 21 x 10"));
}

TEST_CASE("a header that claims a vast image is refused before anything is allocated") {
    std::string bmp = sample_bmp();
    bmp.replace(18, 8, "\xFF\xFF\xFF\x7F\x01\x00\x00\x80", 8);
    CHECK(decoding_failure(bmp).find("limit") != std::string::npos);
    CHECK(decoding_failure("<svg width='1e30' height='1e30'/>").find("limit") != std::string::npos);
}

TEST_CASE("a file that is cut short anywhere before the end of its pixels is refused") {
    const std::string bytes = GENERATE(encode_png({21, 10, gfx::white}), sample_bmp(), sample_jpeg());
    constexpr std::size_t longest_trailer = 16;
    for (std::size_t length = 0; length + longest_trailer < bytes.size(); ++length) {
        INFO(bytes.substr(0, 2) << " cut to " << length);
        REQUIRE_FALSE(decoding_failure(bytes.substr(0, length)).empty());
    }
}

TEST_CASE("what is not an image says why") {
    CHECK(decoding_failure("8BPS").starts_with("this is not a PNG"));
    CHECK(decoding_failure("<svg>\n<g>\n</svg>").find("line 3") != std::string::npos);
    CHECK(decoding_failure("<svg/>").starts_with("the SVG has no size"));
    CHECK(decoding_failure("<html/>").starts_with("the file has no <svg>"));
}

}  // namespace starwake::platform
