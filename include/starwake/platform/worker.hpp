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
    void add(std::function<void()> job);
    /// Returns once every job that has been added is done.
    void wait();

private:
    void run(const std::stop_token& stop);

    std::mutex mutex_;
    std::condition_variable_any added_;
    std::deque<std::function<void()>> jobs_;
    std::jthread thread_;
};

/// Calls `piece` with each number from 0 below `count`, on this thread and on up to three that it keeps for
/// helping, and returns when all are done. A helper that is slow to wake is not waited for. `piece` must not
/// throw.
void parallel_for(int count, const std::function<void(int)>& piece);

}  // namespace starwake::platform
