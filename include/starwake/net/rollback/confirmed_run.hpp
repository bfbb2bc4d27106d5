#pragma once

#include <starwake/play/session.hpp>

#include <functional>

namespace starwake::net {

/// A frame is one input from each player. It is a tick of the world, unless the run is over and waits for a
/// continue.
using Frame = std::int64_t;

inline constexpr int host_player = 0;
inline constexpr int guest_player = 1;

/// Says where a run that nobody attends must stop.
struct RunEnd {
    std::int64_t last_tick = replay::length_limit;
    bool at_game_over = false;  ///< It stops at the first frame that does not move the world.
};

using TickWatcher = std::function<void(const sim::World&, const sim::Events&)>;

/// Holds the inputs that are known, and the run as far as both sides agree on it. Nothing that is guessed
/// ever comes here, so this alone is recorded and scored.
class ConfirmedRun {
public:
    /// The run stands at tick 0. `watch` sees each tick as it is confirmed.
    ConfirmedRun(play::RunPtr run, RunEnd end, TickWatcher watch = {});
    ConfirmedRun(const ConfirmedRun&) = delete;
    ConfirmedRun& operator=(const ConfirmedRun&) = delete;

    const play::Run& run() const { return run_; }
    const sim::World& world() const { return run_.timeline.world(); }
    const Content& content() const { return run_.timeline.content(); }
    RunEnd end() const { return end_; }

    /// Element N is what the player holds in frame N. Only frames that are not yet confirmed may be removed.
    std::vector<sim::Input>& inputs(int player) { return inputs_.at(player); }
    const std::vector<sim::Input>& inputs(int player) const { return inputs_.at(player); }
    Frame known(int player) const { return std::ssize(inputs(player)); }
    Frame known_of_both() const { return std::min(known(host_player), known(guest_player)); }

    /// Returns how many frames are confirmed.
    Frame frames() const { return std::ssize(checks_) - 1; }
    /// Tells whether it has come to its RunEnd.
    bool is_complete() const;
    bool is_finished() const { return closed_ || is_complete(); }
    bool can_confirm() const { return frames() < known_of_both() && !is_finished(); }
    /// Plays the next frame, which can_confirm() allows.
    const sim::Events& confirm();
    /// Element N sums up all of the run's states in its first N frames.
    const std::vector<std::uint32_t>& checks() const { return checks_; }

    /// From now on the run is saved, and the player's scores and career are entered. `initials` must outlive
    /// it.
    void keep(play::SaveStore& store, int player, const std::string& initials);
    /// Returns null until the run is kept.
    play::Session* session() { return session_ ? &*session_ : nullptr; }
    /// Enters the scores and saves the replay. Nothing more is confirmed.
    void close();

private:
    const sim::Events& play(const sim::Inputs& inputs);

    play::RunPtr unkept_;
    play::Run& run_;
    RunEnd end_;
    TickWatcher watch_;
    std::optional<play::Session> session_;
    std::array<std::vector<sim::Input>, sim::player_limit> inputs_;
    std::vector<std::uint32_t> checks_{0};
    bool closed_ = false;
};

}  // namespace starwake::net
