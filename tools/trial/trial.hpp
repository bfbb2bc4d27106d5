#pragma once
// These tables show whether stages are fair and how hard they are. Each prints Markdown, and says whether all
// is well.

#include <algorithm>
#include <atomic>
#include <future>
#include <string>
#include <thread>
#include <vector>

#include <starwake/bots/autopilot.hpp>
#include <starwake/bots/bot_run.hpp>

namespace starwake::trial {

inline constexpr std::int64_t longest_run = std::int64_t{15} * 60 * ticks_per_second;

inline double seconds_of(std::int64_t ticks) {
    return static_cast<double>(ticks) / ticks_per_second;
}

/// Says where a run begins instead of at the start of its stage.
struct Start {
    Ticks clock = 0;
    std::int32_t phase = 0;
};

struct Trial {
    const Content& content;
    std::vector<StageId> stages;
    std::vector<Difficulty> difficulties;
    std::vector<ShipId> ships;  ///< With none, a stage is flown by its own ship or by the campaign's.
    int first_seed = 1;
    int seeds = 1;
    bots::Tactics tactics;
    bool whole_campaign = false;  ///< No stage was named, so a table of scores flies them all in one run.
    Start start;
    std::optional<std::int32_t> power;
    int spacing = 40;  ///< The spots tried for sitting are this many px apart.

    /// The runs of a row are numbered from 1, and take the ships in turn.
    sim::Setup setup(StageId stage, Difficulty difficulty, int number) const;

    /// Gives the first two cells of a row.
    std::string name(StageId stage, Difficulty difficulty) const;

    bool print_table(const std::vector<std::string>& headings,
                     bool (*print_rows)(const Trial&, StageId, Difficulty)) const;
};

/// Begins a table whose first two columns are `subject` and the difficulty.
void print_headings(std::string_view subject, const std::vector<std::string>& headings);

/// Runs `work(1)` to `work(count)` on all cores.
template <class Work>
auto for_each_number(int count, Work work) {
    std::vector<decltype(work(1))> results(count);
    std::atomic<int> next = 0;
    std::vector<std::future<void>> workers(std::max(std::thread::hardware_concurrency(), 1U));
    for (std::future<void>& worker : workers) {
        worker = std::async(std::launch::async, [&] {
            for (int i = next++; i < count; i = next++) results[i] = work(i + 1);
        });
    }
    for (std::future<void>& worker : workers) worker.get();
    return results;
}

bool print_fairness(const Trial& trial);
bool print_phases(const Trial& trial);
bool print_scores(const Trial& trial);
bool print_pay(const Trial& trial);
bool print_ship_times(const Trial& trial);
bool print_exploits(const Trial& trial);
bool print_balance(const Trial& trial);
bool print_standing_still(const Trial& trial);
bool print_safe_spots(const Trial& trial);

}  // namespace starwake::trial
