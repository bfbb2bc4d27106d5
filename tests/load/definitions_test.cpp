#include "fixtures.hpp"
#include "support/catch.hpp"

namespace starwake::test {

TEST_CASE("Empty files are complete definitions") {
    const Attempt attempt = load_texts({});
    CHECK(attempt.messages.empty());
    const MonsterDef& rock = attempt.monster("rock");
    CHECK(rock.look.frames == std::vector<std::string>{"rock"});
    REQUIRE(rock.phases.size() == 1);
    CHECK_FALSE(rock.phases[0].path);
    CHECK(attempt.stage("void").ticks == 3600);
    CHECK(attempt.content().campaign.ships.size() == 1);
    CHECK(attempt.content().rules.bullet == attempt.content().bullets.find("orb"));
}

TEST_CASE("Every fault is reported in one go, each on its line") {
    const Attempt attempt = load_texts({
        {"monsters/a.toml", "helth = 3\nsize = 'big'\npattern = 'rign'\nscore = nan\nrole = 'bos'"},
        {"monsters/b.toml", "\nhealth = = 1"},
        {"stages/a.toml", "[[wave]]\nmonster = 'b'\n[[wave]]\nat = 1"},
        {"patterns/a.toml", "\nbullet = 'orbs'"},
    });
    CHECK_FALSE(attempt.loaded);
    CHECK(attempt.says("monsters/a.toml:1:", "did you mean \"health\"?"));
    CHECK(attempt.says("monsters/a.toml:2:", "must be a number"));
    CHECK(attempt.says("monsters/a.toml:3:", "no pattern \"rign\"; did you mean \"ring\"?"));
    CHECK(attempt.says("monsters/a.toml:4:", "not nan"));
    CHECK(attempt.says("monsters/a.toml:5:", "did you mean \"boss\"?"));
    CHECK(attempt.says("monsters/b.toml:2:", ""));
    CHECK(attempt.says("stages/a.toml:3:", "\"monster\" is missing"));
    CHECK(attempt.says("patterns/a.toml:2:", "did you mean \"orb\"?"));
    // A broken monster is not also an unknown one.
    CHECK_FALSE(attempt.says("stages/a.toml:2:", ""));
}

TEST_CASE("Keys that contradict each other are refused") {
    const auto [name, text, words] = GENERATE(table<std::string, std::string, std::string>({
        {"monsters", "size = 40\ninset = [20, 0]", "leaves nothing"},
        {"monsters", "velocity = [0, 1]\n[[move]]", "both say how it moves"},
        {"monsters", "velocity = [50, 50]", "over the limit of 64"},
        {"monsters", "[[move]]\nto = [1, 1]\nby = [1, 1]", "keep one"},
        {"monsters", "[[move]]\nto = [1, 1]\nspeed = 2", "has no effect"},
        {"monsters", "[[move]]\nvia = [1, 1]", "needs \"to\" or \"by\""},
        {"monsters", "loop_from = 2\n[[move]]", "from 1 to 1"},
        {"monsters", "health = 5\n[[phase]]", "belongs to a phase"},
        {"monsters", "[[gun]]", "fires nothing"},
        {"monsters", "[[gun]]\nlaunch = 'rock'\nbullet = 'orb'", "of their own"},
        {"monsters", "every = 2", "needs a \"pattern\""},
        {"monsters", "pattern = 'ring'\nbullet = 'beam'", "cannot fire a laser"},
        {"monsters", "tint = '#12345'", "must be a colour"},
        {"monsters", "health = { eazy = 1 }", "did you mean \"easy\""},
        {"monsters", "[[part]]\nmonster = 'a'", "carry itself"},
        {"patterns", "bullet = 'beam'", "is a laser"},
        {"ships", "[[weapon]]\nshot = 'orb'\npower = [3, 2]", "swap"},
        {"stages", "area = [0, 0, 39, 700]", "does not fit"},
        {"stages", "area = [300, 0, 200, 700]", "[left, top, right, bottom]"},
        {"stages", "start = [300, 701]", "outside the stage's area"},
        {"stages", "[[scroll]]\nspeed = 1\nseconds = 2\n[[scroll]]\nspeed = 1\nat = 1", "goes on until 2 s"},
        {"stages", "[[wave]]\nmonster = 'rock'\nx = [9, 1]", "swap"},
        {"stages", "[[wave]]\nmonster = 'rock'\nuntil = 9", "needs \"every\""},
        {"stages", "[[wave]]\nmonster = 'rock'\ncount = 20\nstep = [100, 0]", "outside -2048 to 2048"},
        {"stages", "[[wave]]\nmonster = 'rock'\nat = 36000\ncount = 2", "10 hours"},
        {"stages", "[endless]\n[[endless.group]]\nfrom_sector = 2", "from sector 1"},
    }));
    const Attempt attempt = load_texts({{name + "/a.toml", text}, {"bullets/beam.toml", "laser = true"}});
    CHECK_FALSE(attempt.loaded);
    CHECK(attempt.says(name + "/a.toml:", words));
}

TEST_CASE("Common slips of typing and pasting are told how to mend them") {
    const auto [line, advice] = GENERATE(table<std::string, std::string>({
        {"sprite = faller # mine", "put text in quotes, as in \"faller\""},
        {"rides_scroll = True", "lower case"},
        {"spin = 2,5", "with a point"},
        {"spin = .5", "0 before the point"},
        {"sprite = \u201Cfaller\u201D", "curly quotes"},
        {"spin\u00A0= 2", "no-break space"},
        {"spin = \u22122", "plain minus"},
        {"name = 'caf\xE9'", "as UTF-8"},
        {"spin = 1\rsize = 2", "line endings"},
        {"```toml", "delete this line"},
        {"[move]", "double brackets"},
        {"[[move]]", "in one way"},
        {"health = 3", "move it above the first [table]"},
    }));
    CHECK(load_texts({{"monsters/a.toml", "[move]\n" + line + "\n"}}).says("a.toml:2:", advice));
}

TEST_CASE("A broken rules.toml is one fault") {
    const Attempt attempt =
        load_texts({{"rules.toml", GENERATE("bullet = 'x'", "=")}, {"monsters/a.toml", "pattern = 'ring'"}});
    CHECK(attempt.says("rules.toml:1:", ""));
    CHECK_FALSE(attempt.says("a.toml", ""));
}

TEST_CASE("A laser's top speed may equal its segment's length but not exceed it") {
    const std::string laser = "laser = true\nsize = [14, 12]\n";
    CHECK(load_texts({{"bullets/a.toml", laser + "top_speed = 12"}}).loaded);
    CHECK(load_texts({{"bullets/a.toml", laser + "top_speed = 12.01"}}).says("a.toml:3:", "gaps"));
    CHECK(load_texts({{"bullets/a.toml", laser + "speed = 13"}}).says("a.toml:3:", "gaps"));
    CHECK(load_texts({{"bullets/a.toml", "laser = true\nsize = [14, 7]"}}).says("a.toml:2:", "gaps"));
}

TEST_CASE("A BulletML label picks a bullet if it names one that is no laser") {
    const Attempt attempt = load_texts({{"bullets/laser.toml", "laser = true"},
                                        {"patterns/a.xml",
                                         "<bulletml><action label='top'><fire><bullet label='Orb'/></fire>"
                                         "<fire><bullet label='laser'/></fire>"
                                         "<fire><bullet label='other'/></fire></action></bulletml>"}});
    const Content& content = attempt.content();
    const PatternDef& pattern = content.patterns[content.patterns.find("a")];
    REQUIRE(pattern.bullets.size() == 3);
    for (std::size_t i = 0; i < 3; ++i) {
        const bool orb = load::lowercase(pattern.program.styles[i].name) == "orb";
        CHECK(pattern.bullets[i] == (orb ? content.bullets.find("orb") : BulletId{}));
    }
}

TEST_CASE("Beside phases, the top-level path is the first phase's and the rewards are the last's") {
    const Attempt attempt = load_texts({{"monsters/a.toml", R"(
        score = 900
        drops = "gem"
        velocity = [0, 1]
        part = { monster = "rock" }
        [[phase]]
        health = { easy = 1, normal = 5 }
        seconds = 1.5
        pattern = "ring"
        [[phase]]
        sprite = ["x", "Y"]
        gun = { bullet = "orb", both_sides = true, phases = [1, 3], difficulties = "hard" }
    )"}});
    const MonsterDef& monster = attempt.monster("a");
    const Phase& first = monster.phases.at(0);
    const Phase& last = monster.phases.at(1);
    CHECK(monster.parts.size() == 1);
    CHECK(attempt.content().paths[first.path].legs.at(0).velocity == Vec2{0, 1});
    CHECK_FALSE(last.path);
    CHECK((first.score == 100 && first.drops.empty() && last.score == 900 && last.drops.size() == 1));
    CHECK(first.health.values == std::array{1, 5, 5, 5});
    CHECK(first.time_limit == 90);
    CHECK(first.guns.at(0).bullet == attempt.content().rules.bullet);
    CHECK(last.look->frames == std::vector<std::string>{"x", "y"});
    REQUIRE(last.guns.size() == 2);
    CHECK((!last.guns[0].mirrored && last.guns[1].mirrored && last.guns[1].has_barrel()));
    CHECK(last.guns[0].parent_phases == 0b101);
    CHECK(last.guns[0].present.values == std::array{false, false, true, true});
}

TEST_CASE("A ring spreads parts evenly from their turn") {
    const Attempt attempt =
        load_texts({{"monsters/a.toml", "part = { monster = 'rock', ring = 4, turn = 45 }"}});
    const std::vector<Part>& parts = attempt.monster("a").phases[0].parts;
    REQUIRE(parts.size() == 4);
    for (int i = 0; i < 4; ++i) CHECK(parts[i].turn == Angle::degrees(45 + 90 * i));
}

TEST_CASE("Only a last leg that is no glide and does not loop lasts for ever") {
    const auto [text, ticks] =
        GENERATE(table<std::string, Ticks>({{"move = [{ speed = 1 }]", 0},
                                            {"move = [{ speed = 1 }, {}]", 60},
                                            {"move = [{ by = [1, 1] }]", 60},
                                            {"move = [{ by = [1, 1], seconds = 0 }]", 1},
                                            {"move = [{ speed = 1 }]\nloop_from = 1", 60},
                                            {"move = [{ seconds = 0.001 }]", 1}}));
    CHECK(load_texts({{"paths/a.toml", text}}).content().paths.all.at(0).legs.at(0).ticks == ticks);
}

TEST_CASE("A weapon's twin is its mirror image, and one power level means that and above") {
    const Attempt attempt = load_texts(
        {{"ships/scout.toml",
          "weapon = { shot = 'orb', offset = [8, -4], angle = 10, power = 3, both_sides = true }"}});
    const Weapon& twin = attempt.content().ships.all[0].weapons.at(1);
    CHECK((twin.offset == Vec2{-8, -4} && twin.focus_offset == twin.offset));
    CHECK((twin.angle == -Angle::degrees(10) && twin.focus_angle == twin.angle));
    CHECK((twin.power.low == 3 && twin.power.high == 99));
}

TEST_CASE("A campaign needs a stage and a ship") {
    const Attempt attempt = load_texts({{"campaign.toml", "stages = []\nships = []"}});
    CHECK(attempt.says("campaign.toml:1:", "at least one stage"));
    CHECK(attempt.says("campaign.toml:2:", "at least one ship"));
}

TEST_CASE("A no-break space in quoted text is named, since it cannot be seen") {
    CHECK(load_texts({{"patterns/a.toml", "speed = '1\u00A0+ 2'"}}).says("a.toml:1:", "no-break space"));
    CHECK(load_texts({{"monsters/a.toml", "drops = 'gem\u00A0'"}}).says("a.toml:1:", "no-break space"));
}

}  // namespace starwake::test
