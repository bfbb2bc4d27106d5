#pragma once

#include <starwake/net/rollback/event_filter.hpp>

namespace starwake::net {

/// The world runs at most this many frames past the last that is confirmed.
inline constexpr Frame rollback_window = 40;

struct RollbackCounts {
    std::int64_t rollbacks = 0;
    std::int64_t frames_run_again = 0;
};

/// Runs ahead of a ConfirmedRun by guessing the partner's input, and runs again what was guessed wrong.
class Rollback {
public:
    /// `always` is for tests: every settle() then goes back to the confirmed world.
    Rollback(ConfirmedRun& run, int player, bool always = false);

    /// Returns how many frames have been run.
    Frame frame() const { return frame_; }
    bool has_room() const { return frame_ < run_.frames() + rollback_window && !run_.is_finished(); }
    /// Runs one more frame. There must be room, and the player's own input for it.
    void advance();
    /// Corrects the guesses by the inputs that have come, and confirms the frames before `limit` that it can.
    void settle(Frame limit);

    /// Makes the picture of the latest frame. Call settle() first.
    void show();
    /// Returns the world to draw. No life is lost in it, and nothing has ended, unless that is confirmed.
    const sim::World& picture() const { return picture_; }
    /// Tells whether all but the ships stand still, while a turning point is being confirmed.
    bool is_holding() const { return holding_; }
    /// Returns what has happened since the last call, for particles and sound.
    sim::Events take_events() { return std::exchange(events_, {}); }
    /// The picture has the partner's ship this far from its true place, so that a correction is no jump.
    Vec2 partner_offset() const { return offset_; }

    const sim::World& latest() const { return world_before(frame_); }
    RollbackCounts counts() const { return counts_; }

private:
    struct Step {
        sim::World after;
        sim::Events events;
        std::optional<sim::Input> guess;
        bool spared_partner = false;  ///< Something hit the partner, and passed through.
        bool turning_point = false;
    };

    Step& step_of(Frame frame) { return ring_[frame % rollback_window]; }
    const sim::World& world_before(Frame frame) const;
    void run_frame(Frame frame);
    Frame first_wrong_frame();
    void run_again_from(Frame first);
    void offer_events_before(Frame end);
    void show_ships();

    ConfirmedRun& run_;
    int player_, partner_;
    bool always_;
    Frame frame_;
    Frame offered_;  ///< The filter has had the events of the frames before this.
    std::vector<Step> ring_;
    sim::Workspace workspace_;
    EventFilter filter_;
    sim::Events events_;
    sim::World picture_;
    bool holding_ = false;
    Vec2 offset_, offset_change_;
    RollbackCounts counts_;
};

}  // namespace starwake::net
