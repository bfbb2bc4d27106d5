// What a guest makes of what the host says.

#include <starwake/net/match/guest_match.hpp>

#include <algorithm>

namespace starwake::net {
namespace {

/// Returns the part of a host's farewell that a host may say.
Ending believable(const Ending& ending) {
    using enum Ending::Cause;
    constexpr std::array causes{sent_away, full, other_release, out_of_step};
    return std::ranges::find(causes, ending.cause) != causes.end() ? ending : Ending{host_left};
}

}  // namespace

void GuestMatch::handle(const LinkEvent& event) {
    if (event.kind == LinkEvent::Kind::connected) return greet(event.peer);
    if (!host_ || event.peer != host_->peer()) return;
    if (event.kind == LinkEvent::Kind::disconnected) return lose_host();
    const std::optional<protocol::Message> message = protocol::decode(event.bytes);
    if (message &&
        (event.delivery == Delivery::reliable || std::holds_alternative<protocol::Pulse>(*message)))
        hear(*host_, *message);
}

void GuestMatch::greet(PeerId host) {
    if (ending_ || farewell_) return link_.disconnect(host);
    if (host_) lose_host();
    lost_at_.reset();
    host_.emplace(link_, host, now_)
        .send(protocol::Hello{.name = options_.name,
                              .spectates = !player_,
                              .token = options_.token,
                              .run_number = run_ ? room_.run_number : 0,
                              .frames = run_ ? run_->known_of_both() : 0});
}

void GuestMatch::lose_host() {
    host_.reset();
    if (ending_ || farewell_) return;
    unseat();
    checkpoint();
    lost_at_ = now_;
    knows_room_ = false;
    caught_up_to_ = -1;
    run_bytes_.clear();
    run_size_ = 0;
    if (art_.size() < room_.art_size) art_.clear();
}

void GuestMatch::hear(Channel& host, const protocol::Message& message) {
    if (const auto* difference = std::get_if<protocol::Difference>(&message)) return take(*difference);
    if (ending_ || farewell_) return;
    if (const auto* goodbye = std::get_if<protocol::Goodbye>(&message)) {
        unseat();
        farewell_ = believable(goodbye->ending);
        link_.disconnect(host.peer());
    } else if (const auto* pulse = std::get_if<protocol::Pulse>(&message)) {
        hear_partner(host, *pulse);
    } else if (const auto* room = std::get_if<Room>(&message)) {
        take(*room);
    } else if (const auto* piece = std::get_if<protocol::Piece>(&message)) {
        take(*piece);
    } else if (const auto* history = std::get_if<protocol::History>(&message)) {
        take(*history);
    } else if (const auto* seating = std::get_if<protocol::Seating>(&message)) {
        take(*seating);
    }
}

void GuestMatch::take(const Room& room) {
    if (room.run_number != room_.run_number) {
        unseat();
        catch_up(0);
        close_run();
        run_.reset();
        given_.reset();
        run_bytes_.clear();
        run_size_ = 0;
        caught_up_to_ = -1;
        watching_ = false;
    } else if (room_.pause && !room.pause) {
        get_ready();
    }
    if (room.art_number != room_.art_number || room.art_size != room_.art_size) {
        wants_art_ = false;
        art_.clear();
    }
    room_ = room;
    if (!std::exchange(knows_room_, true) && host_ && wants_art_ && art_.empty())
        host_->send(protocol::WantArt{room_.art_number});
}

void GuestMatch::take(const protocol::Piece& piece) {
    if (piece.is_art) {
        if (wants_art_ && art_.size() + piece.bytes.size() <= room_.art_size) art_ += piece.bytes;
        return;
    }
    if (run_ || room_.run_number == 0) return;
    if (run_bytes_.empty()) run_size_ = piece.total;
    if (piece.total != run_size_ || run_bytes_.size() + piece.bytes.size() > run_size_)
        return end({Ending::Cause::bad_host});
    run_bytes_ += piece.bytes;
    if (run_bytes_.size() == run_size_) load_run();
}

void GuestMatch::load_run() {
    play::RunPtr run;
    run_size_ = 0;
    try {
        run = load_(std::exchange(run_bytes_, {}));
    } catch (const std::runtime_error& fault) {
        return end({Ending::Cause::bad_run, fault.what()});
    }
    const sim::Setup& setup = run->timeline.world().setup;
    if (run->timeline.length() != 0 || setup.players != sim::player_limit ||
        setup.rules_version != sim::newest_rules_version)
        return end({Ending::Cause::bad_host});
    run->claims.reset();
    open_run(std::move(run));
}

bool GuestMatch::add_settled_inputs(int player, Frame first, const std::vector<sim::Input>& inputs) {
    if (first > run_->known(player)) return false;
    for (Frame frame = run_->known(player); frame < first + std::ssize(inputs); ++frame) {
        const sim::Input input = inputs[frame - first];
        const bool is_own = player == guest_player && given_ && input != sim::Input{}.hold(sim::Button::away);
        if (is_own && (frame >= std::ssize(*given_) || (*given_)[frame] != input)) return false;
        run_->inputs(player).push_back(input);
    }
    return true;
}

void GuestMatch::take(const protocol::History& history) {
    if (!run_) return;
    unseat();
    for (int player = 0; player < sim::player_limit; ++player) {
        if (!add_settled_inputs(player, history.first, history.inputs.at(player)))
            return end({Ending::Cause::bad_host});
    }
    expect_check(history.first + std::ssize(history.inputs[host_player]), history.check);
}

void GuestMatch::take(const protocol::Seating& seating) {
    if (!run_ || !player_ || flight_) return;
    catch_up(0);
    if (!add_settled_inputs(guest_player, seating.first, seating.inputs))
        return end({Ending::Cause::bad_host});
    take_off(guest_player);
    flight_->meet_partner(seating.number, run_->known(guest_player));
    if (seating.inputs.empty() || !seating.inputs.back().held(sim::Button::away)) get_ready();
}

void GuestMatch::take(const protocol::Difference& difference) {
    if (!player_ || !host_ || !run_ || (ending_ && ending_->cause != Ending::Cause::out_of_step)) return;
    const std::optional<std::int64_t> tick = first_difference(difference);
    if (!tick) return;
    if (!ending_) host_->send(recent_checks());
    end({.cause = Ending::Cause::out_of_step, .tick = *tick});
}

/// Whatever is not confirmed is forgotten, since the host may settle it otherwise.
void GuestMatch::unseat() {
    if (!flight_) return;
    flight_.reset();
    given_ = run_->inputs(guest_player);
    for (int player = 0; player < sim::player_limit; ++player) run_->inputs(player).resize(run_->frames());
    caught_up_to_ = -1;
}

}  // namespace starwake::net
