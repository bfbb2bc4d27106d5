#pragma once

#include <atomic>
#include <future>

#include <starwake/load/loader.hpp>

namespace starwake::app {

/// A load that runs on a thread of its own. Destroying it stops the load at its next report of progress.
template <typename Result>
class BackgroundLoad {
public:
    /// `work` is given a load::OnProgress to report to, and must own all that it uses.
    template <typename Work>
    explicit BackgroundLoad(Work work)
        : result_{std::async(
              std::launch::async, std::move(work),
              load::OnProgress{[this](std::string_view /*task*/, std::size_t done, std::size_t total) {
                  thousandths_done_ = done * 1000 / std::max<std::size_t>(total, 1);
                  if (cancelled_) throw Cancelled{};
              }})} {}
    BackgroundLoad(const BackgroundLoad&) = delete;
    BackgroundLoad& operator=(const BackgroundLoad&) = delete;
    ~BackgroundLoad() { cancelled_ = true; }

    bool is_done(std::chrono::milliseconds wait = {}) const {
        return result_.wait_for(wait) == std::future_status::ready;
    }
    std::size_t thousandths_done() const { return thousandths_done_; }
    /// Waits for the result, and throws whatever the work threw. Call it once.
    Result take() { return result_.get(); }

private:
    /// It is no std::exception, so that no reader takes it for a fault in a file.
    struct Cancelled {};

    std::atomic<bool> cancelled_ = false;
    std::atomic<std::size_t> thousandths_done_ = 0;
    std::future<Result> result_;
};

}  // namespace starwake::app
