#include "progress_bar.hpp"

#include <starwake/base/print.hpp>

#include <fmt/format.h>
#include <unistd.h>

#include <algorithm>

namespace starwake::app {
namespace {

constexpr std::chrono::milliseconds terminal_patience{500};
constexpr std::chrono::milliseconds terminal_interval{100};
constexpr std::chrono::milliseconds log_interval{2000};

std::string progress_line(std::string_view task, std::int64_t done, std::optional<std::int64_t> total) {
    constexpr std::int64_t width = 30;
    if (!total) return fmt::format("{} {}", task, done);
    const std::int64_t percent =
        std::clamp<std::int64_t>(done * 100 / std::max<std::int64_t>(*total, 1), 0, 100);
    return fmt::format("{:<20} [{:<{}}] {}%", task, std::string(percent * width / 100, '#'), width, percent);
}

}  // namespace

ProgressBar::ProgressBar(std::string task, std::optional<std::int64_t> total)
    : task_{std::move(task)},
      total_{total},
      on_terminal_{isatty(STDERR_FILENO) != 0},
      next_{Clock::now() + (on_terminal_ ? terminal_patience : log_interval)} {}

ProgressBar::~ProgressBar() {
    if (width_drawn_ > 0) print_message("{:{}}\r", "", width_drawn_);
}

void ProgressBar::show(std::string_view task, std::int64_t done, std::optional<std::int64_t> total) {
    const Clock::time_point now = Clock::now();
    if (now < next_ && !(shown_ && done == total)) return;
    shown_ = true;
    next_ = now + (on_terminal_ ? terminal_interval : log_interval);
    const std::string line = progress_line(task, done, total);
    if (on_terminal_) width_drawn_ = std::max(width_drawn_, line.size());
    print_message("{:<{}}{}", line, width_drawn_, on_terminal_ ? '\r' : '\n');
}

load::OnProgress ProgressBar::listener(load::OnProgress also) {
    return [this, also = std::move(also)](std::string_view task, std::size_t done, std::size_t total) {
        show(task, static_cast<std::int64_t>(done), static_cast<std::int64_t>(total));
        also(task, done, total);
    };
}

}  // namespace starwake::app
