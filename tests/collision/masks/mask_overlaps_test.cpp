#include "reference.hpp"

using namespace starwake;
using test::mask_of;
using test::raw;

namespace {

/// Looks at each pixel near the box, as a box of its own.
template <class Test>
bool any_pixel_near(Box box, PlacedMask placed, Test test) {
    const Vec2 half{Fixed::ratio(1, 2), Fixed::ratio(1, 2)};
    const Box own = moved(box, -placed.corner);
    for (int y = own.top().floor() - 1; y <= own.bottom().floor() + 1; ++y) {
        for (int x = own.left().floor() - 1; x <= own.right().floor() + 1; ++x)
            if (placed.mask->at(x, y) && test(Box{placed.corner + Vec2{x, y} + half, half})) return true;
    }
    return false;
}

bool slow_overlap(const Shape& shape, PlacedMask placed) {
    const Shape thick = test::thick(shape);
    return any_pixel_near(bounds(shape), placed, [&](Box pixel) { return overlaps(thick, pixel); });
}

}  // namespace

TEST_CASE("masks: flush is free for every shape, and one with no thickness overlaps on a seam") {
    const Mask mask = mask_of({"##", "##"});
    const PlacedMask placed{&mask, {10 + raw(7), -20}};
    const Fixed left = placed.corner.x;
    for (const Shape& flush : std::vector<Shape>{Box{{left - 3, -19}, {3, 3}}, Circle{{left - 3, -24}, 5},
                                                 Capsule{{left - 2, -30}, {left - 2, 0}, 2},
                                                 Polygon{{left, -19}, {0, 0}, {0, -40}}}) {
        CHECK_FALSE(overlaps(flush, placed));
        CHECK(overlaps(moved(flush, {raw(1), 0}), placed));
    }
    CHECK(overlaps(Segment{{0, -19}, {30, -19}}, placed));
    CHECK(overlaps(Polygon{{0, -19}, {9, -19}, {30, -19}}, placed));
    CHECK(overlaps(Circle{{left + 1, -19}, 0}, placed));
    CHECK_FALSE(overlaps(PlacedMask{&mask, {left + 2, -20}}, placed));
    CHECK(overlaps(PlacedMask{&mask, {left + 2 - raw(1), -22 + raw(1)}}, placed));

    CHECK_FALSE((overlaps(Box{{5, 5}, {1, 1}}, PlacedMask{}) || overlaps(PlacedMask{}, placed) ||
                 overlaps(placed, PlacedMask{})));
    CHECK_THROWS_AS(overlaps(Box{{}, {-1, 1}}, placed), std::domain_error);
    CHECK_THROWS_AS(overlaps(Circle{{}, -1}, placed), std::domain_error);
    CHECK_THROWS_AS(overlaps(Capsule{{}, {}, -1}, placed), std::domain_error);
}

TEST_CASE("masks: overlaps of shapes equal a test of each pixel") {
    for (int round = 0; round < 30; ++round) {
        test::RandomShapes random{static_cast<std::uint64_t>(round), 6,
                                  round % 3 == 0 ? raw(1) : Fixed::ratio(1, round % 3)};
        const Mask mask = test::strewn_mask(random.rng(), 72, 72, 40, round % 2 == 0 ? 3 : 14);
        const PlacedMask placed{&mask, random.vec() - (round % 5 == 0 ? Vec2{} : Vec2{64, 64})};
        for (int i = 0; i < 100; ++i) {
            const Shape shape = test::random_shape(random, i);
            CAPTURE(round, i);
            REQUIRE(overlaps(shape, placed) == slow_overlap(shape, placed));
        }
    }
}

TEST_CASE("masks: a box or a sprite of any size finds one pixel, and one hole, wherever it lies") {
    Rng rng{5};
    for (const int size : {1, 8, 57, 64, 65, 150}) {
        const Fixed half = Fixed::ratio(size, 2);
        Mask square{size, size}, dot{size, size}, rock{256, 256};
        square.fill(Box{{}, {size, size}});
        dot.set_span(size - 1, size - 1, size, true);
        for (int i = 0; i < 150; ++i) {
            const auto place = [&] {
                return std::array{0, 256 - size, 257 - size, -1, rng.between(0, 256 - size)}.at(
                    std::min(rng.between(0, 9), 4));
            };
            const auto offset = [&] {
                return std::array{-1, 0, size - 1, size, rng.between(0, size - 1)}.at(rng.between(0, 4));
            };
            const int left = place(), top = place(), x = left + offset(), y = top + offset();
            const Vec2 corner{left + raw(i % 2), top + raw(i / 2 % 2)};
            Mask speck{256, 256};
            speck.set_span(y, x, x + 1, true);
            const bool covered = speck.count() == 1 && x >= left && x < left + size + i % 2 && y >= top &&
                                 y < top + size + i / 2 % 2;
            CAPTURE(size, i);
            REQUIRE(overlaps(Box{corner + Vec2{half, half}, {half, half}}, PlacedMask{&speck}) == covered);
            REQUIRE(overlaps(PlacedMask{&square, corner}, PlacedMask{&speck}) == covered);
            REQUIRE(overlaps(PlacedMask{&speck}, PlacedMask{&square, corner}) == covered);

            if (i % 4 != 0) continue;
            rock.fill(Box{{}, {256, 256}});
            rock.set_span(y, x, x + 1, false);
            REQUIRE(overlaps(PlacedMask{&dot, corner}, PlacedMask{&rock}) ==
                    rock.at(left + size - 1, top + size - 1));
            const Mask blank{size, size};
            REQUIRE_FALSE(overlaps(PlacedMask{&blank, corner}, PlacedMask{&rock}));
        }
    }
}

TEST_CASE("masks: a box in a room of its own size is free, and one a little larger is not") {
    for (const int half : {4, 32, 70}) {
        for (const int corner : {8, 59, 64}) {
            const Box box{{corner + half, corner + half}, {half, half}};
            Mask rock{256, 256};
            rock.fill(Box{{}, {256, 256}});
            rock.carve(box);
            CHECK_FALSE(overlaps(box, PlacedMask{&rock}));
            CHECK(overlaps(inset(box, {raw(-1), raw(-1)}), PlacedMask{&rock}));
        }
    }
}

TEST_CASE("masks: overlaps of masks equal a test of each pair of pixels") {
    for (int round = 0; round < 20; ++round) {
        test::RandomShapes random{static_cast<std::uint64_t>(round), 45,
                                  round % 2 == 0 ? 1 : Fixed::ratio(1, 2)};
        const Mask ground = test::strewn_mask(random.rng(), 90, 80, 14, 18);
        const Mask sprite =
            test::strewn_mask(random.rng(), round % 4 < 2 ? 12 : 70, round % 3 == 0 ? 70 : 9, 5, 3);
        const std::vector<Box> pixels = test::boxes_of({&sprite});
        const PlacedMask still{&ground, {-30, -30}};
        for (int i = 0; i < 25; ++i) {
            const Vec2 corner = random.vec();
            const bool expected = std::ranges::any_of(
                pixels, [&](Box pixel) { return slow_overlap(moved(pixel, corner), still); });
            CAPTURE(round, i);
            REQUIRE(overlaps(PlacedMask{&sprite, corner}, still) == expected);
            REQUIRE(overlaps(still, PlacedMask{&sprite, corner}) == expected);
        }
    }
}

TEST_CASE("masks: a surface normal is exact on a flat wall, follows a slope, and is mirrored with its mask") {
    Mask slope{100, 100};
    for (int y = 0; y < 100; ++y) slope.set_span(y, 200 - 3 * y, 100, true);
    const auto up_slope = surface_normal(PlacedMask{&slope}, {50, 50}, 12);
    REQUIRE(up_slope);
    CHECK(length(*up_slope - normalised({-1, -3})) < Fixed::ratio(1, 20));
    CHECK_FALSE(surface_normal(PlacedMask{&slope}, {20, 20}, 8));
    CHECK_FALSE(surface_normal(PlacedMask{&slope}, {70, 80}, 8));
    CHECK_THROWS_AS(surface_normal(PlacedMask{&slope}, {}, -1), std::domain_error);

    const Mask sheet = mask_of({"####################"});
    CHECK(surface_normal(PlacedMask{&sheet, {raw(5), 3}}, {Fixed::ratio(73, 7), 3}, 5) == Vec2{0, -1});
    CHECK(surface_normal(PlacedMask{&sheet, {raw(5), 3}}, {10, 4}, 5) == Vec2{0, 1});

    test::RandomShapes random{1, 30, Fixed::ratio(1, 4)};
    const Mask mask = test::strewn_mask(random.rng(), 70, 70, 20, 14);
    Mask mirror{70, 70};
    for (const Box pixel : test::boxes_of({&mask}))
        mirror.fill(Box{{70 - pixel.centre.x, pixel.centre.y}, {}});
    for (int i = 0; i < 200; ++i) {
        const Circle disc = random.circle();
        const auto normal = surface_normal(PlacedMask{&mask, {-35, -35}}, disc.centre, disc.radius);
        const auto other =
            surface_normal(PlacedMask{&mirror, {-35, -35}}, {-disc.centre.x, disc.centre.y}, disc.radius);
        REQUIRE(normal.has_value() == other.has_value());
        if (normal) REQUIRE(*other == Vec2{-normal->x, normal->y});
    }
}
