#pragma once

#include <condition_variable>
#include <deque>
#include <functional>
#include <mutex>
#include <thread>

namespace starwake::platform {

/// Runs jobs in order on one thread, which starts with the first of them. Jobs that are still waiting when it
/// is destroyed are dropped.
class Worker {
public:
    Worker() = default;
    Worker(const Worker&) = delete;
    Worker& operator=(const Worker&) = delete;
    ~Worker();

    void add(std::function<void()> job);
    /// Returns once every job that has been added is done.
    void wait();

private:
    void run();

    std::mutex mutex_;
    std::condition_variable changed_;
    std::deque<std::function<void()>> jobs_;
    bool stopping_ = false;
    std::thread thread_;
};

/// Calls `piece` with each number from 0 below `count`, on this thread and on up to three that it keeps for
/// helping, and returns when all are done. A helper that is slow to wake is not waited for. `piece` must not
/// throw.
void parallel_for(int count, const std::function<void(int)>& piece);

}  // namespace starwake::platform
