// `sim --host` and `sim --join`.

#include <fmt/format.h>

#include <random>
#include <thread>

#include <starwake/app/game_data.hpp>
#include <starwake/app/sim_controls.hpp>
#include <starwake/base/failure.hpp>
#include <starwake/base/print.hpp>
#include <starwake/net/match/guest_match.hpp>
#include <starwake/net/match/host_match.hpp>
#include <starwake/net/network.hpp>

#include "commands/overflow_warning.hpp"
#include "commands/sim_outputs.hpp"
#include "commands/trace.hpp"

namespace starwake::app {
namespace {

using namespace std::chrono_literals;

constexpr std::chrono::seconds time_for_a_guest_to_come = 300s, time_without_a_tick = 30s,
                               time_for_relay = 10s, time_to_part = 5s;

net::MatchTime steady_now() {
    return std::chrono::steady_clock::now().time_since_epoch();
}

/// Updates the match until `done`. Returns false if nothing has moved on for as long as `patience`.
bool drive(net::Match& match, net::MatchTime patience, const std::function<bool()>& done) {
    const auto progress = [&] { return match.run() != nullptr ? match.run()->timeline.tick() : -1; };
    for (net::MatchTime moved_at = steady_now(); !done();) {
        const std::int64_t before = progress();
        match.update(steady_now());
        const net::MatchTime idle = steady_now() - moved_at;
        if (progress() != before) {
            moved_at += idle;
        } else if (idle > patience) {
            return false;
        } else {
            // On a quick link the answer is about to come, and each tick of a bot waits for it.
            std::this_thread::sleep_for(idle < 2ms ? 20us : 1000us);
        }
    }
    return true;
}

/// Holds what one side does with the run, whoever hosts it.
class OnlineSide {
public:
    OnlineSide(const SimOptions& options, int player)
        : options_{options}, controls_{options.input}, player_{player} {
        if (controls_.script() && controls_.script()->has_second_player())
            throw BadInput{controls_.files().front(),
                           "online, each side's file is for its own ship; leave out \"2:\""};
        refuse_harmful_outputs(outputs_of(options), {.files = controls_.files(), .mods = options.run.mods});
    }

    net::MatchOptions match_options() {
        std::random_device random;
        return {.name = "sim",
                .token = std::uint64_t{random()} << 32U | random(),
                .flight = {.script = [this](net::Frame frame,
                                            const sim::World& world) { return input_for(frame, world); }},
                .watch = [this](const sim::World& world, const sim::Events& events) {
                    if (tracer_) print_output("{}", tracer_->line(world, events));
                }};
    }

    play::RunPtr prepare_for(play::RunPtr run) {
        const Content& content = run->timeline.content();
        if (!controls_.script()) bot_ = controls_.for_run(content, run->timeline.world().setup.seed);
        decided_for_ = -1;
        if (options_.trace) tracer_.emplace(content);
        return run;
    }

    /// What has been played is recorded even if there is a `failure`, which is then thrown.
    int conclude(const net::Match& match, const std::optional<std::string>& failure) const {
        const play::Run* run = match.run();
        if (run != nullptr && options_.record)
            write_replay(*options_.record, replay::describe(run->timeline, run->header(), run->files()));
        if (failure || run == nullptr) throw Failure{failure.value_or("No run was played.")};
        const sim::World& world = run->timeline.world();
        warn_of_overflows(world);
        print_output("{}\n",
                     summary_line(world, run->timeline.content(),
                                  {.mode = run->mode, .assisted = run->assisted, .stock = run->stock}));
        return 0;
    }

private:
    /// A bot decides once on each confirmed world, as it does in a local run.
    std::optional<sim::Input> input_for(net::Frame frame, const sim::World& confirmed) {
        if (const std::optional<InputScript>& script = controls_.script()) return script->at(frame)[0];
        if (frame != confirmed.tick) return std::nullopt;
        if (std::exchange(decided_for_, frame) != frame) decision_ = bot_(confirmed).at(player_);
        return decision_;
    }

    const SimOptions& options_;
    SimControls controls_;
    int player_;
    bots::InputSource bot_;
    net::Frame decided_for_ = -1;
    sim::Input decision_;
    std::optional<Tracer> tracer_;
};

std::string stopped_answering() {
    return fmt::format("The other side has not answered for {} seconds.", time_without_a_tick.count());
}

/// Returns what went wrong, if anything did.
std::optional<std::string> play_as_host(net::HostMatch& match, play::RunPtr run,
                                        std::optional<std::int64_t> ticks) {
    const auto presence = [&] { return match.room().seats[net::guest_player].presence; };
    if (!drive(match, time_for_a_guest_to_come, [&] { return presence() == net::Presence::present; }))
        return fmt::format("Nobody joined in {} seconds.", time_for_a_guest_to_come.count());
    match.start(std::move(run), {.last_tick = ticks.value_or(replay::length_limit), .at_game_over = true});
    if (!drive(match, time_without_a_tick,
               [&] { return match.is_run_finished() || presence() == net::Presence::absent; }))
        return stopped_answering();
    if (!match.is_run_finished()) return "The guest left before the end of the run.";
    drive(match, match.ending() ? time_to_part : time_without_a_tick, [&] { return match.has_delivered(); });
    if (const std::optional<net::Ending>& ending = match.ending()) return describe(*ending);
    return std::nullopt;
}

std::string whole_invite(net::Match& match, const net::HostLink& link) {
    using enum net::RelayStep;
    const auto is_settled = [&] {
        const net::RelayStep step = link.status().relay;
        return step != looking_up && step != contacting && step != silent;
    };
    const net::RelayStep step = drive(match, time_for_relay, is_settled) ? link.status().relay : silent;
    if (step != off && step != ready) throw Failure{net::describe(step)};
    return link.status().invite;
}

int host_run(const SimOptions& options, const std::string& address) {
    net::HostingOptions hosting{.listen = net::parse_listen_address(address)};
    if (options.relay) hosting.relay = net::parse_named_address(*options.relay);
    OnlineSide side{options, net::host_player};
    GameData data{options.run.mods, GameData::Extent::as_needed};
    RunOptions for_two = options.run;
    for_two.players = sim::player_limit;
    const sim::Setup setup = prepare_run(data, for_two, 1);
    play::RunPtr run =
        side.prepare_for(std::make_unique<play::Run>(new_run(data.loaded(), data.mods(), setup, 0)));

    const std::unique_ptr<net::Network> network = net::make_network();
    const std::unique_ptr<net::HostLink> link = network->host(hosting);
    net::HostMatch match{*link, side.match_options()};
    print_output("{{\"invite\":\"{}\"}}\n", whole_invite(match, *link));
    std::fflush(stdout);

    const std::optional<std::string> failure = play_as_host(match, std::move(run), options.ticks);
    match.leave();
    drive(match, time_to_part, [&] { return !match.has_peers(); });
    return side.conclude(match, failure);
}

std::optional<std::string> play_as_guest(net::GuestMatch& match, const net::GuestLink& link) {
    const auto has_failed = [&] {
        if (match.is_connected() || match.frames_behind() > 0) return false;
        const net::JoinStep step = link.status().step;
        return net::is_final(step) ||
               (match.run() == nullptr && (step == net::JoinStep::no_answer || step == net::JoinStep::full));
    };
    const auto is_over = [&] { return match.ending() || match.is_run_finished() || has_failed(); };
    std::optional<std::uint32_t> ready_for;
    const auto has_begun = [&] {
        // A host in a window starts once its guest is ready.
        const std::uint32_t choice = match.room().choice_number;
        if (match.phase() == net::MatchPhase::lobby && std::exchange(ready_for, choice) != choice)
            match.pick(0, true);
        return match.run() != nullptr || is_over();
    };
    if (!drive(match, time_for_a_guest_to_come, has_begun)) return "The host has not started a run.";
    const auto is_decided = [&] {
        return match.run() != nullptr && match.run()->timeline.world().outcome != sim::Outcome::running;
    };
    // A host in a window keeps a decided run open, since a player may continue.
    while (!is_over()) {
        if (!drive(match, time_without_a_tick, [&] { return is_over() || is_decided(); }))
            return stopped_answering();
        if (!drive(match, time_to_part, [&] { return is_over() || !is_decided(); })) return std::nullopt;
    }

    const std::optional<net::Ending>& ending = match.ending();
    if (ending && ending->cause == net::Ending::Cause::out_of_step)
        drive(match, time_to_part, [&] { return !match.is_connected(); });
    if ((match.is_run_complete() || is_decided()) &&
        (!ending || ending->cause == net::Ending::Cause::host_left))
        return std::nullopt;
    return ending ? describe(*ending) : net::describe(link.status());
}

int join_run(const SimOptions& options, const std::string& code) {
    const net::Invite invite = net::parse_invite(code);
    net::JoiningOptions joining;
    if (options.address) joining.address = net::parse_named_address(*options.address);
    OnlineSide side{options, net::guest_player};

    const std::unique_ptr<net::Network> network = net::make_network();
    const std::unique_ptr<net::GuestLink> link = network->join(invite, joining);
    net::GuestMatch match{*link, side.match_options(),
                          [&](std::string_view bytes) { return side.prepare_for(open_hosted_run(bytes)); },
                          options.spectate ? net::GuestRole::spectator : net::GuestRole::player};
    const std::optional<std::string> failure = play_as_guest(match, *link);
    match.leave();
    drive(match, time_to_part, [&] { return !match.is_connected(); });
    return side.conclude(match, failure);
}

}  // namespace

int run_online_sim(const SimOptions& options) {
    return options.host ? host_run(options, *options.host) : join_run(options, options.join.value_or(""));
}

}  // namespace starwake::app
