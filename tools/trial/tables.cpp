#include <fmt/format.h>
#include <fmt/ranges.h>

#include <ctime>
#include <map>
#include <set>

#include <starwake/bots/autopilot.hpp>
#include <starwake/bots/novice.hpp>
#include <starwake/sim/step.hpp>

#include "flight_log.hpp"
#include "trial.hpp"

namespace starwake::trial {
namespace {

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
            ++culprits[!hit.culprit.empty() ? hit.culprit : hit.in_soft_rock ? "soft rock" : "walls"];
            ++hits;
        }
    }
    fmt::print("| {} | {} of {} | {:.2f} | {} | {} |\n", trial.name(stage, difficulty),
               std::ranges::count_if(runs, &NoviceRun::cleared), trial.seeds, hits * 60 / seconds_of(ticks),
               commonest(sections, hits), commonest(culprits, hits));
    return true;
}

struct LoggedRun {
    bots::BotRun result;
    FlightLog log;
};

std::vector<LoggedRun> fly_autopilots(const Trial& trial, StageId stage, Difficulty difficulty) {
    return for_each_number(trial.seeds, [&](int number) {
        bots::Autopilot autopilot{trial.content, trial.tactics};
        LoggedRun run;
        run.result = bots::fly(
            trial.content, trial.setup(stage, difficulty, number),
            [&](const sim::World& world) { return autopilot.next(world); }, longest_run,
            [&](const sim::World& world, const sim::Events& events) {
                run.log.watch(world, trial.content, events);
            });
        return run;
    });
}

/// Says on standard error what went wrong, if anything did, and returns whether nothing did.
bool report_faults(const Trial& trial, StageId stage, const bots::BotRun& result) {
    const sim::World& end = result.end;
    const auto say = [&](const std::string& fault) {
        fmt::print(stderr, "{}, {}, seed {}: {}\n", trial.name(stage, end.setup.difficulty),
                   trial.content.ships[end.players[0].ship_kind].id, end.setup.seed, fault);
    };
    for (const bots::HitReport& hit : result.hits) say(describe(hit));
    const std::ptrdiff_t shielded = end.players[0].hits - std::ssize(result.hits);
    if (shielded > 0) say(fmt::format("a shield took {} hits", shielded));
    if (end.outcome == sim::Outcome::running) say("held up " + bots::describe_hold(end, trial.content));
    if (end.logic.lost)
        say(fmt::format("a trigger lost the stage, {:.1f} s into its clock", seconds_of(end.stage.clock)));
    return end.outcome == sim::Outcome::cleared && end.players[0].hits == 0;
}

bool print_fairness_row(const Trial& trial, StageId stage, Difficulty difficulty) {
    const std::clock_t start = std::clock();
    const std::vector<LoggedRun> runs = fly_autopilots(trial, stage, difficulty);
    const double spent = static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC;
    std::vector<double> lengths;
    std::set<std::string> endings;
    double total = 0, live = 0;
    int untouched = 0;
    std::uint32_t peak = 0;
    for (const auto& [result, log] : runs) {
        total += lengths.emplace_back(seconds_of(result.end.tick));
        live += log.share_of_live_terrain();
        peak = std::max(peak, result.end.peak_bullets);
        untouched += report_faults(trial, stage, result) ? 1 : 0;
        endings.insert(changed_variables(result.end, trial.content));
    }
    fmt::print("| {} | {} of {} | {:.0f}-{:.0f} | {} | {:.0f}% | {:.0f} | {} |\n",
               trial.name(stage, difficulty), untouched, trial.seeds, std::ranges::min(lengths),
               std::ranges::max(lengths), peak, 100 * live / trial.seeds, total / spent,
               fmt::join(endings, "; "));
    return untouched == trial.seeds;
}

bool print_phase_rows(const Trial& trial, StageId stage, Difficulty difficulty) {
    std::vector<std::vector<PhaseRecord>> rows;
    bool well = true;
    for (const auto& [result, log] : fly_autopilots(trial, stage, difficulty)) {
        well = report_faults(trial, stage, result) && well;
        for (const PhaseRecord& record : log.phases()) {
            const auto row = std::ranges::find_if(rows, [&](const std::vector<PhaseRecord>& each) {
                return each.front().boss == record.boss && each.front().phase == record.phase;
            });
            (row != rows.end() ? *row : rows.emplace_back()).push_back(record);
        }
    }
    for (const std::vector<PhaseRecord>& row : rows) {
        const MonsterDef& boss = trial.content.monsters[row.front().boss];
        const Phase& phase = boss.phases[row.front().phase];
        const auto [shortest, longest] = std::ranges::minmax(row, {}, &PhaseRecord::ticks);
        fmt::print("| {} | {} {} | {} | {:.0f}-{:.0f} | {:.0f} | {} of {} | {} |\n",
                   trial.name(stage, difficulty), boss.id, row.front().phase + 1, phase.name,
                   seconds_of(shortest.ticks), seconds_of(longest.ticks), seconds_of(phase.time_limit),
                   std::ranges::count_if(row, &PhaseRecord::captured), row.size(),
                   std::ranges::count_if(row, &PhaseRecord::timed_out));
    }
    return well;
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
    return trial.print_table({"Cleared untouched", "Seconds", "Most bullets", "Terrain acts",
                              "Times real speed", "Variables at the end"},
                             print_fairness_row);
}

bool print_phases(const Trial& trial) {
    return trial.print_table({"Phase", "Name", "Seconds", "Limit", "Captured", "Timed out"},
                             print_phase_rows);
}

bool print_balance(const Trial& trial) {
    return trial.print_table({"Cleared", "Hits a minute", "Where", "By what"}, print_balance_row);
}

bool print_standing_still(const Trial& trial) {
    return trial.print_table({"Lost", "Longest, in seconds"}, print_still_row);
}

}  // namespace starwake::trial
