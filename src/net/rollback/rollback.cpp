#include <starwake/net/rollback/rollback.hpp>

#include <algorithm>

namespace starwake::net {
namespace {

/// A ship that is corrected by more than this many px has been put somewhere, and is not slid there.
constexpr int longest_slide = 120;

/// The partner is taken to go on holding what they last held.
sim::Input guess_after(const std::vector<sim::Input>& known) {
    sim::Input guess = known.empty() ? sim::Input{} : known.back();
    guess.buttons &= static_cast<std::uint16_t>(~static_cast<unsigned>(sim::Button::start));
    return guess;
}

Vec2 place_of(const sim::World& world, int player) {
    return world.ships.position(world.players.at(player).ship.slot);
}

}  // namespace

Rollback::Rollback(ConfirmedRun& run, int player, bool always)
    : run_{run},
      player_{player},
      partner_{1 - player},
      always_{always},
      frame_{run.frames()},
      offered_{frame_},
      ring_(rollback_window),
      picture_{run.world()} {}

const sim::World& Rollback::world_before(Frame frame) const {
    return frame == run_.frames() ? run_.world() : ring_[(frame - 1) % rollback_window].after;
}

void Rollback::run_frame(Frame frame) {
    Step& step = step_of(frame);
    sim::Inputs inputs;
    inputs.at(player_) = run_.inputs(player_).at(frame);
    step.guess.reset();
    if (frame < run_.known(partner_)) {
        inputs.at(partner_) = run_.inputs(partner_)[frame];
    } else {
        // A guess must not kill the partner: a death clears the bullets, which would then come back.
        step.guess = guess_after(run_.inputs(partner_));
        inputs.at(partner_) = sim::Input{*step.guess}.hold(sim::Button::ghost);
    }
    step.after = world_before(frame);
    step.events = sim::step(step.after, run_.content(), inputs, workspace_);
    step.spared_partner =
        step.guess && std::erase_if(step.events, [this](const sim::Event& event) {
                          return event.type == sim::EventType::ship_hit && event.player == partner_;
                      }) > 0;
    step.turning_point = std::ranges::any_of(
        step.events, [this](const sim::Event& event) { return is_turning_point(event, run_.content()); });
}

void Rollback::advance() {
    run_frame(frame_++);
    const Vec2 before = std::exchange(offset_, scaled(offset_, 3, 4));
    offset_change_ = offset_ - before;
}

Frame Rollback::first_wrong_frame() {
    if (always_) return run_.frames();
    for (Frame frame = run_.frames(); frame < std::min(frame_, run_.known(partner_)); ++frame) {
        const Step& step = step_of(frame);
        if (step.guess && (step.spared_partner || *step.guess != run_.inputs(partner_)[frame])) return frame;
    }
    return frame_;
}

void Rollback::run_again_from(Frame first) {
    const Vec2 guessed_place = place_of(latest(), partner_);
    for (Frame frame = first; frame < frame_; ++frame) run_frame(frame);
    offset_ += guessed_place - place_of(latest(), partner_);
    if (length(offset_) > longest_slide) offset_ = {};
    filter_.take_back(first);
    offered_ = std::min(offered_, first);
    ++counts_.rollbacks;
    counts_.frames_run_again += frame_ - first;
}

void Rollback::settle(Frame limit) {
    if (const Frame wrong = first_wrong_frame(); wrong < frame_) run_again_from(wrong);
    while (run_.frames() < std::min(limit, frame_) && run_.can_confirm()) {
        offer_events_before(run_.frames() + 1);
        for (const sim::Event& event : run_.confirm()) {
            if (awaits_confirmation(event, run_.content())) events_.push_back(event);
        }
    }
    if (run_.is_finished()) frame_ = run_.frames();
    filter_.forget_before(run_.frames());
}

void Rollback::offer_events_before(Frame end) {
    for (; offered_ < end; ++offered_) {
        for (const sim::Event& event : step_of(offered_).events) {
            if (!awaits_confirmation(event, run_.content()) && filter_.is_new(offered_, event))
                events_.push_back(event);
        }
    }
}

void Rollback::show() {
    Frame shown = run_.frames();
    while (shown < frame_ && !step_of(shown).turning_point) ++shown;
    holding_ = shown < frame_;
    offer_events_before(shown);
    picture_ = world_before(shown);
    show_ships();
}

void Rollback::show_ships() {
    for (int number = 0; number < sim::player_limit; ++number) {
        const sim::Player& confirmed = run_.world().players.at(number);
        sim::Player& player = picture_.players.at(number);
        const sim::Slot slot = player.ship.slot;
        sim::Ship& ship = picture_.ships[slot];
        if (player.deaths > confirmed.deaths) {
            ship.state = sim::ShipState::hit;
            ship.state_ticks = run_.content().rules.rescue_ticks;
            player.power = confirmed.power;
        }
        player.lives = confirmed.lives;
        player.deaths = confirmed.deaths;
        if (holding_) picture_.ships.set_position(slot, place_of(latest(), number));
        if (number != partner_) continue;
        picture_.ships.set_position(slot, picture_.ships.position(slot) + offset_);
        picture_.ships.set_motion(slot, picture_.ships.motion(slot) + offset_change_);
    }
}

}  // namespace starwake::net
