#include <vector>

#include "masks.hpp"
#include "masks/reference.hpp"
#include "support/catch.hpp"

using namespace starwake;

TEST_CASE("wall colours: a paint program's red and blue work, and each channel turns at 128") {
    CHECK(wall_of(237, 28, 36, 255) == Wall::rock);
    CHECK(wall_of(63, 72, 204, 255) == Wall::fence);
    CHECK(wall_of(128, 127, 127, 128) == Wall::rock);
    CHECK(wall_of(127, 127, 128, 128) == Wall::fence);
    CHECK(wall_of(127, 127, 127, 255) == Wall::none);
    CHECK(wall_of(128, 128, 0, 255) == Wall::none);
    CHECK(wall_of(128, 0, 128, 255) == Wall::none);
    CHECK(wall_of(255, 0, 0, 127) == Wall::none);
    CHECK(wall_of(255, 255, 255, 255) == Wall::none);
}

TEST_CASE("wall masks: an image is scaled without smoothing") {
    const std::vector<std::uint8_t> pixels{255, 0, 0, 255, 0, 0, 0,   0,   0,   0, 255, 255,
                                           0,   0, 0, 255, 0, 0, 255, 255, 255, 0, 0,   255};
    CHECK(WallMask::from_rgba(pixels, 3, 2, 3) == test::drawn_mask({"#.+", ".+#"}));
    CHECK(WallMask::from_rgba(pixels, 3, 2, 600) == test::drawn_mask({"#.+", ".+#"}, 200));
    CHECK(WallMask::from_rgba(pixels, 3, 2, 4) == test::drawn_mask({"#..+", ".++#", ".++#"}));
    CHECK(WallMask::from_rgba(pixels, 6, 1, 2) == test::drawn_mask({".+"}));
}

TEST_CASE("wall masks: bad sizes are refused before any memory is taken") {
    const std::vector<std::uint8_t> pixels(4000);
    CHECK_THROWS_AS(WallMask::from_rgba(pixels, 10, 10, 600), std::invalid_argument);
    CHECK_THROWS_AS(WallMask::from_rgba({}, 0, 0, 600), std::invalid_argument);
    CHECK_THROWS_AS(WallMask::from_rgba(pixels, 1, 1000, 1 << 30), std::length_error);
    CHECK_THROWS_AS(WallMask(-1, 1), std::length_error);
    CHECK_THROWS_AS(WallMask(1, -1), std::length_error);
    CHECK_THROWS_AS(WallMask(WallMask::max_width + 1, 1), std::length_error);
    CHECK_THROWS_AS(WallMask(1, WallMask::max_height + 1), std::length_error);
    CHECK(WallMask(WallMask::max_width, 0).width() == WallMask::max_width);
    CHECK(WallMask(0, WallMask::max_height).height() == WallMask::max_height);
}

TEST_CASE("wall masks: spans paint over each other, and the summary follows") {
    constexpr int width = 530, height = 19;
    Rng rng{4};
    WallMask mask{width, height};
    std::vector<Wall> painted(std::size_t{width} * height);
    for (int i = 0; i < 400; ++i) {
        const int y = rng.between(-1, height);
        const int begin = rng.between(-9, width);
        const int end = begin + (i % 4 == 0 ? 0 : rng.between(-2, i % 3 == 0 ? 400 : 20));
        const auto wall = static_cast<Wall>(i % 3);
        mask.set_span(y, begin, end, wall);
        if (y < 0 || y == height) continue;
        for (int x = std::max(begin, 0); x < std::min(end, width); ++x) painted.at(y * width + x) = wall;
    }
    std::vector<std::uint8_t> pixels;
    for (int i = 0; i < width * height; ++i) {
        const int x = i % width, y = i / width;
        REQUIRE(mask.at(x, y) == painted[i]);
        for (const bool on : {painted[i] == Wall::rock, false, painted[i] == Wall::fence, true}) {
            pixels.push_back(on ? 255 : 0);
        }
    }
    CHECK(mask == WallMask::from_rgba(pixels, width, height, width));
    for (const Solid solid : {Solid::rock, Solid::rock_and_fence}) test::check_summary(mask.pixels(solid));
}

TEST_CASE("wall masks: all is free just outside a full one, and an empty span paints nothing") {
    WallMask mask{64, 2};
    mask.set_span(0, 3, 3, Wall::rock);
    CHECK(mask == WallMask{64, 2});
    for (const int y : {0, 1}) mask.set_span(y, 0, 64, Wall::rock);
    CHECK(mask.at(63, 1) == Wall::rock);
    CHECK(mask.at(64, 0) == Wall::none);
    CHECK(mask.at(0, 2) == Wall::none);
}

TEST_CASE(
    "wall masks: compacting saves memory and changes no pixel, and painting after it changes only its span") {
    WallMask mask{600, 1000};
    for (int y = 0; y < 1000; ++y) mask.set_span(y, y % 7, 90, y % 500 == 0 ? Wall::fence : Wall::rock);
    WallMask compacted = mask;
    compacted.compact();
    CHECK(compacted.bytes() < mask.bytes() / 10);
    CHECK(compacted == mask);

    compacted.set_span(999, 599, 600, Wall::fence);
    CHECK(compacted != mask);
    mask.set_span(999, 599, 600, Wall::fence);
    CHECK(compacted == mask);
    CHECK(compacted.bytes() < mask.bytes() / 5);
    CHECK(WallMask(3, 2) != WallMask(2, 2));
    CHECK(WallMask(2, 2) != WallMask(2, 3));
}
