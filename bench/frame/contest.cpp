#include "contest.hpp"

#include "screen.hpp"

#include <algorithm>

namespace starwake::bench {

void run_contest(const Session& session, const Contest& contest, const std::vector<Contender>& contenders) {
    const gfx::Bitmap ours = contenders.front().picture();
    std::vector<std::function<void()>> sides;
    for (const Contender& contender : contenders) {
        require_alike(ours, contender.picture(), contest.tolerance, contender.name);
        sides.push_back(contender.present_frames);
    }
    std::vector<double> times = interleaved_medians(sides, contest.rounds);
    for (double& time : times) time /= contest.frames_in_a_call;
    const auto fastest = std::min_element(times.begin() + 1, times.end());
    Result result{contest.name, times.front(), contenders[fastest - times.begin()].name, *fastest,
                  contest.facts};
    for (std::size_t i = 1; i < times.size(); ++i)
        result.facts.emplace_back(contenders[i].name + "_us", times[i]);
    session.report(result);
}

}  // namespace starwake::bench
