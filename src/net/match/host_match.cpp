// The host's commands, and its side of the run.

#include <starwake/net/match/host_match.hpp>

#include <starwake/base/user_error.hpp>
#include <starwake/language/tr.hpp>
#include <starwake/replay/replay_file.hpp>

namespace starwake::net {
namespace {

/// A guest who comes back to a run that is moving has this many frames to catch up and find the ship.
constexpr Frame frames_to_come_in = 60;

}  // namespace

HostMatch::HostMatch(Link& link, MatchOptions options)
    : Match{link, std::move(options), host_player}, rng_{options_.token} {
    room_.seats[host_player] = {.presence = Presence::present, .name = options_.name};
}

HostMatch::~HostMatch() {
    leave_quietly();
}

MatchPhase HostMatch::phase() const {
    if (ending_) return MatchPhase::ended;
    if (!flight_) return MatchPhase::lobby;
    if (!flight_->has_partner() && !room_.host_flies_alone) return MatchPhase::waiting;
    if (room_.pause) return MatchPhase::paused;
    return is_getting_ready() ? MatchPhase::getting_ready : MatchPhase::playing;
}

void HostMatch::choose(GameChoice choice) {
    if (phase() != MatchPhase::lobby) return;
    // The rest of a room has a few hundred bytes.
    const std::string bytes = protocol::encode(Room{.choice = choice});
    if (bytes.size() > reliable_size_limit - 1024 || !protocol::decode(bytes))
        throw UserError{tr("This game cannot be played online: its names are too many, or too long.")};
    for (Seat& seat : room_.seats) {
        if (choice.ships != room_.choice.ships) seat.ship = 0;
        seat.ready = false;
    }
    room_.choice = std::move(choice);
    ++room_.choice_number;
    announce();
}

void HostMatch::offer_art(std::string bytes) {
    if (bytes.size() > art_size_limit)
        throw UserError{tr("Art and sound of more than {0} MiB cannot be sent.", art_size_limit >> 20U)};
    art_ = std::move(bytes);
    room_.art_size = static_cast<std::uint32_t>(art_.size());
    ++room_.art_number;
    // A guest who was ready has not yet seen the offer.
    if (!art_.empty()) choose(room_.choice);
    for (auto& entry : peers_) entry.second.art_bytes_sent.reset();
    announce();
}

void HostMatch::pick(std::uint32_t ship, bool ready) {
    pick_for(host_player, ship, ready);
}

void HostMatch::pick_for(int player, std::uint32_t ship, bool ready) {
    if (phase() != MatchPhase::lobby || (ship > 0 && ship >= room_.choice.ships.size())) return;
    room_.seats.at(player).ship = ship;
    room_.seats.at(player).ready = ready;
    announce();
}

bool HostMatch::are_both_ready() const {
    return room_.seats[host_player].ready && room_.seats[guest_player].ready;
}

void HostMatch::start(play::RunPtr run, RunEnd end) {
    if (ending_) return;
    if (run->timeline.length() != 0 || run->timeline.world().setup.players != sim::player_limit)
        throw std::invalid_argument{"an online run starts at tick 0, with two players"};
    std::string bytes = replay::encode(replay::describe(run->timeline, run->header(), run->files()));
    finish_run();
    run_bytes_ = std::move(bytes);
    room_.run_number = rng_.next() | 1U;
    room_.run_end = {std::min(end.last_tick, replay::length_limit), end.at_game_over};
    if (guest() != nullptr) room_.seats[guest_player].presence = Presence::arriving;
    open_run(std::move(run));
    take_off(host_player);
}

void HostMatch::return_to_lobby() {
    if (!ending_ && run_) finish_run();
}

/// Everyone is sent the run's last frames first, so that all the replays of it are alike.
void HostMatch::finish_run() {
    close_run();
    for (auto& entry : peers_) {
        Peer& peer = entry.second;
        send_all_history(peer);
        peer.run_bytes_sent = 0;
        peer.frames = 0;
    }
    run_.reset();
    run_bytes_.clear();
    room_.run_number = 0;
    room_.pause.reset();
    room_.restart_asked_by.reset();
    room_.host_flies_alone = false;
    for (Seat& seat : room_.seats) seat.ready = false;
    room_.seats[guest_player].presence = guest() != nullptr ? Presence::present : Presence::absent;
    announce();
}

void HostMatch::restart() {
    const play::Run& old = run_->run();
    sim::Setup setup = old.timeline.world().setup;
    if (!old.keeps_seed()) setup.seed = rng_.next() % play::seed_limit;
    const bool alone = room_.host_flies_alone;
    start(std::make_unique<play::Run>(play::Run{.timeline = {old.timeline.shared_content(), setup},
                                                .files = old.files,
                                                .mode = old.mode,
                                                .mods = old.mods,
                                                .stock = old.stock,
                                                .assisted = play::is_assisted({}, setup, {}),
                                                .seed_chosen = old.seed_chosen,
                                                .borrowed_art = old.borrowed_art}),
          run_->end());
    if (alone && guest() == nullptr) fly_alone();
}

void HostMatch::request(protocol::Request::Kind kind, PauseReason reason) {
    grant(host_player, kind, reason);
}

void HostMatch::grant(int player, protocol::Request::Kind kind, PauseReason reason) {
    if (!flight_) return;
    announce();
    switch (kind) {
        case protocol::Request::Kind::pause:
            if (!room_.pause) room_.pause = Pause{player, reason};
            return;
        case protocol::Request::Kind::resume:
            if (std::exchange(room_.pause, std::nullopt)) get_ready();
            return;
        case protocol::Request::Kind::restart:
            if (guest() == nullptr || room_.restart_asked_by == 1 - player) return restart();
            room_.restart_asked_by = player;
            return;
        case protocol::Request::Kind::no_restart:
            room_.restart_asked_by.reset();
    }
}

void HostMatch::fly_alone() {
    if (!flight_ || room_.host_flies_alone) return;
    Peer* silent = flight_->has_partner() ? guest() : nullptr;
    if (silent != nullptr) {
        unseat(Presence::arriving);
        send_history(*silent);
    }
    room_.host_flies_alone = true;
    if (room_.pause && room_.pause->player == guest_player) room_.pause.reset();
    get_ready();
    announce();
}

void HostMatch::seat(Peer& guest) {
    tell_room(guest);
    if (guest.frames < run_->frames()) send_history(guest);
    std::vector<sim::Input>& inputs = run_->inputs(guest_player);
    if (phase() == MatchPhase::playing) {
        const Frame comes_in = std::max(std::ssize(inputs), flight_->frame() + frames_to_come_in);
        inputs.resize(comes_in, sim::Input{}.hold(sim::Button::away));
    } else {
        get_ready();
    }
    room_.host_flies_alone = false;
    room_.seats[guest_player].presence = Presence::present;
    announce();
    guest.channel.send(
        protocol::Seating{++seatings_, guest.frames, {inputs.begin() + guest.frames, inputs.end()}});
    flight_->meet_partner(seatings_, guest.frames);
}

void HostMatch::unseat(Presence presence) {
    if (flight_) flight_->lose_partner();
    room_.seats[guest_player].presence = presence;
    room_.restart_asked_by.reset();
    announce();
}

int HostMatch::move_on(MatchTime elapsed, sim::Input held) {
    return flight_ ? fly_or_rest(elapsed, held, room_.host_flies_alone) : 0;
}

void HostMatch::leave() {
    if (ending_) return;
    close_run();
    for (auto& entry : peers_) send_all_history(entry.second);
    end({Ending::Cause::left}, {Ending::Cause::host_left});
    link_.flush();
}

void HostMatch::end(const Ending& ending, const Ending& for_others) {
    ending_ = ending;
    for (auto& entry : peers_) dismiss(entry.second, for_others);
}

/// The guest answers with its own checks, which say exactly where the difference began.
void HostMatch::find_difference(Frame frames) {
    stop_out_of_step(tick_after(frames));
}

void HostMatch::stop_out_of_step(std::int64_t tick) {
    close_run();
    ending_ = Ending{.cause = Ending::Cause::out_of_step, .tick = tick};
    for (auto& entry : peers_) {
        Peer& peer = entry.second;
        if (peer.role == Peer::Role::guest) {
            peer.channel.send(recent_checks());
        } else {
            dismiss(peer, *ending_);
        }
    }
}

}  // namespace starwake::net
