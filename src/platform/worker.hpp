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

private:
    void run(const std::stop_token& stop);

    std::mutex mutex_;
    std::condition_variable_any added_;
    std::deque<std::function<void()>> jobs_;
    std::jthread thread_;
};

}  // namespace starwake::platform
