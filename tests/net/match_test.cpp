#include <starwake/base/user_error.hpp>

#include "rig.hpp"

using namespace starwake;
using namespace starwake::test;

TEST_CASE("the lobby shows both sides the choice, the ships and who is ready") {
    OnlineParty party{brawl().content, bad_link};
    auto& guest = party.join({.name = std::string(60, 'x') + "\n", .token = 2});
    party.host->choose({.difficulty = Difficulty::hard, .ships = {"scout", "classic"}});
    party.run_for(2s);
    REQUIRE(guest->phase() == MatchPhase::lobby);
    CHECK(guest->room().choice.difficulty == Difficulty::hard);
    CHECK(guest->room().seats[0].name == "Host");
    CHECK(party.host->room().seats[1].name == std::string(net::player_name_size_limit, 'x'));
    CHECK(guest->delay() == 3);

    party.host->pick(0, true);
    guest->pick(1, true);
    REQUIRE(party.run_until([&] { return party.host->are_both_ready(); }));
    CHECK(party.host->room().seats[1].ship == 1);

    guest->pick(1, true);
    party.host->choose({.ships = {"scout", "classic"}});
    party.run_for(2s);
    CHECK_FALSE(party.host->room().seats[1].ready);
    CHECK_THROWS_AS(party.host->choose({.ships = std::vector<std::string>(500, "scout")}), UserError);

    auto& third = party.join({.token = 3});
    party.run_for(2s);
    CHECK(third->ending().value().cause == Cause::full);
    party.host->send_guest_away();
    party.run_for(2s);
    CHECK(guest->ending().value().cause == Cause::sent_away);
}

TEST_CASE("the guest is sent the files of the run, and hears why it cannot load them") {
    OnlineParty party{brawl().content};
    const bool loads = GENERATE(true, false);
    if (!loads)
        party.load = [](std::string_view /*bytes*/) -> play::RunPtr {
            throw replay::BadReplay{"too many monsters"};
        };
    auto& guest = party.join();
    const sim::Setup setup = brawl_setup();
    const std::vector<NamedBytes> files = brawl().files_for_run(setup.stages, setup.ships);
    party.start(setup, {}, files);
    party.run_for(2s);
    if (loads) {
        CHECK(guest->run()->files().size() == files.size());
        CHECK(guest->run()->files().back().bytes == files.back().bytes);
    } else {
        CHECK_THAT(describe(guest->ending().value()), Catch::Contains("too many monsters"));
        CHECK(party.host->phase() == MatchPhase::waiting);
    }
}

TEST_CASE("art is sent only once it is accepted, and never to a guest who is flying") {
    Pair pair;
    const std::string art(300'000, 'a');
    pair.host->offer_art(art);
    pair.run_for(2s);
    CHECK(pair.guest->room().art_size == art.size());
    pair.host->pause(net::PauseReason::asked);
    const std::int64_t before = pair.host.link.bytes_sent;
    pair.run_for(2s);
    pair.host->resume();
    pair.guest->accept_art();
    pair.run_for(2s);
    CHECK(pair.host.link.bytes_sent - before < 30'000);
    CHECK_FALSE(pair.guest->take_art());
    pair.host->return_to_lobby();
    REQUIRE(pair.run_until([&] { return pair.guest->art_download().received == art.size(); }));
    CHECK((pair.guest->take_art() == art));
}

TEST_CASE("either pauses, both are told who and why, and either resumes") {
    Pair pair;
    pair.guest->pause(net::PauseReason::focus_lost);
    CHECK(pair.guest->phase() == MatchPhase::paused);
    pair.run_for(2s);
    REQUIRE(pair.host->phase() == MatchPhase::paused);
    CHECK(pair.host->room().pause.value().player == net::guest_player);
    CHECK(pair.host->room().pause.value().reason == net::PauseReason::focus_lost);
    const std::int64_t tick = pair.host->picture().tick;
    pair.run_for(2s);
    CHECK(pair.host->picture().tick == tick);
    pair.host->resume();
    CHECK(pair.host->phase() == MatchPhase::getting_ready);
    pair.run_for(3s);
    CHECK(pair.guest->picture().tick > tick + 60);
    pair.check_in_step();
}

TEST_CASE("a restart needs both, and each run is saved") {
    Pair pair;
    pair.run_for(3s);
    const std::uint32_t first = pair.host->room().run_number;
    pair.guest->ask_to_restart();
    pair.run_for(1s);
    CHECK(pair.host->room().restart_asked_by == net::guest_player);
    pair.host->refuse_restart();
    pair.host->ask_to_restart();
    pair.run_for(1s);
    CHECK(pair.host->room().run_number == first);
    pair.guest->ask_to_restart();
    REQUIRE(pair.run_until([&] { return pair.guest->room().run_number != first; }));
    REQUIRE(pair.run_until_playing(pair.guest));
    CHECK(pair.guest->picture().tick < 60);
    CHECK(pair.guest->picture().setup.seed != 1);
    pair.run_for(2s);
    pair.check_in_step();
    pair.host->return_to_lobby();
    pair.run_for(1s);
    CHECK(pair.guest->phase() == MatchPhase::lobby);
    CHECK(pair.host_store.closed == 2);
    CHECK(pair.guest_store.closed == 2);
}

TEST_CASE("a guest continues after a game over, for both") {
    sim::Setup setup = brawl_setup();
    setup.lives = 1;
    Pair pair{bad_link, setup};
    pair.host.hands = pair.guest.hands = [](std::int64_t /*frame*/) { return sim::Input{}; };
    REQUIRE(pair.run_until([&] { return pair.guest->picture().outcome == sim::Outcome::game_over; }, 60s));
    pair.run_for(2s);
    pair.guest->ask_to_continue();
    pair.run_for(1s);
    CHECK(pair.host->run()->timeline.world().players[1].continues_used == 1);
    CHECK(pair.host->run()->timeline.world().players[0].continues_used == 0);
    pair.check_in_step();
    CHECK(hash_of(*pair.guest->run()) == local_hash(*pair.guest->run()));
}

TEST_CASE("an absent guest's ship loses nothing, and a new program comes back into the run") {
    Pair pair{bad_link, brawl_setup()};
    pair.run_for(500ms);
    pair.guest.frozen = true;
    pair.guest.link.cut(1s);
    REQUIRE(pair.run_until([&] { return pair.host->phase() == MatchPhase::waiting; }));
    CHECK(pair.host->room().seats[1].presence == net::Presence::dropped);
    pair.host->fly_alone();
    pair.run_for(6s);
    const sim::World& world = pair.host->run()->timeline.world();
    CHECK(world.tick > 300);
    CHECK(world.players[1].hits == 0);
    CHECK(world.ships[1].state == sim::ShipState::wrecked);

    auto& back = pair.join({.token = 9});
    REQUIRE(pair.run_until_playing(back));
    REQUIRE(pair.run_until([&] { return world.ships[1].state == sim::ShipState::flying; }, 3s));
    CHECK(world.players[1].lives == 3);
    CHECK(pair.host->counts().stalled < net::rollback_window);
    pair.host->leave();
    pair.run_for(2s);
    CHECK(back->ending().value().cause == Cause::host_left);
    CHECK(hash_of(*back->run()) == hash_of(*pair.host->run()));
    CHECK(hash_of(*back->run()) == local_hash(*back->run()));
    CHECK_FALSE(back->run()->assisted);
    CHECK_FALSE(pair.host->run()->assisted);
}

TEST_CASE("a guest who starts again at once gets the seat that their dead program still holds") {
    Pair pair;
    pair.run_for(1s);
    pair.guest.frozen = true;
    auto& back = pair.join({.token = 9});
    REQUIRE(pair.run_until_playing(back));
    pair.run_for(2s);
    CHECK(back->run()->timeline.tick() > 120);
    CHECK_FALSE(play::ButtonsUsed::in(back->run()->timeline.inputs()).held[1].held(sim::Button::away));
}

TEST_CASE("the run is over when the only player who is there is out") {
    Scenario scenario{{{"stages/test.toml", "seconds = 60"}}, {.players = 2}};
    scenario.world.players[0].lives = 0;
    scenario.run(1);
    CHECK(scenario.world.outcome == sim::Outcome::running);
    scenario.run(1, holding({sim::Button::away}, 1));
    CHECK(scenario.world.outcome == sim::Outcome::game_over);
}

TEST_CASE("when the host vanishes, the guest keeps the replay and its own score alone") {
    Pair pair;
    pair.run_for(10s);
    pair.host.frozen = true;
    pair.guest.link.cut(1000s);
    REQUIRE(pair.run_until([&] { return pair.guest->phase() == MatchPhase::ended; }, 1100s));
    CHECK(pair.guest->ending().value().cause == Cause::host_lost);
    CHECK(pair.guest_store.closed == 1);
    REQUIRE(pair.guest_store.entered.size() == 1);
    CHECK(pair.guest_store.entered[0].points == pair.guest->picture().players[1].score);
    CHECK(hash_of(*pair.guest->run()) == local_hash(*pair.guest->run()));
}

TEST_CASE("a spectator joins late, watches smoothly, and holds nobody up") {
    Pair pair;
    pair.run_for(8s);
    auto& watcher = pair.join({.token = 3}, net::GuestRole::spectator);
    auto& sleeper = pair.join({.token = 4}, net::GuestRole::spectator);
    REQUIRE(pair.run_until_playing(watcher));
    sleeper.frozen = true;
    pair.run_for(2s);
    int updates = 0, even = 0;
    watcher.on_update = [&](const net::MatchTicks& ticks) {
        ++updates;
        even += ticks.count == 1 ? 1 : 0;
    };
    watcher->pause(net::PauseReason::asked);
    pair.run_for(5s);
    CHECK(even > updates * 9 / 10);
    CHECK(pair.host->room().spectators == 2);
    CHECK(pair.host->counts().stalled == 0);
    pair.host->leave();
    REQUIRE(pair.run_until([&] { return watcher->phase() == MatchPhase::ended; }));
    CHECK(hash_of(*watcher->run()) == hash_of(*pair.host->run()));
}

TEST_CASE("a difference stops the run on both sides, names its tick, and keeps both replays") {
    Pair pair;
    pair.run_for(2s);
    const play::Run& faulty = GENERATE(true, false) ? *pair.host->run() : *pair.guest->run();
    const std::int64_t tick = faulty.timeline.tick() + 1;
    ++const_cast<sim::World&>(faulty.timeline.world()).players[0].score;
    pair.run_for(3s);
    for (const net::Ending& ending : {pair.host->ending().value(), pair.guest->ending().value()}) {
        CHECK(ending.cause == Cause::out_of_step);
        CHECK(ending.tick == tick);
    }
    CHECK(pair.host_store.closed + pair.guest_store.closed == 2);
}
