// This file times the exact circle tests against the same formulas in floats, inlined in the same loop.

#include <algorithm>
#include <stdexcept>

#include <starwake/collision.hpp>
#include <starwake/math/rng.hpp>

#include "benchmarks.hpp"

namespace starwake::bench {
namespace {

struct FloatCircle {
    float x, y, radius;
};

struct FloatBox {
    float x, y, half_width, half_height;
};

FloatCircle in_floats(Circle circle) {
    return {to_float(circle.centre.x), to_float(circle.centre.y), to_float(circle.radius)};
}

FloatBox in_floats(Box box) {
    return {to_float(box.centre.x), to_float(box.centre.y), to_float(box.half_size.x),
            to_float(box.half_size.y)};
}

bool touches(FloatCircle a, FloatCircle b) {
    const float x = a.x - b.x, y = a.y - b.y, reach = a.radius + b.radius;
    return x * x + y * y <= reach * reach;
}

bool touches(FloatCircle circle, FloatBox box) {
    const float x = circle.x - std::min(std::max(circle.x, box.x - box.half_width), box.x + box.half_width);
    const float y = circle.y - std::min(std::max(circle.y, box.y - box.half_height), box.y + box.half_height);
    return x * x + y * y <= circle.radius * circle.radius;
}

/// Lists the pairs that touch, as a game does in order to act on them.
template <class A, class B>
[[gnu::noinline]] void list_hits(const std::vector<std::pair<A, B>>& pairs,
                                 std::vector<std::uint32_t>& hits) {
    hits.resize(pairs.size());
    std::size_t count = 0;
    for (std::uint32_t i = 0; i != pairs.size(); ++i) {
        hits[count] = i;
        count += touches(pairs[i].first, pairs[i].second);
    }
    hits.resize(count);
}

template <class Make>
void compare_tests(const Session& session, const std::string& name, Make make) {
    if (!session.wants(name)) return;
    Rng rng{1};
    // Floats hold eighths of a pixel, and their squares, exactly, so both sides find the same hits.
    const auto number = [&](int most) { return Fixed::ratio(rng.between(0, 8 * most), 8); };
    std::vector<std::pair<Circle, decltype(make(number))>> exact;
    std::vector<std::pair<FloatCircle, decltype(in_floats(make(number)))>> rough;
    for (int i = 0; i != 16384; ++i) {
        exact.push_back({{{number(100), number(100)}, number(40)}, make(number)});
        rough.emplace_back(in_floats(exact.back().first), in_floats(exact.back().second));
    }
    std::vector<std::uint32_t> ours, theirs;
    const auto times =
        interleaved_medians({[&] { list_hits(exact, ours); }, [&] { list_hits(rough, theirs); }}, 301);
    if (ours != theirs) throw std::runtime_error{name + ": the sides disagree"};
    session.report(
        {name, times[0], "inlined floats", times[1], {{"pairs", exact.size()}, {"hits", ours.size()}}});
}

}  // namespace

void run_circle_tests(const Session& session) {
    compare_tests(session, "collision/circle-circle", [](auto number) {
        return Circle{{number(100), number(100)}, number(40)};
    });
    compare_tests(session, "collision/circle-box", [](auto number) {
        return Box{{number(100), number(100)}, {number(30), number(30)}};
    });
}

}  // namespace starwake::bench
