#include <cmath>

#include "support/catch.hpp"
#include "support/geometry.hpp"

using namespace starwake;
using test::raw;

static_assert(overlaps(Box{{0, 0}, {2, 2}}, Box{{3, 3}, {2, 2}}));
static_assert(touches(Circle{{0, 0}, 5}, Box{{4, 5}, {1, 1}}));
static_assert(touches(Circle{{0, 0}, 2}, Circle{{3, 4}, 3}));

TEST_CASE("boxes: a shared edge touches but does not overlap, to the last raw unit") {
    const Box box{{10, 20}, {Fixed::ratio(5, 2), 3}};
    const Vec2 flush = box.half_size * 2;
    for (const Vec2 way : {Vec2{1, 0}, Vec2{-1, 0}, Vec2{0, 1}, Vec2{0, -1}, Vec2{1, 1}, Vec2{-1, 1}}) {
        const auto other = [&](int extra) {
            return Box{box.centre + Vec2{(flush.x + raw(extra)) * way.x, (flush.y + raw(extra)) * way.y},
                       box.half_size};
        };
        CHECK(overlaps(box, other(-1)));
        CHECK_FALSE(overlaps(box, other(0)));
        CHECK(touches(box, other(0)));
        CHECK_FALSE(touches(box, other(1)));
    }
}

TEST_CASE("boxes: an inset takes its margin off each side, down to nothing") {
    const Box box{{100, 50}, {25, 25}};
    CHECK(inset(box, {8, 3}) == Box{{100, 50}, {17, 22}});
    CHECK(inset(box, {30, -5}) == Box{{100, 50}, {0, 30}});
}

TEST_CASE("boxes: penetration is the shortest way out") {
    const Box wall{{0, 0}, {10, 10}};
    CHECK(penetration({{11, 2}, {2, 2}}, wall) == Vec2{1, 0});
    CHECK(penetration({{-9, 2}, {2, 2}}, wall) == Vec2{-3, 0});
    CHECK(penetration({{2, 9}, {2, 2}}, wall) == Vec2{0, 3});
    CHECK(penetration({{9, -9}, {2, 2}}, wall) == Vec2{0, -3});
    CHECK(penetration(wall, wall) == Vec2{0, -20});
    CHECK(penetration({{0, 0}, {1, 2}}, wall) == Vec2{-11, 0});
    CHECK_FALSE(penetration({{12, 0}, {2, 2}}, wall));
}

TEST_CASE("circles: a tangent is a hit, to the last raw unit") {
    const Box box{{4000, 4096}, {1600, 896}};  // Its corner is 4000 px from the origin.
    CHECK(closest_point(box, {}) == Vec2{2400, 3200});
    CHECK(touches(Circle{{}, 4000}, box));
    CHECK_FALSE(touches(Circle{{}, 4000 - raw(1)}, box));
    CHECK(touches(Circle{{}, 1}, Circle{{5, 0}, 4}));
    CHECK_FALSE(touches(Circle{{}, 1}, Circle{{5, raw(1)}, 4}));
    CHECK(touches(Circle{box.centre, 0}, box));
}

TEST_CASE("circles: depth counts from the nearest edge, outside the box or in it") {
    const Box box{{0, 0}, {10, 20}};
    CHECK(penetration_depth(Circle{{13, 24}, 7}, box) == Fixed{2});
    CHECK(penetration_depth(Circle{{13, 24}, 5}, box) == Fixed{0});
    CHECK(penetration_depth(Circle{{-6, 0}, 3}, box) == Fixed{7});
    CHECK_FALSE(penetration_depth(Circle{{13, 24}, 4}, box));
    CHECK(penetration_depth(Circle{{0, 0}, 1}, Circle{{1, 1}, 1}) == 2 - raw(92681));
    CHECK_FALSE(penetration_depth(Circle{{0, 0}, 1}, Circle{{2, 2}, 1}));
}

TEST_CASE("rotated boxes: turn clockwise, and are exact at quarter turns") {
    const Box beam{{100, 100}, {2, 50}};
    CHECK(touches(Circle{{130, 70}, 0}, RotatedBox{beam, Angle::degrees(45)}));
    CHECK_FALSE(touches(Circle{{70, 70}, 30}, RotatedBox{beam, Angle::degrees(45)}));
    test::RandomShapes random{1, 6, 1};
    for (int i = 0; i < 2000; ++i) {
        const Circle circle = random.circle();
        const Box box = random.box();
        const Vec2 motion = random.vec();
        const RotatedBox same{{box.centre, {box.half_size.y, box.half_size.x}}, quarter_turn * (2 * i + 1)};
        REQUIRE(touches(circle, same) == touches(circle, box));
        REQUIRE(closest_point(same, circle.centre) == closest_point(box, circle.centre));
        REQUIRE(first_touch(circle, motion, same).has_value() == touches_along(circle, motion, box));
    }
}

TEST_CASE("rotated boxes: rounding stays within the stated bound") {
    test::RandomShapes random{2, 2000};
    for (int i = 0; i < 2000; ++i) {
        const RotatedBox box{random.box(), Angle::from_raw(random.rng().next())};
        const Vec2 offset = random.vec();
        const double turn = box.angle.raw() * (6.283185307179586 / 4294967296.0);
        const double x = offset.x.raw() * std::cos(turn) + offset.y.raw() * std::sin(turn);
        const double y = offset.y.raw() * std::cos(turn) - offset.x.raw() * std::sin(turn);
        const double gap = std::hypot(std::max(std::abs(x) - box.box.half_size.x.raw(), 0.0),
                                      std::max(std::abs(y) - box.box.half_size.y.raw(), 0.0));
        const double bound = 2 + std::hypot(x, y) / 1e6;
        const auto hit = [&](double radius) {
            return touches(Circle{box.box.centre + offset, raw(static_cast<int>(radius))}, box);
        };
        REQUIRE(hit(std::ceil(gap + bound)));
        if (gap > bound) REQUIRE_FALSE(hit(gap - bound));
    }
}

TEST_CASE("shapes: a negative size is refused by every test") {
    const Box good{{}, {1, 1}};
    const Circle round{{}, 1};
    const Circle hollow{{}, raw(-1)};
    for (const Box bad : {Box{{}, {raw(-1), 1}}, Box{{}, {1, raw(-1)}}}) {
        CHECK_THROWS_AS(overlaps(bad, good), std::domain_error);
        CHECK_THROWS_AS(touches(good, bad), std::domain_error);
        CHECK_THROWS_AS(touches(round, bad), std::domain_error);
        CHECK_THROWS_AS(touches(round, RotatedBox{bad, {}}), std::domain_error);
        CHECK_THROWS_AS(inset(bad, {}), std::domain_error);
        CHECK_THROWS_AS(swept_bounds(bad, {9, 9}), std::domain_error);
        CHECK_THROWS_AS(overlaps_along(good, {}, bad), std::domain_error);
        CHECK_THROWS_AS(touches_along(round, {}, bad), std::domain_error);
        CHECK_THROWS_AS(overlaps(bad, Walls{}, Solid::rock), std::domain_error);
        CHECK_THROWS_AS(slide(bad, {}, Walls{}, Solid::rock), std::domain_error);
        CHECK_THROWS_AS(nearest_open_place(bad, good, Walls{}), std::domain_error);
        CHECK_THROWS_AS(BroadPhase{}.touching(bad), std::domain_error);
    }
    CHECK_THROWS_AS(touches(hollow, good), std::domain_error);
    CHECK_THROWS_AS(touches(round, hollow), std::domain_error);
    CHECK_THROWS_AS(first_touch(hollow, {}, round), std::domain_error);
}

TEST_CASE("contacts: sides have names and make sets") {
    Sides sides;
    CHECK_FALSE(sides.any());
    sides.add(Side::bottom);
    CHECK(sides.any());
    CHECK(sides.has(Side::bottom));
    CHECK_FALSE(sides.has(Side::top));
    CHECK(name_of(Side::right) == "right");
    CHECK(Moment::from_raw(Moment::one / 4).of({8, -20}) == Vec2{2, -5});
}
