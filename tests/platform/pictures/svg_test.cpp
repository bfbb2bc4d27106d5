#include "pictures.hpp"

#include <fmt/format.h>

namespace starwake::test {
namespace {

using platform::decode_image;

constexpr std::string_view green_square = "<rect width='4' height='4' fill='lime'/>";

/// Each octave is a pass over the pixels, so it takes as long as a test likes, in little memory.
std::string noise_svg(int octaves) {
    return fmt::format(
        "<svg viewBox='0 0 99 99'><filter id='f'><feTurbulence numOctaves='{}' baseFrequency='.1'/>"
        "</filter><rect width='99' height='99' filter='url(#f)'/><rect width='99' height='99' "
        "fill='lime'/></svg>",
        octaves);
}

}  // namespace

TEST_CASE_METHOD(Gallery, "SVG as editors and minifiers write it is drawn as rsvg-convert draws it",
                 "[pictures]") {
    const std::string name =
        GENERATE("arcs", "blur", "clone", "gradient-last", "hidden", "named-colour", "paint-order");
    INFO(name);
    hang(picture_file(name + ".expected.png"));
    const gfx::Bitmap expected = shown({100, 100});
    hang(picture_file(name + ".svg"));
    CHECK(difference(shown({100, 100}), expected).largest <= 2);
}

TEST_CASE("an SVG that is loose XML is still drawn", "[pictures]") {
    const std::string form =
        GENERATE("\n <?xml version='1.0'?><svg viewBox='0 0 4 4'>{}</svg>",
                 "<svg viewBox='0 0 4 4' inkscape:version='1'><sodipodi:namedview/>{}</svg>",
                 "<svg viewBox='0 0 4 4'><defs><g id='a'>{}</g></defs><use xlink:href='#a'/></svg>",
                 "<svg viewBox='0 0 4 4' xmlns='https://www.w3.org/2000/svg'>{}</svg>",
                 "<svg viewBox='0 0 4 4' id='a' id='b'><!-- -- --><title>caf\xE9 &nbsp; & co</title>{}</svg>",
                 "<!DOCTYPE svg [<!ENTITY ns 'http://www.w3.org/2000/svg'>]><svg xmlns='&ns;' viewBox='0 0 4 "
                 "4'>{}</svg>",
                 "<svg width='100%' height='100%' viewBox='0 0 4 4'>{}</svg>",
                 "<svg width='3pt' height='4px'>{}</svg>");
    INFO(form);
    CHECK(decode_image(fmt::format(fmt::runtime(form), green_square)) == gfx::Bitmap{4, 4, green});
}

TEST_CASE("an SVG reaches its data URIs, and no file", "[pictures]") {
    const ScratchFolder folder;
    const std::string other = fmt::format(
        "<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 4 4'><g id='a'>{}</g></svg>", green_square);
    const std::string style = "rect { opacity: 1 !important }";
    const auto [form, target] = GENERATE_COPY(table<std::string, std::string>({
        {"<svg viewBox='0 0 4 4'><image width='4' height='4' href=\"{}\"/></svg>", other},
        {"<svg viewBox='0 0 4 4' xmlns:xi='http://www.w3.org/2001/XInclude'><xi:include href=\"{}\"/></svg>",
         other},
        {"<svg viewBox='0 0 4 4'><style>@import \"{}\";</style><rect width='4' height='4' fill='lime' "
         "opacity='0'/></svg>",
         style},
    }));
    INFO(form);
    const auto shows = [&, form = form](const std::string& reference) {
        try {
            return decode_image(fmt::format(fmt::runtime(form), reference)).at(1, 1) == green;
        } catch (const Failure&) {
            return false;
        }
    };
    std::string uri = target == style ? "data:text/css," : "data:image/svg+xml,";
    for (const char letter : target) uri += fmt::format("%{:02X}", int{letter});
    CHECK(shows(uri));
    const std::filesystem::path file = folder.write(target == style ? "other.css" : "other.svg", target);
    for (const std::string& path :
         {file.string(), "file://" + file.string(), std::filesystem::relative(file).string()})
        CHECK_FALSE(shows(path));
}

TEST_CASE("an SVG's external entities are not read", "[pictures]") {
    const ScratchFolder folder;
    const std::string svg =
        fmt::format("<!DOCTYPE svg [<!ENTITY a SYSTEM 'file://{}'>]><svg viewBox='0 0 4 4'>&a;</svg>",
                    folder.write("square.xml", std::string{green_square}).string());
    CHECK(decode_image(svg) == gfx::Bitmap{4, 4});
}

TEST_CASE("an SVG's text is drawn in the game's fonts, and not in the system's", "[pictures]") {
    const auto drawn = [](const char* family) {
        return decode_image(fmt::format(
            "<svg viewBox='0 0 60 30'><text y='24' font-size='24' font-family='{}'>Ag</text></svg>", family));
    };
    CHECK(drawn("Play") != gfx::Bitmap{60, 30});
    CHECK(drawn("monospace") != drawn("Play"));
    CHECK(drawn("monospace") == drawn("DejaVu Serif"));
}

TEST_CASE("an SVG may be taller than cairo's surfaces, and nested up to a limit", "[pictures]") {
    const gfx::Bitmap tall = decode_image(
        "<svg width='2' height='40000'><rect y='31990' width='2' height='8000' fill='lime'/></svg>");
    for (const int y : {31'989, 31'990, 32'000, 39'989, 39'990})
        CHECK((tall.at(1, y) == green) == (y >= 31'990 && y < 39'990));
    const auto nested = [](int depth) {
        std::string svg{green_square};
        for (int i = 0; i < depth; ++i) svg.insert(0, "<g>").append("</g>");
        return "<svg viewBox='0 0 4 4'>" + svg + "</svg>";
    };
    CHECK(decode_image(nested(199)).at(1, 1) == green);
    CHECK_THROWS_WITH(decode_image(nested(200)), Catch::Contains("limit of 200"));
}

TEST_CASE("a tiny dash length is drawn", "[pictures]") {
    CHECK(decode_image("<svg viewBox='0 0 9 9'><path d='M0 4H9' stroke='red' stroke-width='4' "
                       "stroke-dasharray='1e-9'/></svg>")
              .at(4, 4)
              .a > 0);
}

TEST_CASE_METHOD(Gallery, "an SVG that takes too long is a stand-in, is named once, and holds up no other",
                 "[pictures]") {
    const gfx::Bitmap stand_in = shown({99, 99});
    const std::string endless = noise_svg(2'000'000'000);
    hang(endless);
    CHECK(fault().empty());
    art.hurry_drawings();
    CHECK(shown({99, 99}) == stand_in);
    CHECK_FALSE(art.settled());
    CHECK(art.presence(art.prepare({"it", {50, 50}})) == 0);
    CHECK(art.sprite_pixels({"block", {4, 4}}).at(1, 1) == red);

    REQUIRE(eventually([&] { return shown({99, 99}) != stand_in || art.settled(); }));
    CHECK(shown({99, 99}) == stand_in);
    const std::vector<std::string> complaints = art.take_complaints();
    REQUIRE(complaints.size() == 1);
    CHECK_THAT(complaints[0], Catch::Contains("it.png: the SVG takes too long"));
    CHECK_THROWS_WITH(decode_image(endless), Catch::Contains("takes too long"));
    CHECK_THAT(platform::drawing_fault(files["it"]).value_or(""), Catch::Contains("takes too long"));
}

TEST_CASE_METHOD(Gallery, "an SVG that is only late replaces its stand-in", "[pictures]") {
    hang(noise_svg(800));
    art.hurry_drawings();
    CHECK(eventually([&] {
        return shown({99, 99}).at(50, 50) == green && shown({80, 80}).at(40, 40) == green;
    }));
    CHECK(art.take_complaints().empty());
}

}  // namespace starwake::test
