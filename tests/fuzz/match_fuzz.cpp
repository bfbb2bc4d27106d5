// Gives messages to a host and a guest who are playing. Each follows two bytes: who sends it, and its size.

#include <starwake/app/game_data.hpp>

#include "harness.hpp"
#include "support/online_party.hpp"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    using namespace starwake;
    using namespace std::chrono_literals;
    static app::GameData game{{}};
    static const sim::Setup setup = app::prepare_run(game, {.stage = "classic", .players = 2}, 1);

    test::OnlineParty party{game.loaded().content, {.round_trip_ms = 20}};
    auto& guest = party.join();
    auto& spectator = party.join({.token = 3}, net::GuestRole::spectator);
    test::SimulatedNetwork::End& stranger = party.network.add_guest();
    party.start(setup);
    fuzz::insist(party.run_until_playing(guest));

    using Route = std::pair<net::Link*, net::PeerId>;
    const std::array routes{Route{&guest.link, guest.link.peer()},
                            Route{&spectator.link, spectator.link.peer()}, Route{&stranger, stranger.peer()},
                            Route{&party.host.link, guest.link.peer()},
                            Route{&party.host.link, spectator.link.peer()}};
    std::string_view rest = fuzz::text_of(data, size);
    for (int messages = 0; messages < 32 && rest.size() >= 2; ++messages) {
        const auto how = static_cast<std::uint8_t>(rest[0]);
        const std::string_view bytes = rest.substr(2, static_cast<std::uint8_t>(rest[1]));
        rest.remove_prefix(2 + bytes.size());
        if (const auto message = net::protocol::decode(bytes))
            fuzz::insist(net::protocol::decode(net::protocol::encode(*message)).has_value());
        const Route route = routes.at(how % routes.size());
        route.first->send(route.second, how < 200 ? net::Delivery::reliable : net::Delivery::unreliable,
                          bytes);
        if (how % 32 == 31) party.host->fly_alone();
        party.run_for(20ms);
    }
    party.run_for(200ms);
    for (const play::Run* run : {party.host->run(), guest->run(), spectator->run()}) {
        if (run == nullptr) continue;
        for (const sim::Input used : play::ButtonsUsed::in(run->timeline.inputs()).held)
            fuzz::insist(!used.held(sim::Button::ghost));
    }
    return 0;
}
