#pragma once
// A host and its guests on a simulated network, each with a display and a clock of its own.

#include <starwake/net/match/guest_match.hpp>
#include <starwake/net/match/host_match.hpp>
#include <starwake/replay/replay_file.hpp>

#include <list>

#include "support/simulated_network.hpp"

namespace starwake::test {

/// Gives what a restless player holds: the stick sways and trembles, and the buttons change several times a
/// second.
inline sim::Input restless(std::uint64_t seed, std::int64_t frame) {
    Rng rng{seed * 1'000'003 + static_cast<std::uint64_t>(frame / 12)};
    Rng tremor{seed * 7'000'003 + static_cast<std::uint64_t>(frame)};
    const auto sway = [&](std::int64_t period) {
        const std::int64_t phase = (frame + static_cast<std::int64_t>(seed % 97) * 7) % period;
        return static_cast<std::int8_t>(std::abs(phase * 500 / period - 250) - 125 + tremor.between(-1, 1));
    };
    sim::Input input{0, sway(200), sway(74)};
    if (rng.between(0, 9) > 0) input.hold(sim::Button::fire);
    if (rng.between(0, 3) == 0) input.hold(sim::Button::focus);
    if (rng.between(0, 80) == 0) input.hold(sim::Button::bomb);
    if (rng.between(0, 20) == 0) input.hold(sim::Button::burn);
    return input;
}

template <typename Match>
struct Machine {
    explicit Machine(SimulatedNetwork::End& end) : link{end} {}

    SimulatedNetwork::End& link;
    std::optional<Match> match;
    /// This gives what is held in each of the display's frames.
    std::function<sim::Input(std::int64_t)> hands = [](std::int64_t /*frame*/) { return sim::Input{}; };
    std::function<void(const net::MatchTicks&)> on_update;
    int frames_a_second = 60;
    int drift_ppm = 0;  ///< Its clock gains this much on the network's.
    bool frozen = false;

    net::MatchTime next_frame{};
    std::int64_t frames = 0;

    Match* operator->() { return &match.value(); }

    void update(net::MatchTime true_time) {
        const net::MatchTime now = true_time + true_time / 1'000'000 * drift_ppm;
        if (!match || frozen || now < next_frame) return;
        const net::MatchTime interval = net::MatchTime{std::chrono::seconds{1}} / frames_a_second;
        const net::MatchTime due = now - next_frame > interval ? now : next_frame;
        next_frame = due + interval;
        const net::MatchTicks ticks = match->update(due, hands(frames++));
        if (on_update) on_update(ticks);
    }
};

class OnlineParty {
public:
    using Guest = Machine<net::GuestMatch>;

    /// Guests take `content` for whatever files they are sent, unless `load` is replaced.
    OnlineParty(std::shared_ptr<const Content> content, NetworkWeather weather = {}, std::uint64_t seed = 1,
                net::MatchOptions options = {.name = "Host", .token = 1})
        : network{weather, seed}, host{network.host()}, content_{std::move(content)} {
        host.match.emplace(host.link, std::move(options));
    }

    Guest& join(net::MatchOptions options = {.name = "Guest", .token = 2},
                net::GuestRole role = net::GuestRole::player) {
        Guest& guest = guests.emplace_back(network.add_guest());
        guest.match.emplace(guest.link, std::move(options), load, role);
        guest.next_frame = network.now() + std::chrono::milliseconds{5};
        return guest;
    }

    void start(sim::Setup setup, net::RunEnd end = {}, const std::vector<NamedBytes>& files = {}) {
        setup.players = 2;
        host->start(std::make_unique<play::Run>(
                        play::Run{.timeline = {content_, setup}, .files = [files] { return files; }}),
                    end);
    }

    /// Returns false if the time ran out first.
    bool run_until(const std::function<bool()>& done, net::MatchTime most = std::chrono::seconds{30}) {
        for (const net::MatchTime end = network.now() + most; network.now() < end;) {
            if (done()) return true;
            network.pass(std::chrono::milliseconds{4});
            host.update(network.now());
            for (Guest& guest : guests) guest.update(network.now());
        }
        return done();
    }
    void run_for(net::MatchTime time) {
        run_until([] { return false; }, time);
    }
    bool run_until_playing(Guest& guest) {
        return run_until([&] {
            return host->phase() == net::MatchPhase::playing && guest->phase() == net::MatchPhase::playing;
        });
    }

    SimulatedNetwork network;
    Machine<net::HostMatch> host;
    std::list<Guest> guests;
    net::RunLoader load = [this](std::string_view bytes) {
        replay::Replay replay = replay::decode(bytes);
        const sim::Setup setup = replay::setup_for(replay.header, *content_);
        return std::make_unique<play::Run>(
            play::Run{.timeline = {content_, setup}, .files = [files = replay.content] { return files; }});
    };

private:
    std::shared_ptr<const Content> content_;
};

}  // namespace starwake::test
