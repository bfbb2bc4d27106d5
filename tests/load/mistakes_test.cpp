#include "fixtures.hpp"
#include "support/catch.hpp"

namespace starwake::test {
namespace {

Attempt check_wave(const std::string& monster, const std::string& wave, const std::string& stage = "") {
    return check_texts({{"monsters/a.toml", monster},
                        {"stages/a.toml", stage + "\nwave = { monster = 'a', " + wave + " }"}});
}

/// It is 600 by 2,400 px on the field.
std::string tall_walls() {
    return "#.........\n" + repeated("..........\n", 39);
}

}  // namespace

TEST_CASE("A monster that is never on the field gets a warning", "[mistakes]") {
    const auto [monster, wave, cause] = GENERATE(table<std::string, std::string, std::string>({
        {"", "at = 1", "does not move"},
        {"role = 'boss'", "hold = true", "the stage waits for it"},
        {"velocity = [0, 2]", "x = 900", "x = 900"},
        {"velocity = [0, 2]", "x = [-90, -20]", "its path"},
        {"velocity = [0, 2]", "count = 9, step = [50, 0]", "x = 700"},
        {"velocity = [0, -2]", "at = 1", "its path"},
        {"velocity = [2, 0]", "at = 1", "its path"},
        {"velocity = [0, 2]", "y = 800", "its path"},
        {"velocity = [2, 0]", "x = -50, y = 99, mirror = true", "its path"},
        {"velocity = [9, 1]", "y = -200", "its path"},
        {"move = { heading = 0, speed = 2 }", "at = 1", "its path"},
        {"move = { to = [300, -99], seconds = 1 }", "at = 1", "its path"},
        {"rides_scroll = true", "at = 1", "scroll_speed"},
    }));
    const Attempt attempt = check_wave(monster, wave);
    CHECK(attempt.loaded);
    CHECK(attempt.says("stages/a.toml:2: warning: \"a\" is never on the field", cause));
}

TEST_CASE("A monster that may come onto the field gets none", "[mistakes]") {
    const auto [monster, wave] = GENERATE(table<std::string, std::string>({
        {"", "y = 100"},
        {"", "velocity = [0, 1]"},
        {"rides_scroll = true", "at = 1"},
        {"velocity = [0, 2]", "x = [-90, 10]"},
        {"velocity = [2, 0]", "x = -50, y = 99, both_sides = true"},
        {"move = { aim = true, speed = 2 }", "x = 900"},
        {"move = { velocity = [0, 2], sway = [90, 0] }", "x = 650"},
        {"move = [{ seconds = 1 }, { to = [300, 99], seconds = 1 }]", "x = 900"},
        {"loop_from = 1\nmove = { by = [0, 10], seconds = 1 }", "y = -500"},
        {"part = { monster = 'rock', offset = [0, 99] }", "at = 1"},
    }));
    CHECK(check_wave(monster, wave, "scroll_speed = 60").messages.empty());
}

TEST_CASE("A monster that is placed on the map must ride it, unless it flies in", "[mistakes]") {
    const auto check = [](const std::string& monster) {
        return check_texts({{"monsters/a.toml", monster},
                            {"stages/a.png", tall_walls()},
                            {"stages/a.toml", "scroll_speed = 60\nwave = { monster = 'a', map = [5, 5] }"}});
    };
    CHECK(check("").says("stages/a.toml:2: warning", "rides_scroll = true"));
    CHECK(check("velocity = [1, 0]").says("stages/a.toml:2: warning", "rides_scroll = true"));
    CHECK(check("rides_scroll = true").messages.empty());
    CHECK(check("velocity = [0, 3]").messages.empty());
}

TEST_CASE("Walls that never scroll into view get a warning", "[mistakes]") {
    const auto check = [](const std::string& stage) {
        return check_texts({{"stages/a.png", tall_walls()}, {"stages/a.toml", stage}});
    };
    CHECK(check("").says("a.toml:1: warning: the top 1700 px", "give the stage a \"scroll_speed\""));
    CHECK(check("\nscroll_speed = 1").says("a.toml:2: warning", "px a second"));
    CHECK(check("scroll_speed = 60").messages.empty());
    CHECK(check("scroll = { at = 5, speed = 60 }").messages.empty());
}

TEST_CASE("A laser as a ship's shot gets a warning", "[mistakes]") {
    const Attempt attempt =
        load_texts({{"bullets/ray.toml", "laser = true"}, {"ships/a.toml", "[[weapon]]\nshot = 'ray'"}});
    CHECK(attempt.loaded);
    CHECK(attempt.says("ships/a.toml:2: warning", "is a laser"));
}

TEST_CASE("A shot whose hole would not reach its nose gets a warning", "[mistakes]") {
    const auto load = [](const std::string& dig) {
        return load_texts({{"bullets/pin.toml", "size = [10, 30]\ndig = " + dig},
                           {"ships/a.toml", "[[weapon]]\nshot = 'pin'"}});
    };
    CHECK(load("14").says("ships/a.toml:2: warning", "above 15"));
    CHECK_FALSE(load("16").says("ships/a.toml:2: warning", "above 15"));
}

TEST_CASE("Seconds in a pattern are named on their line", "[mistakes]") {
    const auto load = [](const std::string& line) {
        return load_texts({{"patterns/a.toml", "form = 'ring'\n" + line}});
    };
    CHECK(load("every = 0.5").says("a.toml:2: this would fire for ever", "patterns count ticks"));
    for (const char* line : {"every = 1.5", "delay = 1.5", "pause = { normal = 1.5 }"}) {
        CHECK(load(line).loaded);
        CHECK(load(line).says("a.toml:2: warning", "for 1.5 seconds, write 90"));
    }
}

TEST_CASE("Only a likely word is suggested", "[mistakes]") {
    const std::vector<std::string> known{"speed", "health", "size", "acceleration", "rides_scroll", "score"};
    for (const char* word : {"shield", "side_arm", "hp", "stealthy", "armour", "sound"})
        CHECK(load::did_you_mean(word, known).empty());
    for (const auto& [word, meant] : Texts{{"sped", "speed"},
                                           {"helht", "health"},
                                           {"accel", "acceleration"},
                                           {"max_speed", "speed"},
                                           {"ridescroll", "rides_scroll"}})
        CHECK(load::did_you_mean(word, known) == "; did you mean \"" + meant + "\"?");
}

}  // namespace starwake::test
