#include <starwake/net/rollback/confirmed_run.hpp>

#include <starwake/replay/state_hash.hpp>
#include <starwake/sim/queries.hpp>

namespace starwake::net {
namespace {

/// run_check() is quick, and is taken of every frame. state_hash() sees everything, and is taken this often.
constexpr Frame frames_between_whole_hashes = 5 * ticks_per_second;

bool moves_world(const sim::World& world, const Content& content, const sim::Inputs& inputs) {
    const auto starts = [&](int player) {
        return inputs.at(player).held(sim::Button::start) && sim::can_start(world, content, player);
    };
    return world.outcome == sim::Outcome::running || starts(host_player) || starts(guest_player);
}

}  // namespace

ConfirmedRun::ConfirmedRun(play::RunPtr run, RunEnd end, TickWatcher watch)
    : unkept_{std::move(run)}, run_{*unkept_}, end_{end}, watch_{std::move(watch)} {}

bool ConfirmedRun::is_complete() const {
    return world().tick >= end_.last_tick || frames() >= replay::length_limit ||
           (end_.at_game_over && frames() > world().tick);
}

const sim::Events& ConfirmedRun::confirm() {
    static const sim::Events none;
    const sim::Inputs held{inputs_[host_player].at(frames()), inputs_[guest_player].at(frames())};
    const bool moves = moves_world(world(), content(), held);
    const sim::Events& events = moves ? play(held) : none;

    // Each step of the sum can be undone, so a difference in one frame shows in all that follow.
    std::uint32_t check = checks_.back() * 0x9E3779B1U + replay::run_check(world());
    if ((frames() + 1) % frames_between_whole_hashes == 0)
        check += static_cast<std::uint32_t>(replay::state_hash(world(), content()));
    checks_.push_back(check);
    if (moves && watch_) watch_(world(), events);
    return events;
}

const sim::Events& ConfirmedRun::play(const sim::Inputs& inputs) {
    if (session_) return session_->tick(inputs);
    run_.assisted |= play::is_assisted({}, world().setup, {inputs});
    return run_.timeline.play(inputs);
}

void ConfirmedRun::keep(play::SaveStore& store, int player, const std::string& initials) {
    if (!session_) session_.emplace(store, std::move(unkept_), initials, player);
}

void ConfirmedRun::close() {
    if (!std::exchange(closed_, true) && session_) session_->give_up();
}

}  // namespace starwake::net
