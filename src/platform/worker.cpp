#include "worker.hpp"

namespace starwake::platform {

void Worker::add(std::function<void()> job) {
    {
        const std::scoped_lock lock{mutex_};
        jobs_.push_back(std::move(job));
    }
    if (!thread_.joinable()) thread_ = std::jthread{[this](const std::stop_token& stop) { run(stop); }};
    added_.notify_one();
}

void Worker::run(const std::stop_token& stop) {
    std::unique_lock lock{mutex_};
    while (added_.wait(lock, stop, [this] { return !jobs_.empty(); }) && !stop.stop_requested()) {
        const std::function<void()> job = std::move(jobs_.front());
        jobs_.pop_front();
        lock.unlock();
        job();
        lock.lock();
    }
}

}  // namespace starwake::platform
