#include "pictures.hpp"

#include <fmt/format.h>
#include <gif_lib.h>

#define SDL_MAIN_HANDLED
#include <SDL.h>

namespace starwake::test {
namespace {

/// A frame of a picture three pixels wide, in the letters of `row_of`. It lasts six ticks.
struct Stroke {
    std::string pixels;
    int left = 0;
    int disposal = 0;  ///< These are APNG's: keep, clear and restore.
    bool blends = true;
};

constexpr std::string_view letters = "rgb.";
constexpr std::array letter_colours{red, green, blue, gfx::transparent};

gfx::Bitmap row_of(std::string_view pixels, gfx::Colour clear = gfx::transparent) {
    gfx::Bitmap row{static_cast<int>(pixels.size()), 1};
    std::ranges::transform(pixels, row.pixels.begin(), [&](char letter) {
        return letter == '.' ? clear : letter_colours.at(letters.find(letter));
    });
    return row;
}

gfx::Bitmap on_black(std::string_view pixels) {
    return row_of(pixels, gfx::black);
}

std::string gif_of(const std::vector<Stroke>& strokes, int delay = 10) {
    std::string bytes;
    const auto write = [](GifFileType* gif, const GifByteType* data, int count) {
        static_cast<std::string*>(gif->UserData)->append(data, data + count);
        return count;
    };
    GifFileType* gif = EGifOpen(&bytes, write, nullptr);
    std::array<GifColorType, 4> colours{{{255, 0, 0}, {0, 255, 0}, {0, 0, 255}, {9, 9, 9}}};
    const ColorMapObject palette{4, 2, false, colours.data()};
    EGifPutScreenDesc(gif, 3, 1, 2, 0, &palette);
    for (const Stroke& stroke : strokes) {
        const GraphicsControlBlock control{stroke.disposal + 1, false, delay, 3};
        std::array<GifByteType, 4> block{};
        EGifGCBToExtension(&control, block.data());
        EGifPutExtension(gif, GRAPHICS_EXT_FUNC_CODE, 4, block.data());
        EGifPutImageDesc(gif, stroke.left, 0, static_cast<int>(stroke.pixels.size()), 1, false, nullptr);
        for (const char letter : stroke.pixels)
            EGifPutPixel(gif, static_cast<GifPixelType>(letters.find(letter)));
    }
    EGifCloseFile(gif, nullptr);
    return bytes;
}

std::string four_bytes(std::size_t number) {
    return {static_cast<char>(number >> 24), static_cast<char>(number >> 16), static_cast<char>(number >> 8),
            static_cast<char>(number)};
}

std::string chunk(const std::string& body) {
    return four_bytes(body.size() - 4) + body + four_bytes(SDL_crc32(0, body.data(), body.size()));
}

/// Its picture for programs that cannot animate is white, and is no frame.
std::string apng_of(const std::vector<Stroke>& strokes) {
    std::string still = platform::encode_png({3, 1, gfx::white}), frames;
    std::size_t sequence = 0;
    for (const Stroke& stroke : strokes) {
        frames += chunk("fcTL" + four_bytes(sequence++) + four_bytes(stroke.pixels.size()) + four_bytes(1) +
                        four_bytes(stroke.left) + four_bytes(0) + four_bytes(1 << 16 | 10) +
                        static_cast<char>(stroke.disposal) + static_cast<char>(stroke.blends));
        const std::string png = platform::encode_png(row_of(stroke.pixels));
        const std::size_t start = png.find("IDAT") + 4;
        frames += chunk("fdAT" + four_bytes(sequence++) + png.substr(start, png.size() - start - 16));
    }
    still.insert(still.size() - 12, frames);
    return still.insert(still.find("IDAT") - 4, chunk("acTL" + four_bytes(strokes.size()) + four_bytes(0)));
}

}  // namespace

TEST_CASE_METHOD(Gallery, "GIF and APNG dispose of their frames, and loop on the tick", "[pictures]") {
    const std::vector<Stroke> strokes{{"rrr"}, {"g.", 1, 2}, {"b", 2, 1}, {"g"}};
    hang(GENERATE(true, false) ? gif_of(strokes) : apng_of(strokes));
    const std::array expected{"rrr", "rgr", "rrb", "gr."};
    for (const int tick : {0, 5, 6, 11, 12, 18, 23, 24, 7, 2'400'006}) {
        INFO(tick);
        CHECK(shown({3, 1}, {static_cast<double>(tick)}) == on_black(expected.at(tick / 6 % 4)));
    }
}

TEST_CASE_METHOD(Gallery, "an APNG's frame may replace what is beneath it", "[pictures]") {
    hang(apng_of({{"rrr"}, {"g.", 1, 0, false}}));
    CHECK(shown({3, 1}, {6}) == on_black("rg."));
}

TEST_CASE_METHOD(Gallery, "a GIF with no delay plays as in a browser", "[pictures]") {
    hang(gif_of({{"rrr"}, {"ggg"}}, GENERATE(0, 1)));
    CHECK(shown({3, 1}, {5}) == on_black("rrr"));
    CHECK(shown({3, 1}, {6}) == on_black("ggg"));
}

TEST_CASE_METHOD(Gallery, "animations as programs save them keep their own delays", "[pictures]") {
    const gfx::Colour dull_red{220, 40, 40, 255}, dull_green{60, 220, 90, 255};
    const auto [name, tick, colour] =
        GENERATE_COPY(table<std::string, double, gfx::Colour>({{"anim.gif", 5, dull_red},
                                                               {"anim.gif", 6, dull_green},
                                                               {"anim.gif", 24, dull_red},
                                                               {"apng.png", 7, dull_red},
                                                               {"apng.png", 8, dull_green},
                                                               {"apng.png", 30, dull_red},
                                                               {"web.webp", 99, dull_red},
                                                               {"three.webp", 2, red},
                                                               {"three.webp", 14, {0, 128, 0, 255}},
                                                               {"three.webp", 15, blue}}));
    INFO(name << " at " << tick);
    hang(picture_file(name));
    CHECK(fault().empty());
    CHECK(is_near(shown({16, 16}, {tick}).at(8, 8), colour));
}

TEST_CASE_METHOD(Gallery, "an animation's frames have a limit", "[pictures]") {
    hang(gif_of(std::vector<Stroke>(1024, {"r"})));
    CHECK(fault().empty());
    hang(gif_of(std::vector<Stroke>(1025, {"r"})));
    CHECK_THAT(fault(), Catch::Contains("limit of 1024 frames"));
}

TEST_CASE_METHOD(Gallery, "a damaged picture is drawn or refused, and nothing worse", "[pictures]") {
    const std::string bytes = picture_file(GENERATE("anim.gif", "apng.png", "three.webp", "turned.jpg"));
    int refused = 0;
    for (std::size_t at = 0; at < bytes.size(); at += 1 + bytes.size() / 100) {
        std::string changed = bytes;
        changed[at] ^= 0x15;
        for (const std::string& damaged : {changed, bytes.substr(0, at)}) {
            hang(damaged);
            refused += fault().empty() ? 0 : 1;
        }
    }
    CHECK(refused > 50);
}

TEST_CASE_METHOD(Gallery, "a sheet plays in rows, without the blank frames at its end", "[pictures]") {
    gfx::Bitmap sheet{2, 2};
    sheet.pixels = row_of("rgb.").pixels;
    hang(GENERATE(true, false) ? platform::encode_png(sheet)
                               : "<svg viewBox='0 0 2 2'><path d='M0 0h1v1H0' fill='red'/><path d='M1 "
                                 "0h1v1H1' fill='lime'/><path d='M0 1h1v1H0' fill='blue'/></svg>");
    for (int tick = 0; tick < 16; ++tick)
        CHECK(shown({1, 1}, {static_cast<double>(tick), {1, 1}, 4}).at(0, 0) ==
              letter_colours.at(tick / 4 % 3));
    CHECK(shown({2, 2}, {0, {9, 9}, 4}) == shown({2, 2}));
}

TEST_CASE_METHOD(Gallery, "Aseprite's JSON gives a sheet its frames, trims and durations", "[pictures]") {
    const std::string first = R"("frame": {"x": 0, "y": 0, "w": 3, "h": 1}, "duration": 50)";
    const std::string second = R"("frame": {"x": 3, "y": 0, "w": 1, "h": 1}, "trimmed": true, "duration": 200,
        "spriteSourceSize": {"x": 1, "y": 0, "w": 1, "h": 1}, "sourceSize": {"w": 3, "h": 1})";
    const std::string form = GENERATE(R"({{"frames": {{"it 9": {{{}}}, "it 10": {{{}}}}}}})",
                                      "\xEF\xBB\xBF{{\"frames\": [{{{}}},\r\n{{{}}}]}}");
    hang(platform::encode_png(row_of("rgrb")));
    CHECK(art.natural_size("it") == gfx::Size{4, 1});
    folder.write("it.json", fmt::format(fmt::runtime(form), first, second));
    art.set_sprites(files);
    CHECK(art.natural_size("it") == gfx::Size{3, 1});
    for (const double tick : {0, 2, 15}) CHECK(shown({3, 1}, {tick}) == on_black("rgr"));
    for (const double tick : {3, 14}) CHECK(shown({3, 1}, {tick}) == on_black(".b."));
}

TEST_CASE_METHOD(Gallery, "a sheet's faulty JSON is named, and other JSON is passed over", "[pictures]") {
    const auto [json, words] = GENERATE(table<std::string, std::string>(
        {{"{\n\"frames\": [,]}", "it.json cannot be used (line 2"},
         {R"({"frames": [{"frame": {"x": -1}}]})", "\"frame/x\" must be"},
         {R"({"frames": [7]})", "\"frame/x\" must be"},
         {R"({"frames": [{"frame": {"x": 1, "y": 0, "w": 3, "h": 1}}]})", "does not fit"},
         {R"({"author": "me"})", ""}}));
    hang(platform::encode_png(row_of("rgb")));
    folder.write("it.json", json);
    CHECK_THAT(fault(), Catch::Contains(words));
    CHECK(fault().empty() == words.empty());
}

}  // namespace starwake::test
