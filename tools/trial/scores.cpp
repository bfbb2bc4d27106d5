// These tables show whether skill pays, and whether anything else does.

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <cstdio>

#include <starwake/sim/queries.hpp>

#include "trial.hpp"

namespace starwake::trial {
namespace {

constexpr double least_scorer_gain = 4, least_burn_gain = 2, least_hard_gain = 1.5, most_time_spread = 0.08;

using Stages = std::vector<StageId>;
/// This makes the controls for one run.
using Pilot = std::function<bots::InputSource()>;

/// Holds the means of a row's runs.
struct Means {
    double score = 0, seconds = 0, hits = 0, burns = 0, shards = 0, captures = 0;
};

Pilot pilot_with(const Trial& trial, bots::Aim aim, bool burns = true) {
    const bots::Tactics tactics{aim, trial.tactics.keep, burns && trial.tactics.burns};
    return [&trial, tactics]() -> bots::InputSource {
        return [bot = std::make_shared<bots::Autopilot>(trial.content, tactics)](const sim::World& world) {
            return bot->next(world);
        };
    };
}

Pilot holding(sim::Input input) {
    return
        [input]() -> bots::InputSource { return [input](const sim::World&) { return sim::Inputs{input}; }; };
}

/// This is the scorer, except that in a fight with a boss it flies at the boss until it has one life left.
Pilot martyr(const Trial& trial) {
    return [&trial]() -> bots::InputSource {
        return [&trial, scorer = pilot_with(trial, bots::Aim::score)()](const sim::World& world) {
            for (const sim::Slot slot : world.monsters.slots()) {
                if (world.players[0].lives < 2 ||
                    !trial.content.monsters[world.monsters[slot].kind].is_boss())
                    continue;
                const Vec2 way =
                    world.monsters.position(slot) - world.ships.position(world.players[0].ship.slot);
                sim::Input input = sim::Input{}.hold(sim::Button::fire);
                input.hold(way.x < 0 ? sim::Button::left : sim::Button::right);
                return sim::Inputs{input.hold(way.y < 0 ? sim::Button::up : sim::Button::down)};
            }
            return scorer(world);
        };
    };
}

Means fly_row(const Trial& trial, const Stages& stages, Difficulty difficulty, const Pilot& pilot) {
    const auto ends = for_each_number(trial.seeds, [&](int number) {
        sim::Setup setup = trial.setup(stages.front(), difficulty, number);
        setup.stages = stages;
        return bots::fly(trial.content, setup, pilot(), longest_run * std::ssize(stages)).end;
    });
    Means means;
    const auto add = [&](double& mean, auto value) { mean += static_cast<double>(value) / trial.seeds; };
    for (const sim::World& end : ends) {
        const sim::Player& player = end.players[0];
        add(means.score, player.score);
        add(means.seconds, seconds_of(end.tick));
        add(means.hits, player.hits);
        add(means.burns, player.burns);
        add(means.shards, player.shards);
        add(means.captures, player.captures);
    }
    return means;
}

/// Prints the headings, and then the rows for the campaign or for each stage that was named.
template <class PrintRows>
bool print_by_run(const Trial& trial, const std::vector<std::string>& headings, PrintRows print_rows) {
    print_headings("Run", headings);
    if (trial.whole_campaign) return print_rows(trial.stages, "campaign");
    bool well = true;
    for (const StageId stage : trial.stages)
        well = print_rows(Stages{stage}, trial.content.stages[stage].id) && well;
    return well;
}

void print_row(const std::string& run, Difficulty difficulty, const std::string& cells) {
    fmt::print("| {} | {} | {} |\n", run, difficulty_names[static_cast<int>(difficulty)], cells);
    static_cast<void>(std::fflush(stdout));
}

double ratio(double score, double other) {
    return score / std::max(other, 1.0);
}

}  // namespace

bool print_scores(const Trial& trial) {
    const auto print_rows = [&](const Stages& stages, const std::string& run) {
        bool well = true;
        for (const Difficulty difficulty : trial.difficulties) {
            const Means plain = fly_row(trial, stages, difficulty, pilot_with(trial, bots::Aim::survive));
            const Means cold = fly_row(trial, stages, difficulty, pilot_with(trial, bots::Aim::score, false));
            const Means best = fly_row(trial, stages, difficulty, pilot_with(trial, bots::Aim::score));
            const double over_plain = ratio(best.score, plain.score),
                         over_cold = ratio(best.score, cold.score);
            print_row(
                run, difficulty,
                fmt::format("{:.0f} | {:.0f} | {:.0f} | {:.2f} | {:.2f} | {:.0f} | {:.0f} | {:.1f} | {:.1f}",
                            plain.score, cold.score, best.score, over_plain, over_cold, best.burns,
                            best.shards, best.captures, best.hits));
            if (difficulty == Difficulty::normal)
                well = over_plain >= least_scorer_gain && over_cold >= least_burn_gain;
        }
        return well;
    };
    return print_by_run(trial,
                        {"Autopilot", "Scorer, not burning", "Scorer", "Times the autopilot",
                         "Times not burning", "Burns", "Shards", "Captures", "Hits"},
                        print_rows);
}

bool print_pay(const Trial& trial) {
    const auto print_rows = [&](const Stages& stages, const std::string& run) {
        const Pilot autopilot = pilot_with(trial, bots::Aim::survive);
        const double easy = fly_row(trial, stages, Difficulty::easy, autopilot).score;
        bool well = true;
        for (const Difficulty difficulty : trial.difficulties) {
            const double score =
                difficulty == Difficulty::easy ? easy : fly_row(trial, stages, difficulty, autopilot).score;
            print_row(run, difficulty, fmt::format("{:.0f} | {:.2f}", score, ratio(score, easy)));
            if (difficulty == Difficulty::hard) well = ratio(score, easy) >= least_hard_gain;
        }
        return well;
    };
    return print_by_run(trial, {"Autopilot", "Times easy"}, print_rows);
}

bool print_ship_times(const Trial& trial) {
    const std::vector<ShipId>& ships = trial.ships.empty() ? trial.content.campaign.ships : trial.ships;
    const auto print_rows = [&](const Stages& stages, const std::string& run) {
        bool well = true;
        for (const Difficulty difficulty : trial.difficulties) {
            std::vector<double> seconds;
            for (const ShipId ship : ships) {
                Trial alone = trial;
                alone.ships = {ship};
                seconds.push_back(
                    fly_row(alone, stages, difficulty, pilot_with(trial, bots::Aim::survive)).seconds);
            }
            const double spread = std::ranges::max(seconds) / std::ranges::min(seconds) - 1;
            print_row(run, difficulty,
                      fmt::format("{:.0f} | {:.1f}%", fmt::join(seconds, " | "), 100 * spread));
            well = well && spread <= most_time_spread;
        }
        return well;
    };
    std::vector<std::string> headings;
    for (const ShipId ship : ships) headings.push_back(trial.content.ships[ship].id + ", in seconds");
    headings.emplace_back("Slowest over quickest");
    return print_by_run(trial, headings, print_rows);
}

bool print_exploits(const Trial& trial) {
    const std::vector<std::pair<std::string, Pilot>> exploits{
        {"Idling", holding(sim::Input{}.hold(sim::Button::fire))},
        {"Leaning on walls", pilot_with(trial, bots::Aim::lean)},
        {"Dying", martyr(trial)},
        {"Timing out", pilot_with(trial, bots::Aim::time_out)},
        {"Milking", pilot_with(trial, bots::Aim::milk)}};
    const auto print_rows = [&](const Stages& stages, const std::string& run) {
        bool well = true;
        for (const Difficulty difficulty : trial.difficulties) {
            const double best = fly_row(trial, stages, difficulty, pilot_with(trial, bots::Aim::score)).score;
            std::vector<double> percents;
            for (const auto& [name, pilot] : exploits)
                percents.push_back(100 * ratio(fly_row(trial, stages, difficulty, pilot).score, best));
            print_row(run, difficulty, fmt::format("{:.0f} | {:.0f}%", best, fmt::join(percents, "% | ")));
            well = well && std::ranges::max(percents) < 100;
        }
        return well;
    };
    std::vector<std::string> headings{"Scorer"};
    for (const auto& [name, pilot] : exploits) headings.push_back(name);
    return print_by_run(trial, headings, print_rows);
}

}  // namespace starwake::trial
