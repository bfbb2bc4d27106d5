#include "masks.hpp"
#include "support/catch.hpp"

using namespace starwake;
using test::raw;

namespace {

Box area_of(const WallMask& mask) {
    const Vec2 half{Fixed::ratio(mask.width(), 2), Fixed::ratio(mask.height(), 2)};
    return {half, half};
}

std::optional<Vec2> place_for(Vec2 centre, const WallMask& mask, Fixed half = 4) {
    return nearest_open_place({centre, {half, half}}, area_of(mask), {&mask});
}

}  // namespace

TEST_CASE("clearance: a place is open exactly when the hull overlaps no wall there") {
    for (int round = 0; round < 24; ++round) {
        test::RandomShapes random{static_cast<std::uint64_t>(round), 7, Fixed::ratio(1, 2)};
        const WallMask mask = test::random_mask(random.rng(), 70, 13, 20);
        const Vec2 half = random.box().half_size;
        const bool repeats = round % 2 == 1;
        const Clearance clearance{mask, repeats, half, {-6, -8, 83, 30}};
        for (int y = -8; y < 22; ++y) {
            for (int x = -6; x < 77; ++x) {
                REQUIRE(clearance.fits(x, y) !=
                        overlaps({{x, y}, half}, {&mask, 0, repeats}, Solid::rock_and_fence));
            }
        }
        CHECK_FALSE(clearance.fits(-6, 22));

        Clearance snug;
        snug.assign_snug(mask, repeats, half, {-6, -8, 83, 30});
        const auto shift = [](Fixed size) { return Fixed::ratio(std::max((size * 2).ceil(), 1) % 2, 2); };
        for (int i = 0; i < 83 * 30; i += 7) {
            const int x = i % 83 - 6, y = i / 83 - 8;
            const Box hull{{x + shift(half.x), y + shift(half.y)}, half};
            REQUIRE(snug.fits(x, y) != overlaps(hull, {&mask, 0, repeats}, Solid::rock_and_fence));
        }
    }
}

TEST_CASE("clearance: takes empty masks and places, and refuses impossible places") {
    constexpr int far = 1 << 30;
    CHECK(Clearance{{}, true, {}, {far, -far, 1, 1}}.fits(far, -far));
    CHECK_FALSE(Clearance{{}, true, {}, {0, 0, 0, 0}}.fits(0, 0));
    CHECK(Clearance{{}, false, {}, {0, 0, 1 << 20, 1}}.fits((1 << 20) - 1, 0));
    CHECK_THROWS_AS(Clearance({}, false, {}, {0, 0, 1, (1 << 20) + 1}), std::length_error);
    CHECK_THROWS_AS(Clearance({}, false, {9, 9}, {0, 0, 1, -1}), std::length_error);
    CHECK_THROWS_AS(Clearance({}, false, {}, {far + 1, 0, 1, 1}), std::length_error);
    CHECK_THROWS_AS(Clearance({}, false, {}, {0, -far - 1, 1, 1}), std::length_error);
}

TEST_CASE("open places: a hull that is free stays, and one outside the area comes in") {
    const WallMask mask = test::drawn_mask({"#...", "#...", "#..."}, 10);
    const Vec2 between_pixels{20 + raw(30000), 10 + raw(5)};
    CHECK(place_for(between_pixels, mask) == between_pixels);
    CHECK(place_for({90, 10}, mask) == Vec2{36, 10});
    CHECK(nearest_open_place({{90, 0}, {4, 4}}, area_of(mask), {}) == Vec2{36, 4});
    CHECK(place_for({0, 0}, mask, 15) == Vec2{25, 15});
    CHECK_FALSE(place_for({0, 0}, mask, 16));
    CHECK(nearest_open_place(area_of(mask), area_of(mask), {}) == area_of(mask).centre);
    CHECK_FALSE(place_for({5, 5}, test::drawn_mask({"#+"}, 10)));
}

TEST_CASE(
    "open places: a hull in a wall goes to the nearest side of it, the topmost and leftmost of equals") {
    const WallMask mask = test::drawn_mask({".....", ".###.", ".###.", ".###.", "....."}, 10);
    CHECK(place_for({33, 25}, mask) == Vec2{44, 25});
    CHECK(place_for({25, 25}, mask) == Vec2{25, 6});
    CHECK(place_for({Fixed::ratio(51, 2), 35}, mask) == Vec2{Fixed::ratio(51, 2), 44});
    const Walls scrolled{&mask, raw(100).wide()};
    CHECK(nearest_open_place({{25, 12}, {4, 4}}, area_of(mask), scrolled) == Vec2{25, 6 + raw(100)});
}

TEST_CASE("open places: a sealed pocket is passed over, even by a hull that is free in it") {
    const WallMask mask = test::drawn_mask({"......", "###...", "#.#...", "###...", "###..."}, 10);
    CHECK(place_for({15, 26}, mask) == Vec2{34, 26});
    CHECK(place_for({8, 28}, mask) == Vec2{8, 6});
}

TEST_CASE("open places: a narrow lane to the top, and a large room, are no pockets") {
    const WallMask lane = test::drawn_mask({".#......", ".#......", "..#.....", "#.#....."}, 10);
    CHECK(place_for({15, 35}, lane) == Vec2{15, 35});
    const WallMask barred = test::drawn_mask({"....", "....", "####", "...."}, 10);
    CHECK(place_for({20, 35}, barred) == Vec2{20, 35});
}

TEST_CASE("open places: a room is a pocket below an eighth of the largest, and corners do not join rooms") {
    const auto room_of = [](int width) {
        WallMask mask = test::drawn_mask({"##########", "##########", "##########", "##########"}, 4);
        for (const int y : {2, 3}) mask.set_span(y, 0, 3, Wall::none);
        for (const int y : {3, 4}) mask.set_span(y, 2, 2 + width + 1, Wall::none);
        return mask;
    };
    CHECK(place_for({1, 3}, room_of(16), 1) == Vec2{1, 3});
    CHECK(place_for({1, 3}, room_of(17), 1) == Vec2{3, 4});
}

TEST_CASE("open places: a gap that holds no whole-pixel place still keeps the hull that is in it") {
    const WallMask mask = test::drawn_mask({"#.#", "#.#"}, 5);
    CHECK(place_for({Fixed::ratio(15, 2), 5}, mask, Fixed::ratio(5, 2)) == Vec2{Fixed::ratio(15, 2), 5});
}
