#include <starwake/net/match/match.hpp>

#include <starwake/sim/queries.hpp>

#include <algorithm>

namespace starwake::net {
namespace {

using namespace std::chrono_literals;

constexpr MatchTime time_to_get_ready = 750ms;
constexpr std::size_t most_expected_checks = 256;
/// With nothing new to tell, a pulse goes this often: in a run that moves, or stalls, and otherwise.
constexpr MatchTime flying_pulse_interval = 25ms, scripted_pulse_interval = 8ms, idle_pulse_interval = 100ms;

}  // namespace

Match::Match(Link& link, MatchOptions options, std::optional<int> player)
    : link_{link}, options_{std::move(options)}, player_{player} {
    options_.name = protocol::fit_name(options_.name);
}

MatchTicks Match::update(MatchTime now, sim::Input held) {
    now_ = now;
    const MatchTime elapsed = now - std::exchange(updated_at_, now).value_or(now);
    for (const LinkEvent& event : link_.poll()) handle(event);
    const int ticks = ending_ ? 0 : move_on(elapsed, held);
    compare_checks();
    if (!ending_) send_news();
    link_.flush();
    return {ticks, ticks > 0 ? std::exchange(events_, {}) : sim::Events{}};
}

LinkQuality Match::quality() const {
    return partner() != nullptr ? partner()->quality() : LinkQuality{};
}

int Match::delay() const {
    return flight_ ? flight_->delay() : options_.flight.delay.value_or(delay_for(quality(), 0));
}

MatchTime Match::silence() const {
    return partner() != nullptr ? now_ - partner()->heard_at() : MatchTime{};
}

void Match::ask_to_continue() {
    if (flight_ && player_ && sim::can_start(run_->world(), run_->content(), *player_))
        flight_->press_start();
}

void Match::leave_quietly() noexcept {
    try {
        leave();
    } catch (const std::exception&) {
        // The peers will time out, and the next start of the game closes the run at its last checkpoint.
    }
}

void Match::open_run(play::RunPtr run) {
    expected_checks_.clear();
    events_.clear();
    run_ = std::make_unique<ConfirmedRun>(std::move(run), room_.run_end, options_.watch);
}

void Match::take_off(int player) {
    if (options_.store != nullptr) run_->keep(*options_.store, player, options_.initials);
    flight_ = std::make_unique<Flight>(*run_, player, options_.flight);
}

int Match::fly_or_rest(MatchTime elapsed, sim::Input held, bool alone) {
    int ticks = 0;
    if (phase() == MatchPhase::playing) {
        flight_->fit_delay_to(flight_->has_partner() ? quality() : LinkQuality{});
        ticks = flight_->fly(elapsed, held, alone);
    } else {
        flight_->rest(held);
        checkpoint();
    }
    const sim::Events events = flight_->take_events();
    events_.insert(events_.end(), events.begin(), events.end());
    return ticks;
}

void Match::close_run() {
    if (flight_) flight_->land();
    flight_.reset();
    if (run_) run_->close();
}

void Match::checkpoint() {
    if (play::Session* kept = session()) kept->checkpoint();
}

void Match::get_ready() {
    if (!options_.flight.script) ready_at_ = now_ + time_to_get_ready;
}

bool Match::hear_partner(Channel& channel, const protocol::Pulse& pulse) {
    if (!pulse.report || !flight_ || !flight_->has_partner()) {
        channel.hear(now_, pulse);
        return false;
    }
    if (!flight_->take(*pulse.report)) return false;
    channel.hear(now_, pulse);
    expect_check(pulse.report->confirmed, pulse.report->check);
    return true;
}

void Match::pulse_partner(Channel& channel) {
    if (!flight_ || !flight_->has_partner()) {
        if (channel.is_pulse_due(now_, idle_pulse_interval)) channel.send_pulse(now_, {});
        return;
    }
    const bool scripted = static_cast<bool>(options_.flight.script);
    if (!scripted && !channel.can_afford_pulse(now_)) return;
    const MatchTime moving = scripted ? scripted_pulse_interval : flying_pulse_interval;
    if (flight_->take_news() ||
        channel.is_pulse_due(now_, phase() == MatchPhase::playing ? moving : idle_pulse_interval))
        channel.send_pulse(now_, flight_->report());
}

void Match::expect_check(Frame frames, std::uint32_t check) {
    if (expected_checks_.size() < most_expected_checks) expected_checks_.emplace(frames, check);
}

void Match::compare_checks() {
    while (run_ && !ending_ && !expected_checks_.empty() &&
           expected_checks_.begin()->first <= run_->frames()) {
        const auto expected = expected_checks_.extract(expected_checks_.begin());
        if (run_->checks()[expected.key()] != expected.mapped()) find_difference(expected.key());
    }
}

protocol::Difference Match::recent_checks() const {
    const std::vector<std::uint32_t>& checks = run_->checks();
    const Frame first = std::max<Frame>(0, std::ssize(checks) - Frame{protocol::compared_checks_limit});
    return {first, {checks.begin() + first, checks.end()}};
}

std::optional<std::int64_t> Match::first_difference(const protocol::Difference& theirs) const {
    if (!run_) return std::nullopt;
    const Frame end = std::min(theirs.first + std::ssize(theirs.checks), run_->frames() + 1);
    for (Frame frames = theirs.first; frames < end; ++frames) {
        if (run_->checks()[frames] != theirs.checks[frames - theirs.first]) return tick_after(frames);
    }
    return std::nullopt;
}

/// Frames that waited for a continue were no ticks.
std::int64_t Match::tick_after(Frame frames) const {
    return std::max<std::int64_t>(0, run_->world().tick - (run_->frames() - frames));
}

}  // namespace starwake::net
