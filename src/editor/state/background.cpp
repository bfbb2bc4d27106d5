#include <starwake/editor/background.hpp>

#include <starwake/base/idle_thread.hpp>
#include <starwake/base/user_error.hpp>

#include <string>
#include <utility>

namespace starwake::editor {

Background::Background(Priority priority) : thread_{[this] { run(); }} {
    if (priority == Priority::idle) run_only_when_idle(thread_);
}

Background::~Background() {
    {
        const std::lock_guard lock{mutex_};
        closing_ = superseded_ = true;
    }
    changed_.notify_all();
    thread_.join();
}

void Background::start(Job job) {
    const std::lock_guard lock{mutex_};
    waiting_ = std::move(job);
    superseded_ = true;
    changed_.notify_all();
}

bool Background::poll() {
    std::unique_lock lock{mutex_};
    const auto results = std::exchange(posted_, {});
    lock.unlock();
    std::exception_ptr fault;
    for (const auto& result : results) {
        try {
            result();
        } catch (const UserError&) {
            fault = std::current_exception();  // The results of later jobs must still be taken.
        }
    }
    if (fault) std::rethrow_exception(fault);
    return !results.empty();
}

bool Background::busy() const {
    const std::lock_guard lock{mutex_};
    return running_ || waiting_ || !posted_.empty();
}

void Background::wait() {
    std::unique_lock lock{mutex_};
    changed_.wait(lock, [this] { return !posted_.empty() || (!running_ && !waiting_); });
}

void Background::stop_if_superseded() const {
    if (superseded_) throw Stopped{};
}

void Background::post(std::function<void()> result) {
    const std::lock_guard lock{mutex_};
    posted_.push_back(std::move(result));
    changed_.notify_all();
}

void Background::run() {
    std::unique_lock lock{mutex_};
    while (true) {
        changed_.wait(lock, [this] { return closing_ || waiting_; });
        if (closing_) return;
        Job job = std::exchange(waiting_, nullptr);
        running_ = true;
        superseded_ = false;
        lock.unlock();
        try {
            job(*this);
        } catch (const Stopped&) {
            // The job that took its place is waiting.
        } catch (const std::exception& error) {
            post([cause = std::string{error.what()}] { throw UserError{cause}; });
        }
        job = nullptr;
        lock.lock();
        running_ = false;
        changed_.notify_all();
    }
}

}  // namespace starwake::editor
