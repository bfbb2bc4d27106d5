#pragma once

#include <chrono>
#include <cstdint>

namespace starwake::play {

/// Turns frames of any length into ticks at 60 a second. A tick runs as soon as its interval begins, rather
/// than when it ends, so the picture is never a whole tick behind the input.
class TickClock {
public:
    /// Returns how many ticks to run in this frame, at `percent` of full speed.
    int advance(std::chrono::nanoseconds elapsed, int percent = 100);

    /// Returns how much of the latest tick's movement to show: above 0, and at most 1.
    float blend() const;
    /// Shows the latest tick whole.
    void settle() { ahead_ = 0; }

private:
    std::int64_t ahead_ = 0;  ///< The world is this far ahead of the picture, which is less than a tick.
};

}  // namespace starwake::play
