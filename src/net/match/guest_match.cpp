// A guest's commands, and its side of the run.

#include <starwake/net/match/guest_match.hpp>

#include <algorithm>

namespace starwake::net {
namespace {

constexpr MatchTime time_to_find_host_again = std::chrono::seconds{60};

/// One update catches up by about this much work, of which a frame is a fixed part and one for each bullet.
constexpr std::int64_t catch_up_work = 400'000, work_of_a_frame = 64;

/// A spectator stays this many frames behind what has come, and skips ahead from further than the second.
constexpr Frame watching_buffer = 40, longest_watching_buffer = 240;

}  // namespace

GuestMatch::GuestMatch(Link& link, MatchOptions options, RunLoader load, GuestRole role)
    : Match{link, std::move(options), role == GuestRole::player ? std::optional{guest_player} : std::nullopt},
      load_{std::move(load)} {}

GuestMatch::~GuestMatch() {
    leave_quietly();
}

MatchPhase GuestMatch::phase() const {
    if (ending_) return MatchPhase::ended;
    if (!knows_room_) return MatchPhase::connecting;
    if (room_.run_number == 0) return MatchPhase::lobby;
    if (player_ ? !flight_ : !run_ || frames_behind() > longest_watching_buffer) return MatchPhase::arriving;
    if (room_.pause) return MatchPhase::paused;
    if (!player_ && room_.seats[guest_player].presence != Presence::present && !room_.host_flies_alone)
        return MatchPhase::waiting;
    return is_getting_ready() ? MatchPhase::getting_ready : MatchPhase::playing;
}

float GuestMatch::blend() const {
    return watching_ ? clock_.blend() : Match::blend();
}

Frame GuestMatch::frames_behind() const {
    return run_ && !flight_ && !run_->is_finished() ? run_->known_of_both() - run_->frames() : 0;
}

void GuestMatch::pick(std::uint32_t ship, bool ready) {
    if (host_ && player_ && phase() == MatchPhase::lobby)
        host_->send(protocol::Pick{room_.choice_number, ship, ready});
}

void GuestMatch::request(protocol::Request::Kind kind, PauseReason reason) {
    if (!host_ || !player_ || ending_ || room_.run_number == 0) return;
    host_->send(protocol::Request{room_.run_number, kind, reason});
    if (kind == protocol::Request::Kind::pause && !room_.pause) room_.pause = Pause{guest_player, reason};
}

void GuestMatch::accept_art() {
    if (host_ && knows_room_ && room_.art_size > 0 && !std::exchange(wants_art_, true))
        host_->send(protocol::WantArt{room_.art_number});
}

std::optional<std::string> GuestMatch::take_art() {
    if (!wants_art_ || art_.size() < room_.art_size) return std::nullopt;
    wants_art_ = false;
    return std::exchange(art_, {});
}

void GuestMatch::leave() {
    if (ending_) return;
    if (flight_ && host_) {
        flight_->land();
        host_->send_pulse(now_, flight_->report(), Delivery::reliable);
    }
    end({Ending::Cause::left});
    link_.flush();
}

void GuestMatch::end(Ending ending) {
    close_run();
    ending_ = std::move(ending);
    if (host_) host_->part({Ending::Cause::left});
}

/// The host answers with its own checks, which say exactly where the difference began.
void GuestMatch::find_difference(Frame frames) {
    const Ending ending{.cause = Ending::Cause::out_of_step, .tick = tick_after(frames)};
    if (!player_ || !host_ || farewell_) return end(ending);
    close_run();
    ending_ = ending;
    host_->send(recent_checks());
}

int GuestMatch::move_on(MatchTime elapsed, sim::Input held) {
    int ticks = 0;
    if (flight_) {
        ticks = fly_or_rest(elapsed, held, false);
    } else if (run_ && (player_ || options_.flight.script)) {
        catch_up(0);
    } else if (run_) {
        ticks = watch(elapsed);
    }
    compare_checks();
    if (ending_ || frames_behind() > 0) return ticks;
    if (farewell_) {
        end(*farewell_);
    } else if (lost_at_ && now_ - *lost_at_ > time_to_find_host_again) {
        end({Ending::Cause::host_lost});
    }
    return ticks;
}

void GuestMatch::catch_up(Frame leaving) {
    for (std::int64_t work = 0; work < catch_up_work && frames_behind() > leaving;) {
        run_->confirm();
        work += work_of_a_frame + run_->world().bullets.size();
    }
}

int GuestMatch::watch(MatchTime elapsed) {
    if (frames_behind() > longest_watching_buffer) {
        watching_ = false;
        catch_up(watching_buffer);
        return 0;
    }
    const bool no_more_is_coming = farewell_ || phase() != MatchPhase::playing;
    watching_ = frames_behind() >= (watching_ || no_more_is_coming ? 1 : watching_buffer);
    if (!watching_) return 0;
    const Frame excess = frames_behind() - watching_buffer;
    const int percent = excess > watching_buffer / 2 ? 105 : excess < -watching_buffer / 2 ? 97 : 100;
    const int due = clock_.advance(std::min<MatchTime>(elapsed, std::chrono::milliseconds{100}), percent);
    int ticks = 0;
    for (; ticks < due && run_->can_confirm(); ++ticks) {
        const sim::Events& events = run_->confirm();
        events_.insert(events_.end(), events.begin(), events.end());
    }
    return ticks;
}

void GuestMatch::send_news() {
    if (!host_ || farewell_) return;
    pulse_partner(*host_);
    if (!player_ || !knows_room_ || !run_ || flight_ || frames_behind() > 0) return;
    if (std::exchange(caught_up_to_, run_->frames()) != run_->frames())
        host_->send(protocol::CaughtUp{room_.run_number, run_->frames()});
}

}  // namespace starwake::net
