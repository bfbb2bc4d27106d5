#include <starwake/view/theme.hpp>

#include "rig.hpp"
#include "support/catch.hpp"

using namespace starwake;
using namespace starwake::view;
using test::Rig;

namespace {

/// Returns whether the picture shows these words, ignoring spaces.
bool reads(Rig& rig, std::string words, PixelSize size = {600, 700}) {
    std::string letters = rig.art.text(rig.draw(size));
    std::erase(letters, ' ');
    std::erase(words, ' ');
    return letters.find(words) != std::string::npos;
}

}  // namespace

TEST_CASE("Numbers are grouped in threes") {
    CHECK(theme::grouped(0) == "0");
    CHECK(theme::grouped(999) == "999");
    CHECK(theme::grouped(1000) == "1,000");
    CHECK(theme::grouped(-123'456) == "-123,456");
    CHECK(theme::grouped(12'345'678'901) == "12,345,678,901");
}

TEST_CASE("Capitals are made in every script that has them, and leave the others alone") {
    CHECK(theme::capitals("Défilé Ущелье 紅い谷 협곡 ★") == "DÉFILÉ УЩЕЛЬЕ 紅い谷 협곡 ★");
    CHECK(theme::capitalised("élan vital") == "Élan vital");
    CHECK(theme::capitalised("岩の陰") == "岩の陰");
    CHECK(theme::capitalised("a\xFF") == "A\uFFFD");
    CHECK(theme::capitalised("").empty());
}

TEST_CASE("Both players' scores and stock show in narrow and wide windows") {
    Rig rig;
    rig.start(2);
    rig.world.players[0].score = 1'234'560;
    rig.world.players[1].score = 98'700;
    rig.world.players[1].lives = 1;
    for (const PixelSize size : {PixelSize{600, 700}, {1000, 700}, {1280, 720}}) {
        CHECK(reads(rig, "1,234,560", size));
        CHECK(reads(rig, "98,700", size));
        CHECK(rig.art.positions(rig.list, "icon_life").size() == 4);
        CHECK(rig.art.positions(rig.list, "icon_bomb").size() == 6);
        const bool beside =
            rig.art.positions(rig.list, "icon_life")[0].x < static_cast<float>(size.width - 620) / 2;
        CHECK(beside == (size.width > 600));
    }
    rig.options.hud = false;
    CHECK_FALSE(reads(rig, "1,234,560"));
}

TEST_CASE("The end of a run is shown, unless a menu wants the room") {
    Rig rig;
    CHECK_FALSE(reads(rig, "GAME OVER"));
    rig.world.outcome = sim::Outcome::game_over;
    CHECK(reads(rig, "GAME OVER"));
    rig.world.outcome = sim::Outcome::cleared;
    rig.world.players[0].tally.clear_bonus = 20'000;
    CHECK(reads(rig, "STAGE CLEAR"));
    CHECK(reads(rig, "+20,000"));
    rig.options.results = false;
    CHECK_FALSE(reads(rig, "STAGE CLEAR"));
}

TEST_CASE("A boss shows its name and the seconds left in its phase") {
    Rig rig;
    rig.content.monsters[rig.monster].role = Role::boss;
    rig.content.monsters[rig.monster].phases[0].time_limit = 50 * ticks_per_second;
    rig.world.monsters.spawn({300, 100}, {}, {.kind = rig.monster, .age = 181, .phase_ticks = 181});
    CHECK(reads(rig, "HULL"));
    CHECK(reads(rig, "47"));
}

TEST_CASE("A hint names the player's own controls, for as long as it lasts") {
    Rig rig;
    rig.options.notices = true;
    rig.options.controls.fire = "{fire} key";
    rig.stage().notices = {{.at = 100, .ticks = 100, .text = "Hold {fire}, then {fire}"}};
    for (const Ticks clock : {99, 150, 201}) {
        rig.world.stage.clock = clock;
        CHECK(reads(rig, "Hold {fire} key, then {fire} key") == (clock == 150));
    }
}

TEST_CASE("A warning does not come back after the fight that it announced") {
    Rig rig;
    rig.options.notices = true;
    rig.stage().notices = {{.at = 100, .ticks = 180, .style = NoticeStyle::warning}};
    rig.stage().arrivals = {{.at = 200, .monster = rig.monster, .hold = true}};
    rig.world.stage.clock = 150;
    CHECK(reads(rig, "WARNING"));
    rig.world.stage.clock = 210;
    CHECK_FALSE(reads(rig, "WARNING"));
}

TEST_CASE("The debug overlay shows the raw walls, the side of a contact and the timings") {
    Rig rig;
    auto mask = std::make_shared<WallMask>(field_width, field_height);
    mask->set_span(10, 20, 50, Wall::rock);
    rig.stage().walls = mask;
    rig.options.debug = true;
    rig.options.timings = {{"movement", 12.5f}};
    rig.observe({{.type = sim::EventType::wall_contact, .position = {300, 600}, .side = Side::bottom}});
    CHECK(reads(rig, "bottom"));
    CHECK(reads(rig, "movement 12.5"));
    const auto rock = std::ranges::find(rig.list.commands, rgb(0xFF0000), &DrawCommand::tint);
    REQUIRE(rock != rig.list.commands.end());
    CHECK(rock->size == Size{30, 1});
    CHECK(rig.list.centres_of(*rock)[0] == Point{35, 10.5f});
}

TEST_CASE("The panels show the meter, a phase's falling bonus and the next life") {
    constexpr PixelSize wide{1280, 720};
    Rig rig;
    CHECK_FALSE(reads(rig, "WAKE", wide));
    rig.content.rules.wake.shard = rig.content.pickups.add({.id = "shard"});
    rig.content.rules.extra_life_scores = {2'500'000};
    MonsterDef& boss = rig.content.monsters.all[rig.monster.index];
    boss.role = Role::boss;
    boss.phases = {{.time_limit = 600, .bonus = 50'000}};
    rig.world.tick = 1000;
    rig.world.monsters.spawn({300, 100}, {}, {.kind = rig.monster, .age = 300, .phase_ticks = 300});
    rig.world.players[0].wake.meter = 400;
    for (const char* words : {"READY", "2.5M", "BONUS 30,000"}) CHECK(reads(rig, words, wide));
    rig.world.players[0].last_slip = 900;
    CHECK(reads(rig, "BONUS LOST"));
}
