#include <starwake/base/print.hpp>
#include <starwake/platform/compositor.hpp>
#include <starwake/platform/validate_assets.hpp>

#include "fixtures.hpp"
#include "image/formats/decoders.hpp"
#include "support/catch.hpp"
#include "text/fonts.hpp"

#include <fcntl.h>
#include <unistd.h>

#include <random>
#include <set>
#include <thread>

namespace starwake::platform {
namespace {

using Lines = std::vector<std::string>;

struct TextStudio : test::Studio {
    gfx::Canvas canvas = start({400, 60});

    gfx::Bitmap picture_of(std::string_view text) {
        start({400, 60}).text(text, {4, 30}, {.size = 32});
        return render_offscreen(list, art);
    }
};

/// Returns how many characters librsvg would find no font for, on a new thread.
int unknown_to_svg(const char* text) {
    int unknown = -1;
    std::thread{[&] {
        use_bundled_fonts_on_this_thread();
        const OwnedGObject<PangoContext> context{
            pango_font_map_create_context(pango_cairo_font_map_get_default())};
        const OwnedGObject<PangoLayout> layout{pango_layout_new(context.get())};
        pango_layout_set_text(layout.get(), text, -1);
        unknown = pango_layout_get_unknown_glyphs_count(layout.get());
    }}.join();
    return unknown;
}

}  // namespace

TEST_CASE_METHOD(TextStudio, "letters stand on the baseline, and digits do not jitter", "[text]") {
    for (const int em : {16, 25, 48, 99}) {
        for (const gfx::PlacedGlyph& placed : art.shape("HxЖÎ", em).glyphs) {
            const gfx::Glyph glyph = art.glyph(placed.id);
            CHECK(glyph.top + glyph.image.size.height == 0);
        }
        const gfx::ShapedLine& capital = art.shape("H", em);
        CHECK(capital.capital_height == static_cast<float>(-art.glyph(capital.glyphs.at(0).id).top));
        const gfx::TextStyle style{.size = static_cast<float>(em)};
        CHECK(canvas.measure("1117", style) == canvas.measure("8000", style));
        CHECK(canvas.measure("A7,147.1", style) == canvas.measure("A0,888.7", style));
    }
    CHECK(art.shape(" ", 16).width > 0);
}

TEST_CASE_METHOD(TextStudio, "Japanese, Korean, Chinese and symbols are drawn, an em wide each", "[text]") {
    const std::string text = "紅い谷협곡峡岩の陰に隠れて这★";
    std::set<gfx::ImageId> images;
    for (const gfx::PlacedGlyph& placed : art.shape(text + "♥", 32).glyphs)
        images.insert(art.glyph(placed.id).image.id);
    CHECK(images.size() == 16);
    CHECK_FALSE(images.contains(gfx::ImageId::none));
    for (const gfx::Cluster& cluster : art.shape(text, 32).clusters) CHECK(cluster.width == 32);
}

TEST_CASE("the fonts that come with the game cover those scripts, for SVG text on any thread too", "[text]") {
    CHECK(unknown_to_svg("紅い谷 협곡 / 峡谷 / Ущелье 岩の陰に隠れて 这 ★♥ \uFFFD") == 0);
    CHECK(unknown_to_svg("ش") == 1);
}

TEST_CASE("text in an SVG is set in the game's fonts, whatever family it names", "[text]") {
    const auto drawn_in = [](const std::string& family) {
        return rasterise_svg(
            "<svg xmlns='http://www.w3.org/2000/svg' width='99' height='30'><text y='22' "
            "font-size='20' font-family='" +
                family + "'>Wake 谷</text></svg>",
            {99, 30});
    };
    CHECK(drawn_in("serif") == drawn_in("WenQuanYi Micro Hei"));
    CHECK(drawn_in("serif") != drawn_in("Play"));
}

TEST_CASE_METHOD(TextStudio, "the typeface comes before any fallback", "[text]") {
    const gfx::Bitmap alone = picture_of("Wake");
    const gfx::Bitmap mixed = picture_of("Wake 谷");
    const int end = static_cast<int>(canvas.measure("Wake", {.size = 32})) + 4;
    int changed = 0;
    for (int y = 0; y < alone.height; ++y) {
        for (int x = 0; x < end; ++x) changed += alone.at(x, y) != mixed.at(x, y) ? 1 : 0;
    }
    CHECK(changed == 0);
    CHECK(alone != mixed);
}

TEST_CASE_METHOD(TextStudio, "a mod's font comes first, and may be saved over while in use", "[text]") {
    const gfx::Bitmap usual = picture_of("Wake");
    const auto mine =
        folder.write("mine.ttf", test::read_file(test::game_font().parent_path() / "fallback-font.ttc"));
    art.set_font(mine);
    const gfx::Bitmap modded = picture_of("Wake");
    CHECK(modded != usual);
    folder.write("mine.ttf", "");
    CHECK(picture_of("Other letters") != picture_of(""));
    folder.write("mine.ttf", test::read_file(test::game_font()));
    art.set_font(mine);
    CHECK(picture_of("Wake") == usual);
}

TEST_CASE_METHOD(TextStudio, "a damaged font is named, and the old one stays", "[text]") {
    const gfx::Bitmap before = picture_of("A");
    const std::filesystem::path broken = folder.write("broken.ttf", "no font");
    CHECK(font_fault(broken));
    CHECK(font_fault(folder.write("empty.ttf", "")));
    CHECK_FALSE(font_fault(test::game_font()));
    CHECK_THROWS_AS(art.set_font(broken), Failure);
    CHECK(picture_of("A") == before);
    CHECK(before != picture_of(""));
}

TEST_CASE_METHOD(TextStudio, "a byte that is not UTF-8 is drawn as a replacement mark", "[text]") {
    CHECK(picture_of("a\xFFz") == picture_of("a\uFFFDz"));
    CHECK(picture_of("\xFF") != picture_of(""));
}

TEST_CASE_METHOD(TextStudio, "each script wraps where it may", "[text]") {
    const gfx::TextStyle style{.size = 20};
    CHECK(canvas.wrap("岩の陰に隠れて", 60, style) == Lines{"岩の陰", "に隠れ", "て"});
    CHECK(canvas.wrap("躲在岩石。快", 80, style) == Lines{"躲在岩", "石。快"});
    CHECK(canvas.wrap("바위 뒤에서", 75, style) == Lines{"바위", "뒤에서"});
    CHECK(canvas.wrap("one two three", 90, style) == Lines{"one two", "three"});
}

TEST_CASE_METHOD(TextStudio, "letter spacing parts neither accents nor joined letters", "[text]") {
    const auto added = [&](std::string_view text) {
        return canvas.measure(text, {.spacing = 5}) - canvas.measure(text);
    };
    CHECK(added("fine") == 15);
    CHECK(added("紅い谷") == 10);
    CHECK(added("x\u0301\u0323y") == 5);
    CHECK(added("وادي") == 0);
}

TEST_CASE_METHOD(TextStudio, "wrapping and eliding lose nothing and cut no cluster", "[text]") {
    const Lines clusters{"a", "W", "7", "x\u0301", "谷", "か\u3099", "\u1112\u1167\u11B8", "★", "👩\u200D🚀"};
    std::mt19937 random{15};
    for (int round = 0; round < 200; ++round) {
        std::set<std::string> prefixes{""};
        std::string text;
        for (int i = 0; i < 12; ++i) prefixes.insert(text += clusters[random() % clusters.size()]);
        const auto width = static_cast<float>(30 + random() % 100);
        const gfx::TextStyle style{.spacing = static_cast<float>(random() % 3)};
        CAPTURE(text, width);
        const std::string cut = canvas.elide(text, width, style);
        CHECK(canvas.measure(cut, style) <= width);
        CHECK(prefixes.contains(cut.substr(0, cut.find("…"))));
        std::string joined;
        for (const std::string& line : canvas.wrap(text, width, style))
            CHECK(prefixes.contains(joined += line));
        CHECK(joined == text);
    }
}

TEST_CASE("a terminal gets valid UTF-8, and a message to one that has gone is dropped", "[text]") {
    const int terminal = posix_openpt(O_RDWR | O_NOCTTY);
    REQUIRE((terminal >= 0 && grantpt(terminal) == 0 && unlockpt(terminal) == 0));
    const Owned<std::FILE, std::fclose> stream{fdopen(open(ptsname(terminal), O_WRONLY | O_NOCTTY), "w")};
    REQUIRE(stream);
    std::setvbuf(stream.get(), nullptr, _IONBF, 0);
    write_message(stream.get(), "caf\xE9!");
    std::string shown(16, '\0');
    shown.resize(read(terminal, shown.data(), shown.size()));
    CHECK(shown == "caf\uFFFD!");

    close(terminal);
    CHECK_THROWS_AS(write_text(stream.get(), "result"), std::system_error);
    CHECK_NOTHROW(write_message(stream.get(), "message"));
}

}  // namespace starwake::platform
