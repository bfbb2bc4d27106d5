#pragma once

#include <chrono>
#include <cstdint>
#include <optional>
#include <string>

namespace starwake::app {

/// A bar on standard error, for a job that turns out to be long. A terminal has it redrawn in place; a log
/// gets a line every few seconds.
class ProgressBar {
public:
    using Clock = std::chrono::steady_clock;

    /// With no total, it only counts. Nothing is shown until `patience` has passed.
    ProgressBar(std::string label, std::optional<std::int64_t> total,
                Clock::duration patience = std::chrono::seconds{2});
    ProgressBar(const ProgressBar&) = delete;
    ProgressBar& operator=(const ProgressBar&) = delete;
    ~ProgressBar();

    void update(std::int64_t done);

private:
    std::string label_;
    std::optional<std::int64_t> total_;
    Clock::time_point next_;
    bool on_terminal_;
    bool shown_ = false;
};

}  // namespace starwake::app
