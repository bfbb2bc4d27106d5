// The lab of release 1.1.1 printed these cases, which must keep compiling and passing as they are.

#include <starwake/collision.hpp>

#include "support/catch.hpp"

// clang-format off
TEST_CASE("lab scene aa35d14d") {
    using namespace starwake;
    const Box moving{{190, 470}, {44, 30}};
    const Vec2 motion{230, -300};
    const Box still{{350, 290}, {80, 50}};
    CHECK_FALSE(overlaps(moving, still));
    CHECK_FALSE(touches(moving, still));
    CHECK(closest_point(still, moving.centre) == Vec2{270, 340});
    CHECK(first_overlap(moving, motion, still) == Contact{Moment::from_raw(357913941), Side::top});
    CHECK(first_touch(moving, motion, still) == Contact{Moment::from_raw(357913941), Side::top});
}

TEST_CASE("lab scene e578c17f") {
    using namespace starwake;
    const Circle moving{{190, 470}, 36};
    const Vec2 motion{110, -300};
    const Box still{{350, 290}, {80, 50}};
    CHECK_FALSE(touches(moving, still));
    CHECK(closest_point(still, moving.centre) == Vec2{270, 340});
    CHECK(first_touch(moving, motion, still) == Contact{Moment::from_raw(437666309), Side::right});
}

TEST_CASE("lab scene 0c6d636c") {
    using namespace starwake;
    const Circle moving{{190, 470}, 36};
    const Vec2 motion{230, -300};
    const Circle still{{370, 300}, 70};
    CHECK_FALSE(touches(moving, still));
    CHECK(first_touch(moving, motion, still) == Contact{Moment::from_raw(414792195), Side::right});
}

TEST_CASE("lab scene ed6b2d24") {
    using namespace starwake;
    const Circle moving{{190, 470}, 36};
    const Vec2 motion{230, -300};
    const RotatedBox still{{{350, 290}, {16, 120}}, Angle::degrees(300)};
    CHECK_FALSE(touches(moving, still));
    CHECK(closest_point(still, moving.centre) == Vec2{Fixed::from_raw(19657020), Fixed::from_raw(18322188)});
    CHECK(first_touch(moving, motion, still) == Contact{Moment::from_raw(526789030), Side::right});
}

TEST_CASE("lab scene eaa36872") {
    using namespace starwake;
    const Box moving{{230, 420}, {25, 25}};
    const Vec2 motion{190, -340};
    WallMask mask{600, 392};
    const auto paint = [&](int top, int bottom, int left, int right, Wall wall) {
        for (int y = top; y < bottom; ++y) mask.set_span(y, left, right, wall);
    };
    paint(76, 92, 220, 446, Wall::fence);
    const Walls walls{&mask, Fixed{54}.wide()};
    CHECK_FALSE(overlaps(moving, walls, Solid::rock_and_fence));
    CHECK(first_contact(moving, motion, walls, Solid::rock_and_fence) == Contact{Moment::from_raw(786357982), Side::top});
    CHECK(slide(moving, motion, walls, Solid::rock_and_fence).centre == Vec2{420, 171});
}

TEST_CASE("lab scene 3db390b3") {
    using namespace starwake;
    const Box moving{{230, 420}, {25, 25}};
    const Vec2 motion{190, -340};
    WallMask mask{600, 392};
    const auto paint = [&](int top, int bottom, int left, int right, Wall wall) {
        for (int y = top; y < bottom; ++y) mask.set_span(y, left, right, wall);
    };
    paint(76, 92, 220, 446, Wall::fence);
    const Walls walls{&mask, Fixed{54}.wide()};
    CHECK_FALSE(overlaps(moving, walls, Solid::rock));
    CHECK_FALSE(first_contact(moving, motion, walls, Solid::rock));
    CHECK(slide(moving, motion, walls, Solid::rock).centre == Vec2{420, 80});
}

TEST_CASE("lab scene 4b77d1fc") {
    using namespace starwake;
    const Box moving{{Fixed::from_raw(19660801), 318}, {44, 30}};
    const Vec2 motion{230, -300};
    const Box still{{350, 290}, {80, 50}};
    CHECK(overlaps(moving, still));
    CHECK(touches(moving, still));
    CHECK(closest_point(still, moving.centre) == Vec2{Fixed::from_raw(19660801), 318});
    CHECK(penetration(moving, still) == Vec2{0, 52});
    CHECK(first_overlap(moving, motion, still) == Contact{Moment::from_raw(0), Side::top});
    CHECK(first_touch(moving, motion, still) == Contact{Moment::from_raw(0), Side::top});
}

TEST_CASE("lab scene 6efcb2ac") {
    using namespace starwake;
    const Circle moving{{Fixed::from_raw(19660801), 318}, 36};
    const Vec2 motion{110, -300};
    const Box still{{350, 290}, {80, 50}};
    CHECK(touches(moving, still));
    CHECK(closest_point(still, moving.centre) == Vec2{Fixed::from_raw(19660801), 318});
    CHECK(penetration_depth(moving, still) == Fixed{58});
    CHECK(first_touch(moving, motion, still) == Contact{Moment::from_raw(0), Side::top});
}

TEST_CASE("lab scene 2f841fee") {
    using namespace starwake;
    const Circle moving{{Fixed::from_raw(19660801), 318}, 36};
    const Vec2 motion{230, -300};
    const Circle still{{370, 300}, 70};
    CHECK(touches(moving, still));
    CHECK(penetration_depth(moving, still) == Fixed{Fixed::from_raw(2210056)});
    CHECK(first_touch(moving, motion, still) == Contact{Moment::from_raw(0), Side::right});
}

TEST_CASE("lab scene cbec88ec") {
    using namespace starwake;
    const Circle moving{{Fixed::from_raw(19660801), 318}, 36};
    const Vec2 motion{230, -300};
    const RotatedBox still{{{350, 290}, {16, 120}}, Angle::degrees(300)};
    CHECK(touches(moving, still));
    CHECK(closest_point(still, moving.centre) == Vec2{Fixed::from_raw(20750297), Fixed::from_raw(18953391)});
    CHECK(first_touch(moving, motion, still) == Contact{Moment::from_raw(0), Side::right});
}
// clang-format on
