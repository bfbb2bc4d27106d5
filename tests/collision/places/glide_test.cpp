#include "collision/masks.hpp"
#include "support/catch.hpp"

using namespace starwake;

TEST_CASE("glide: the least motion takes a box only that far toward a ledge") {
    const WallMask ledge = test::drawn_mask({"..", "#."}, 10);
    const Fixed least = test::raw(1);
    CHECK(glide({{11, 8}, {2, 2}}, {0, least}, {&ledge}, Solid::rock).centre == Vec2{11 + least, 8});
    CHECK(glide({{11, 8}, {2, 2}}, {0, 1}, {&ledge}, Solid::rock).centre == Vec2{12, 8});
    CHECK(glide({{10, 8}, {2, 2}}, {0, 1}, {&ledge}, Solid::rock).centre == Vec2{10, 8});
}

TEST_CASE("glide: it never moves further than its motion, nor into a wall") {
    int ridden = 0;
    for (int round = 0; round < 40; ++round) {
        const Fixed step = round % 2 == 0 ? test::raw(1) : Fixed::ratio(1, 4);
        test::RandomShapes random{static_cast<std::uint64_t>(round), 8, step};
        const WallMask mask = test::random_mask(random.rng(), 20, 20, 14);
        const Walls walls{&mask};
        Box box{{10, 10}, scaled(random.box().half_size, 1, 2)};
        for (int i = 0; i < 400; ++i) {
            if (i % 8 == 0) box.centre = Vec2{10, 10} + random.vec();
            if (overlaps(box, walls, Solid::rock_and_fence)) continue;
            const Vec2 motion = scaled(random.vec(), 1, 1 << (i % 5));
            const Vec2 end = glide(box, motion, walls, Solid::rock_and_fence).centre;
            CAPTURE(round, box, motion, end);
            REQUIRE(length_squared(end - box.centre) <= length_squared(motion));
            REQUIRE_FALSE(overlaps(Box{end, box.half_size}, walls, Solid::rock_and_fence));
            ridden += end != slide(box, motion, walls, Solid::rock_and_fence).centre;
            box.centre = end;
        }
    }
    CHECK(ridden > 200);
}

TEST_CASE("glide: at any speed, it makes most of its motion along a slope") {
    const int rise = GENERATE(1, 2, 5);
    const Fixed speed =
        GENERATE(Fixed::ratio(1, 8), Fixed::ratio(3, 4), Fixed{1}, Fixed::ratio(5, 2), Fixed{6});
    WallMask slope{300, 300};
    for (int y = 0; y < 300; ++y) slope.set_span(y, 0, (300 - y) / rise, Wall::rock);
    Box box{{4, 304}, {4, 4}};
    const Vec2 start = box.centre;
    for (Fixed asked = 0; asked < 120; asked += speed)
        box.centre = glide(box, {0, -speed}, {&slope}, Solid::rock).centre;
    const Vec2 made = box.centre - start;
    CAPTURE(rise, speed, made);
    CHECK(made.x - made.y >= 108);
    CHECK(made.x > 15);
}
