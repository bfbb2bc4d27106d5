#include <starwake/net/match/flight.hpp>

#include <algorithm>

namespace starwake::net {
namespace {

/// After a longer gap between updates, the rest of the time is let go.
constexpr MatchTime longest_update = std::chrono::milliseconds{100};

}  // namespace

Flight::Flight(ConfirmedRun& run, int player, const FlightOptions& options)
    : run_{run}, player_{player}, partner_{1 - player}, options_{options} {
    if (!options.script) rollback_.emplace(run, player, options.always_roll_back);
}

void Flight::meet_partner(std::uint32_t seating, Frame acknowledged) {
    lose_partner();
    seating_ = seating;
    acknowledged_ = acknowledged;
    partner_frame_ = frame();
    reported_ = -1;
}

void Flight::lose_partner() {
    seating_.reset();
    trim_ = {};
}

bool Flight::take(const protocol::InputReport& report) {
    const Frame had = run_.known(partner_);
    const Frame end = report.first + std::ssize(report.inputs);
    if (report.seating != seating_ || report.first > had || report.acknowledged > run_.known(player_) ||
        end > std::max(had, run_.known(player_) + protocol::input_lead_limit) || report.frame > end ||
        report.confirmed > report.acknowledged)
        return false;
    for (Frame frame = had; frame < end; ++frame)
        run_.inputs(partner_).push_back(report.inputs[frame - report.first]);
    acknowledged_ = std::max(acknowledged_, report.acknowledged);
    if (report.frame < partner_frame_) return true;
    partner_frame_ = report.frame;
    partner_delay_ = report.delay;
    partner_lead_ = report.lead;
    trim_.note_partner_lead(report.lead);
    return true;
}

protocol::InputReport Flight::report() const {
    const std::vector<sim::Input>& own = run_.inputs(player_);
    const Frame end = std::min(std::ssize(own), acknowledged_ + protocol::input_lead_limit);
    return {.seating = seating_.value_or(0),
            .first = acknowledged_,
            .inputs = {own.begin() + acknowledged_, own.begin() + end},
            .acknowledged = run_.known(partner_),
            .frame = std::min(frame(), end),
            .delay = delay_,
            // A script has no clock, so it leaves the partner's as it is.
            .lead = rollback_ ? trim_.lead() : partner_lead_,
            .confirmed = run_.frames(),
            .check = run_.checks().back()};
}

bool Flight::take_news() {
    const Frame known = run_.known(player_) + (rollback_ ? 0 : run_.known(partner_));
    return std::exchange(reported_, known) != known;
}

/// The host decides which of the guest's inputs count, so the guest waits to hear that they have come.
Frame Flight::confirmable() const {
    return player_ == guest_player ? acknowledged_ : run_.known(player_);
}

void Flight::fill_in_partner(Frame end) {
    if (run_.known(partner_) < end) run_.inputs(partner_).resize(end, sim::Input{}.hold(sim::Button::away));
}

sim::Input Flight::next_input() {
    sim::Input input = latch_.take();
    input.buttons &= protocol::player_buttons;
    if (play::Session* session = run_.session()) {
        session->note_fire_button(player_, input.held(sim::Button::fire));
        starting_ |= session->take_request_to_start(player_);
    }
    return std::exchange(starting_, false) ? input.hold(sim::Button::start) : input;
}

bool Flight::run_frame(Rollback& rollback, bool alone) {
    if (!rollback.has_room()) return false;
    while (run_.known(player_) <= frame() + delay_) run_.inputs(player_).push_back(next_input());
    if (alone) fill_in_partner(frame() + 1);
    rollback.advance();
    if (has_partner()) trim_.note_lead(frame() - partner_frame_ - partner_delay_);
    return true;
}

int Flight::fly(MatchTime elapsed, sim::Input held, bool alone) {
    if (!rollback_) return follow_script(alone);
    resting_ = false;
    latch_.see(held);
    rollback_->settle(confirmable());
    int due = clock_.advance(trim_.trimmed(std::min(elapsed, longest_update)));
    // A guest who has just come back is behind, and hurries through the frames in which their ship is away.
    const auto is_away = [&](Frame at) {
        return at < run_.known(player_) && run_.inputs(player_)[at].held(sim::Button::away);
    };
    if (frame() + due < partner_frame_ && is_away(frame() + due + 1)) due += 2;

    int run = 0;
    while (run < due && run_frame(*rollback_, alone)) ++run;
    if (due > 0) stalled_ = run < due && !run_.is_finished();
    counts_.frames += run;
    if (stalled_) counts_.stalled += due - run;
    rollback_->settle(confirmable());
    rollback_->show();
    // The last events have yet to be shown, and their particles to die away.
    return run_.is_finished() ? due : run;
}

int Flight::follow_script(bool alone) {
    const Frame before = run_.frames();
    for (int round = 0; round < 2; ++round) {
        while (run_.known(player_) < run_.frames() + protocol::input_lead_limit && !run_.is_finished()) {
            const std::optional<sim::Input> input = options_.script(run_.known(player_), run_.world());
            if (!input) break;
            run_.inputs(player_).push_back(*input);
        }
        if (alone) fill_in_partner(run_.known(player_));
        // The second round only answers what the first has confirmed, so that the answer goes out at once.
        if (round == 0) land();
    }
    return static_cast<int>(run_.frames() - before);
}

void Flight::rest(sim::Input held) {
    resting_ = true;
    stalled_ = false;
    // What is tapped in a menu is not meant for the ship.
    latch_ = {};
    latch_.see(held);
    latch_.take();
    if (!rollback_) return land();
    rollback_->settle(confirmable());
    rollback_->show();
}

void Flight::land() {
    while (run_.frames() < confirmable() && run_.can_confirm()) run_.confirm();
}

void Flight::fit_delay_to(LinkQuality link) {
    if (rollback_) delay_ = std::clamp(options_.delay.value_or(delay_for(link, delay_)), 0, delay_limit);
}

float Flight::blend() const {
    return resting_ || stalled_ || !rollback_ || rollback_->is_holding() ? 1 : clock_.blend();
}

FlightCounts Flight::counts() const {
    FlightCounts counts = counts_;
    if (rollback_) counts.rollback = rollback_->counts();
    return counts;
}

}  // namespace starwake::net
