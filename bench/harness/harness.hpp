#pragma once
// What every benchmark program shares: its command line, its way of timing and its output.

#include <functional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace starwake::bench {

struct Result {
    std::string name;
    double ours_us = 0;
    std::string peer;  ///< What ours is set against; empty for a figure that stands alone.
    double peer_us = 0;
    std::vector<std::pair<std::string, double>> facts;  ///< Further numbers, such as how much work was done.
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
    processor,  ///< Leaves out the time given to other programs; for work that never waits.
};

/// Calls the sides in turn, round after round, so that a change in the machine's speed falls on all alike.
/// Gives the median microseconds of a call to each. `between` runs untimed after each round.
std::vector<double> interleaved_medians(const std::vector<std::function<void()>>& sides, int rounds,
                                        const std::function<void()>& between = {}, Timer timer = Timer::wall);

/// The whole of a main() that takes `[--json] [PREFIX]`. A benchmark throws when its sides disagree, which
/// gives a message and status 1.
int run(int argc, char** argv, const std::function<void(const Session&)>& benchmarks);

}  // namespace starwake::bench
