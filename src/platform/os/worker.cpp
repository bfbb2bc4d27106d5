#include <starwake/platform/worker.hpp>

#include <algorithm>
#include <array>
#include <atomic>
#include <future>
#include <memory>

namespace starwake::platform {

Worker::~Worker() {
    {
        const std::scoped_lock lock{mutex_};
        stopping_ = true;
    }
    changed_.notify_one();
    if (thread_.joinable()) thread_.join();
}

void Worker::add(std::function<void()> job) {
    {
        const std::scoped_lock lock{mutex_};
        jobs_.push_back(std::move(job));
        if (!thread_.joinable()) thread_ = std::thread{[this] { run(); }};
    }
    changed_.notify_one();
}

void Worker::wait() {
    // The job shares the promise, since it may still be using it when the wait ends.
    const auto done = std::make_shared<std::promise<void>>();
    const std::future<void> finished = done->get_future();
    add([done] { done->set_value(); });
    finished.wait();
}

void Worker::run() {
    std::unique_lock lock{mutex_};
    while (true) {
        changed_.wait(lock, [this] { return stopping_ || !jobs_.empty(); });
        if (stopping_) return;
        const std::function<void()> job = std::move(jobs_.front());
        jobs_.pop_front();
        lock.unlock();
        job();
        lock.lock();
    }
}

void parallel_for(int count, const std::function<void(int)>& piece) {
    struct SharedProgress {
        std::atomic<int> next{0};
        std::mutex mutex;
        std::condition_variable all_done;
        int done = 0;
    };
    // A thread that starts after the last piece was taken touches nothing but `progress`.
    const auto progress = std::make_shared<SharedProgress>();
    const auto work = [progress, count, task = &piece] {
        for (int index = progress->next++; index < count; index = progress->next++) {
            (*task)(index);
            const std::scoped_lock lock{progress->mutex};
            if (++progress->done == count) progress->all_done.notify_one();
        }
    };
    static std::array<Worker, 3> helpers;
    static const int cores = static_cast<int>(std::thread::hardware_concurrency());
    for (int i = 0; i < std::min({count - 1, cores - 1, static_cast<int>(helpers.size())}); ++i)
        helpers.at(i).add(work);
    work();
    std::unique_lock lock{progress->mutex};
    progress->all_done.wait(lock, [&] { return progress->done == count; });
}

}  // namespace starwake::platform
