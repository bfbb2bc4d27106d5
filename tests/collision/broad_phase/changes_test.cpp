#include <array>

#include "model.hpp"

using namespace starwake;

namespace {

/// Makes one change of any kind to boxes whose centres are within `range` of the origin, and steps of `step`.
void change_one(test::Model& model, test::RandomShapes& random, Fixed range, Fixed step) {
    const auto small_box = [&] { return Box{random.vec(), scaled(random.box().half_size, 1, 4)}; };
    Rng& rng = random.rng();
    const int kind = rng.between(0, 19);
    if (kind < 2 || model.boxes.empty()) return model.add(small_box());
    const auto index = static_cast<std::uint32_t>(rng.next() % model.boxes.size());
    if (kind == 2) return model.remove(index);
    if (kind < 7 || !model.boxes[index]) return model.move(index, small_box());
    Box box = model.boxes[index].value();
    if (kind == 7) return model.move(index, {box.centre, scaled(box.half_size, 1, 16)});
    const auto nudged = [&](Fixed at) {
        return Fixed::from_wide(
            std::clamp(at.wide() + step.wide() * rng.between(-1, 1), -range.wide(), range.wide()));
    };
    box.centre = {nudged(box.centre.x), nudged(box.centre.y)};
    model.move(index, box);
}

}  // namespace

TEST_CASE("broad phase: queries, pairs and casts equal a plain list's, as boxes move, come and go") {
    test::Model model;
    for (int round = 0; round < 14; ++round) {
        const Fixed range = std::array{16, 700, 32767}.at(round % 3);
        test::RandomShapes random{static_cast<std::uint64_t>(round), range, range / 64};
        std::vector<Box> boxes(std::array{0, 70, 1, 12, 8, 49, 64}.at(round % 7));
        for (Box& box : boxes) box = {random.vec(), scaled(random.box().half_size, 1, 4)};
        model.assign(boxes);
        for (int turn = 0; turn < 12; ++turn) {
            if (turn % 4 != round % 4) model.check_pairs();
            for (int i = 0; i < 6; ++i) {
                model.check_touching({random.vec(), scaled(random.box().half_size, i, 5)});
                model.check_cast({random.vec(), scaled(random.box().half_size, i % 3, 8)}, random.vec());
            }
            for (int i = 0; i < 3 * turn; ++i) change_one(model, random, range, range / 64);
        }
        REQUIRE(model.broad_phase.size() == model.boxes.size());
    }
}

TEST_CASE("broad phase: stays right while a crowd migrates, which wears the tree out many times") {
    test::Model model;
    model.assign(test::lattice(60, 8));
    for (int turn = 1; turn < 60; ++turn) {
        for (std::uint32_t i = 0; i < 60; ++i)
            model.move(i, {{static_cast<int>(i * 7 % 30), turn * 50 + static_cast<int>(i / 6)}, {1, 1}});
        model.check_touching({{15, turn * 50}, {4, 4}});
        if (turn % 10 == 0) model.check_pairs();
    }
}

TEST_CASE("broad phase: boxes added one by one in a line are all found") {
    test::Model model;
    for (const Box box : test::lattice(700, 700)) {
        model.add(box);
        REQUIRE(model.broad_phase.touching(box).size() == 1);
    }
    model.check_touching({{1000, 0}, {30, 0}});
    CHECK(model.broad_phase.touching_pairs().empty());
}

TEST_CASE("broad phase: a removed box comes back when it is moved, even to where it was") {
    BroadPhase broad_phase;
    const Box box{{0, 0}, {1, 1}};
    broad_phase.assign(std::vector<Box>(3, box));
    broad_phase.remove(1);
    CHECK(std::ranges::equal(broad_phase.touching_pairs(), std::array{IndexPair{0, 2}}));
    broad_phase.move(1, box);
    CHECK(
        std::ranges::equal(broad_phase.touching_pairs(), std::array<IndexPair, 3>{{{0, 1}, {0, 2}, {1, 2}}}));
}

TEST_CASE("broad phase: a refused change changes nothing") {
    test::Model model;
    model.assign(test::lattice(20, 5));
    const Box bad{{}, {0, -1}};
    CHECK_THROWS_AS(model.broad_phase.add(bad), std::domain_error);
    CHECK_THROWS_AS(model.broad_phase.move(3, bad), std::domain_error);
    CHECK_THROWS_AS(model.broad_phase.move(20, {}), std::out_of_range);
    CHECK(model.broad_phase.size() == 20);
    model.check_touching({{8, 4}, {5, 5}});
}

TEST_CASE("broad phase: a copy changes apart from its original") {
    test::Model original;
    original.assign(test::lattice(100, 10));
    original.move(7, {{0, 0}, {3, 3}});
    original.check_pairs();
    test::Model copy = original;
    copy.move(8, {{20, 20}, {3, 3}});
    copy.check_pairs();
    original.check_pairs();
    copy = original;
    copy.check_cast({{50, 0}, {}}, {-50, 0});
    original = std::move(copy);
    original.check_cast({{50, 0}, {}}, {-50, 0});
}
