// This file times a sweep with its normal, for every pair of shapes. The pairs are those that a broad phase
// would hand on: they start apart, and the box round each path touches that of the still shape.

#include <array>
#include <cmath>
#include <stdexcept>

#include <fmt/format.h>

#include <starwake/math/rng.hpp>

#include "benchmarks.hpp"
#include "peer_sweeps.hpp"

namespace starwake::bench {
namespace {

constexpr std::array kind_names{"box", "circle", "segment", "capsule", "polygon"};
constexpr std::size_t sweep_count = 4096;

Fixed random_between(Rng& rng, int low, int high) {
    return Fixed::from_raw(rng.between(low * Fixed::one, high * Fixed::one));
}

Vec2 random_within(Rng& rng, int range) {
    return {random_between(rng, -range, range), random_between(rng, -range, range)};
}

Shape random_shape(Rng& rng, std::size_t kind) {
    const Vec2 centre = random_within(rng, 60);
    const Fixed size = random_between(rng, 4, 24);
    const Angle turn = Angle::degrees(random_between(rng, 0, 360));
    if (kind == 0) return Box{centre, {size, random_between(rng, 4, 24)}};
    if (kind == 1) return Circle{centre, size};
    if (kind == 2) return Segment{centre - polar(turn, size), centre + polar(turn, size)};
    if (kind == 3)
        return Capsule{centre - polar(turn, size), centre + polar(turn, size), random_between(rng, 2, 10)};
    const int count = rng.between(3, 8);
    std::vector<Vec2> corners(count);
    for (int i = 0; i != count; ++i)
        corners[i] =
            centre + polar(turn + Angle::degrees((360 * i + random_between(rng, 0, 180)) / count), size);
    return Polygon{corners};
}

std::vector<Sweep> random_sweeps(std::size_t moving, std::size_t still) {
    Rng rng{5 * moving + still};
    std::vector<Sweep> sweeps;
    while (sweeps.size() != sweep_count) {
        const Sweep sweep{random_shape(rng, moving), random_within(rng, 64), random_shape(rng, still)};
        if (!touches(sweep.moving, sweep.still) &&
            touches(swept_bounds(bounds(sweep.moving), sweep.motion), bounds(sweep.still)))
            sweeps.push_back(sweep);
    }
    return sweeps;
}

template <class Moving, class Still>
Peer ours_for(const std::vector<Sweep>& sweeps) {
    std::vector<std::tuple<Moving, Vec2, Still>> typed;
    typed.reserve(sweeps.size());
    for (const Sweep& sweep : sweeps)
        typed.emplace_back(std::get<Moving>(sweep.moving), sweep.motion, std::get<Still>(sweep.still));
    return {"", [typed](std::vector<Answer>& answers) {
                for (std::size_t i = 0; i != typed.size(); ++i) {
                    const auto& [moving, motion, still] = typed[i];
                    const auto impact = first_impact(moving, motion, still);
                    answers[i] = impact ? Answer{static_cast<float>(impact->moment.raw()) / Moment::one,
                                                 to_float(impact->normal.x), to_float(impact->normal.y)}
                                        : Answer{};
                }
            }};
}

/// The peers round, so they may differ on near misses and in the last hundredths of a pixel.
double agreement(const std::vector<Answer>& ours, const std::vector<Answer>& theirs) {
    double same = 0;
    for (std::size_t i = 0; i != ours.size(); ++i)
        same += std::abs(ours[i].moment - theirs[i].moment) < 0.01F;
    return same / static_cast<double>(ours.size());
}

Result time_pair(std::size_t moving, std::size_t still) {
    const std::vector<Sweep> sweeps = random_sweeps(moving, still);
    std::vector<Peer> sides = sweep_peers(sweeps);
    sides.push_back(std::visit([&]<class Moving, class Still>(
                                   const Moving&, const Still&) { return ours_for<Moving, Still>(sweeps); },
                               sweeps.front().moving, sweeps.front().still));
    std::vector answers(sides.size(), std::vector<Answer>(sweep_count));
    std::vector<std::function<void()>> calls;
    for (std::size_t i = 0; i != sides.size(); ++i) calls.emplace_back([&, i] { sides[i].run(answers[i]); });
    const std::vector<double> times = interleaved_medians(calls, 41, {}, Timer::processor);

    const std::size_t best = std::min_element(times.begin(), times.end() - 1) - times.begin();
    const std::string name =
        fmt::format("collision/sweeps/{}-{}", kind_names.at(moving), kind_names.at(still));
    const double agreed = agreement(answers.back(), answers[best]);
    if (agreed < 0.95)
        throw std::runtime_error{
            fmt::format("{}: {} agrees on only {:.1f}%", name, sides[best].name, 100 * agreed)};
    const auto hits = std::ranges::count_if(answers.back(), [](Answer answer) { return answer.moment >= 0; });
    return {name,
            times.back(),
            sides[best].name,
            times[best],
            {{"sweeps", sweep_count}, {"hits", hits}, {"agreed_percent", 100 * agreed}}};
}

}  // namespace

void run_sweeps(const Session& session) {
    if (!session.wants("collision/sweeps")) return;
    Result mean{"collision/sweeps", 1, "the faster of Box2D and Chipmunk2D", 1};
    constexpr std::size_t pairs = kind_names.size() * kind_names.size();
    for (std::size_t pair = 0; pair != pairs; ++pair) {
        const Result result = time_pair(pair / kind_names.size(), pair % kind_names.size());
        session.report(result);
        mean.ours_us *= std::pow(result.ours_us, 1.0 / pairs);
        mean.peer_us *= std::pow(result.peer_us, 1.0 / pairs);
    }
    session.report(mean);
}

}  // namespace starwake::bench
