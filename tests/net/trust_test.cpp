#include "rig.hpp"

using namespace starwake;
using namespace starwake::test;
using namespace starwake::net::protocol;

namespace {

constexpr sim::Input ghost = sim::Input{}.hold(sim::Button::ghost);

std::vector<Message> samples() {
    std::vector<sim::Input> inputs(90);
    for (int frame = 0; frame < 50; ++frame) inputs[frame] = restless(1, frame);
    return {Hello{.name = "Zoë", .token = UINT64_MAX},
            Goodbye{{Cause::other_release, "9.0.0"}},
            Pulse{7, 8, 9, InputReport{.first = 300, .inputs = inputs, .lead = -20}},
            net::Room{.choice = {.ships = {"a", "b"}}, .pause = net::Pause{}},
            Pick{1, 1, true},
            Request{3, Request::Kind::restart},
            WantArt{4},
            Piece{true, 3, "abc"},
            History{5, {inputs, inputs}},
            CaughtUp{1, 2},
            Seating{1, 2, inputs},
            Difference{1, {2, 3}}};
}

void say(SimulatedNetwork::End& from, net::PeerId to, const Message& message) {
    from.send(to, net::Delivery::reliable, encode(message));
}

}  // namespace

TEST_CASE("every message is read back whole, and refused if it is cut or lengthened") {
    REQUIRE(samples().size() == std::variant_size_v<Message>);
    for (const Message& message : samples()) {
        const std::string bytes = encode(message);
        CHECK(encode(decode(bytes).value()) == bytes);
        CHECK_FALSE(decode(bytes + '\0'));
        for (std::size_t size = 0; size < bytes.size(); ++size) CHECK_FALSE(decode(bytes.substr(0, size)));
    }
}

TEST_CASE("a message past a limit is refused") {
    const sim::Input away = sim::Input{}.hold(sim::Button::away);
    const std::vector<Message> refused{
        Pulse{.report = InputReport{.inputs = {ghost}}},
        Pulse{.report = InputReport{.inputs = {away}}},
        Pulse{.report = InputReport{.inputs = std::vector<sim::Input>(input_lead_limit + 1)}},
        Pulse{.report = InputReport{.first = -1}},
        History{.inputs = {{{away}, {away}}}},
        History{.inputs = {{{sim::Input{}}, {ghost}}}},
        History{.inputs = {{{sim::Input{}}, {}}}},
        Seating{.inputs = {ghost}},
        Piece{.total = replay::file_size_limit + 1},
        Hello{.name = "a\x1b[2J"},
        Hello{.name = "\xff"},
        net::Room{.seats = {net::Seat{.ship = 1}}}};
    for (const Message& message : refused) CHECK_FALSE(decode(encode(message)));
}

TEST_CASE("a release with other rules or another protocol is told so") {
    OnlineParty party{brawl().content};
    SimulatedNetwork::End& other = party.network.add_guest();
    say(other, other.peer(), GENERATE(Hello{.protocol = version + 1}, Hello{.rules = 99}));
    party.run_for(1s);
    const net::Ending ending = std::get<Goodbye>(decode(other.poll().at(1).bytes).value()).ending;
    CHECK(ending.cause == Cause::other_release);
    CHECK_THAT(describe(ending), Catch::Contains("same release"));
    CHECK(party.host->room().seats[1].presence == net::Presence::absent);
}

TEST_CASE("floods of rubbish, and all that a spectator or a stranger says, leave a run untouched") {
    const auto play = [](bool disturbed) {
        Pair pair{{.round_trip_ms = 100}, brawl_setup(), {.last_tick = 300}};
        SimulatedNetwork::End &stranger = pair.network.add_guest(), &spectator = pair.network.add_guest();
        say(spectator, spectator.peer(), Hello{.spectates = true});
        const std::uint32_t run = pair.host->room().run_number;
        for (int round = 0; disturbed && round < 20; ++round) {
            for (SimulatedNetwork::End* end : {&stranger, &spectator}) {
                say(*end, end->peer(), Request{run, Request::Kind::pause});
                say(*end, end->peer(), CaughtUp{run, 0});
                say(*end, end->peer(), Difference{0, {1, 2, 3}});
                say(*end, end->peer(),
                    Pulse{.report = InputReport{.seating = 1, .inputs = {100, restless(5, 5)}}});
            }
            for (SimulatedNetwork::End* end : {&pair.guest.link, &pair.host.link}) {
                const auto send = [&](const std::string& bytes) {
                    end->send(pair.guest.link.peer(), net::Delivery::unreliable, bytes);
                };
                for (const Message& message : samples()) {
                    const std::string bytes = encode(message);
                    send(bytes.substr(0, bytes.size() / 2));
                    send(bytes);
                }
                send(encode(Pulse{
                    .report = InputReport{.seating = 1, .first = 90'000, .inputs = {100, sim::Input{}}}}));
                send(encode(Pulse{.report = InputReport{.seating = 1, .inputs = {100, ghost}}}));
                send(encode(Pulse{.report = InputReport{.seating = 1, .acknowledged = 90'000}}));
            }
            pair.run_for(100ms);
        }
        REQUIRE(
            pair.run_until([&] { return pair.host->is_run_finished() && pair.guest->is_run_finished(); }));
        pair.check_in_step();
        return hash_of(*pair.host->run());
    };
    CHECK(play(true) == play(false));
}

TEST_CASE("a host cannot make up the guest's input") {
    Pair pair{{.round_trip_ms = 100}};
    pair.run_for(1s);
    const std::vector<sim::Input> bombs(200, sim::Input{}.hold(sim::Button::bomb));
    say(pair.host.link, pair.guest.link.peer(), History{.inputs = {bombs, bombs}});
    pair.run_for(1s);
    CHECK(pair.guest->ending().value().cause == Cause::bad_host);
    CHECK(pair.guest->run()->timeline.tick() < 100);
}

TEST_CASE("a peer that never says hello is sent away") {
    OnlineParty party{brawl().content};
    party.network.add_guest();
    party.run_for(1s);
    CHECK(party.host->has_peers());
    party.run_for(11s);
    CHECK_FALSE(party.host->has_peers());
}

TEST_CASE("being away is an assist for the first player only") {
    for (const int player : {0, 1}) {
        play::ButtonsUsed buttons;
        buttons.held.at(player).hold(sim::Button::away);
        CHECK(play::is_assisted({}, {}, buttons) == (player == 0));
    }
}
