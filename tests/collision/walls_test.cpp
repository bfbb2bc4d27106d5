#include <limits>
#include <vector>

#include "masks.hpp"
#include "support/catch.hpp"

using namespace starwake;
using test::contact_at;
using test::raw;

namespace {

constexpr Solid any_wall = Solid::rock_and_fence;

/// Returns the solid pixels as boxes, with those of enough copies when the walls repeat.
std::vector<Box> pixel_boxes(Walls walls, Solid solid) {
    const Fixed half = Fixed::ratio(1, 2);
    const int copies = walls.repeats ? 4 : 0;
    std::vector<Box> boxes;
    for (int y = 0; y < walls.mask->height(); ++y) {
        for (int x = 0; x < walls.mask->width(); ++x) {
            if (!walls.mask->pixels(solid).at(x, y)) continue;
            for (int copy = -copies; copy <= copies; ++copy) {
                const Fixed top = Fixed::from_wide(walls.top) + y + copy * walls.mask->height();
                boxes.push_back({{x + half, top + half}, {half, half}});
            }
        }
    }
    return boxes;
}

void compare_with_pixels(Box box, Vec2 motion, Walls walls, Solid solid, const std::vector<Box>& pixels) {
    const Box least{box.centre, {std::max(box.half_size.x, raw(1)), std::max(box.half_size.y, raw(1))}};
    const auto ours = first_contact(box, motion, walls, solid);
    bool inside = false, matched = false, earlier = false;
    for (const Box& pixel : pixels) {
        const auto contact = first_overlap(least, motion, pixel);
        if (!contact) continue;
        inside = inside || overlaps(least, pixel);
        matched = matched || contact == ours;
        earlier = earlier || !ours || contact->moment < ours->moment;
    }
    REQUIRE(overlaps(box, walls, solid) == inside);
    REQUIRE_FALSE(earlier);
    REQUIRE(ours.has_value() == (matched || inside));

    const Slide slid = slide(box, motion, walls, solid);
    REQUIRE(slid.sides.any() == ours.has_value());
    REQUIRE(overlaps(Box{slid.centre, box.half_size}, walls, solid) == inside);
    const Vec2 lost = box.centre + motion - slid.centre;
    REQUIRE((lost.x == 0 || inside || slid.sides.has(lost.x < 0 ? Side::left : Side::right)));
    REQUIRE((lost.y == 0 || inside || slid.sides.has(lost.y < 0 ? Side::top : Side::bottom)));
    if (inside) REQUIRE(slid.centre == box.centre);
    REQUIRE(overlaps(Box{glide(box, motion, walls, solid).centre, box.half_size}, walls, solid) == inside);
}

Sides sides_of(std::initializer_list<Side> list) {
    Sides sides;
    for (const Side side : list) sides.add(side);
    return sides;
}

}  // namespace

TEST_CASE("walls: a probe follows the scroll, and finds nothing beyond the mask unless it repeats") {
    const WallMask mask = test::drawn_mask({"#.", ".+"});
    const Walls walls{&mask, Fixed::ratio(21, 2).wide()};
    CHECK(walls.at({0, Fixed::ratio(21, 2)}) == Wall::rock);
    CHECK(walls.at({0, Fixed::ratio(21, 2) - raw(1)}) == Wall::none);
    CHECK(walls.at({raw(-1), 11}) == Wall::none);
    CHECK(walls.at({1, 12}) == Wall::fence);
    CHECK(walls.at({1, 14}) == Wall::none);
    CHECK(Walls{&mask, walls.top, true}.at({1, 14}) == Wall::fence);
    CHECK(Walls{&mask, walls.top, true}.at({0, -301}) == Wall::rock);
}

TEST_CASE("walls: no mask, an empty one and one that has scrolled for ever") {
    const WallMask empty;
    const WallMask rock = test::drawn_mask({"#", "."});
    const Box box{{0, 0}, {5, 5}};
    constexpr std::int64_t far = std::numeric_limits<std::int64_t>::min();
    for (const Walls walls : {Walls{}, Walls{&empty, 0, true}, Walls{&rock, far}, Walls{&rock, -(far + 1)}}) {
        CHECK(walls.at({}) == Wall::none);
        CHECK_FALSE(overlaps(box, walls, any_wall));
        CHECK(slide(box, {3, 4}, walls, any_wall).centre == Vec2{3, 4});
    }
    CHECK(Walls{&rock, far, true}.at({}) == Wall::rock);
}

TEST_CASE("walls: the last row of the tallest mask collides") {
    WallMask mask{8, WallMask::max_height};
    mask.set_span(mask.height() - 1, 0, 8, Wall::rock);
    const Walls walls{&mask, (700 - std::int64_t{mask.height()}) * Fixed::one};
    CHECK(first_contact({{4, 666}, {1, 1}}, {0, 64}, walls, Solid::rock) == contact_at(1, 2, Side::bottom));
}

TEST_CASE("walls: a fence stops only those that mind it") {
    const WallMask mask = test::drawn_mask({"...+...#"}, 4);
    const Box box{{2, 2}, {2, 2}};
    CHECK(first_contact(box, {32, 0}, {&mask}, any_wall) == contact_at(8, 32, Side::right));
    CHECK(first_contact(box, {32, 0}, {&mask}, Solid::rock) == contact_at(24, 32, Side::right));
}

TEST_CASE("walls: a point slips through neither a seam nor a diagonal") {
    const WallMask bar = test::drawn_mask({"....", "####"});
    const WallMask diagonal = test::drawn_mask({".#", "#."});
    CHECK(first_contact({{2, -30}, {}}, {0, 64}, {&bar}, Solid::rock));
    CHECK(first_contact({{-30, -30}, {}}, {64, 64}, {&diagonal}, Solid::rock));
}

TEST_CASE("walls: a box that starts inside meets them at once, on its leading side") {
    const WallMask mask = test::drawn_mask({"#"}, 20);
    const Box box{{1, 10}, {2, 2}};
    CHECK(first_contact(box, {-30, 1}, {&mask}, Solid::rock) == contact_at(0, 1, Side::left));
    CHECK(first_contact(box, {1, 30}, {&mask}, Solid::rock) == contact_at(0, 1, Side::bottom));
    CHECK(first_contact(box, {}, {&mask}, Solid::rock) == contact_at(0, 1, Side::bottom));
}

TEST_CASE("walls: a hull stops flush and slides, and the seams of a flat wall do not catch it") {
    const WallMask room = test::drawn_mask({"#####", "#...#", "#...#", "#...#", "#####"}, 10);
    const Box hull{{25, 25}, {5, 5}};
    for (const int x : {-1, 1}) {
        for (const int y : {-1, 1}) {
            const Side across = x < 0 ? Side::left : Side::right;
            const Side along = y < 0 ? Side::top : Side::bottom;
            const auto check = [&](Vec2 motion, Vec2 made, Sides sides) {
                const Slide slid = slide(hull, {motion.x * x, motion.y * y}, {&room}, any_wall);
                CHECK(slid.centre == hull.centre + Vec2{made.x * x, made.y * y});
                CHECK(slid.sides == sides);
                CHECK(glide(hull, {motion.x * x, motion.y * y}, {&room}, any_wall).centre == slid.centre);
            };
            check({20, 4}, {10, 4}, sides_of({across}));
            check({4, 20}, {4, 10}, sides_of({along}));
            check({64, 64}, {10, 10}, sides_of({across, along}));
            check({10, 10}, {10, 10}, {});
        }
    }
}

TEST_CASE("walls: a glide rides over the steps of a slope, on which a slide snags") {
    WallMask funnel{60, 60};
    WallMask ramp{60, 60};
    for (int i = 0; i < 60; ++i) {
        funnel.set_span(i, 0, 20 - i / 3, Wall::rock);
        funnel.set_span(i, 40 + i / 3, 60, Wall::rock);
        ramp.set_span(59 - i, 3 * i, 60, Wall::fence);
    }
    const Box hull{{45, 32}, {5, 2}};
    CHECK(slide(hull, {3, -8}, {&funnel}, any_wall).centre == hull.centre);
    CHECK(glide(hull, {3, -8}, {&funnel}, any_wall).centre == Vec2{43, 26});
    CHECK(glide({{15, 32}, {5, 2}}, {0, -8}, {&funnel}, any_wall).centre == Vec2{17, 26});
    CHECK(glide({{4, 55}, {2, 2}}, {12, 0}, {&ramp}, any_wall).centre == Vec2{14, 52});
}

TEST_CASE("walls: a tall box finds a single pixel through the summary") {
    for (int i = 0; i < 40 * 40; ++i) {
        WallMask mask{40, 40};
        mask.set_span(i / 40, i % 40, i % 40 + 1, Wall::rock);
        const bool covered = i % 40 >= 7 && i % 40 < 25 && i / 40 >= 7 && i / 40 < 33;
        REQUIRE(overlaps({{16, 20}, {9, 13}}, {&mask}, Solid::rock) == covered);
    }
}

TEST_CASE("walls: queries equal a sweep against every pixel, and a slide never ends inside") {
    for (int round = 0; round < 60; ++round) {
        const Fixed step = round % 3 == 0 ? raw(1) : Fixed::ratio(1, round % 3);
        test::RandomShapes random{static_cast<std::uint64_t>(round), 12, step};
        const int left = round % 4 == 0 ? 50 : 0;
        const WallMask mask = test::random_mask(random.rng(), left + 21, 19, (left + 21) / 3);
        const Walls walls{&mask, random.number().wide(), round % 2 == 1};
        const Solid solid = round % 5 == 0 ? Solid::rock : any_wall;
        const std::vector<Box> pixels = pixel_boxes(walls, solid);
        for (int i = 0; i < 150; ++i) {
            Box box = inset(random.box(), {3, 3});
            box.centre += {left + 10, 10};
            const Vec2 motion = random.vec();
            if (i % 3 == 0)
                box.centre += {raw(random.rng().between(-1, 1)), raw(random.rng().between(-1, 1))};
            CAPTURE(round, i);
            compare_with_pixels(box, motion, walls, solid, pixels);
        }
    }
}
