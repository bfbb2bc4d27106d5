#include <array>

#include "support/catch.hpp"
#include "support/geometry.hpp"

using namespace starwake;
using test::contact_at;
using test::raw;

namespace {

std::vector<Vec2> corners_of(const Polygon& polygon) {
    return {polygon.corners().begin(), polygon.corners().end()};
}

Polygon polygon_of(Box box) {
    return {{box.left(), box.top()},
            {box.right(), box.top()},
            {box.right(), box.bottom()},
            {box.left(), box.bottom()}};
}

}  // namespace

TEST_CASE("polygons: keep the corners that turn, clockwise from the leftmost") {
    const std::vector<Vec2> triangle{{0, 0}, {4, 0}, {0, 4}};
    CHECK(corners_of({{0, 4}, {4, 0}, {0, 0}}) == triangle);
    CHECK(corners_of({{2, 2}, {0, 4}, {0, 4}, {0, 0}, {1, 0}, {4, 0}}) == triangle);
    CHECK(corners_of({{1, 1}, {3, 3}, {2, 2}}) == std::vector<Vec2>{{1, 1}, {3, 3}});
    CHECK(corners_of({{1, 1}, {1, 1}, {1, 1}}) == std::vector<Vec2>{{1, 1}});
    CHECK(moved(Polygon{triangle}, {1, 2}) == Polygon{{1, 2}, {5, 2}, {1, 6}});
    CHECK(bounds(Polygon{{0, 0}, {4, -2}, {2, 4}}) == Box{{2, 1}, {2, 3}});
}

TEST_CASE("polygons: refuse a dent, a star, and too few or too many corners") {
    CHECK_THROWS_AS((Polygon{{0, 0}, {4, 0}, {1, 1}, {0, 4}}), std::invalid_argument);
    CHECK_THROWS_AS((Polygon{{0, -10}, {6, 8}, {-9, -3}, {9, -3}, {-6, 8}}), std::invalid_argument);
    CHECK_THROWS_AS((Polygon{{0, 0}, {4, 0}}), std::invalid_argument);
    std::vector<Vec2> curve;
    for (int x = 0; x != 16; ++x) curve.push_back({x, x * x});
    CHECK(Polygon{curve}.corners().size() == 16);
    curve.push_back({16, 256});
    CHECK_THROWS_AS(Polygon{curve}, std::invalid_argument);
}

TEST_CASE("shapes: bounds hold them, and a negative radius is refused") {
    CHECK(bounds(Segment{{4, 0}, {0, raw(3)}}) == Box{{2, raw(1)}, {2, raw(2)}});
    CHECK(bounds(Shape{Capsule{{4, 0}, {0, 2}, 1}}) == Box{{2, 1}, {3, 2}});
    CHECK(moved(Shape{Capsule{{4, 0}, {0, 2}, 1}}, {1, 1}) == Shape{Capsule{{5, 1}, {1, 3}, 1}});
    CHECK_THROWS_AS(touches(Capsule{{}, {}, -1}, Segment{{90, 90}, {91, 91}}), std::domain_error);
    CHECK_THROWS_AS(first_impact(Segment{}, {1, 0}, Box{{90, 90}, {1, -1}}), std::domain_error);
}

TEST_CASE("sweeps: corner on corner is the top or bottom, unless the motion is level") {
    const Box box{{0, 0}, {1, 1}};
    CHECK(first_touch(box, {2, -2}, Box{{3, 1}, {1, 1}}) == contact_at(1, 2, Side::bottom));
    CHECK(first_touch(box, {-2, 2}, Box{{-3, -1}, {1, 1}}) == contact_at(1, 2, Side::top));
    CHECK(first_touch(box, {2, 0}, Box{{3, 2}, {1, 1}}) == contact_at(1, 2, Side::right));
    for (const int x : {-1, 1}) {
        CHECK(first_touch(box, {2 * x, 2}, polygon_of({{3 * x, 3}, {1, 1}})) ==
              contact_at(1, 2, Side::bottom));
        CHECK(first_impact(box, {2 * x, -2}, Box{{3 * x, -3}, {1, 1}})->normal == Vec2{0, 1});
    }
}

TEST_CASE("sweeps: any shape touches with the side that faces the surface") {
    CHECK(first_touch(Box{{0, 0}, {1, 1}}, {8, 1}, Segment{{5, -9}, {5, 9}}) ==
          contact_at(1, 2, Side::right));
    CHECK(first_touch(Box{{0, 0}, {1, 1}}, {0, -8}, Circle{{0, -7}, 2}) == contact_at(1, 2, Side::top));
    CHECK(first_touch(Segment{{0, 0}, {1, 0}}, {-8, 0}, Segment{{-4, 0}, {-6, 0}}) ==
          contact_at(1, 2, Side::left));
    CHECK(first_touch(Capsule{{0, 0}, {9, 0}, 2}, {1, 0}, Segment{{0, 1}, {9, 1}}) ==
          contact_at(0, 1, Side::bottom));
}

TEST_CASE("rotated boxes: are missed, and not an error, from the far ends of the range") {
    const RotatedBox tilted{{{0, 0}, {1, 1}}, Angle::degrees(45)};
    CHECK_FALSE(touches(Circle{{24000, 24000}, 1}, tilted));
    CHECK_FALSE(touches(Circle{{32000, 0}, 1}, RotatedBox{{{-32000, 0}, {1, 1}}, {}}));
    CHECK_FALSE(touches_along(Circle{{32000, 32000}, 1}, {32000, 32000}, tilted));
    CHECK(touches_along(Circle{{24000, 24000}, 1}, {-25000, -25000}, tilted));
    CHECK(length(closest_point(tilted, {24000, 24000})) <= 1 + Fixed::ratio(1, 100));
}

TEST_CASE("impacts: a box lands exactly flush, with the floor's normal") {
    test::RandomShapes random{3, 40};
    const Box floor{{0, 100 + raw(7)}, {500, 10}};
    for (int i = 0; i != 2000; ++i) {
        const Box box = random.box();
        const auto impact = first_impact(box, random.vec() + Vec2{0, 200}, floor);
        REQUIRE(impact);
        REQUIRE(moved(box, impact->travel).bottom() == floor.top());
        REQUIRE((impact->normal == Vec2{0, -1} && impact->point.y == floor.top()));
    }
}

TEST_CASE("impacts: boxes meet when and where they first overlap") {
    test::RandomShapes random{4, 4, 1};
    for (int i = 0; i != 4000; ++i) {
        const Box moving = inset(random.box(), {-1, -1}), still = random.box();
        const Vec2 motion = random.vec() * 2;
        if (overlaps(moving, still)) continue;
        const auto contact = first_overlap(moving, motion, still);
        const auto impact = first_impact(moving, motion, still);
        REQUIRE(contact.has_value() == impact.has_value());
        if (!contact) continue;
        constexpr std::array<Vec2, 4> normals{{{1, 0}, {-1, 0}, {0, 1}, {0, -1}}};
        REQUIRE((impact->moment == contact->moment &&
                 impact->normal == normals.at(static_cast<int>(contact->side))));
    }
}

TEST_CASE("impacts: a touching circle may leave or roll, but not push in") {
    const Circle ball{{0, -5}, 5};
    const Box floor{{0, 10}, {50, 10}};
    CHECK_FALSE(first_impact(ball, {3, -1}, floor));
    CHECK_FALSE(first_impact(ball, {30, 0}, floor));
    CHECK_FALSE(first_impact(ball, {}, floor));
    CHECK(first_impact(ball, {3, raw(1)}, floor) == Impact{Moment::start(), {}, {0, 0}, {0, -1}});

    const Circle sunk = moved(ball, {0, 2});
    CHECK_FALSE(first_impact(sunk, {3, 0}, floor));
    CHECK_FALSE(first_impact(sunk, {0, -1}, floor));
    CHECK(first_impact(sunk, {3, 1}, floor)->normal == Vec2{0, -1});
}

TEST_CASE("impacts: a ball meets a corner along the line to its centre") {
    const auto impact = first_impact(Circle{{-13, -4}, 5}, {20, 0}, Box{{10, 10}, {10, 10}});
    CHECK(impact == Impact{Moment::from_raw(Moment::one / 2), {10, 0}, {0, 0}, normalised({-3, -4})});
}

TEST_CASE("impacts: a tiny ball that flies far still stops outside") {
    // One step of a Moment is then wider than the ball, so its normal turns right round within that step.
    test::RandomShapes random{8, raw(3)};
    int hits = 0;
    for (int i = 0; i != 4000; ++i) {
        const Vec2 start = random.vec() * 5000 * 30000;
        const Circle ball{start + random.vec(), raw(random.rng().between(1, 3))};
        const Segment post{random.vec(), random.vec()};
        const auto impact = first_impact(ball, -start * 4, post);
        if (!impact) continue;
        REQUIRE_FALSE(overlaps(moved(ball, impact->travel), post));
        ++hits;
    }
    CHECK(hits > 1000);
}

TEST_CASE("penetration: of equal ways out, up is taken") {
    CHECK(penetration(Circle{{1, 1}, 2}, Circle{{1, 1}, 3}) == Vec2{0, -5});
    CHECK(penetration(Circle{{0, 0}, 2}, Box{{0, 0}, {3, 3}}) == Vec2{0, -5});
    CHECK(penetration(Circle{{3, 4}, 5}, Circle{{0, 0}, 5}) == Vec2{3, 4});
}

TEST_CASE("impacts: the quick way to the side of a box agrees with the general one") {
    const auto [range, step] =
        GENERATE(table<Fixed, Fixed>({{4, 1}, {test::raw(30), test::raw(1)}, {8000, test::raw(1)}}));
    test::RandomShapes random{8, range, step};
    int hits = 0;
    const auto compare = [&](auto moving, Vec2 motion, auto still) {
        const auto quick = first_impact(moving, motion, still);
        auto general = detail::outline_impact(moving, motion, still, detail::edge_misses);
        CAPTURE(moving, motion, still, quick, general);
        // Where two corners meet, rounding may choose either.
        if (quick && general && length(quick->point - general->point) <= test::raw(2))
            general->point = quick->point;
        REQUIRE(quick == general);
        hits += quick.has_value();
    };
    for (int i = 0; i != 2000; ++i) {
        const Box box = random.box();
        const Circle circle = random.circle();
        const Vec2 motion = random.vec();
        compare(box, motion, random.box());
        compare(box, motion, circle);
        compare(circle, motion, box);
    }
    CHECK(hits > 300);
}

TEST_CASE("impacts: a point that flies far stops outside the end of a hair") {
    test::RandomShapes tiny{9, test::raw(6)}, far{10, 30000};
    int hits = 0;
    for (int i = 0; i != 4000; ++i) {
        const Vec2 end = tiny.vec(), motion = far.vec();
        const Capsule hair{end, end + scaled(far.vec(), 1, 4), test::raw(1 + i % 3)};
        const Circle point{-scaled(motion, 1, 3), 0};
        const auto impact = first_impact(point, motion, hair);
        if (!impact) continue;
        ++hits;
        CAPTURE(point, motion, hair);
        REQUIRE_FALSE(overlaps(moved(point, impact->travel), hair));
        REQUIRE_FALSE(first_impact(point, impact->travel, hair));
    }
    CHECK(hits > 1000);
}

TEST_CASE("impacts: travel is rounded away from the true tangent, which is not that at the rounded moment") {
    test::RandomShapes tiny{11, test::raw(2)}, far{12, 30000};
    for (int i = 0; i != 1000; ++i) {
        const Vec2 motion = far.vec();
        const Circle speck{scaled(motion, 1, 3) + tiny.vec(), test::raw(3)};
        const auto impact = first_impact(Circle{}, motion, speck);
        if (!impact) continue;
        const auto aside = static_cast<double>(cross(speck.centre, motion));
        const double back = std::sqrt(9 * static_cast<double>(length_squared(motion)) - aside * aside);
        const double outward = -aside * motion.y.raw() - back * motion.x.raw();
        const std::int64_t rounding =
            impact->travel.x.wide() * Moment::one - motion.x.wide() * impact->moment.raw();
        CAPTURE(motion, speck);
        REQUIRE(outward * static_cast<double>(rounding) >= 0);
    }
}

TEST_CASE("impacts: a shape that starts overlapped meets at its deepest point") {
    CHECK(first_impact(Circle{{0, 0}, 5}, {0, 1}, Box{{0, 10}, {20, 7}}).value().point == Vec2{0, 5});
}

TEST_CASE("impacts: of two equally level edges at a corner, the first clockwise counts") {
    const Polygon diamond{{0, -8}, {8, 0}, {0, 8}, {-8, 0}};
    CHECK(cast_ray({0, -16}, {0, 16}, diamond).value().normal == normalised({-1, -1}));
}
