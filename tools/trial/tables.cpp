#include <fmt/format.h>
#include <fmt/ranges.h>

#include <ctime>
#include <map>

#include <starwake/bots/autopilot.hpp>
#include <starwake/bots/novice.hpp>
#include <starwake/sim/step.hpp>

#include "trial.hpp"

namespace starwake::trial {
namespace {

double seconds_of(std::int64_t ticks) {
    return static_cast<double>(ticks) / ticks_per_second;
}

/// Gives the three commonest, with their shares.
std::string commonest(const std::map<std::string, int>& counts, int total) {
    std::vector<std::pair<std::string, int>> sorted(counts.begin(), counts.end());
    std::ranges::stable_sort(sorted, std::greater{}, &std::pair<std::string, int>::second);
    sorted.resize(std::min<std::size_t>(sorted.size(), 3));
    std::vector<std::string> parts;
    for (const auto& [name, count] : sorted)
        parts.push_back(fmt::format("{} {}%", name, 100 * count / total));
    return fmt::format("{}", fmt::join(parts, "; "));
}

struct NoviceRun {
    bots::BotRun result;
    bool cleared = false;
};

/// The novice gets lives to spare, so that the whole stage counts toward the hits.
NoviceRun fly_novice(const Content& content, sim::Setup setup) {
    constexpr int spare = 90;
    setup.lives = sim::start_run(content, setup).players[0].lives + spare;
    bots::Novice novice{content, setup.seed};
    bool ran_out = false;
    bots::BotRun result = bots::fly(
        content, setup,
        [&](const sim::World& world) {
            ran_out = ran_out || world.players[0].lives <= spare;
            return novice.next(world);
        },
        longest_run);
    const bool cleared = !ran_out && result.end.outcome == sim::Outcome::cleared;
    return {std::move(result), cleared};
}

bool print_balance_row(const Trial& trial, StageId stage, Difficulty difficulty) {
    const auto runs = for_each_number(trial.seeds, [&](int seed) {
        return fly_novice(trial.content, trial.setup(stage, difficulty, seed));
    });
    std::int64_t ticks = 0;
    int hits = 0;
    std::map<std::string, int> sections;
    std::map<std::string, int> culprits;
    for (const NoviceRun& run : runs) {
        ticks += run.result.end.tick;
        for (const bots::HitReport& hit : run.result.hits) {
            const int start = hit.clock / ticks_per_second / 10 * 10;
            ++sections[hit.boss.empty() ? fmt::format("{}-{} s", start, start + 10) : hit.boss];
            ++culprits[hit.culprit.empty() ? "walls" : hit.culprit];
            ++hits;
        }
    }
    fmt::print("| {} | {} of {} | {:.2f} | {} | {} |\n", trial.name(stage, difficulty),
               std::ranges::count_if(runs, &NoviceRun::cleared), trial.seeds, hits * 60 / seconds_of(ticks),
               commonest(sections, hits), commonest(culprits, hits));
    return true;
}

bool print_fairness_row(const Trial& trial, StageId stage, Difficulty difficulty) {
    const std::clock_t start = std::clock();
    const auto results = for_each_number(trial.seeds, [&](int seed) {
        bots::Autopilot autopilot{trial.content};
        return bots::fly(
            trial.content, trial.setup(stage, difficulty, seed),
            [&](const sim::World& world) { return autopilot.next(world); }, longest_run);
    });
    const double spent = static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC;
    std::vector<double> lengths;
    double total = 0;
    int untouched = 0;
    std::uint32_t peak = 0;
    for (const auto& [end, hits] : results) {
        total += lengths.emplace_back(seconds_of(end.tick));
        peak = std::max(peak, end.peak_bullets);
        untouched += end.outcome == sim::Outcome::cleared && hits.empty() ? 1 : 0;
        const std::string run = fmt::format("{}, seed {}", trial.name(stage, difficulty), end.setup.seed);
        for (const bots::HitReport& hit : hits) fmt::print(stderr, "{}: {}\n", run, describe(hit));
        if (end.outcome == sim::Outcome::running) {
            fmt::print(stderr, "{}: not over, at {:.1f} s of its clock\n", run, seconds_of(end.stage.clock));
        }
    }
    fmt::print("| {} | {} of {} | {:.0f}-{:.0f} | {} | {:.0f} |\n", trial.name(stage, difficulty), untouched,
               trial.seeds, std::ranges::min(lengths), std::ranges::max(lengths), peak, total / spent);
    return untouched == trial.seeds;
}

bool print_still_row(const Trial& trial, StageId stage, Difficulty difficulty) {
    const auto results = for_each_number(trial.seeds, [&](int seed) {
        return bots::fly(
            trial.content, trial.setup(stage, difficulty, seed),
            [](const sim::World&) { return sim::Inputs{sim::Input{}.hold(sim::Button::fire)}; }, longest_run);
    });
    int lost = 0;
    std::int64_t longest = 0;
    for (const bots::BotRun& result : results) {
        lost += result.end.outcome == sim::Outcome::game_over ? 1 : 0;
        longest = std::max(longest, result.end.tick);
    }
    fmt::print("| {} | {} of {} | {:.0f} |\n", trial.name(stage, difficulty), lost, trial.seeds,
               seconds_of(longest));
    return lost == trial.seeds;
}

}  // namespace

bool print_fairness(const Trial& trial) {
    return trial.print_table({"Cleared untouched", "Seconds", "Most bullets", "Times real speed"},
                             print_fairness_row);
}

bool print_balance(const Trial& trial) {
    return trial.print_table({"Cleared", "Hits a minute", "Where", "By what"}, print_balance_row);
}

bool print_standing_still(const Trial& trial) {
    return trial.print_table({"Lost", "Longest, in seconds"}, print_still_row);
}

}  // namespace starwake::trial
