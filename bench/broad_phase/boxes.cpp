// Each scene is timed at two jobs: queries of boxes that were just given, and frames in which a tenth of the
// boxes move and all pairs are listed.

#include <algorithm>
#include <cmath>
#include <stdexcept>

#include <fmt/format.h>

#include "benchmarks.hpp"
#include "indexes.hpp"

namespace starwake::bench {
namespace {

const std::string family = "collision/broad-phase";

/// A box's first moves cost more than later ones, for every side that leaves margins.
constexpr int settling_rounds = 20;
constexpr int timed_rounds = 15;

/// Ours comes first.
using Indexes = std::vector<std::unique_ptr<Index>>;

struct Job {
    std::string name;
    std::size_t batch;  ///< This many queries or frames are timed together.
    std::function<void()> prepare;
    std::function<void(Index&, Tally&)> run;
};

Indexes indexes_of(std::span<const Box> boxes) {
    Indexes indexes;
    for (const auto make : {our_index, box2d_index, chipmunk_tree}) indexes.push_back(make(boxes));
    for (const int cell_size : {8, 16}) indexes.push_back(chipmunk_hash(boxes, cell_size));
    // The sweep tries every box at each query, and is far behind by 10,000.
    if (boxes.size() <= 10'000) indexes.push_back(chipmunk_sweep(boxes));
    return indexes;
}

/// Gives the time of a batch for each side, and leaves in `found` what they all found in the last.
std::vector<double> race(const Job& job, const std::vector<Index*>& sides, int rounds, Tally& found) {
    std::vector<Tally> tallies(sides.size());
    std::vector<std::function<void()>> runs;
    runs.reserve(sides.size());
    for (std::size_t i = 0; i != sides.size(); ++i)
        runs.emplace_back([&, i] { job.run(*sides[i], tallies[i]); });
    const auto check = [&] {
        found = tallies[0];
        for (std::size_t i = 0; i != sides.size(); ++i) {
            if (std::exchange(tallies[i], {}) != found)
                throw std::runtime_error{fmt::format("{}: {} found other boxes", job.name, sides[i]->name())};
        }
        job.prepare();
    };
    return interleaved_medians(runs, rounds, check, Timer::processor);
}

/// A trial, after a batch to warm up, leaves out the peers that take over twice as long as the fastest.
Result against_fastest(const Job& job, const Indexes& indexes) {
    std::vector<Index*> all;
    for (const auto& index : indexes) all.push_back(index.get());
    Tally found;
    job.prepare();
    race(job, all, 1, found);
    const std::vector<double> trial = race(job, all, 1, found);
    const double best = *std::min_element(trial.begin() + 1, trial.end());
    std::vector<Index*> sides{all[0]};
    for (std::size_t i = 1; i != all.size(); ++i) {
        if (trial[i] <= 2 * best) sides.push_back(all[i]);
    }
    race(job, sides, settling_rounds, found);
    const std::vector<double> times = race(job, sides, timed_rounds, found);
    const auto peer = std::min_element(times.begin() + 1, times.end());
    const auto batch = static_cast<double>(job.batch);
    return {job.name,
            times[0] / batch,
            sides[peer - times.begin()]->name(),
            *peer / batch,
            {{"found", static_cast<double>(found.count) / batch}}};
}

void time_scene(const Session& session, const std::string& name, Scene scene, std::vector<Result>& results) {
    std::vector<Box> queries(5000);
    std::vector<Frame> frames(std::max<std::size_t>(100'000 / scene.boxes().size(), 1));
    const std::array jobs{Job{name + "/query", queries.size(),
                              [&] { std::ranges::generate(queries, [&] { return scene.next_query(); }); },
                              [&](Index& index, Tally& tally) { index.run_queries(queries, tally); }},
                          Job{name + "/pairs", frames.size(),
                              [&] { std::ranges::generate(frames, [&] { return scene.next_frame(); }); },
                              [&](Index& index, Tally& tally) {
                                  for (const Frame& frame : frames) index.run_frame(frame, tally);
                              }}};
    Indexes indexes;
    for (const Job& job : jobs) {
        if (!session.wants(job.name)) continue;
        if (indexes.empty()) indexes = indexes_of(scene.boxes());
        session.report(results.emplace_back(against_fastest(job, indexes)));
    }
}

Result geometric_mean(const std::vector<Result>& results) {
    Result mean{family, 1, "the fastest at each", 1};
    const double share = 1 / static_cast<double>(results.size());
    double least = results[0].peer_us / results[0].ours_us;
    for (const Result& result : results) {
        mean.ours_us *= std::pow(result.ours_us, share);
        mean.peer_us *= std::pow(result.peer_us, share);
        least = std::min(least, result.peer_us / result.ours_us);
    }
    mean.facts = {{"least_ratio", least}};
    return mean;
}

}  // namespace

void time_broad_phase(const Session& session) {
    constexpr std::array spreads{std::pair{"even", Spread::even}, std::pair{"mixed", Spread::mixed},
                                 std::pair{"thin", Spread::thin}, std::pair{"outlier", Spread::outlier}};
    std::vector<Result> results;
    for (const std::uint32_t count : {100, 10'000, 200'000}) {
        for (const auto& [name, spread] : spreads)
            time_scene(session, fmt::format("{}/{}/{}", family, count, name), Scene{spread, count}, results);
    }
    if (session.wants(family)) session.report(geometric_mean(results));
}

}  // namespace starwake::bench
