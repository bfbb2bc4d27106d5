#pragma once

#include <atomic>
#include <condition_variable>
#include <functional>
#include <mutex>
#include <thread>
#include <vector>

namespace starwake::editor {

/// Runs one job at a time on a thread of its own. Only the newest job matters: it replaces any that is
/// waiting, and tells the one that is running to stop.
class Background {
public:
    /// A job must own all that it uses. If it throws, poll() throws UserError with the cause.
    using Job = std::function<void(Background&)>;

    enum class Priority : bool { usual, idle };

    explicit Background(Priority priority = Priority::usual);
    ~Background();

    void start(Job job);
    /// Runs what jobs have posted, in order, and returns whether there was anything.
    bool poll();
    /// Returns true until the newest job has ended and all that it posted has been run.
    bool busy() const;
    /// Sleeps until poll() has something to run, or no job is left.
    void wait();

    // A job calls these.
    bool superseded() const { return superseded_; }
    /// Ends the job if it has been superseded, by throwing what no reader of files will catch.
    void stop_if_superseded() const;
    void post(std::function<void()> result);

private:
    struct Stopped {};

    void run();

    mutable std::mutex mutex_;
    std::condition_variable changed_;
    Job waiting_;
    bool running_ = false, closing_ = false;
    std::atomic<bool> superseded_ = false;
    std::vector<std::function<void()>> posted_;
    std::thread thread_;
};

}  // namespace starwake::editor
