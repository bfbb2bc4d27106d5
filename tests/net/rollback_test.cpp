#include "rig.hpp"

using namespace starwake;
using namespace starwake::test;

namespace {

std::ptrdiff_t count_of(const sim::Events& events, sim::EventType type) {
    return std::ranges::count(events, type, &sim::Event::type);
}

net::ConfirmedRun confirmed_run(std::shared_ptr<const Content> content, const sim::Setup& setup) {
    return {std::make_unique<play::Run>(play::Run{.timeline = {std::move(content), setup}}), {}};
}

}  // namespace

TEST_CASE("a thousand runs over bad links all end on the hash of the local run", "[seeds]") {
    std::int64_t rollbacks = 0, away = 0;
    for (std::uint64_t seed = 1; seed <= 1000; ++seed) {
        INFO("seed " << seed);
        Rng rng{seed};
        const NetworkWeather weather{rng.between(0, 300), rng.between(0, 60), rng.between(0, 25),
                                     rng.between(0, 20)};
        Pair pair{weather, brawl_setup(seed), {.last_tick = 240, .at_game_over = true}};
        pair.host.drift_ppm = rng.between(0, 5000);
        pair.guest.drift_ppm = rng.between(0, 5000);
        pair.guest.frames_a_second = std::array{30, 60, 60, 144}.at(rng.between(0, 3));
        pair.run_for(10ms * rng.between(0, 200));
        if (seed % 2 == 0) pair.guest.link.cut(10ms * rng.between(1, 300));
        pair.run_for(10ms * rng.between(0, 50));
        if (seed % 3 != 0) pair.host->fly_alone();
        REQUIRE(
            pair.run_until([&] { return pair.host->is_run_finished() && pair.guest->is_run_finished(); }));
        REQUIRE_FALSE((pair.host->ending() || pair.guest->ending()));
        const play::Run& run = *pair.host->run();
        REQUIRE(hash_of(run) == local_hash(run));
        REQUIRE(hash_of(*pair.guest->run()) == hash_of(run));
        REQUIRE((pair.guest->run()->timeline.inputs() == run.timeline.inputs()));
        rollbacks += pair.host->counts().rollback.rollbacks;
        away += play::ButtonsUsed::in(run.timeline.inputs()).held[1].held(sim::Button::away) ? 1 : 0;
    }
    CHECK(rollbacks > 20'000);
    CHECK(away > 200);
}

TEST_CASE("a rollback on every tick changes nothing in the whole campaign", "[campaign]") {
    load::Diagnostics diagnostics;
    const load::Files files = load::Files::from_folders(source_folder() / "assets", {}, diagnostics);
    const auto content = load::Loader{app::decode_image_rows}
                             .load(files, load::WantedWalls::all(), diagnostics)
                             .value()
                             .content;
    net::ConfirmedRun run =
        confirmed_run(content, {.stages = content->campaign.stages, .players = 2, .invulnerable = true});
    net::Rollback rollback{run, net::host_player, true};
    sim::World local = run.world();
    sim::Workspace workspace;
    while (local.outcome == sim::Outcome::running && local.tick < 3600 * ticks_per_second) {
        const sim::Inputs inputs{restless(1, local.tick), restless(2, local.tick)};
        for (const int player : {0, 1}) run.inputs(player).push_back(inputs.at(player));
        sim::step(local, *content, inputs, workspace);
        rollback.advance();
        rollback.settle(rollback.frame() - 2);
        rollback.take_events();
        if (replay::run_check(rollback.latest()) != replay::run_check(local)) FAIL("tick " << local.tick);
    }
    CHECK(local.outcome == sim::Outcome::cleared);
    CHECK(rollback.counts().rollbacks == local.tick);
    CHECK(replay::state_hash(rollback.latest(), *content) == replay::state_hash(local, *content));
}

TEST_CASE("each event is shown exactly once, however often its tick is run") {
    net::ConfirmedRun run = confirmed_run(brawl().content, brawl_setup());
    net::Rollback rollback{run, net::host_player, true};
    std::map<sim::EventType, int> shown, happened;
    sim::World local = run.world();
    sim::Workspace workspace;
    for (int frame = 0; frame < 1200; ++frame) {
        const sim::Inputs inputs{restless(1, frame), restless(2, frame)};
        for (const int player : {0, 1}) run.inputs(player).push_back(inputs.at(player));
        for (const sim::Event& event : sim::step(local, run.content(), inputs, workspace))
            ++happened[event.type];
        rollback.advance();
        rollback.settle(frame == 1199 ? 1200 : frame - 10);
        rollback.show();
        for (const sim::Event& event : rollback.take_events()) ++shown[event.type];
    }
    CHECK(happened[sim::EventType::monster_killed] > 5);
    CHECK((shown == happened));
}

TEST_CASE("an event that a correction moves is not shown again, and one that it brings is shown") {
    const auto kill = [](std::uint32_t victim, int x) {
        return sim::Event{
            .type = sim::EventType::monster_killed, .position = {x, 100}, .subject = {victim, victim}};
    };
    net::EventFilter filter;
    CHECK(filter.is_new(10, kill(1, 100)));
    filter.take_back(8);
    CHECK(filter.is_new(9, kill(2, 150)));
    CHECK_FALSE(filter.is_new(13, kill(1, 110)));
    filter.take_back(8);
    CHECK_FALSE(filter.is_new(9, kill(2, 150)));
    CHECK_FALSE(filter.is_new(12, kill(1, 108)));
    CHECK(filter.is_new(13, kill(3, 108)));
}

TEST_CASE("no death or ending is shown before it is confirmed, and none is missed") {
    int deaths = 0, endings = 0;
    for (std::uint64_t seed = 1; seed <= 6; ++seed) {
        Pair pair{bad_link, brawl_setup(seed), {.at_game_over = true}};
        sim::Events shown;
        bool truthful = true;
        pair.guest.on_update = [&](const net::MatchTicks& ticks) {
            shown.insert(shown.end(), ticks.events.begin(), ticks.events.end());
            const sim::World &picture = pair.guest->picture(), &sure = pair.guest->run()->timeline.world();
            truthful &= picture.outcome == sim::Outcome::running || picture.outcome == sure.outcome;
            truthful &= count_of(shown, sim::EventType::ship_destroyed) <= replay::standing_of(sure).deaths;
            for (const sim::Slot slot : {0U, 1U}) {
                truthful &= picture.players.at(slot).lives == sure.players.at(slot).lives;
                truthful &= picture.ships[slot].state != sim::ShipState::wrecked ||
                            sure.ships[slot].state == sim::ShipState::wrecked;
            }
        };
        REQUIRE(pair.run_until([&] { return pair.guest->is_run_finished(); }, 90s));
        pair.run_for(1s);
        CHECK(truthful);
        const int died = replay::standing_of(pair.guest->run()->timeline.world()).deaths;
        CHECK(count_of(shown, sim::EventType::ship_destroyed) == died);
        deaths += died;
        endings += static_cast<int>(count_of(shown, sim::EventType::game_over) +
                                    count_of(shown, sim::EventType::stage_cleared));
    }
    CHECK(deaths > 6);
    CHECK(endings == 6);
}

TEST_CASE("a wrong guess slides the partner's ship to its place") {
    net::ConfirmedRun run = confirmed_run(brawl().content, brawl_setup());
    net::Rollback rollback{run, net::host_player};
    run.inputs(0).resize(40);
    for (int frame = 0; frame < 8; ++frame) rollback.advance();
    const Vec2 guessed = rollback.latest().ships.position(1);
    run.inputs(1).resize(8, sim::Input{}.hold(sim::Button::right));
    rollback.settle(8);
    rollback.show();
    CHECK(rollback.latest().ships.position(1).x == guessed.x + 40);
    CHECK(rollback.picture().ships.position(1) == guessed);
    for (int frame = 0; frame < 15; ++frame) rollback.advance();
    CHECK(length(rollback.partner_offset()) < 1);
}

TEST_CASE("a tap during a stall is played when the run goes on") {
    Pair pair{{.round_trip_ms = 40}};
    bool tapping = false;
    pair.host.hands = [&](std::int64_t /*frame*/) {
        return std::exchange(tapping, false) ? sim::Input{}.hold(sim::Button::bomb) : sim::Input{};
    };
    pair.guest.frozen = true;
    REQUIRE(pair.run_until([&] { return pair.host->is_stalled(); }));
    tapping = true;
    pair.run_for(500ms);
    pair.guest.frozen = false;
    pair.run_for(3s);
    CHECK(pair.guest->run()->timeline.world().players[0].bombs_used == 1);
}

TEST_CASE("a button that is let go and pressed again between two frames is pressed twice") {
    const sim::Input bomb = sim::Input{}.hold(sim::Button::bomb);
    net::TapLatch latch;
    latch.see(bomb);
    CHECK(latch.take() == bomb);
    for (const sim::Input held : {sim::Input{}, bomb, sim::Input{}}) latch.see(held);
    CHECK(latch.take() == sim::Input{});
    CHECK(latch.take() == bomb);
    CHECK(latch.take() == sim::Input{});
}

TEST_CASE("the delay follows the link, and the link is measured") {
    Pair pair{{}};
    pair.run_for(2s);
    CHECK(pair.host->delay() <= 1);
    pair.network.weather = {.round_trip_ms = 200, .loss_percent = 10};
    pair.run_for(6s);
    CHECK(pair.host->delay() == 3);
    CHECK(pair.host->quality().round_trip_ms == Approx(215).margin(20));
    CHECK(pair.host->quality().loss == Approx(0.1).margin(0.08));
    pair.host->set_delay(0);
    pair.run_for(1s);
    CHECK(pair.host->delay() == 0);
    pair.check_in_step();
}

TEST_CASE("both sides roll back alike after one has hung, and within the allowance of bytes") {
    Pair pair;
    pair.guest.drift_ppm = 300;
    pair.guest.frozen = true;
    pair.run_for(1s);
    pair.guest.frozen = false;
    pair.run_for(12s);
    const net::FlightCounts host = pair.host->counts(), guest = pair.guest->counts();
    const std::int64_t bytes = pair.host.link.bytes_sent;
    pair.run_for(20s);
    const auto again = [](const net::FlightCounts& now, const net::FlightCounts& before) {
        return static_cast<double>(now.rollback.frames_run_again - before.rollback.frames_run_again);
    };
    CHECK(again(pair.host->counts(), host) == Approx(again(pair.guest->counts(), guest)).epsilon(0.2));
    CHECK(pair.host->counts().stalled == host.stalled);
    CHECK(pair.host.link.bytes_sent - bytes < 20 * 10'000);
}
