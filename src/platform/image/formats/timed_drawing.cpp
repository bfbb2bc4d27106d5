#include "timed_drawing.hpp"

#include <starwake/base/failure.hpp>
#include <starwake/base/idle_thread.hpp>

#include <algorithm>
#include <mutex>
#include <vector>

namespace starwake::platform {
namespace {

Failure too_slow_to_draw() {
    return Failure{
        "the SVG takes too long to draw; give it longer dashes or fewer filters, or save it as a PNG"};
}

/// A drawing has five seconds, and one more for each million pixels.
std::chrono::microseconds time_to_draw(gfx::PixelSize size) {
    return std::chrono::seconds{5} + std::chrono::microseconds{std::int64_t{size.width} * size.height};
}

/// These are the drawings that ran out of time and whose threads still run, so that none is started twice.
class OverdueDrawings {
public:
    void add(const std::shared_ptr<const std::string>& bytes) {
        const std::scoped_lock lock{mutex_};
        drawings_.push_back(bytes);
    }

    bool contains(std::string_view bytes) {
        const std::scoped_lock lock{mutex_};
        std::erase_if(drawings_, [](const auto& drawing) { return drawing.expired(); });
        return std::ranges::any_of(drawings_, [&](const auto& drawing) {
            const auto running = drawing.lock();
            return running && *running == bytes;
        });
    }

private:
    std::mutex mutex_;
    std::vector<std::weak_ptr<const std::string>> drawings_;
};

OverdueDrawings& overdue_drawings() {
    static OverdueDrawings drawings;
    return drawings;
}

}  // namespace

TimedDrawing::TimedDrawing(Draw draw, std::string_view bytes, gfx::PixelSize size)
    : bytes_(std::make_shared<const std::string>(bytes)),
      deadline_(std::chrono::steady_clock::now() + time_to_draw(size)) {
    if (overdue_drawings().contains(bytes)) throw too_slow_to_draw();
    std::packaged_task<gfx::Bitmap()> task{[draw, own = bytes_, size] { return draw(*own, size); }};
    picture_ = task.get_future();
    thread_ = std::thread{std::move(task)};
}

TimedDrawing::~TimedDrawing() {
    if (!picture_.valid()) {
        thread_.join();
        return;
    }
    run_only_when_idle(thread_);
    thread_.detach();
}

bool TimedDrawing::is_over_within(std::chrono::milliseconds patience) const {
    const auto until = std::chrono::steady_clock::now() + patience;
    return picture_.wait_until(std::min(until, deadline_)) == std::future_status::ready || until >= deadline_;
}

gfx::Bitmap TimedDrawing::result() {
    if (picture_.wait_until(deadline_) == std::future_status::ready) return picture_.get();
    overdue_drawings().add(bytes_);
    throw too_slow_to_draw();
}

}  // namespace starwake::platform
