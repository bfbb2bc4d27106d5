#include "support/catch.hpp"
#include "support/geometry.hpp"

using namespace starwake;

namespace {

constexpr Box ground{{0, 150}, {1000, 50}};

/// Returns a body of 12 by 16 px, or a ball of 12, with its feet at a point.
Shape body_at(int kind, Vec2 feet) {
    const Shape bodies[] = {Box{{0, -8}, {6, 8}}, Circle{{0, -6}, 6}, Capsule{{0, -10}, {0, -6}, 6},
                            Polygon{{-6, 0}, {6, 0}, {4, -16}, {-4, -16}}};
    return moved(bodies[kind], feet);
}

struct Course {
    Shape body;
    std::vector<Obstacle> obstacles;
    MoveOptions options{};

    Vec2 feet() const { return {bounds(body).centre.x, bounds(body).bottom()}; }

    Move tick(Vec2 motion) {
        const Move move = move_and_slide(body, motion, obstacles, options);
        body = moved(body, move.travel);
        for (Obstacle& other : obstacles) {
            if (auto* shape = std::get_if<Shape>(&other.form)) *shape = moved(*shape, other.motion);
        }
        return move;
    }

    Move run(Vec2 motion, int ticks) {
        while (--ticks != 0) tick(motion);
        return tick(motion);
    }

    bool is_free() const {
        return std::ranges::none_of(obstacles, [&](const Obstacle& other) {
            return !other.one_way &&
                   std::visit([&](const auto& form) { return overlaps(body, form); }, other.form);
        });
    }
};

/// The ground is at y = 100, and rises from x = 50 by `rise` px for each.
Mask pixel_hill(int rise) {
    Mask hill{200, 120};
    for (int y = 0; y != 120; ++y) hill.set_span(y, y < 100 ? 50 + (99 - y) / rise : 0, 200, true);
    return hill;
}

Sides sides_of(std::initializer_list<Side> list) {
    Sides sides;
    for (const Side side : list) sides.add(side);
    return sides;
}

}  // namespace

TEST_CASE("mover: a body lands flush, and keeps its way along the floor") {
    Course course{body_at(GENERATE(0, 1, 2, 3), {0, 90}), {{Box{{500, 0}, {1, 1}}}, {ground}}};
    CHECK(course.tick({1, 3}) == Move{{1, 3}});
    const Move move = course.tick({9, 31});
    CHECK(course.feet() == Vec2{10, 100});
    CHECK(move.sides == sides_of({Side::bottom}));
    CHECK(move.floor.value().index == 1);
    CHECK(move.floor.value().normal == Vec2{0, -1});
    CHECK(course.tick({2, 0}).floor);
    CHECK(course.tick({2, -test::raw(1)}) == Move{{2, -test::raw(1)}});
}

TEST_CASE("mover: a body makes its whole way up and down a slope, and stands still on it") {
    const Mask hill = pixel_hill(1);
    const int kind = GENERATE(0, 1, 2, 3);
    const bool pixels = GENERATE(true, false);
    const int ticks = GENERATE(8, 64, 256);
    CAPTURE(kind, pixels, ticks);
    Course course{body_at(kind, {30, 100}), {{PlacedMask{&hill}}}};
    if (!pixels) course.obstacles = {{ground}, {Polygon{{50, 100}, {150, 0}, {150, 100}}}};
    for (const int way : {1, -1}) {
        const Fixed speed = Fixed::ratio(64 * way, ticks);
        for (int i = 0; i != ticks; ++i) {
            const Move move = course.tick({speed, 1});
            CAPTURE(way, i, move);
            REQUIRE((move.travel.x == speed && move.floor));
        }
        CHECK(abs(course.feet().y - (way == 1 ? 52 : 100)) < 3);
        const Vec2 stood = course.feet();
        course.run({0, 5}, 10);
        CHECK(course.feet().x == stood.x);
        CHECK(abs(course.feet().y - stood.y) < Fixed::ratio(1, 4096));
    }
}

TEST_CASE("mover: a steep slope is a wall, down which a body slides") {
    const Mask hill = pixel_hill(3);
    const int kind = GENERATE(0, 1, 2);
    CAPTURE(kind);
    Course course{body_at(kind, {30, 100}), {{ground}, {Polygon{{50, 100}, {80, 10}, {80, 100}}}}};
    CHECK(course.run({2, 1}, 30).sides == sides_of({Side::right, Side::bottom}));
    CHECK(course.feet().y == 100);
    course.body = body_at(kind, {60, 20});
    CHECK(course.run({1, 4}, 40).floor.value().index == 0);
    course = {body_at(kind, {30, 100}), {{PlacedMask{&hill}}}};
    CHECK(course.run({2, 1}, 30).sides.has(Side::right));
    CHECK(course.feet().y > 97);
}

TEST_CASE("mover: a body climbs a step of its step height and no more, at any speed") {
    const int kind = GENERATE(0, 1, 2, 3), height = GENERATE(4, 5), ticks = GENERATE(2, 160);
    CAPTURE(kind, height, ticks);
    Course course{body_at(kind, {0, 100}), {{ground}, {Box{{60, 100}, {50, height}}}}, {.step_height = 4}};
    const Move move = course.run({Fixed::ratio(20, ticks), 1}, ticks);
    CHECK(move.floor);
    CHECK(move.sides.has(Side::right) == (height == 5));
    CHECK((height == 4 ? course.feet() == Vec2{20, 96} : course.feet().y == 100));
    CHECK(course.run({-1, 0}, 20).floor.value().index == 0);
}

TEST_CASE("mover: a body falls off a cliff, bumps its head, and stands in a wedge") {
    Course course{body_at(0, {1005, 100}), {{ground}, {Box{{1000, 0}, {100, 70}}}}};
    CHECK(course.tick({2, 3}) == Move{{2, 3}});
    CHECK(course.tick({2, -40}) == Move{{2, -17}, sides_of({Side::top})});
    course = {body_at(1, {3, 0}), {{Segment{{-30, 0}, {0, 100}}}, {Segment{{30, 0}, {0, 100}}}}};
    CHECK(course.run({0, 4}, 40).floor);
    CHECK(abs(course.feet().x) < Fixed::ratio(1, 100));
}

TEST_CASE("mover: a one-way platform stops only a landing") {
    Mask planks{100, 20};
    for (const int y : {0, 10}) planks.set_span(y, 0, 100, true);
    Course course{body_at(GENERATE(0, 1), {-10, 90}), {{Box{{50, 82}, {50, 2}}, {}, true}}};
    if (GENERATE(false, true)) course.obstacles[0].form = PlacedMask{&planks, {0, 70}};
    CHECK(course.tick({30, 0}).travel == Vec2{30, 0});
    CHECK(course.tick({0, -6}).travel == Vec2{0, -6});
    CHECK(course.tick({0, 1}) == Move{{0, 1}});
    course.tick({0, -8});
    CHECK(course.run({1, 9}, 3).floor);
    CHECK(course.feet() == Vec2{23, 80});
    course.options.drop_through = true;
    CHECK(course.tick({0, 2}) == Move{{0, 2}});
}

TEST_CASE("mover: a platform carries a body once, whichever way it goes") {
    const Vec2 way = GENERATE(Vec2{3, 0}, Vec2{0, -20}, Vec2{-2, 7}, Vec2{Fixed::ratio(1, 3), -1});
    const bool one_way = GENERATE(false, true);
    Course course{body_at(GENERATE(0, 1), {0, 100}),
                  {{Box{{-20, 102}, {20, 2}}, way, one_way}, {Box{{20, 102}, {20, 2}}, way, one_way}}};
    for (int i = 0; i != 5; ++i) {
        const Move move = course.tick({1, 1});
        REQUIRE((move.travel == way + Vec2{1, 0} && move.floor));
    }
}

TEST_CASE("mover: a moving mask carries and pushes as a shape does") {
    const Mask hill = pixel_hill(50);
    const std::vector<Obstacle> ship{{PlacedMask{&hill}, {-5, -2}}};
    const Move carried = move_and_slide(body_at(0, {20, 100}), {0, 1}, ship);
    CHECK(carried.travel == Vec2{-5, -2});
    CHECK(carried.floor.value().point == Vec2{15, 98});
    CHECK(move_and_slide(body_at(0, {42, 80}), {}, ship) == Move{{-3, 0}, sides_of({Side::right})});
}

TEST_CASE("mover: what pushes a body against a wall crushes it, however fast and thin") {
    const Fixed speed = GENERATE(4, 200);
    Course course{body_at(0, {0, 100}), {{ground}, {Segment{{-8, 0}, {-8, 99}}, {speed, 0}}}};
    CHECK(course.tick({0, 1}).travel == Vec2{speed - 2, 0});
    course.obstacles.push_back({Box{course.feet() + Vec2{17, 0}, {10, 100}}, {speed + 1, 0}});
    CHECK_FALSE(course.tick({0, 1}).crushed);
    course.obstacles.back().motion = {};
    const Move move = course.tick({0, 1});
    CHECK((move.crushed && move.travel == Vec2{2, 0}));
}

TEST_CASE("mover: a lift crushes a body against the ceiling, unless it is one-way") {
    const bool one_way = GENERATE(false, true);
    Course course{body_at(0, {0, 100}), {{ground, {0, -3}, one_way}, {Box{{0, 0}, {50, 83}}}}};
    CHECK(course.tick({}).crushed == !one_way);
    CHECK(course.feet() == Vec2{0, 99});
}

TEST_CASE("mover: a body that starts inside is freed, or crushed if it is buried") {
    const Mask hill = pixel_hill(1);
    const Obstacle floor = GENERATE_REF(Obstacle{ground}, Obstacle{PlacedMask{&hill}});
    Course course{body_at(GENERATE(0, 1), {20, Fixed::ratio(205, 2)}), {floor}};
    CHECK_FALSE(course.tick({1, 1}).crushed);
    CHECK(course.feet() == Vec2{21, 100});
    course.obstacles.push_back({Box{{0, 0}, {500, 500}}});
    CHECK(course.tick({1, 1}) == Move{.crushed = true});
}

TEST_CASE("mover: from above, a body slides along any wall and is never faster for it") {
    const Mask hill = pixel_hill(1);
    const int kind = GENERATE(0, 1), ticks = GENERATE(10, 160);
    const bool pixels = GENERATE(true, false);
    CAPTURE(kind, ticks, pixels);
    Course course{body_at(kind, {54, 88}), {{PlacedMask{&hill}}}, {.gravity = false}};
    if (!pixels) course.obstacles = {{Polygon{{50, 100}, {150, 0}, {150, 100}}}};
    const Fixed speed = Fixed::ratio(40, ticks);
    for (int i = 0; i != ticks; ++i) {
        const Move move = course.tick({speed, 0});
        REQUIRE((length(move.travel) <= speed + test::raw(8) && !move.floor));
    }
    CHECK(course.feet().x > 73);
    course = {body_at(kind, {20, 100}), {{PlacedMask{&hill}}}, {.gravity = false}};
    CHECK(course.tick({3, 4}) == Move{{3, 0}, sides_of({Side::bottom})});
}

TEST_CASE("mover: a body leaves a shape by the shortest way, if that is within its own size") {
    const auto freed = [](Fixed y, const Obstacle& obstacle) {
        return move_and_slide(Circle{{0, y}, 5}, {}, {&obstacle, 1}, {.gravity = false});
    };
    CHECK(freed(0, {Circle{{6, 8}, 10}}).travel == Vec2{-3, -4});
    const Mask hill = pixel_hill(1);
    for (const Obstacle& floor : {Obstacle{ground}, Obstacle{PlacedMask{&hill, {-25, 0}}}}) {
        CHECK(freed(106, floor).travel == Vec2{0, -11});
        CHECK(freed(107, floor).crushed);
    }
}

TEST_CASE("mover: of two floors, the first listed counts") {
    CHECK(Course{body_at(0, {0, 100}), {{ground}, {ground}}}.tick({}).floor.value().index == 0);
}

TEST_CASE("mover: a body that meets a slope in the air keeps to it over the crest, unless it is rising") {
    const Fixed fall = GENERATE(-1, 0, 1);
    Course course{body_at(0, {0, 100}),
                  {{Polygon{{0, 108}, {12, 96}, {12, 108}}}, {Polygon{{12, 96}, {60, 120}, {12, 120}}}}};
    CHECK(course.tick({24, fall}).travel.x == 24);
    CHECK((course.feet().y > 98) == (fall >= 0));
}

TEST_CASE("mover: a body in the air steps over one pixel, unless it is rising") {
    const Fixed fall = GENERATE(Fixed::ratio(-1, 8), Fixed{}, Fixed::ratio(1, 8));
    Course course{body_at(0, {-1008, 100 + Fixed::ratio(1, 2)}), {{ground}}};
    CHECK(course.tick({4, fall}).travel.x == (fall < 0 ? 2 : 4));
}

TEST_CASE("mover: pushing at a steep slope in the air lifts no body, and a slanted roof turns it") {
    Course course{body_at(0, {53, 70}), {{Polygon{{50, 100}, {80, 10}, {80, 100}}}}};
    CHECK(course.tick({8, 0}).travel.y == 0);
    course.obstacles = {{Polygon{{40, 30}, {80, 70}, {80, 30}}}};
    CHECK(course.tick({12, 0}).travel.y > 3);
}

TEST_CASE("mover: from above, a body goes round a pixel on the side to which it leans, and never backward") {
    Mask post{1, 1};
    post.set_span(0, 0, 1, true);
    const std::vector<Obstacle> obstacles{{PlacedMask{&post}}};
    const Fixed quarter = Fixed::ratio(1, 4), lean = Fixed::ratio(GENERATE(-1, 1), 16);
    const Move move = move_and_slide(Box{{-quarter, 2 * quarter}, {quarter, quarter}}, {3, lean}, obstacles,
                                     {.gravity = false});
    CHECK((move.travel.x > 1 && move.travel.y * lean > 0));
    const Mask hill = pixel_hill(1);
    Course course{body_at(0, {54, 90}), {{PlacedMask{&hill}}}, {.gravity = false}};
    CHECK(course.tick({3, 3}).travel == Vec2{});
}

TEST_CASE("mover: options outside their ranges are refused") {
    const auto with = [](MoveOptions options) { return move_and_slide(ground, {}, {}, options); };
    CHECK_THROWS_AS(with({.step_height = -1}), std::domain_error);
    for (const int degrees : {-1, 86, 180})
        CHECK_THROWS_AS(with({.steepest_floor = Angle::degrees(degrees)}), std::domain_error);
    for (const int degrees : {0, 85})
        CHECK_NOTHROW(with({.step_height = 0, .steepest_floor = Angle::degrees(degrees)}));
}

TEST_CASE("mover: in any clutter, a body that is not crushed ends free and inside its pen") {
    int blocked = 0, crushed = 0;
    for (int seed = 0; seed != 160; ++seed) {
        test::RandomShapes random{static_cast<std::uint64_t>(seed), 50, seed % 3 == 0 ? 1 : test::raw(1)};
        Mask rubble{100, 100};
        for (int i = 0; i != 3; ++i) rubble.fill(Circle{random.vec() + Vec2{50, 50}, random.size() / 2});
        Course course{body_at(seed % 4, {}),
                      {{PlacedMask{&rubble, Vec2{-50, -50} + scaled(random.vec(), 1, 16)}}}};
        course.options = {.gravity = seed % 5 != 0, .step_height = seed % 7};
        const Vec2 corners[] = {{-70, -70}, {70, -60}, {80, 70}, {-70, 60}};
        for (int i = 0; i != 4; ++i) course.obstacles.push_back({Segment{corners[i], corners[(i + 1) % 4]}});
        course.obstacles.push_back({Polygon{random.vec(), random.vec(), random.vec()}, {}, seed % 2 == 0});
        course.obstacles.push_back({Circle{random.vec(), 9}, scaled(random.vec(), 1, 32)});
        course.obstacles.push_back({Box{random.vec(), {15, 3}}, scaled(random.vec(), 1, 32)});
        for (int i = 0; i != 30; ++i) {
            const Move move = course.tick(scaled(random.vec() + Vec2{0, 20}, 1, 1 + i % 8));
            CAPTURE(seed, i, move);
            crushed += move.crushed;
            if (move.crushed) break;
            blocked += move.sides.any();
            REQUIRE((course.is_free() && touches(course.body, Polygon{corners})));
        }
    }
    CHECK(blocked > 1000);
    CHECK(crushed < 40);
}
