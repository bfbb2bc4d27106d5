#include <algorithm>
#include <vector>

#include "model.hpp"

using namespace starwake;

namespace {

void compare_with_all_pairs(BroadPhase& broad_phase, const std::vector<Box>& boxes, Box query) {
    std::vector<std::uint32_t> expected;
    for (std::uint32_t i = 0; i < boxes.size(); ++i) {
        if (touches(boxes[i], query)) expected.push_back(i);
    }
    const auto found = broad_phase.touching(query);
    REQUIRE(std::ranges::equal(found, expected));
}

}  // namespace

TEST_CASE("broad phase: equals all pairs, for scattered boxes, clumps, specks and giants") {
    BroadPhase broad_phase;
    for (int round = 0; round < 60; ++round) {
        const Fixed range = std::array{4, 64, 700, 32000}.at(round % 4);
        test::RandomShapes random{static_cast<std::uint64_t>(round), range, range / 32};
        const auto box = [&](bool large) {
            const Box drawn = random.box();
            return Box{drawn.centre, large ? drawn.half_size : scaled(drawn.half_size, round % 3, 8)};
        };
        std::vector<Box> boxes(std::array{150, 1, 0, 40, 300, 12, 13}.at(round % 7));
        for (std::size_t i = 0; i < boxes.size(); ++i) boxes[i] = box(i % 50 == 7);
        broad_phase.assign(boxes);
        for (int i = 0; i < 40; ++i) compare_with_all_pairs(broad_phase, boxes, box(i % 4 == 0));
    }
}

TEST_CASE("broad phase: skips removed boxes, stops when told, and is empty after a refused set") {
    BroadPhase broad_phase;
    const std::vector<Box> boxes(GENERATE(5, 20, 100), Box{{0, 0}, {1, 1}});
    broad_phase.assign(boxes);
    if (GENERATE(false, true)) broad_phase.move(0, {{1, 0}, {1, 1}});
    broad_phase.remove(1);
    std::vector<std::uint32_t> seen;
    broad_phase.for_each_touching(boxes[0], [&](std::uint32_t index) {
        seen.push_back(index);
        return index != 3;
    });
    CHECK(seen == std::vector<std::uint32_t>{0, 2, 3});
    CHECK_THROWS_AS(broad_phase.assign(std::vector<Box>{{}, {{}, {-1, 0}}}), std::domain_error);
    CHECK(broad_phase.touching(boxes[0]).empty());
    broad_phase.assign(boxes);
    compare_with_all_pairs(broad_phase, boxes, boxes[0]);
}

TEST_CASE("broad phase: equals all pairs among thousands of small boxes and a few large ones") {
    BroadPhase broad_phase;
    for (const std::size_t count : {512, 513, 4096, 4097, 9000}) {
        test::RandomShapes random{count, 700, 1};
        const auto box = [&](bool large) {
            return Box{random.box().centre, large ? Vec2{300, 200} : Vec2{9, 5}};
        };
        std::vector<Box> boxes(count);
        for (std::size_t i = 0; i < count; ++i) boxes[i] = box(i == 100);
        broad_phase.assign(boxes);
        for (int i = 0; i < 60; ++i) compare_with_all_pairs(broad_phase, boxes, box(i % 20 == 0));
        compare_with_all_pairs(broad_phase, boxes, boxes.back());
    }
}

TEST_CASE("broad phase: equals all pairs with a far outlier, for queries that touch few, many or all") {
    test::Model model;
    std::vector<Box> boxes = test::lattice(GENERATE(65, 9000), 100);
    boxes[3] = {{32767, -32767}, {30000, 30000}};
    model.assign(boxes);
    for (const int half_size : {0, 3, 30, 40, 32767})
        model.check_touching({{100, 0}, {half_size, half_size}});
    model.check_touching({{32767, -32767}, {}});
}
