#include <algorithm>
#include <cmath>

#include "distance_oracle.hpp"
#include "support/catch.hpp"
#include "support/geometry.hpp"

using namespace starwake;
using oracle::Figure;
using oracle::figure_of;
using test::raw;

namespace {

/// Returns the corners of the hull of some points, with a repeat if it has too few.
std::vector<Vec2> random_corners(test::RandomShapes& random) {
    std::vector<Vec2> hull{random.vec(), random.vec(), random.vec()};
    for (int tries = random.rng().between(0, 6); tries != 0; --tries) {
        std::vector<Vec2> larger = hull;
        larger.insert(larger.begin() + random.rng().between(0, static_cast<int>(hull.size())), random.vec());
        try {
            static_cast<void>(Polygon{larger});
            hull = larger;
        } catch (const std::invalid_argument&) {
            continue;
        }
    }
    return hull;
}

Figure random_figure(test::RandomShapes& random, int kind) {
    switch (kind % 5) {
        case 0:
            return figure_of(random.box());
        case 1:
            return figure_of(random.circle());
        case 2:
            return figure_of(Segment{random.vec(), random.vec()});
        case 3:
            return figure_of(Capsule{random.vec(), random.vec(), raw(random.size().raw() / 2)});
        default:
            return figure_of(random_corners(random));
    }
}

/// Checks every pair of kinds: on tiny lattices, where ties abound and any rounding shows, and at large.
template <class Check>
int count_over_pairs(int rounds, Fixed largest, Check check) {
    const std::pair<Fixed, Fixed> scales[] = {{raw(2), raw(1)}, {raw(5), raw(1)}, {4, 1},
                                              {2048, 512},      {100, raw(1)},    {largest, raw(1)}};
    int count = 0;
    for (const auto& [range, step] : scales) {
        test::RandomShapes random{21, range, step};
        for (int i = 0; i != 25 * rounds; ++i) {
            const Figure a = random_figure(random, i), b = random_figure(random, i / 5);
            const Vec2 motion = random.vec();
            CAPTURE(range, i, a.corners, a.origin, a.radius, b.corners, b.origin, b.radius, motion);
            count += static_cast<int>(check(a, motion, b));
        }
    }
    return count;
}

constexpr int rounds = 6;

double size_of(Vec2 v) {
    return std::hypot(v.x.raw(), v.y.raw());
}

/// Returns the furthest that a figure reaches in a direction, in raw units.
double reach_of(const Figure& figure, double x, double y) {
    double most = -1e30;
    for (const Vec2 corner : figure.corners)
        most = std::max(most, x * (corner + figure.origin).x.raw() + y * (corner + figure.origin).y.raw());
    return most + figure.radius.raw();
}

/// Returns how far `a` must move in a direction to be clear of `b`.
double depth_along(const Figure& a, const Figure& b, double angle) {
    return reach_of(b, std::cos(angle), std::sin(angle)) + reach_of(a, -std::cos(angle), -std::sin(angle));
}

void check_response(const Figure& a, Vec2 motion, const Figure& b, const Impact& impact) {
    CAPTURE(impact.travel, impact.point, impact.normal);
    REQUIRE(oracle::first_touch_at(a, motion, b, impact.moment));
    REQUIRE_FALSE(oracle::overlap(a, impact.travel, b));
    REQUIRE(oracle::are_within(a, impact.travel, b, 8));
    REQUIRE(size_of(impact.travel - impact.moment.of(motion)) < 4);
    REQUIRE(std::abs(size_of(impact.normal) - Fixed::one) < 1.5);

    const Figure point = figure_of(Circle{impact.point, 0});
    const int slack = 8 + std::max(a.radius, b.radius).ceil();
    REQUIRE(oracle::are_within(point, {}, b, slack));
    REQUIRE(oracle::are_within(a, impact.travel, point, slack));
    // The normal's line parts the shapes, as nearly as its rounding lets it.
    const double angle = std::atan2(impact.normal.y.raw(), impact.normal.x.raw());
    const double made = impact.travel.x.raw() * std::cos(angle) + impact.travel.y.raw() * std::sin(angle);
    const double span = size_of(bounds(a.shape).half_size) + size_of(bounds(b.shape).half_size);
    REQUIRE(depth_along(a, b, angle) - made < 4 + span / 16384);
}

}  // namespace

TEST_CASE("oracle: any two shapes touch and overlap as their distance says") {
    const int touching = count_over_pairs(rounds, 32767, [](const Figure& a, Vec2, const Figure& b) {
        const bool touch = oracle::touch(a, {}, b);
        REQUIRE(touches(a.shape, b.shape) == touch);
        REQUIRE(overlaps(a.shape, b.shape) == (touch && oracle::overlap(a, {}, b)));
        REQUIRE(first_touch(a.shape, {}, b.shape).has_value() == touch);
        return touch;
    });
    CHECK(touching > 30 * rounds);
}

TEST_CASE("oracle: any two shapes first touch when their distance says") {
    const int met = count_over_pairs(rounds, 32767, [](const Figure& a, Vec2 motion, const Figure& b) {
        const auto contact = first_touch(a.shape, motion, b.shape);
        REQUIRE(touches_along(a.shape, motion, b.shape) == contact.has_value());
        REQUIRE((contact ? oracle::first_touch_at(a, motion, b, contact->moment)
                         : !oracle::touch_along(a, motion, b)));
        return contact && contact->moment != Moment::start();
    });
    CHECK(met > 10 * rounds);
}

TEST_CASE("oracle: an impact comes where the shapes would begin to overlap") {
    const int met = count_over_pairs(rounds, 8000, [](const Figure& a, Vec2 motion, const Figure& b) {
        if (overlaps(a.shape, b.shape)) return false;
        const auto impact = first_impact(a.shape, motion, b.shape);
        const bool thin = oracle::cannot_overlap(a, b);
        REQUIRE(impact.has_value() == (thin ? !oracle::touch(a, {}, b) && oracle::touch_along(a, motion, b)
                                            : oracle::overlap_along(a, motion, b)));
        if (!impact) return false;
        check_response(a, motion, b, *impact);
        if (thin) REQUIRE_FALSE(oracle::touch(a, impact->travel, b));
        return true;
    });
    CHECK(met > 10 * rounds);
}

TEST_CASE("oracle: a ray hits what it touches, unless it only leaves the surface") {
    const int met = count_over_pairs(rounds, 8000, [](const Figure& a, Vec2 motion, const Figure& b) {
        const Vec2 from = a.origin + a.corners.front();
        const Figure ray = figure_of(Circle{from, 0});
        const auto impact = cast_ray(from, motion, b.shape);
        if (overlaps(ray.shape, b.shape)) {
            REQUIRE((impact && impact->moment == Moment::start() && impact->point == from));
            return false;
        }
        REQUIRE(impact.has_value() == (oracle::touch(ray, {}, b) ? !oracle::cannot_overlap(ray, b) &&
                                                                       oracle::overlap_along(ray, motion, b)
                                                                 : oracle::touch_along(ray, motion, b)));
        if (impact) check_response(ray, motion, b, *impact);
        return impact.has_value();
    });
    CHECK(met > 10 * rounds);
}

TEST_CASE("oracle: penetration is a shortest way out") {
    const int deep = count_over_pairs(rounds, 4000, [](const Figure& a, Vec2 motion, const Figure& b) {
        const auto push = penetration(a.shape, b.shape);
        REQUIRE(push.has_value() == overlaps(a.shape, b.shape));
        if (!push) return false;
        CAPTURE(*push);
        REQUIRE_FALSE(oracle::overlap(a, *push, b));
        const auto nearer = [](Fixed part) { return part - raw(std::clamp(part.raw(), -1, 1)); };
        REQUIRE(oracle::overlap(a, {nearer(push->x), nearer(push->y)}, b));
        double least = 1e30;
        for (int step = 0; step != 63; ++step) least = std::min(least, depth_along(a, b, step * 0.1));
        REQUIRE(size_of(*push) < least + 1.5);

        // Overlapped shapes meet at once or never.
        const auto impact = first_impact(a.shape, motion, b.shape);
        if (impact) REQUIRE((impact->travel == Vec2{} && dot(impact->normal, motion) < Fixed::one * 4000));
        return true;
    });
    CHECK(deep > 20 * rounds);
}
