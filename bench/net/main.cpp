// net/rollback, net/link and net/rejoin: two restless, invulnerable players fly the campaign on a simulated
// network. Only processor time is measured; all other time is the network's own.

#include <ctime>

#include <starwake/app/game_data.hpp>

#include "harness/harness.hpp"
#include "support/online_party.hpp"

namespace starwake::bench {
namespace {

using namespace std::chrono_literals;

constexpr test::NetworkWeather bad_link{.round_trip_ms = 150, .jitter_ms = 30, .loss_percent = 5};
constexpr test::NetworkWeather worst_link{.round_trip_ms = 300, .jitter_ms = 30, .loss_percent = 20};

struct Campaign {
    app::GameData data{{}};
    sim::Setup setup =
        app::prepare_run(data, {.difficulty = Difficulty::extreme, .players = 2, .invulnerable = true}, 1);
};

double seconds_in(net::MatchTime time) {
    return std::chrono::duration<double>{time}.count();
}

double processor_seconds() {
    return static_cast<double>(std::clock()) / CLOCKS_PER_SEC;
}

void insist(bool holds, const char* fault) {
    if (!holds) throw std::runtime_error{fault};
}

sim::Inputs restless_pair(std::int64_t tick) {
    return {test::restless(1, tick), test::restless(2, tick)};
}

std::int64_t busiest_tick(const Campaign& campaign) {
    sim::World world = sim::start_run(campaign.data.content(), campaign.setup);
    sim::Workspace workspace;
    std::pair<std::uint32_t, std::int64_t> busiest;
    while (world.outcome == sim::Outcome::running) {
        sim::step(world, campaign.data.content(), restless_pair(world.tick), workspace);
        busiest = std::max(busiest,
                           {world.bullets.size() + world.shots.size() + world.monsters.size(), world.tick});
    }
    return busiest.second;
}

void time_rollback(const Session& session, const Campaign& campaign) {
    constexpr net::Frame depth = 16;
    const net::Frame busiest = busiest_tick(campaign);
    net::ConfirmedRun run{
        std::make_unique<play::Run>(play::Run{.timeline = {campaign.data.loaded().content, campaign.setup}}),
        {}};
    for (net::Frame frame = 0; frame < busiest; ++frame) {
        for (const int player : {0, 1}) run.inputs(player).push_back(restless_pair(frame).at(player));
    }
    while (run.frames() < busiest - depth) run.confirm();
    net::Rollback rollback{run, net::host_player, true};
    while (rollback.frame() < busiest) rollback.advance();
    const auto roll_back = [&] {
        rollback.settle(0);
        rollback.show();
    };
    session.report({.name = "net/rollback",
                    .ours_us = interleaved_medians({roll_back}, 501, {}, Timer::processor).front(),
                    .facts = {{"ticks", depth}, {"bullets", rollback.latest().bullets.size()}}});
}

test::OnlineParty::Guest& begin(test::OnlineParty& party, const Campaign& campaign) {
    party.load = app::open_hosted_run;
    test::OnlineParty::Guest& guest = party.join();
    party.host.hands = [](std::int64_t frame) { return test::restless(1, frame); };
    guest.hands = [](std::int64_t frame) { return test::restless(2, frame); };
    guest.drift_ppm = 200;
    party.start(campaign.setup, {},
                campaign.data.loaded().files_for_run(campaign.setup.stages, campaign.setup.ships));
    insist(party.run_until_playing(guest), "the run did not start");
    return guest;
}

void fly_over(const Session& session, const Campaign& campaign, const std::string& name,
              test::NetworkWeather weather) {
    test::OnlineParty party{campaign.data.loaded().content, weather};
    test::OnlineParty::Guest& guest = begin(party, campaign);
    const net::MatchTime began = party.network.now();
    const std::array sent_before{party.host.link.bytes_sent, guest.link.bytes_sent};
    const double processor = processor_seconds();
    int delay = 0;
    party.run_until(
        [&] {
            delay = std::max({delay, party.host->delay(), guest->delay()});
            return guest->ending() || guest->picture().outcome != sim::Outcome::running;
        },
        2h);
    insist(!guest->ending() && guest->picture().outcome == sim::Outcome::cleared,
           "the campaign was not cleared in step");

    const double seconds = seconds_in(party.network.now() - began);
    const net::FlightCounts first = party.host->counts(), second = guest->counts();
    const auto frames = static_cast<double>(first.frames);
    const auto bytes =
        std::max(party.host.link.bytes_sent - sent_before[0], guest.link.bytes_sent - sent_before[1]);
    session.report(
        {.name = name,
         .ours_us = (processor_seconds() - processor) * 1e6 / frames / 2,
         .facts = {
             {"ticks", frames},
             {"ticks_a_second", frames / seconds},
             {"delay", delay},
             {"stalled_percent", 100 * static_cast<double>(std::max(first.stalled, second.stalled)) / frames},
             {"host_ticks_run_again", static_cast<double>(first.rollback.frames_run_again)},
             {"guest_ticks_run_again", static_cast<double>(second.rollback.frames_run_again)},
             {"bytes_a_second", static_cast<double>(bytes) / seconds}}});
}

/// Returns the seconds from dialling to flying. A new program joins, so the run's files are sent and loaded
/// too. Each of its frames lasts at least as long as the processor took over it.
double seconds_to_rejoin(test::OnlineParty& party, std::vector<double>& frame_seconds) {
    party.guests.back().frozen = true;
    party.guests.back().link.cut(1s);
    party.run_for(2s);
    party.host->fly_alone();
    party.run_for(2s);

    const net::MatchTime began = party.network.now();
    test::OnlineParty::Guest& back = party.join();
    double frame_began = 0;
    back.hands = [&](std::int64_t /*frame*/) {
        frame_began = processor_seconds();
        return sim::Input{};
    };
    back.on_update = [&](const net::MatchTicks& /*ticks*/) {
        const std::chrono::duration<double> worked{
            frame_seconds.emplace_back(processor_seconds() - frame_began)};
        back.next_frame = std::max(back.next_frame,
                                   party.network.now() + std::chrono::duration_cast<net::MatchTime>(worked));
    };
    insist(party.run_until_playing(back), "the guest did not get back in");
    back.frozen = true;
    return seconds_in(party.network.now() - began);
}

void time_rejoin(const Session& session, const Campaign& campaign) {
    constexpr int rounds = 9;
    test::OnlineParty party{campaign.data.loaded().content, bad_link};
    begin(party, campaign);
    party.run_for(20min);
    const std::int64_t sent_before = party.host.link.bytes_sent;
    std::vector<double> times(rounds), frame_seconds;
    for (double& time : times) time = seconds_to_rejoin(party, frame_seconds);
    std::ranges::sort(times);
    std::ranges::sort(frame_seconds, std::greater{});
    session.report(
        {.name = "net/rejoin",
         .ours_us = times[rounds / 2] * 1e6,
         .facts = {{"worst_us", times.back() * 1e6},
                   {"ticks", static_cast<double>(party.host->picture().tick)},
                   {"loading_frame_ms", frame_seconds.front() * 1e3},
                   {"longest_other_frame_ms", frame_seconds.at(rounds) * 1e3},
                   {"bytes", static_cast<double>(party.host.link.bytes_sent - sent_before) / rounds}}});
}

void online_play(const Session& session) {
    const std::array names{"net/rollback", "net/link", "net/link-worst", "net/rejoin"};
    if (std::ranges::none_of(names, [&](const char* name) { return session.wants(name); })) return;
    const Campaign campaign;
    if (session.wants(names[0])) time_rollback(session, campaign);
    if (session.wants(names[1])) fly_over(session, campaign, names[1], bad_link);
    if (session.wants(names[2])) fly_over(session, campaign, names[2], worst_link);
    if (session.wants(names[3])) time_rejoin(session, campaign);
}

}  // namespace
}  // namespace starwake::bench

int main(int argc, char** argv) {
    return starwake::bench::run(argc, argv, starwake::bench::online_play);
}
