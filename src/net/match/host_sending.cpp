// What the host sends to each peer, and how fast.

#include <starwake/net/match/host_match.hpp>

#include <algorithm>

namespace starwake::net {
namespace {

using namespace std::chrono_literals;

constexpr MatchTime time_to_say_hello = 10s;
constexpr MatchTime history_interval = 100ms, spectator_pulse_interval = 500ms;
/// Nothing more is queued for a peer that has this much unacknowledged.
constexpr std::size_t full_backlog = std::size_t{512} << 10U;
/// Only the run that a guest is waiting for is queued deeply, since what is queued cannot be held back later.
constexpr std::size_t deep_queue = std::size_t{384} << 10U, shallow_queue = std::size_t{64} << 10U;
/// While two are playing, all that is sent to latecomers shares this, in small pieces.
constexpr std::int64_t bulk_bytes_a_second = 64'000;
constexpr std::size_t small_piece_size = 2048;
constexpr Frame small_history_frames = 240;

protocol::Piece next_piece(bool is_art, const std::string& whole, std::size_t& sent, std::size_t size) {
    protocol::Piece piece{is_art, static_cast<std::uint32_t>(whole.size()), whole.substr(sent, size)};
    sent += piece.bytes.size();
    return piece;
}

}  // namespace

void HostMatch::announce() {
    for (auto& entry : peers_) entry.second.knows_room = false;
}

void HostMatch::tell_room(Peer& peer) {
    if (!std::exchange(peer.knows_room, true)) peer.channel.send(room_);
}

bool HostMatch::is_link_in_use() const {
    return phase() == MatchPhase::playing && flight_->has_partner() && !options_.flight.script;
}

std::size_t HostMatch::send_history(Peer& peer) {
    const Frame most = is_link_in_use() ? small_history_frames : protocol::history_frames_limit;
    const Frame end = std::min(run_->frames(), peer.frames + most);
    protocol::History history{.first = peer.frames, .check = run_->checks()[end]};
    for (int player = 0; player < sim::player_limit; ++player) {
        const std::vector<sim::Input>& inputs = run_->inputs(player);
        history.inputs.at(player).assign(inputs.begin() + peer.frames, inputs.begin() + end);
    }
    peer.frames = end;
    peer.history_sent_at = now_;
    return peer.channel.send(history);
}

void HostMatch::send_all_history(Peer& peer) {
    if (!peer.is_admitted() || !has_run(peer)) return;
    while (peer.frames < run_->frames() && peer.channel.backlog() < full_backlog) send_history(peer);
}

std::size_t HostMatch::send_next_part(Peer& peer) {
    const std::size_t size = is_link_in_use() ? small_piece_size : protocol::piece_size_limit;
    if (run_ && !has_run(peer))
        return peer.channel.send(next_piece(false, run_bytes_, peer.run_bytes_sent, size));
    if (run_ && !is_seated(peer) && run_->frames() - peer.frames > small_history_frames)
        return send_history(peer);
    // Art would share the guest's link with the inputs, so it waits for a pause or the lobby.
    const bool guest_is_busy = peer.role == Peer::Role::guest && run_ && !(is_seated(peer) && room_.pause);
    if (!peer.art_bytes_sent || *peer.art_bytes_sent == art_.size() || guest_is_busy) return 0;
    return peer.channel.send(next_piece(true, art_, *peer.art_bytes_sent, size));
}

void HostMatch::serve(Peer& peer) {
    if (peer.channel.backlog() >= full_backlog) return;
    tell_room(peer);
    const bool is_awaited = peer.role == Peer::Role::guest && run_ && !is_seated(peer);
    const std::size_t queue = is_awaited ? deep_queue : shallow_queue;
    while (peer.channel.backlog() < queue && (!is_link_in_use() || now_ >= bulk_paid_until_)) {
        const auto size = static_cast<std::int64_t>(send_next_part(peer));
        if (size == 0) break;
        if (is_link_in_use())
            bulk_paid_until_ =
                std::max(bulk_paid_until_, now_ - 20ms) + MatchTime{size * 1s} / bulk_bytes_a_second;
    }
    if (!has_run(peer) || is_seated(peer)) return;
    const Frame lacking = run_->frames() - peer.frames;
    if (lacking > 0 && lacking <= small_history_frames && now_ - peer.history_sent_at >= history_interval)
        send_history(peer);
}

void HostMatch::send_news() {
    if (Peer* sitting = guest()) {
        pulse_partner(sitting->channel);
        serve(*sitting);
    }
    for (auto& entry : peers_) {
        Peer& peer = entry.second;
        if (peer.role == Peer::Role::stranger && now_ - peer.came_at > time_to_say_hello)
            dismiss(peer, {Ending::Cause::sent_away});
        if (peer.role == Peer::Role::applicant) greet(peer);
        if (peer.role != Peer::Role::spectator) continue;
        if (peer.channel.is_pulse_due(now_, spectator_pulse_interval)) peer.channel.send_pulse(now_, {});
        serve(peer);
    }
}

bool HostMatch::has_delivered() const {
    return std::ranges::all_of(peers_, [this](const auto& entry) {
        const Peer& peer = entry.second;
        if (peer.role == Peer::Role::stranger) return false;
        return !peer.is_admitted() || !run_ || (has_run(peer) && peer.frames == run_->frames());
    });
}

}  // namespace starwake::net
