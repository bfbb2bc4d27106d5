#pragma once

#include <chrono>

namespace starwake::platform {

using Nanoseconds = std::chrono::nanoseconds;

/// A Clock gives the time since some fixed moment. Tests put a fake in its position.
class Clock {
public:
    virtual ~Clock() = default;
    virtual Nanoseconds now() = 0;
    virtual void sleep_until(Nanoseconds moment) = 0;
};

/// This clock never goes back, and wakes within a fraction of a millisecond of the moment asked for.
class SystemClock final : public Clock {
public:
    Nanoseconds now() override;
    void sleep_until(Nanoseconds moment) override;
};

/// Starts frames at even intervals, whether or not presenting waits for the display. It sleeps before a frame
/// rather than after it, so that input is fresh: call `wait`, then poll, tick, draw and present.
class FramePacer {
public:
    explicit FramePacer(Clock& clock) : clock_(&clock) {}

    /// Sleeps until the next frame is due, and returns the time for which that frame stands. That is exactly
    /// one period as long as frames keep up, so that the scheduler's jitter never shows as uneven motion.
    /// After a stall it is the whole gap: the caller limits how much of it to catch up.
    Nanoseconds wait(int frames_per_second);

private:
    Clock* clock_;
    Nanoseconds due_{};
    bool started_ = false;
};

}  // namespace starwake::platform
