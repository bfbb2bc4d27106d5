#include "rig.hpp"
#include "support/catch.hpp"

using namespace starwake;
using input::Action;
using input::MenuAction;
using input::Scancode;
using test::Home;
using test::Rig;

TEST_CASE("one press has a newcomer flying, and the campaign runs to its credits and the scores") {
    const Home home;
    Rig rig{home};
    CHECK(rig.desktop.music.id == "title");
    rig.act(MenuAction::confirm);
    CHECK(rig.desktop.ticks_taken > 0);

    rig.hold(Action::fire);
    rig.wait_for("They all went home.");
    rig.wait_for("Nobody");
    rig.wait_for("is a new record");
    rig.release();
    rig.press(Scancode::q, 'a');
    rig.desktop.next.controls.menu = {MenuAction::confirm};  // Z is a letter here
    rig.press(Scancode::z, 'z');
    rig.act(MenuAction::up);
    rig.act(MenuAction::confirm);
    CHECK(rig.shows("CAMPAIGN CLEAR"));
    CHECK(rig.shows("NEW RECORD"));
    const play::Score score = rig.records.scores().all().at(0);
    CHECK(score.initials == "AZF");
    CHECK(score.cleared);
    CHECK(score.table == play::TableKey{"arcade", "alpha", Difficulty::easy, "small", false});

    rig.click("Leave");
    rig.click("Scores");
    rig.click("AZF");
    rig.wait_for("Take over");
    CHECK(rig.context.toasts.empty());
}

TEST_CASE("the ship, the difficulty and the players are remembered") {
    const Home home;
    {
        Rig rig{home};
        rig.click("Ships and modes");
        rig.click("Arcade");
        for (int row = 0; row < 3; ++row) {
            rig.act(MenuAction::right);
            rig.act(MenuAction::down);
        }
        rig.quit();
    }
    Rig rig{home};
    rig.act(MenuAction::confirm);
    rig.quit();
    const replay::Header header = rig.records.replays().at(0).header;
    CHECK(header.ships[0] == "beta");
    CHECK(header.setup.difficulty == Difficulty::normal);
    CHECK(header.setup.players == 2);
}

TEST_CASE("an endless run takes the seed that is entered") {
    const Home home;
    Rig rig{home};
    rig.click("Ships and modes");
    rig.click("Endless");
    rig.click("Seed");
    for (int i = 0; i < 6; ++i) rig.press(Scancode::digit0);
    rig.press(Scancode::digit4);
    rig.press(Scancode::digit2);
    rig.act(MenuAction::confirm);
    rig.click("LAUNCH");
    rig.quit();
    CHECK(rig.records.replays().at(0).header.setup.seed == 42);
    CHECK(rig.facts_of(rig.records.replays().at(0)).mode == play::Mode::endless);
}

TEST_CASE("a second player joins in mid-run and flies their own ship") {
    const Home home;
    Rig rig{home};
    const sim::World& world = rig.play("calm").timeline.world();
    rig.desktop.next.controls.join = true;
    rig.wait(1);
    REQUIRE(world.players[1].joined);
    CHECK(rig.context.players == 2);
    const auto height = [&](int player) {
        return world.ships.position(world.players.at(player).ship.slot).y;
    };
    rig.hold(Action::up, 1);
    rig.wait(0.5);
    CHECK(height(1) < height(0) - 100);
}

TEST_CASE("a game over is reviewed, scored at once, and can be left in any direction") {
    const Home home;
    Rig rig{home};
    const play::Run& run = rig.play("trap");
    const sim::World& world = run.timeline.world();
    rig.hold(Action::fire);
    rig.wait_for("Collision: Ram");
    rig.release();
    const play::Score score = rig.records.scores().all().at(0);
    const std::int64_t end = run.timeline.length();
    CHECK(rig.desktop.rumbles > 0);
    CHECK(world.tick < end - 60);
    rig.wait(1);

    SECTION("a retry goes back five seconds, and is kept apart") {
        const auto hit = std::ranges::find_if(run.timeline.marks(), [](const auto& mark) {
            return mark.event.type == sim::EventType::ship_hit;
        });
        const std::int64_t hit_tick = hit->tick;
        rig.press(Scancode::r);
        CHECK(world.tick == hit_tick - 300);
        rig.wait_for("Collision: Ram");
        CHECK(rig.records.scores().all().size() == 2);
        CHECK(rig.records.scores().all().back().table.assisted);
    }
    SECTION("a restart is flying within a second") {
        rig.act(MenuAction::alternate);
        CHECK(world.outcome == sim::Outcome::running);
        CHECK(world.tick == 1);
        CHECK_FALSE(run.assisted);
    }
    SECTION("a continue resets the score") {
        rig.act(MenuAction::confirm);
        rig.click("Done");
        rig.click("Continue");
        CHECK(world.outcome == sim::Outcome::running);
        CHECK(world.tick > end);
        CHECK(world.players[0].score == 0);
    }
    rig.quit();
    CHECK(rig.records.scores().table(score.table) == std::vector{score});
    CHECK(rig.records.open_replay(score.replay)->timeline.length() >= end);
}

TEST_CASE("a continued campaign has its ending, and fire that is still held does not rush it") {
    const Home home;
    {
        Rig rig{home};
        rig.act(MenuAction::confirm);
        rig.wait(1);
        rig.quit();
    }
    Rig rig{home};
    rig.act(MenuAction::confirm);
    rig.hold(Action::fire);
    rig.wait_for("They all went home.");
    rig.wait(5);
    CHECK(rig.shows("They all went home."));
}

TEST_CASE("quitting in mid-run offers Continue at the same tick") {
    const Home home;
    gfx::Point place;
    std::int64_t tick = 0;
    {
        Rig rig{home};
        const play::Run& run = rig.play("calm");
        rig.hold(Action::left);
        rig.wait(0.6);
        place = rig.ship();
        tick = run.timeline.tick();
        rig.desktop.next.focus_lost = true;
        rig.quit();
        CHECK_FALSE(rig.open);
    }
    Rig rig{home};
    rig.act(MenuAction::confirm);
    rig.wait_for("READY");
    CHECK(rig.ship() == place);
    rig.press(Scancode::f3);
    rig.act(MenuAction::pause);
    rig.wait_for("TICK " + std::to_string(tick));

    rig.press(Scancode::enter);
    rig.click("Restart");
    CHECK(rig.records.suspended().empty());
}

TEST_CASE("while paused, a key steps one tick with what is held") {
    const Home home;
    Rig rig{home};
    const play::Run& run = rig.play("calm");
    rig.act(MenuAction::pause);
    rig.hold(Action::left);
    rig.press(Scancode::period);
    rig.press(Scancode::period);
    rig.wait(1);
    CHECK(run.timeline.tick() == 3);
    CHECK(rig.ship().x == 290);
    CHECK(run.assisted);
}

TEST_CASE("the button that closes the pause menu sets off no bomb") {
    const Home home;
    Rig rig{home};
    const sim::Player& player = rig.play("calm").timeline.world().players[0];
    rig.act(MenuAction::pause);
    rig.hold(Action::bomb);
    rig.act(MenuAction::back);
    rig.frames(10);
    CHECK(player.bombs_used == 0);
    rig.release();
    rig.frames(1);
    rig.hold(Action::bomb);
    rig.frames(1);
    CHECK(player.bombs_used == 1);
}

TEST_CASE("the mouse flies the ship to what it points at, in a letterboxed window") {
    const Home home;
    Rig rig{home};
    rig.desktop.size = {1920, 1080};
    rig.context.settings.mouse_flight = true;
    rig.play("calm");
    rig.wait(0.5);
    rig.desktop.next.controls.pointer = {.position = {700, 500}, .moved = true};
    rig.wait(2);
    CHECK(std::abs(rig.ship().x - 700) < 1.5f);
    CHECK(std::abs(rig.ship().y - 500) < 1.5f);
}

TEST_CASE("a player who is out while the other flies on can continue with the mouse") {
    const Home home;
    Rig rig{home};
    rig.context.settings.mouse_flight = true;
    const sim::World& world = rig.play("trap").timeline.world();
    rig.desktop.next.controls.join = true;
    rig.hold(Action::left, 1);
    rig.wait(10);
    REQUIRE(world.players[0].lives == 0);
    rig.click(gfx::Point{100, 400});
    CHECK(world.players[0].continues_used == 1);
}

TEST_CASE("practice offers what was reached, and rewinds") {
    const Home home;
    Rig rig{home};
    rig.click("Practice");
    rig.act(MenuAction::right);
    CHECK_FALSE(rig.shows("Second"));
    rig.act(MenuAction::back);
    rig.click("Play");
    rig.hold(Action::fire);
    rig.wait_for("They all went home.");
    rig.release();
    rig.act(MenuAction::back);
    rig.click("Done");
    rig.click("Leave");

    rig.click("Practice");
    rig.act(MenuAction::right);
    rig.act(MenuAction::down);
    rig.act(MenuAction::left);
    CHECK(rig.shows("Ogre 2/2"));
    rig.act(MenuAction::confirm);
    rig.hold(Action::left);
    rig.frames(40);
    const float far = rig.ship().x;
    rig.hold(Action::rewind);
    rig.frames(10);
    CHECK(rig.ship().x == far + 100);
    rig.quit();

    const std::vector<play::ReplayEntry> replays = rig.records.replays();
    const auto practice = std::ranges::find_if(
        replays, [&](const auto& entry) { return rig.facts_of(entry).mode == play::Mode::practice; });
    REQUIRE(practice != replays.end());
    CHECK(practice->header.setup.start_phase == 1);
    CHECK(rig.records.scores().all().size() == 1);
    CHECK(rig.records.suspended().empty());
}

TEST_CASE("an ordinary run cannot be rewound") {
    const Home home;
    Rig rig{home};
    const play::Run& run = rig.play("calm");
    rig.hold(Action::rewind);
    rig.frames(10);
    CHECK(run.timeline.tick() == 11);
    CHECK_FALSE(run.assisted);
}

TEST_CASE("a title left alone plays a demo, which is not recorded") {
    const Home home;
    Rig rig{home};
    rig.wait_for("DEMO");
    rig.act(MenuAction::down);
    rig.wait_for("Options");
    CHECK(rig.records.replays().empty());
}
