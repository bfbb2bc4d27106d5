#include "harness/harness.hpp"

#include <algorithm>
#include <chrono>
#include <cmath>
#include <cstdio>
#include <ctime>

#include <fmt/format.h>
#include <CLI/CLI.hpp>
#include <nlohmann/json.hpp>

namespace starwake::bench {
namespace {

double microseconds_on(Timer timer) {
    if (timer == Timer::processor) return static_cast<double>(std::clock()) * 1e6 / CLOCKS_PER_SEC;
    return std::chrono::duration<double, std::micro>(std::chrono::steady_clock::now().time_since_epoch())
        .count();
}

double rounded(double value) {
    return std::round(value * 1000) / 1000;
}

std::string as_json(const Result& result) {
    nlohmann::ordered_json line{{"name", result.name}, {"ours_us", rounded(result.ours_us)}};
    if (!result.peer.empty()) {
        line["peer"] = result.peer;
        line["peer_us"] = rounded(result.peer_us);
        line["ratio"] = rounded(result.peer_us / result.ours_us);
    }
    for (const auto& [name, value] : result.facts) line[name] = rounded(value);
    return line.dump();
}

std::string as_text(const Result& result) {
    std::string line = fmt::format("{:<24}{:>11.2f} us", result.name, result.ours_us);
    if (!result.peer.empty()) {
        line += fmt::format("{:>8.2f}x  {} {:.2f} us", result.peer_us / result.ours_us, result.peer,
                            result.peer_us);
    }
    for (const auto& [name, value] : result.facts) line += fmt::format("  {}={}", name, rounded(value));
    return line;
}

}  // namespace

void Session::report(const Result& result) const {
    fmt::print("{}\n", json_ ? as_json(result) : as_text(result));
    std::fflush(stdout);
}

std::vector<double> interleaved_medians(const std::vector<std::function<void()>>& sides, int rounds,
                                        const std::function<void()>& between, Timer timer) {
    std::vector<std::vector<double>> samples(sides.size());
    for (int round = 0; round < rounds; ++round) {
        for (std::size_t side = 0; side < sides.size(); ++side) {
            const double start = microseconds_on(timer);
            sides[side]();
            samples[side].push_back(microseconds_on(timer) - start);
        }
        if (between) between();
    }
    std::vector<double> medians;
    for (std::vector<double>& times : samples) {
        std::ranges::sort(times);
        medians.push_back(times[times.size() / 2]);
    }
    return medians;
}

int run(int argc, char** argv, const std::function<void(const Session&)>& benchmarks) {
    bool json = false;
    std::string prefix;
    CLI::App app{"Times Starwake against its peers"};
    app.add_flag("--json", json, "Print a line of JSON for each benchmark");
    app.add_option("PREFIX", prefix, "Run only the benchmarks whose names start with this");
    try {
        app.parse(argc, argv);
        benchmarks(Session{json, prefix});
    } catch (const CLI::ParseError& error) {
        return app.exit(error) == 0 ? 0 : 2;
    } catch (const std::exception& error) {
        fmt::print(stderr, "{}\n", error.what());
        return 1;
    }
    return 0;
}

}  // namespace starwake::bench
