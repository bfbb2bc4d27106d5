// Every method gives the same answers, so these look inside for what decides the speed.

#include "model.hpp"

using namespace starwake;

namespace {

std::vector<detail::Edges> edges_of_all(const std::vector<Box>& boxes) {
    std::vector<detail::Edges> edges(boxes.size());
    std::ranges::transform(boxes, edges.begin(), detail::edges_of);
    return edges;
}

bool strips_take(const std::vector<Box>& boxes) {
    const std::vector<detail::Edges> edges = edges_of_all(boxes);
    detail::Edges extent = detail::no_edges;
    for (const detail::Edges& each : edges) extent = joined(extent, each);
    return detail::StripSets{}.assign(edges, extent);
}

std::vector<Box> scattered(std::size_t count, Vec2 half_size) {
    test::RandomShapes random{1, 300};
    std::vector<Box> boxes(count);
    for (Box& box : boxes) box = {random.vec(), half_size};
    return boxes;
}

std::vector<Box> with_outlier(std::vector<Box> boxes) {
    boxes[1].centre = {30000, 30000};
    return boxes;
}

}  // namespace

TEST_CASE("broad phase: the strips take a game's boxes and any clump, and leave the rest to the tree") {
    CHECK(strips_take(scattered(2048, {1, 1})));
    CHECK_FALSE(strips_take(scattered(2049, {1, 1})));
    CHECK_FALSE(strips_take(scattered(2049, {1, 9})));
    CHECK_FALSE(strips_take(scattered(2049, {9, 1})));
    CHECK(strips_take(scattered(16384, {9, 9})));
    CHECK_FALSE(strips_take(scattered(16385, {9, 9})));
    CHECK(strips_take(with_outlier(scattered(64, {9, 9}))));
    CHECK_FALSE(strips_take(with_outlier(scattered(65, {9, 9}))));
    CHECK(strips_take(with_outlier(scattered(16385, {60, 60}))));
}

TEST_CASE("broad phase: the tree keeps near boxes together, and gives up a query that finds too many") {
    std::vector<Box> boxes = test::lattice(343, 343);
    Rng rng{1};
    for (std::size_t i = 1; i < boxes.size(); ++i) std::swap(boxes[i], boxes[rng.next() % i]);
    detail::BoxTree tree;
    tree.build(edges_of_all(boxes));
    CHECK_FALSE(tree.is_worn());
    detail::BoxTree::Room room;
    const detail::Edges row = detail::edges_of({{}, {2000, 1}});
    const std::span<std::uint32_t> found = tree.find(row, 343, room).value();
    REQUIRE(found.size() == 343);
    // They come leaf by leaf, and each leaf has seven neighbours.
    for (int i = 0; i < 343; ++i) REQUIRE(boxes[found[i]].centre.x.floor() / 28 == i / 7);
    CHECK_FALSE(tree.find(row, 342, room));
    CHECK(tree.find(detail::edges_of({{}, {}}), 1, room).value().size() == 1);
}

TEST_CASE("broad phase: a box that is added to the tree joins its neighbours") {
    detail::BoxTree tree;
    tree.build(edges_of_all(test::lattice(49, 49)));
    tree.add(detail::edges_of({{98, 0}, {1, 1}}));
    detail::BoxTree::Room room;
    const auto found = tree.find(detail::edges_of({{}, {2000, 1}}), 50, room).value();
    CHECK(found[28] == 49);
}

TEST_CASE("broad phase: a box that steps gets room ahead, and loses it when it jumps or shrinks") {
    BroadPhase broad_phase;
    const auto has_room_at = [&](Fixed x) {
        const auto hit_at_once = [](std::uint32_t /*index*/) { return std::optional{Moment::start()}; };
        return broad_phase.first_along({{x, 0}, {}}, {}, hit_at_once).has_value();
    };
    broad_phase.add({{0, 0}, {5, 5}});
    broad_phase.move(0, {{1, 0}, {5, 5}});
    CHECK((has_room_at(12) && !has_room_at(13) && !has_room_at(-5)));
    broad_phase.move(0, {{7 + Fixed::ratio(1, 4), 0}, {5, 5}});
    CHECK((has_room_at(-4) && !has_room_at(13)));
    broad_phase.move(0, {{7, 0}, {}});
    CHECK(!has_room_at(8));
    broad_phase.move(0, {{100, 0}, {5, 5}});
    CHECK((has_room_at(105) && !has_room_at(106)));
}
