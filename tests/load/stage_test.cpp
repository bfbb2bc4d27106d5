#include <starwake/math/rng.hpp>

#include <starwake/math/rng.hpp>

#include "fixtures.hpp"
#include "support/catch.hpp"

namespace starwake::test {

TEST_CASE("A wave spreads over time, space and both sides") {
    const Attempt attempt = load_texts({{"stages/a.toml", R"(
        [[wave]]
        at = 1
        monster = "rock"
        x = [100, 120]
        count = 3
        gap = 0.125
        step = [10, -5]
        formation = [[0, 0], [0, -40]]
        both_sides = true
        drop = "gem"
        hold = true
    )"}});
    const std::vector<Arrival>& wave = attempt.stage("a").arrivals;
    REQUIRE(wave.size() == 12);
    for (int i = 0; i < 12; ++i) {
        const bool twin = i % 2 == 1;
        CHECK(wave[i].at == std::array{60, 68, 75}[i / 4]);
        CHECK(wave[i].x.low == (twin ? 480 - i / 4 * 10 : 100 + i / 4 * 10));
        CHECK(wave[i].x.high == wave[i].x.low + 20);
        CHECK(wave[i].y.low == -20 - i / 4 * 5 - i / 2 % 2 * 40);
        CHECK(wave[i].mirrored == twin);
        CHECK(wave[i].hold == (i >= 8));
        CHECK(static_cast<bool>(wave[i].drop) == (i == 11));
    }
}

TEST_CASE("Waves are put in order, begin at tick 1, and repeating ones stand apart") {
    const Attempt attempt = load_texts({{"stages/a.toml",
                                         "wave = [{ monster = 'rock', at = 9 }, { monster = 'rock' },"
                                         "{ monster = 'rock', at = 2, every = 3, until = 8 }]"}});
    const StageDef& stage = attempt.stage("a");
    REQUIRE(stage.arrivals.size() == 2);
    CHECK((stage.arrivals[0].at == 1 && stage.arrivals[1].at == 540));
    CHECK((stage.repeating.at(0).every == 180 && stage.repeating[0].until == 480));
}

TEST_CASE("A stage lasts as long as it says, or until 10 s after its last wave and at least a minute") {
    const auto [text, seconds] =
        GENERATE(table<std::string, int>({{"wave = { monster = 'rock', at = 49 }", 60},
                                          {"wave = { monster = 'rock', at = 51 }", 61},
                                          {"seconds = 5", 5},
                                          {"seconds = 0", 0}}));
    CHECK(load_texts({{"stages/a.toml", text}}).stage("a").ticks == seconds * 60);
    CHECK(load_texts({{"stages/a.toml", "seconds = 5\nwave = { monster = 'rock', at = 6 }"}})
              .says("a.toml:2: warning", "after the stage has ended"));
}

TEST_CASE("A wave on the map arrives just above the field, exactly on its point of the image") {
    Rng rng{7};
    const std::string image = repeated("#...........\n", 100);  // 50 px of the field to each of its own
    for (int round = 0; round < 30; ++round) {
        const int y = rng.between(0, 80);
        const std::string text =
            "scroll_speed = " + std::to_string(rng.between(20, 400)) +
            "\nscroll = { at = 3, seconds = 2, speed = " + std::to_string(rng.between(20, 400)) +
            " }\nwave = { monster = 'rock', map = [3, " + std::to_string(y) + "] }";
        const Attempt attempt = load_texts({{"stages/a.toml", text}, {"stages/a.png", image}});
        const StageDef& stage = attempt.stage("a");
        const Arrival& arrival = stage.arrivals.at(0);
        const auto place_at = [&](Ticks clock) {
            return walls_at(stage, scroll_at(stage, clock)).top + Fixed{y * 50}.wide();
        };
        CHECK(arrival.x.low == 150);
        CHECK(arrival.y.low.wide() == place_at(arrival.at));
        CHECK(arrival.y.low <= -20);
        CHECK(place_at(arrival.at + 1) > Fixed{-20}.wide());
    }
}

TEST_CASE("A point of the map is there from the start, or is reported if it never comes") {
    const std::string image = repeated("#.....\n", 10);
    const auto with = [&](const std::string& keys) {
        return load_texts(
            {{"stages/a.toml", "wave = { monster = 'rock', " + keys + " }"}, {"stages/a.png", image}});
    };
    const Attempt visible = with("map = [3, 5]");
    CHECK(visible.stage("a").arrivals.at(0).at == 1);
    CHECK(visible.stage("a").arrivals.at(0).y.low == 200);
    CHECK(with("map = [3, 1]").says("a.toml:1:", "never brings"));
    CHECK(with("map = [3, 11]").says("a.toml:1:", "from 0 to 10"));
    CHECK(with("map = [3, 5], at = 2").says("a.toml:1:", "cannot be given with \"map\""));

    const Folders folders;
    folders.write("stages/a.toml", "wave = { monster = 'rock', map = [1, 1] }");
    CHECK(folders.attempt().says("a.toml:1:", "there is none"));
}

TEST_CASE("A wall image that comes row by row gives the mask that it gives whole") {
    Rng rng{3};
    for (const int width : {1, 7, 300, 599, 600, 601, 1500}) {
        const int height = rng.between(1, 12);
        std::string image;
        for (int y = 0; y < height; ++y) {
            for (int x = 0; x < width; ++x) image += "#=.."[rng.between(0, 3)];
            image += '\n';
        }
        std::vector<std::uint8_t> whole;
        decode_text_image(image, [&](const load::ImageRow& row) {
            whole.insert(whole.end(), row.rgba.begin(), row.rgba.end());
        });
        const Attempt attempt = load_texts({{"stages/void.png", image}});
        CHECK(*attempt.stage("void").walls == WallMask::from_rgba(whole, width, height, field_width));
    }
}

TEST_CASE("A blank wall image gets a warning and a damaged one an error") {
    const Attempt blank = load_texts({{"stages/void.png", "..\n"}});
    CHECK(blank.loaded);
    CHECK(blank.says("void.png:1: warning", "no walls"));
    CHECK(load_texts({{"stages/void.png", "#."}}).says("void.png:1:", "cut off"));
    CHECK(load_texts({{"stages/void.toml", "walls = 'gone.png'"}}).says("void.toml:1:", "no wall image"));
    CHECK_FALSE(
        load_texts({{"stages/void.toml", "walls = ''"}, {"stages/void.png", "#\n"}}).stage("void").walls);
}

TEST_CASE("Wall images are decoded only when wanted, and again only when changed") {
    int decodes = 0;
    load::Loader loader{[&](std::string_view bytes, const auto& take) {
        ++decodes;
        decode_text_image(bytes, take);
    }};
    const auto walls = [&](const std::string& image, const load::WantedWalls& wanted) {
        load::Diagnostics diagnostics;
        const load::Files files = files_of({{"stages/void.png", image}}, diagnostics);
        return loader.load(files, wanted, diagnostics).value().content->stages.all[0].walls;
    };
    CHECK_FALSE(walls("#.\n", load::WantedWalls::none()));
    CHECK_FALSE(walls("#.\n", load::WantedWalls::of({"other"})));
    CHECK(decodes == 0);
    const auto first = walls("#.\n", load::WantedWalls::of({"VOID"}));
    CHECK(walls("#.\n", load::WantedWalls::all()) == first);
    CHECK(decodes == 1);
    CHECK(walls(".#\n", load::WantedWalls::all())->at(599, 0) == Wall::rock);
}

TEST_CASE("Walls are added to what was loaded, and taken from the stages that are no longer wanted") {
    load::Diagnostics diagnostics;
    const load::Files files =
        files_of({{"stages/a.toml", ""}, {"stages/a.png", "#.\n"}, {"stages/void.png", ".#\n"}}, diagnostics);
    load::Loader loader{decode_text_image};
    const load::Loaded first = loader.load(files, load::WantedWalls::of({"a"}), diagnostics).value();
    const load::Loaded second = loader.excerpt(first, files, {"VOID"}, diagnostics).value();
    CHECK(first.content->stages.all[0].walls);
    CHECK_FALSE(second.content->stages.all[0].walls);
    CHECK(second.content->stages.all[1].walls->at(599, 0) == Wall::rock);
    CHECK(second.files_for_run(std::array{StageId{1}}, {}).back().name == "stages/void.mask");
}

TEST_CASE("Walls are traced as the collision library would, at any width") {
    Rng rng{7};
    const int width = GENERATE(1, 7, 599, 600, 601, 1500);
    std::string image;
    for (int y = 0; y < 9; ++y) {
        std::string row;
        while (std::ssize(row) < width) row.append(rng.between(1, 20), "#=."[rng.between(0, 2)]);
        image += row.substr(0, width) + '\n';
    }
    std::vector<std::uint8_t> rgba;
    decode_text_image(
        image, [&](const load::ImageRow& row) { rgba.insert(rgba.end(), row.rgba.begin(), row.rgba.end()); });
    CHECK((*load_texts({{"stages/void.png", image}}).stage("void").walls ==
           WallMask::from_rgba(rgba, width, 9, field_width)));
}

}  // namespace starwake::test
