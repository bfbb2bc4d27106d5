#include "oracle.hpp"

#include <array>
#include <limits>
#include <vector>

#include "support/catch.hpp"
#include "support/geometry.hpp"

using namespace starwake;
using test::raw;

namespace {

/// Returns every vector whose parts are from `low` to `high` raw units: at this scale, any rounding would
/// show.
std::vector<Vec2> lattice(int low, int high) {
    std::vector<Vec2> points;
    for (int x = low; x <= high; ++x) {
        for (int y = low; y <= high; ++y) points.push_back({raw(x), raw(y)});
    }
    return points;
}

void compare_boxes(Box moving, Vec2 motion, Box still) {
    for (const bool edges_hit : {false, true}) {
        const auto ours =
            edges_hit ? first_touch(moving, motion, still) : first_overlap(moving, motion, still);
        const auto right = oracle::box_contact(moving, motion, still, edges_hit);
        const bool at_rest = edges_hit ? touches(moving, still) : overlaps(moving, still);
        if (ours == right && (motion != Vec2{} || at_rest == right.has_value())) continue;
        CAPTURE(moving, motion, still, edges_hit, at_rest);
        FAIL(ours << " should be " << right);
    }
}

oracle::Target target_of(Box box) {
    return {box, 0};
}

oracle::Target target_of(Circle circle) {
    return {{circle.centre, {}}, circle.radius};
}

/// Returns whether they meet.
template <class Shape>
bool compare_circle(Circle moving, Vec2 motion, Shape still) {
    const auto ours = first_touch(moving, motion, still);
    const bool agrees = ours ? oracle::first_hits_at(moving, motion, target_of(still), ours->moment)
                             : !oracle::hits(moving, motion, target_of(still));
    if (!agrees || touches_along(moving, motion, still) != ours.has_value() ||
        (motion == Vec2{} && touches(moving, still) != ours.has_value())) {
        CAPTURE(moving, motion, still);
        FAIL(ours << " is wrong");
    }
    return ours.has_value();
}

}  // namespace

TEST_CASE("oracle: every box sweep on a small lattice") {
    int cases = 0;
    for (const Vec2 half : lattice(0, 2)) {
        for (const Vec2 place : lattice(-3, 3)) {
            for (const Vec2 motion : lattice(-3, 3)) {
                compare_boxes({place, {half.x, 0}}, motion, {{}, {0, half.y}});
                ++cases;
            }
        }
    }
    CHECK(cases == 9 * 49 * 49);
}

TEST_CASE("oracle: every circle sweep on a small lattice") {
    int hits = 0;
    for (const Vec2 place : lattice(-3, 3)) {
        for (const Vec2 motion : lattice(-3, 3)) {
            for (const int radius : {0, 1, 2}) {
                hits +=
                    compare_circle(Circle{place, raw(radius)}, motion, Box{{}, {raw(1), raw(radius % 2)}});
            }
            hits += compare_circle(Circle{place, raw(1)}, motion, Circle{{}, raw(1)});
        }
    }
    CHECK(hits > 3000);
}

TEST_CASE("oracle: slanted paths that graze a corner, and those one raw unit away") {
    // The line through (3, 4) along (4, -3) is a tangent of the circle of radius 5.
    for (const int scale : {1, 7, Fixed::one, 300 * Fixed::one + 1}) {
        const Box box{{raw(-scale), raw(-scale)}, {raw(scale), raw(scale)}};
        for (const Vec2 nudge : lattice(-1, 1)) {
            for (const int steps : {1, 2, 3}) {
                const Circle circle{Vec2{raw(-scale), raw(7 * scale)} + nudge, raw(5 * scale)};
                const Vec2 motion{raw(4 * scale * steps), raw(-3 * scale * steps)};
                const bool hit = compare_circle(circle, motion, box);
                if (nudge == Vec2{}) CHECK(hit);
                if (nudge == Vec2{0, raw(1)}) CHECK_FALSE(hit);
            }
        }
    }
}

TEST_CASE("oracle: random sweeps at every scale") {
    for (const Fixed range : {raw(12), Fixed{64}, Fixed{4096}, Fixed{32767}}) {
        test::RandomShapes random{5, range};
        int hits = 0;
        for (int i = 0; i < 600; ++i) {
            const Box moving = random.box();
            const Box box = random.box();
            const Circle circle = random.circle();
            const Vec2 motion = random.vec();
            compare_boxes(moving, motion, box);
            hits += compare_circle(circle, motion, box);
            hits += compare_circle(circle, motion, random.circle());
        }
        CHECK(hits > 200);
    }
}

TEST_CASE("oracle: the ends of Fixed's range do not overflow") {
    constexpr int most = std::numeric_limits<std::int32_t>::max();
    constexpr std::array values{0, 1, most / 2, most - 1, most, -1, -most, -most - 1};
    Rng rng{6};
    const auto size = [&] { return raw(values.at(rng.between(0, 4))); };
    const auto vec = [&] {
        return Vec2{raw(values.at(rng.between(0, 7))), raw(values.at(rng.between(0, 7)))};
    };
    int hits = 0;
    for (int i = 0; i < 2000; ++i) {
        const Box box{vec(), {size(), size()}};
        const Circle circle{vec(), size()};
        const Vec2 motion = i % 4 == 0 ? Vec2{} : vec();
        compare_boxes({vec(), {size(), size()}}, motion, box);
        hits += compare_circle(circle, motion, box);
        hits += compare_circle(circle, motion, Circle{vec(), size()});
    }
    CHECK(hits > 500);
}
