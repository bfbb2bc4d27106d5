#include <fmt/format.h>

#include "fixtures.hpp"
#include "support/catch.hpp"

namespace starwake::test {
namespace {

void check_both_sides_of(std::size_t limit, const std::function<Texts(std::size_t)>& texts_with) {
    const Attempt within = load_texts(texts_with(limit));
    INFO(within.messages);
    CHECK(within.loaded);
    const Attempt beyond = load_texts(texts_with(limit + 1));
    CHECK_FALSE(beyond.loaded);
    CHECK(beyond.says("", "limit"));
}

Texts numbered(std::size_t count, std::string_view name, const std::string& text) {
    Texts texts;
    for (std::size_t i = 0; i < count; ++i) texts[fmt::format(fmt::runtime(name), i)] = text;
    return texts;
}

}  // namespace

TEST_CASE("Numbers are taken up to both ends of their range, and no further") {
    const auto [name, form, low, high] = GENERATE(table<std::string, std::string, double, double>({
        {"monsters/a", "size = [@, 40]", 1, 2048},
        {"monsters/a", "health = @", 1, 1e7},
        {"monsters/a", "score = @", 0, 1e9},
        {"monsters/a", "seconds = @", 0, 36'000},
        {"monsters/a", "velocity = [0, @]", -64, 64},
        {"monsters/a", "spin = @", -180, 180},
        {"monsters/a", "frame_ticks = @", 1, 2'160'000},
        {"monsters/a", "tint = [@, 0, 0]", 0, 255},
        {"monsters/a", "move = { to = [@, 0] }", -2048, 2048},
        {"monsters/a", "move = { speed = @ }", 0, 64},
        {"monsters/a", "move = { heading = @ }", -360, 360},
        {"monsters/a", "move = { chase = @ }", 0, 180},
        {"monsters/a", "gun = { bullet = 'orb', phases = [@] }", 1, 32},
        {"monsters/a", "gun = { bullet = 'orb', length = @ }", 0, 2048},
        {"monsters/a", "part = { monster = 'rock', ring = @ }", 1, 512},
        {"bullets/a", "size = @", 1, 512},
        {"bullets/a", "radius = @", 0, 256},
        {"bullets/a", "damage = @", 0, 1e6},
        {"bullets/a", "segments = @\nlaser = true", 0, 10'000},
        {"pickups/a", "lives = @", 0, 99},
        {"ships/a", "size = @", 1, 512},
        {"ships/a", "lives = @", 1, 99},
        {"stages/a", "scroll_speed = @", 0, 3840},
        {"stages/a", "max_bullets = @", 1, 1e6},
        {"stages/a", "toughness = @", 1, 10'000},
        {"stages/a", "wave = { monster = 'rock', x = @, move = { aim = true, speed = 1 } }", -2048, 2048},
        {"stages/a", "wave = { monster = 'rock', y = 99, count = @ }", 1, 10'000},
        {"stages/a", "endless = { sector_seconds = @, group = {} }", 10, 180},
        {"rules", "rank = @", 0, 1},
        {"rules", "chain.kills_per_step = @", 1, 10'000},
        {"rules", "chain.bomb_charge = @", 1, 1e6},
        {"rules", "power.focus_ticks = @", 1, 2'160'000},
    }));
    const auto with = [file = name + ".toml", text = form](const std::string& number) {
        return load_texts({{file, std::string{text}.replace(text.find('@'), 1, number)}});
    };
    INFO(form);
    for (const double number : {low, high}) CHECK(with(fmt::format("{}", number)).messages.empty());
    for (const std::string& number :
         {fmt::format("{}", low - 1), fmt::format("{}", high + 1), std::string{"nan"}, std::string{"-inf"},
          std::string{"9223372036854775807"}}) {
        CHECK(with(number).says(name + ".toml:1:", "must be from"));
    }
}

TEST_CASE("Lists are taken up to their limit, and no further") {
    const auto [name, entry, limit] = GENERATE(table<std::string, std::string, std::size_t>({
        {"monsters/a.toml", "[[phase]]\n", 32},
        {"monsters/a.toml", "[[gun]]\nbullet = 'orb'\n", 64},
        {"monsters/a.toml", "[[gun]]\nbullet = 'orb'\nboth_sides = true\n", 32},
        {"monsters/a.toml", "[[part]]\nmonster = 'rock'\n", 512},
        {"monsters/a.toml", "[[part]]\nmonster = 'rock'\nring = 128\nboth_sides = true\n", 2},
        {"monsters/a.toml", "[[phase]]\npart = { monster = 'rock', ring = 128 }\n", 4},
        {"monsters/a.toml", "[[move]]\n", 256},
        {"ships/a.toml", "[[weapon]]\nshot = 'orb'\nboth_sides = true\n", 16},
        {"stages/a.toml", "[[wave]]\nmonster = 'rock'\n", 20'000},
        {"stages/a.toml", "[[wave]]\nmonster = 'rock'\ncount = 10000\n", 10},
        {"stages/a.toml", "[[wave]]\nmonster = 'rock'\ncount = 100\nevery = 1\n", 10},
        {"stages/void.png", "#\n", WallMask::max_height / 600},
    }));
    INFO(entry);
    check_both_sides_of(limit, [file = name, text = entry](std::size_t count) {
        return Texts{{file, repeated(text, count)}};
    });
}

TEST_CASE("Text is taken up to its limit") {
    check_both_sides_of(2000, [](std::size_t size) {
        return Texts{{"ships/a.toml", "name = '" + repeated("x", size) + "'"}};
    });
}

TEST_CASE("Parts nest four deep, and count with their own parts") {
    check_both_sides_of(4, [](std::size_t depth) {
        Texts texts{{"monsters/0.toml", ""}};
        for (std::size_t i = 1; i <= depth; ++i) {
            texts[fmt::format("monsters/{}.toml", i)] = fmt::format("part.monster = '{}'", i - 1);
        }
        return texts;
    });
    check_both_sides_of(31, [](std::size_t ring) {
        return Texts{{"monsters/a.toml", "part = { monster = 'b', ring = 16 }"},
                     {"monsters/b.toml", fmt::format("part = {{ monster = 'rock', ring = {} }}", ring)}};
    });
}

TEST_CASE("An endless group is taken up to its limit") {
    check_both_sides_of(256, [](std::size_t count) {
        return Texts{
            {"stages/a.toml", fmt::format("endless.group.wave = {{ monster = 'rock', count = {} }}", count)}};
    });
}

TEST_CASE("A folder is taken up to its limit") {
    const Folders folders;
    const std::filesystem::path first = folders.write("sounds/0.txt", "");
    for (int i = 1; i < 20'000; ++i)
        std::filesystem::create_hard_link(first, first.parent_path() / fmt::format("{}.txt", i));
    CHECK(folders.attempt().messages.empty());
    folders.write("sounds/more.txt", "");
    CHECK(folders.attempt().says("sounds:1:", "over the limit of 20000 files"));
}

TEST_CASE("Wall images that are too tall or too large together are refused before any is decoded") {
    const auto png_header = [](int height) {
        std::string bytes{"\x89PNG\r\n\x1A\n\0\0\0\rIHDR\0\0\x02\x58", 20};
        for (const int shift : {24, 16, 8, 0}) bytes += static_cast<char>(height >> shift);
        return bytes;
    };
    const bool past = GENERATE(false, true);
    const Folders folders;
    for (int i = 0; i < 32; ++i) folders.write(fmt::format("stages/{}.toml", i), "");
    SECTION("height") {
        for (int i = 0; i < 32; ++i)
            folders.write(fmt::format("stages/{}.png", i), png_header(62'500 + (past && i == 0 ? 1 : 0)));
    }
    SECTION("bytes") {
        for (int i = 0; i < 32; ++i) {
            std::filesystem::resize_file(folders.write(fmt::format("stages/{}.png", i), ""),
                                         (8 << 20) + (past && i == 0 ? 1 : 0));
        }
    }
    int decodes = 0;
    load::Loader loader{[&](std::string_view /*bytes*/, const auto& take) {
        ++decodes;
        decode_text_image("#\n", take);
    }};
    load::Diagnostics diagnostics;
    const Attempt attempt{loader.load(folders.list(diagnostics), load::WantedWalls::all(), diagnostics),
                          diagnostics.text()};
    CHECK(attempt.loaded.has_value() != past);
    CHECK(decodes == (past ? 0 : 32));
    if (past) CHECK(attempt.says("9.png:1:", "together are over the limit"));
}

TEST_CASE("Reading stops once no more faults can be told") {
    load::Diagnostics diagnostics;
    const load::Files files = files_of(numbered(3000, "paths/{}.toml", "oops = 1"), diagnostics);
    CHECK_FALSE(load::Loader{decode_text_image}.check(files, diagnostics));
    CHECK(diagnostics.error_count() == load::Diagnostics::most_kept);
    CHECK(diagnostics.text().ends_with("there may be more; mend these and try again\n"));
}

TEST_CASE("All the files together have limits") {
    SECTION("definitions of a kind") {
        check_both_sides_of(10'000, [](std::size_t count) { return numbered(count, "paths/{}.toml", ""); });
    }
    SECTION("bytes of definitions") {
        check_both_sides_of(63, [](std::size_t count) {
            return numbered(count, "paths/{}.toml", std::string(1 << 20, ' '));
        });
    }
    SECTION("paths") {
        const std::string stage = repeated("[[wave]]\nmonster = 'rock'\nvelocity = [0, 1]\n", 10'000);
        check_both_sides_of(6, [&](std::size_t count) { return numbered(count, "stages/{}.toml", stage); });
    }
    SECTION("arrivals") {
        const std::string stage = repeated("[[wave]]\nmonster = 'rock'\ncount = 10000\n", 10);
        check_both_sides_of(20, [&](std::size_t count) { return numbered(count, "stages/{}.toml", stage); });
    }
}

TEST_CASE("Compiled patterns share a limit, from which the files of an old replay are free") {
    // Each of these compiles to just over 400,000 operations.
    const std::string wait = "<wait>$1" + repeated("+1", 900) + "</wait>";
    const std::string pattern =
        "<bulletml><action label='top'>" + repeated(wait, 223) + "</action></bulletml>";
    CHECK(load_texts(numbered(9, "patterns/p{:02}.xml", pattern)).loaded);

    Texts beyond = numbered(10, "patterns/p{:02}.xml", pattern);
    load::Diagnostics diagnostics;
    CHECK(load::Loader{decode_text_image, load::Limits::release_1}.load(
        files_of(beyond, diagnostics), load::WantedWalls::all(), diagnostics));

    beyond["patterns/unread.xml"] = "<";
    const Attempt refused = load_texts(beyond);
    CHECK_FALSE(refused.loaded);
    CHECK(refused.says("mod/patterns/p00.xml:1:", "limit of 4000000 operations"));
    CHECK(std::ranges::count(refused.messages, '\n') == 1);
}

}  // namespace starwake::test
