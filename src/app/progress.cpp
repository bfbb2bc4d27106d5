#include "progress.hpp"

#include <fmt/format.h>
#include <unistd.h>

namespace starwake::app {

ProgressBar::ProgressBar(std::string label, std::optional<std::int64_t> total, Clock::duration patience)
    : label_{std::move(label)},
      total_{total},
      next_{Clock::now() + patience},
      on_terminal_{isatty(STDERR_FILENO) != 0} {}

ProgressBar::~ProgressBar() {
    if (shown_ && on_terminal_) std::fputs("\r\x1b[K", stderr);
}

void ProgressBar::update(std::int64_t done) {
    using namespace std::chrono_literals;
    constexpr std::int64_t width = 30;
    const Clock::time_point now = Clock::now();
    if (now < next_ && !(shown_ && done == total_)) return;
    next_ = now + (on_terminal_ ? 100ms : 2s);
    shown_ = true;
    const std::int64_t total = std::max<std::int64_t>(total_.value_or(1), 1);
    const std::string state = total_ ? fmt::format("[{:<{}}] {}%", std::string(done * width / total, '#'),
                                                   width, done * 100 / total)
                                     : std::to_string(done);
    fmt::print(stderr, "{} {}{}", label_, state, on_terminal_ ? '\r' : '\n');
}

}  // namespace starwake::app
