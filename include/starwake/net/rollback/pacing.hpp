#pragma once
// These decide when a player's input is taken, and when a frame is run.

#include <starwake/net/rollback/confirmed_run.hpp>

#include <chrono>

namespace starwake::net {

/// Any steady clock will do, from any beginning.
using MatchTime = std::chrono::nanoseconds;

inline constexpr int delay_limit = 3;

struct LinkQuality {
    float round_trip_ms = 0;
    float jitter_ms = 0;  ///< A round trip is this far from the usual one, on average.
    float loss = 0;       ///< This share of the peer's packets does not come.
};

/// Returns the input delay in ticks that hides about half of the way to the partner. It keeps to `present`
/// where that is nearly right, so that the ship's feel does not waver.
int delay_for(LinkQuality link, int present);

/// Keeps each press until a frame has taken it, so that no tap is lost while the run stalls.
class TapLatch {
public:
    void see(sim::Input held);
    sim::Input take();

private:
    sim::Input held_;
    std::uint16_t taps_ = 0, taken_ = 0;
};

/// Trims the clock until both sides guess equally far ahead. A lead is how many frames a side has run past
/// its partner's last input, in sixteenths.
class ClockTrim {
public:
    void note_lead(Frame frames);
    void note_partner_lead(std::int32_t sixteenths) { partner_ = static_cast<float>(sixteenths) / 16; }
    std::int32_t lead() const { return static_cast<std::int32_t>(own_ * 16); }
    /// It slows far more than it hastens, so that a partner's word cannot make the game harder.
    MatchTime trimmed(MatchTime elapsed) const;

private:
    float own_ = 0, partner_ = 0;
};

}  // namespace starwake::net
