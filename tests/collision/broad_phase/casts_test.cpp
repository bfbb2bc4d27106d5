#include <array>
#include <thread>

#include "model.hpp"

using namespace starwake;

namespace {

Shape small_shape(test::RandomShapes& random) {
    const Vec2 at = random.vec();
    const auto near = [&] { return at + scaled(random.vec(), 1, 8); };
    switch (random.rng().between(0, 4)) {
        case 0:
            return Box{at, scaled(random.box().half_size, 1, 8)};
        case 1:
            return Circle{at, random.size() / 8};
        case 2:
            return Segment{at, near()};
        case 3:
            return Capsule{at, near(), random.size() / 16};
        default:
            return Polygon{at, near(), near()};
    }
}

template <class ImpactOn>
std::optional<Indexed<Impact>> first_by_trying_all(const std::vector<Shape>& shapes, ImpactOn impact_on) {
    std::optional<Indexed<Impact>> first;
    for (std::uint32_t i = 0; i < shapes.size(); ++i) {
        const auto impact = impact_on(shapes[i]);
        if (impact && (!first || impact->moment < first->hit.moment)) first = {i, *impact};
    }
    return first;
}

}  // namespace

TEST_CASE("broad phase: rays and shape casts equal a plain loop, ties included") {
    for (const int range : {16, 8000}) {
        test::RandomShapes random{7, range, range == 16 ? Fixed{2} : test::raw(1)};
        std::vector<Shape> shapes(120);
        BroadPhase broad_phase;
        for (Shape& shape : shapes) broad_phase.add(bounds(shape = small_shape(random)));
        int hits = 0;
        for (int i = 0; i < 100; ++i) {
            const Vec2 from = random.vec(), motion = random.vec();
            const auto ray = cast_ray(from, motion, broad_phase, shapes);
            REQUIRE((ray == first_by_trying_all(
                                shapes, [&](const Shape& still) { return cast_ray(from, motion, still); })));
            const Shape moving = small_shape(random);
            REQUIRE((first_impact(moving, motion, broad_phase, shapes) ==
                     first_by_trying_all(
                         shapes, [&](const Shape& still) { return first_impact(moving, motion, still); })));
            hits += static_cast<int>(ray.has_value());
        }
        CHECK(hits > 30);
    }
}

TEST_CASE("broad phase: a cast takes shapes of one type, and refuses too few") {
    const std::array<Circle, 3> circles{{{{30, 0}, 5}, {{20, 0}, 5}, {{20, 0}, 5}}};
    BroadPhase broad_phase;
    CHECK(!cast_ray({0, 0}, {60, 0}, broad_phase, circles));
    for (const Circle circle : circles) broad_phase.add(bounds(circle));
    CHECK(cast_ray({0, 0}, {60, 0}, broad_phase, circles).value().index == 1);
    broad_phase.remove(1);
    const auto first = first_impact(Circle{{0, 0}, 7}, {64, 0}, broad_phase, std::span{circles}).value();
    CHECK(first.index == 2);
    CHECK(first.hit.travel == Vec2{8, 0});
    CHECK_THROWS_AS(cast_ray({}, {}, broad_phase, std::span{circles}.first(2)), std::invalid_argument);
    CHECK_THROWS_AS(first_impact(Circle{{}, -1}, {}, broad_phase, circles), std::domain_error);
}

TEST_CASE("broad phase: a cast misses no corner that it only grazes or ends on, at any distance") {
    test::RandomShapes random{3, 16000};
    test::Model model;
    for (int i = 0; i < 1500; ++i) {
        const Box box{random.vec(), i % 2 == 0 ? Vec2{} : Vec2{1, 1}};
        const Vec2 corner{box.right(), box.top()};
        Vec2 half_way = scaled(random.vec(), 1, 1 << (i % 30));
        if (i % 7 == 0) (i % 3 == 0 ? half_way.x : half_way.y) = 0;
        const Vec2 half_size = scaled(random.box().half_size, i % 3, 4);
        model.assign({box});
        const Box moving{corner + Vec2{half_size.x, -half_size.y} - scaled(half_way, 1, 2), half_size};
        const Vec2 to_corner = scaled(half_way, 1, 2);
        REQUIRE(touches_along(moving, to_corner, box));
        model.check_cast(moving, i % 4 < 2 ? to_corner : to_corner + to_corner);
    }
}

TEST_CASE("broad phase: a cast finds the part of a box that lies past the range of a number") {
    for (const int way : {-1, 1}) {
        test::Model model;
        model.assign({{{32000 * way, 0}, {20000, 10}}});
        model.check_cast({{30000 * way, 100}, {}}, {20000 * way, -100});
        model.assign({{{0, 32000 * way}, {10, 20000}}});
        model.check_cast({{100, 30000 * way}, {}}, {-100, 20000 * way});
    }
}

TEST_CASE("broad phase: a cast asks about the boxes in its way from near to far, and stops at a hit") {
    BroadPhase broad_phase;
    broad_phase.assign(test::lattice(900, 30));
    const auto asked_about = [&](Vec2 from, Vec2 motion, std::uint32_t target) {
        std::vector<std::uint32_t> asked;
        broad_phase.first_along({from, {}}, motion, [&](std::uint32_t index) {
            asked.push_back(index);
            return index == target ? std::optional{Moment::from_raw(Moment::one / 1000)} : std::nullopt;
        });
        return asked;
    };
    CHECK(asked_about({-3, 4}, {3000, 0}, 31) == std::vector<std::uint32_t>{30, 31});
    CHECK(asked_about({8, 18}, {0, -12}, 0) == std::vector<std::uint32_t>{122, 92, 62});
    CHECK(asked_about({2, 2}, {32767, 0}, 0).empty());
}

TEST_CASE("broad phase: several threads may cast at once, before there is a tree") {
    const std::vector<Box> boxes = test::lattice(3000, 50);
    BroadPhase broad_phase;
    broad_phase.assign(boxes);
    std::array<std::optional<Indexed<Impact>>, 3> hits;
    std::vector<std::thread> threads;
    threads.reserve(hits.size());
    for (auto& hit : hits)
        threads.emplace_back([&] { hit = cast_ray({-5, 8}, {500, 0}, broad_phase, boxes); });
    for (std::thread& thread : threads) thread.join();
    for (const auto& hit : hits) CHECK(hit.value().index == 100);
}
