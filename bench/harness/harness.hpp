#pragma once
// This file holds what every benchmark program shares: its command line, its way of timing and its output.

#include <functional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace starwake::bench {

struct Result {
    std::string name;
    double ours_us = 0;
    /// This names what ours is compared with, and is empty for a figure that stands alone.
    std::string peer;
    double peer_us = 0;
    /// This holds further numbers, such as how much work was done.
    std::vector<std::pair<std::string, double>> facts;
};

class Session {
public:
    Session(bool json, std::string prefix) : json_{json}, prefix_{std::move(prefix)} {}

    bool wants(std::string_view name) const { return name.starts_with(prefix_); }

    /// Prints one line, with the ratio peer_us / ours_us.
    void report(const Result& result) const;

private:
    bool json_;
    std::string prefix_;
};

enum class Timer : bool {
    wall,
    processor,  ///< It leaves out the time given to other programs; for work that never waits.
};

/// Calls the sides in turn, round after round, so that a change in the machine's speed falls on all alike.
/// Gives the median microseconds of a call to each. `between` runs untimed after each round.
std::vector<double> interleaved_medians(const std::vector<std::function<void()>>& sides, int rounds,
                                        const std::function<void()>& between = {}, Timer timer = Timer::wall);

/// Does the whole of a main() that takes `[--json] [PREFIX]`. A benchmark throws when its sides disagree,
/// which gives a message and status 1.
int run(int argc, char** argv, const std::function<void(const Session&)>& benchmarks);

}  // namespace starwake::bench
