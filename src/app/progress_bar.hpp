#pragma once

#include <chrono>
#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <string_view>

#include <starwake/load/loader.hpp>

namespace starwake::app {

/// A bar on standard error, for a job that turns out to be long. A terminal has it redrawn in place, from
/// half a second on; a log gets a line every two seconds.
class ProgressBar {
public:
    /// With no total, it only counts.
    explicit ProgressBar(std::string task = {}, std::optional<std::int64_t> total = {});
    ProgressBar(const ProgressBar&) = delete;
    ProgressBar& operator=(const ProgressBar&) = delete;
    ~ProgressBar();

    /// Call this for a job that is never short.
    void start_at_once() { next_ = {}; }

    void update(std::int64_t done) { show(task_, done, total_); }
    /// A job of several tasks names each of them here.
    void show(std::string_view task, std::int64_t done, std::optional<std::int64_t> total);
    /// The result calls show() and then `also`, and is valid as long as the bar.
    load::OnProgress listener(load::OnProgress also = load::ignore_progress);

private:
    using Clock = std::chrono::steady_clock;

    std::string task_;
    std::optional<std::int64_t> total_;
    bool on_terminal_;
    Clock::time_point next_;
    bool shown_ = false;
    std::size_t width_drawn_ = 0;
};

}  // namespace starwake::app
