// Whom the host admits, and what it makes of what they say.

#include <starwake/net/match/host_match.hpp>

#include <algorithm>

namespace starwake::net {
namespace {

using namespace std::chrono_literals;

/// A guest who has been silent for this long gives up the seat to whoever asks, such as their own game after
/// a crash. One who is loading a run has longer.
constexpr MatchTime silence_that_frees_a_seat = 1s, silence_while_arriving = 8s;
/// Pulses that were sent before a crash have all come in this long.
constexpr MatchTime last_words_time = 500ms;
/// A guest is seated once this near to the host.
constexpr Frame nearly_caught_up = 2 * ticks_per_second;
constexpr std::size_t peer_limit = 4 * spectator_limit;

}  // namespace

const Channel* HostMatch::partner() const {
    for (const auto& entry : peers_) {
        if (entry.second.role == Peer::Role::guest) return &entry.second.channel;
    }
    return nullptr;
}

HostMatch::Peer* HostMatch::guest() {
    return partner() != nullptr ? &peers_.at(partner()->peer()) : nullptr;
}

bool HostMatch::is_seated(const Peer& peer) const {
    return peer.role == Peer::Role::guest && flight_ && flight_->has_partner();
}

void HostMatch::handle(const LinkEvent& event) {
    if (event.kind == LinkEvent::Kind::connected) {
        if (ending_ || peers_.size() >= peer_limit) return link_.disconnect(event.peer);
        peers_.emplace(event.peer, Peer{.channel = {link_, event.peer, now_}, .came_at = now_});
        return;
    }
    const auto found = peers_.find(event.peer);
    if (found == peers_.end()) return;
    if (event.kind == LinkEvent::Kind::disconnected) {
        forget(found->second, Presence::dropped);
        peers_.erase(found);
        return;
    }
    const std::optional<protocol::Message> message = protocol::decode(event.bytes);
    if (message &&
        (event.delivery == Delivery::reliable || std::holds_alternative<protocol::Pulse>(*message)))
        hear(found->second, *message);
}

void HostMatch::hear(Peer& peer, const protocol::Message& message) {
    if (const auto* hello = std::get_if<protocol::Hello>(&message)) {
        if (peer.role != Peer::Role::stranger) return;
        peer.role = Peer::Role::applicant;
        peer.hello = *hello;
        greet(peer);
    } else if (!peer.is_admitted()) {
        return;
    } else if (std::holds_alternative<protocol::Goodbye>(message)) {
        // The guest's last checks are compared while it can still be told of a difference.
        if (is_seated(peer) && options_.flight.script) flight_->land();
        compare_checks();
        forget(peer, Presence::absent);
        link_.disconnect(peer.channel.peer());
    } else if (const auto* want = std::get_if<protocol::WantArt>(&message)) {
        if (want->art_number == room_.art_number && !peer.art_bytes_sent) peer.art_bytes_sent = 0;
    } else if (peer.role == Peer::Role::guest) {
        hear_guest(peer, message);
    } else if (const auto* pulse = std::get_if<protocol::Pulse>(&message)) {
        peer.channel.hear(now_, *pulse);
    }
}

void HostMatch::hear_guest(Peer& guest, const protocol::Message& message) {
    if (const auto* difference = std::get_if<protocol::Difference>(&message)) {
        const std::optional<std::int64_t> tick = first_difference(*difference);
        if (tick && !ending_) stop_out_of_step(*tick);
        if (ending_)
            end({.cause = ending_->cause, .tick = tick.value_or(ending_->tick)}, {Ending::Cause::host_left});
    } else if (ending_) {
        return;
    } else if (const auto* pulse = std::get_if<protocol::Pulse>(&message)) {
        if (hear_partner(guest.channel, *pulse) && pulse->report)
            guest.frames = std::max(guest.frames, std::min(pulse->report->confirmed, run_->frames()));
    } else if (const auto* pick = std::get_if<protocol::Pick>(&message)) {
        pick_for(guest_player, pick->ship, pick->ready && pick->choice_number == room_.choice_number);
    } else if (const auto* request = std::get_if<protocol::Request>(&message)) {
        if (request->run_number == room_.run_number) grant(guest_player, request->kind, request->reason);
    } else if (const auto* caught = std::get_if<protocol::CaughtUp>(&message)) {
        if (caught->run_number == room_.run_number && has_run(guest) && !is_seated(guest) &&
            std::min(caught->frames, guest.frames) + nearly_caught_up >= run_->frames())
            seat(guest);
    }
}

void HostMatch::greet(Peer& peer) {
    const protocol::Hello& hello = peer.hello;
    if (hello.protocol != protocol::version || hello.rules != sim::newest_rules_version)
        return dismiss(peer, {Ending::Cause::other_release, replay::this_release()});
    if (hello.spectates && room_.spectators == spectator_limit) return dismiss(peer, {Ending::Cause::full});
    if (!hello.spectates && !make_room_for(peer)) return;
    if (run_ && hello.run_number == room_.run_number) {
        peer.run_bytes_sent = run_bytes_.size();
        peer.frames = std::min(hello.frames, run_->frames());
    }
    if (hello.spectates) {
        peer.role = Peer::Role::spectator;
        ++room_.spectators;
    } else {
        peer.role = Peer::Role::guest;
        Seat& seat = room_.seats[guest_player];
        seat.presence = run_ ? Presence::arriving : Presence::present;
        seat.name = hello.name;
    }
    announce();
}

bool HostMatch::make_room_for(Peer& newcomer) {
    Peer* sitting = guest();
    if (sitting == nullptr) return true;
    const bool is_arriving = room_.seats[guest_player].presence == Presence::arriving;
    if (sitting->hello.token == newcomer.hello.token ||
        silence() >= (is_arriving ? silence_while_arriving : silence_that_frees_a_seat)) {
        dismiss(*sitting, {Ending::Cause::full});
        return true;
    }
    if (sitting->channel.heard_at() > newcomer.came_at + last_words_time)
        dismiss(newcomer, {Ending::Cause::full});
    return false;
}

void HostMatch::send_guest_away() {
    if (Peer* sitting = guest()) dismiss(*sitting, {Ending::Cause::sent_away});
}

void HostMatch::dismiss(Peer& peer, const Ending& ending) {
    if (peer.role != Peer::Role::parting) peer.channel.part(ending);
    forget(peer, Presence::absent);
}

void HostMatch::forget(Peer& peer, Presence leaving) {
    const Peer::Role role = std::exchange(peer.role, Peer::Role::parting);
    if (role == Peer::Role::spectator) {
        --room_.spectators;
        announce();
    } else if (role == Peer::Role::guest) {
        room_.seats[guest_player].ready = false;
        unseat(run_ ? leaving : Presence::absent);
    }
}

}  // namespace starwake::net
