#include "support/catch.hpp"
#include "support/geometry.hpp"

using namespace starwake;
using test::contact_at;

namespace {

Vec2 mirrored(Vec2 v) {
    return {-v.x, v.y};
}

template <class Shape>
Shape placed(Shape shape, Vec2 centre) {
    shape.centre = centre;
    return shape;
}

std::optional<Moment> moment_of(std::optional<Contact> contact) {
    return contact ? std::optional{contact->moment} : std::nullopt;
}

template <class Moving, class Still>
void check_sweep_properties(Moving moving, Vec2 motion, Still still, Vec2 shift) {
    const auto contact = first_touch(moving, motion, still);
    REQUIRE(first_touch(placed(moving, moving.centre + shift), motion, placed(still, still.centre + shift)) ==
            contact);
    const auto mirror = first_touch(placed(moving, mirrored(moving.centre)), mirrored(motion),
                                    placed(still, mirrored(still.centre)));
    REQUIRE(moment_of(mirror) == moment_of(contact));
    REQUIRE(first_touch(placed(moving, moving.centre + motion), -motion, still).has_value() ==
            contact.has_value());
    if constexpr (std::same_as<Moving, Still>) {
        REQUIRE(moment_of(first_touch(still, -motion, moving)) == moment_of(contact));
    }
    constexpr int steps = 32;
    for (int step = 0; step <= steps; ++step) {
        if (!touches(placed(moving, moving.centre + scaled(motion, step, steps)), still)) continue;
        REQUIRE(contact);
        REQUIRE(contact->moment <= Moment::from_raw(Moment::one / steps * step));
        break;
    }
}

}  // namespace

TEST_CASE("sweeps: a fast box does not tunnel through a thin one") {
    const Box shot{{0, 0}, {1, 1}};
    const Box sheet{{0, -30}, {50, 0}};
    CHECK(first_overlap(shot, {0, -64}, sheet) == contact_at(29, 64, Side::top));
    CHECK_FALSE(overlaps_along(shot, {0, -29}, sheet));
    CHECK(first_touch(shot, {0, -29}, sheet) == contact_at(1, 1, Side::top));
}

TEST_CASE("sweeps: gliding along an edge touches but does not overlap") {
    const Box floor{{20, 2}, {5, 1}};
    CHECK_FALSE(overlaps_along(Box{{0, 0}, {1, 1}}, {40, 0}, floor));
    CHECK(touches_along(Box{{0, 0}, {1, 1}}, {40, 0}, floor));
}

TEST_CASE("sweeps: a circle touches with the quarter that faces the shared point") {
    const Box box{{0, 0}, {10, 10}};
    CHECK(first_touch(Circle{{-25, 0}, 5}, {20, 0}, box) == contact_at(1, 2, Side::right));
    CHECK(first_touch(Circle{{0, 25}, 5}, {0, -40}, box) == contact_at(1, 4, Side::top));
    CHECK(first_touch(Circle{{24, 13}, 5}, {-20, 0}, box) == contact_at(1, 2, Side::left));
    CHECK(first_touch(Circle{{23, -14}, 5}, {-20, 0}, box) == contact_at(1, 2, Side::bottom));
    CHECK(first_touch(Circle{{12, 12}, 5}, {9, 9}, box) == contact_at(0, 1, Side::top));
    CHECK(first_touch(Circle{{9, 0}, 5}, {}, box) == contact_at(0, 1, Side::left));
    CHECK(first_touch(Circle{{0, 0}, 2}, {20, 0}, Circle{{14, 3}, 3}) == contact_at(1, 2, Side::right));
    CHECK_FALSE(touches_along(Circle{{20, 8}, 5}, {-12, 12}, Box{{0, 0}, {10, 10}}));
}

TEST_CASE("sweeps: a circle of no radius is a box of no size, at the corners too") {
    test::RandomShapes random{13, 4, 1};
    for (int i = 0; i < 3000; ++i) {
        const Vec2 point = random.vec();
        const Vec2 motion = random.vec();
        const Box box = random.box();
        REQUIRE(first_touch(Circle{point, 0}, motion, box) == first_touch(Box{point, {}}, motion, box));
    }
}

TEST_CASE("sweeps: a circle meets a rotated box where it would meet it upright") {
    const RotatedBox beam{{{100, 100}, {2, 50}}, Angle::degrees(30)};
    const Circle circle{beam.box.centre + polar(Angle::degrees(120), 40), 6};
    const auto contact = first_touch(circle, polar(Angle::degrees(-60), 64), beam);
    REQUIRE(contact);
    CHECK(contact->side == Side::left);
    CHECK(std::abs(contact->moment.raw() - Moment::one / 2) < Moment::one / 100000);
}

TEST_CASE("sweeps: are symmetric, and never miss what stepping finds") {
    test::RandomShapes random{11, 20, Fixed::ratio(1, 2)};
    for (int i = 0; i < 1500; ++i) {
        const Box box = random.box();
        const Circle circle = random.circle();
        const Vec2 motion = random.vec() * 2;
        const Vec2 shift = random.vec() * 1000;
        CAPTURE(i);
        check_sweep_properties(box, motion, random.box(), shift);
        check_sweep_properties(circle, motion, box, shift);
        check_sweep_properties(circle, motion, random.circle(), shift);
    }
}

TEST_CASE("sweeps: swept bounds hold both ends with at most a raw unit to spare") {
    test::RandomShapes random{12, 100};
    for (int i = 0; i < 500; ++i) {
        const Box from = random.box();
        const Vec2 motion = random.vec();
        const Box to = placed(from, from.centre + motion);
        const Box all = swept_bounds(from, motion);
        for (const Fixed spare :
             {std::min(from.left(), to.left()) - all.left(), std::min(from.top(), to.top()) - all.top(),
              all.right() - std::max(from.right(), to.right()),
              all.bottom() - std::max(from.bottom(), to.bottom())}) {
            REQUIRE((spare == 0 || spare == test::raw(1)));
        }
    }
}
