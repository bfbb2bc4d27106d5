#include <limits>

#include "../masks.hpp"
#include "reference.hpp"

using namespace starwake;
using test::mask_of;
using test::raw;

namespace {

struct Fraction {
    std::int64_t above, below;

    bool operator<(Fraction other) const { return above * other.below < other.above * below; }
};

/// Clips the ray to the pixel, edges included. One that has only its start on the pixel leaves it.
std::optional<Moment> ray_on_pixel(Vec2 from, Vec2 motion, Box pixel) {
    Fraction enters{0, 1}, leaves{1, 1};
    for (const auto axis : {&Vec2::x, &Vec2::y}) {
        const std::int64_t speed = abs(motion.*axis).wide(), half = (pixel.half_size.*axis).wide();
        const std::int64_t ahead = (pixel.centre.*axis - from.*axis).wide() * (motion.*axis < 0 ? -1 : 1);
        if (speed == 0 && std::abs(ahead) > half) return std::nullopt;
        if (speed == 0) continue;
        enters = std::max(enters, {ahead - half, speed});
        leaves = std::min(leaves, {ahead + half, speed});
    }
    if (leaves < enters || leaves.above == 0) return std::nullopt;
    return Moment::from_raw(static_cast<std::int32_t>(enters.above * Moment::one / enters.below));
}

void keep_earlier(std::optional<Moment>& first, std::optional<Moment> other) {
    if (other && (!first || *other < *first)) first = other;
}

template <class Hit>
std::optional<Moment> moment_of(const std::optional<Hit>& hit) {
    return hit ? std::optional{hit->moment} : std::nullopt;
}

/// Returns whether the point has a free pixel on some side.
bool is_on_the_outside(Vec2 point, PlacedMask placed) {
    const Vec2 own = point - placed.corner;
    return !(placed.mask->at(own.x.floor(), own.y.floor()) &&
             placed.mask->at(own.x.ceil() - 1, own.y.floor()) &&
             placed.mask->at(own.x.floor(), own.y.ceil() - 1) &&
             placed.mask->at(own.x.ceil() - 1, own.y.ceil() - 1));
}

void check_ray(Vec2 from, Vec2 motion, PlacedMask placed, const std::vector<Box>& pixels) {
    std::optional<Moment> expected;
    for (const Box pixel : pixels) keep_earlier(expected, ray_on_pixel(from, motion, pixel));
    const auto hit = cast_ray(from, motion, placed);
    REQUIRE(moment_of(hit) == expected);
    if (!hit || !is_on_the_outside(from, placed)) return;
    REQUIRE(is_on_the_outside(from + hit->travel, placed));
    REQUIRE(overlaps(Box{hit->point, {}}, placed));
    REQUIRE(length(hit->travel - hit->moment.of(motion)) <= raw(3));
    REQUIRE(dot(hit->normal, motion) <= 0);
}

void check_impact(const Shape& shape, Vec2 motion, PlacedMask placed, const std::vector<Box>& pixels) {
    const Shape thick = test::thick(shape);
    const auto hit = first_impact(shape, motion, placed);
    if (overlaps(shape, placed)) {
        REQUIRE((hit && hit->moment == Moment::start() && hit->travel == Vec2{}));
        REQUIRE(overlaps(Box{hit->point, {}}, placed));
        return;
    }
    const Box swept = swept_bounds(bounds(thick), motion);
    std::optional<Moment> expected;
    for (const Box pixel : pixels)
        if (touches(swept, pixel)) keep_earlier(expected, moment_of(first_impact(thick, motion, pixel)));
    REQUIRE(moment_of(hit) == expected);
    if (const Box* box = std::get_if<Box>(&shape))
        REQUIRE(moment_of(first_contact(*box, motion, placed)) == expected);
    if (!hit) return;
    const Shape stopped = moved(shape, hit->travel);
    REQUIRE_FALSE(overlaps(stopped, placed));
    REQUIRE(length(hit->travel - hit->moment.of(motion)) < Fixed::ratio(1, 1024));
    const Circle about{hit->point, Fixed::ratio(1, 1024)};
    REQUIRE((overlaps(about, placed) && touches(about, stopped)));
    REQUIRE(dot(hit->normal, motion) <= 0);
}

Fixed step_for(int round) {
    return round % 3 == 0 ? raw(1) : Fixed::ratio(1, round % 3);
}

}  // namespace

TEST_CASE("masks: a ray slips through neither a seam nor a diagonal, even when it is cast again") {
    const Mask bar = mask_of({"##"}), diagonal = mask_of({".#", "#."}),
               other_diagonal = mask_of({"#.", ".#"});
    CHECK(cast_ray({1, -4}, {0, 8}, PlacedMask{&bar}) ==
          Impact{Moment::from_raw(Moment::one / 2), {0, 4}, {1, 0}, {0, -1}});
    for (const int x : {-1, 1}) {
        for (const int y : {-1, 1}) {
            const PlacedMask placed{x == y ? &diagonal : &other_diagonal, {-1, -1}};
            const Vec2 way{x, y}, from = way * -5;
            const auto hit = cast_ray(from, way * 10, placed);
            REQUIRE(hit);
            CHECK(hit->point == Vec2{});
            CHECK(hit->travel == way * (5 - raw(1)));
            CHECK(cast_ray(from + hit->travel, way, placed));
            CHECK_FALSE(cast_ray(from + hit->travel, -way, placed));
        }
    }
}

TEST_CASE(
    "masks: a ray that starts on the surface leaves it freely, and otherwise has the normal of its face") {
    const Mask block = mask_of({"####", "####", "####", "####"});
    const PlacedMask placed{&block, {-2, -2}};
    const auto normal = [&](Vec2 from, Vec2 motion) {
        const auto hit = cast_ray(from, motion, placed);
        return hit && hit->travel == Vec2{} ? hit->normal : Vec2{};
    };
    for (const Vec2 out : {Vec2{1, 0}, Vec2{-1, 0}, Vec2{0, 1}, Vec2{0, -1}}) {
        for (const Vec2 along : {Vec2{out.y, out.x}, -Vec2{out.y, out.x}}) {
            CHECK_FALSE(cast_ray(out * 2, out + along, placed));
            CHECK(normal(out * 2, along * 3 - out) == out);
            CHECK(normal(out * 2, along) == out);
            CHECK(normal((out + along) * 2, -out) == out);
            CHECK(normal(along * Fixed::ratio(1, 2), -out * 2 + along) == out);
            CHECK(cast_ray(out * 4 - along * 2, (along - out) * 2, placed) ==
                  Impact{Moment::end(), (along - out) * 2, out * 2, out});
        }
    }
    const Mask corner = mask_of({".#", "##"});
    CHECK(cast_ray({1, 1}, {0, -1}, PlacedMask{&corner}).value().normal == Vec2{-1, 0});
    CHECK(cast_ray({1, 1}, {-1, 0}, PlacedMask{&corner}).value().normal == Vec2{0, -1});
    CHECK(normal({-2, -2}, {2, 1}) == Vec2{0, -1});
    CHECK(normal({-2, -2}, {1, 1}) == Vec2{0, -1});
    CHECK(cast_ray({-4, -4}, {4, 4}, placed).value().travel == Vec2{2, 2});
}

TEST_CASE("masks: a ray that ends in the corner of a room, or on a step, travels all the way") {
    for (const Mask& mask :
         {mask_of({".#", "##"}), mask_of({"..", ".#"}), mask_of({"..", "##"}), mask_of({".#", ".#"})})
        CHECK(cast_ray({-1, -1}, {4, 4}, PlacedMask{&mask}).value().travel == Vec2{2, 2});
}

TEST_CASE("masks: rays equal a test of each pixel") {
    for (int round = 0; round < 30; ++round) {
        const int side = round < 18 ? 8 : 150;
        test::RandomShapes random{static_cast<std::uint64_t>(round), side, step_for(round)};
        const Mask mask = test::strewn_mask(random.rng(), side, side, side / 8 + 6, side == 8 ? 2 : 3);
        const PlacedMask placed{&mask,
                                random.vec() * Fixed::ratio(side == 8 ? 0 : 1, 2) - Vec2{side / 2, side / 2}};
        const std::vector<Box> pixels = test::boxes_of(placed);
        for (int i = 0; i < 80; ++i) {
            const Vec2 from = random.vec();
            const Box aim = pixels.at(random.rng().between(0, static_cast<int>(pixels.size()) - 1));
            const Vec2 corner{i % 2 == 0 ? aim.left() : aim.right(),
                              i / 2 % 2 == 0 ? aim.top() : aim.bottom()};
            CAPTURE(round, i);
            if (i % 5 == 0) check_ray(from, random.vec(), placed, pixels);
            if (i % 5 == 1) check_ray({corner.x, from.y}, {0, corner.y - from.y}, placed, pixels);
            if (i % 5 == 2) check_ray({from.x, corner.y}, {random.number(), raw(i % 3 - 1)}, placed, pixels);
            if (i % 5 >= 3) check_ray(from, (corner - from) * (i % 5 - 2), placed, pixels);
        }
    }
}

TEST_CASE("masks: sweeps of every shape equal a sweep against each pixel, and stop outside") {
    for (int round = 0; round < 24; ++round) {
        const bool far = round >= 15;
        const int side = far ? 140 : 20;
        test::RandomShapes random{static_cast<std::uint64_t>(round), 4, step_for(round)};
        const Mask mask = test::strewn_mask(random.rng(), side, side, far ? 30 : 10, 3);
        const PlacedMask placed{&mask, random.vec() - Vec2{side / 2, side / 2}};
        const std::vector<Box> pixels = test::boxes_of(placed);
        for (int i = 0; i < 60; ++i) {
            const Shape shape = test::random_shape(random, i);
            const Vec2 place = random.vec() * (far ? 15 : 1), motion = random.vec() * (far ? 40 : 3);
            CAPTURE(round, i);
            check_impact(moved(shape, place), motion, placed, pixels);
        }
    }
}

TEST_CASE("masks: a shape that meets a flat wall on a seam has the wall's normal") {
    Mask room{128, 128};
    room.fill(Box{{64, 64}, {32, 32}});
    const PlacedMask placed{&room, {-64, -64}};
    for (const Vec2 out : {Vec2{1, 0}, Vec2{-1, 0}, Vec2{0, 1}, Vec2{0, -1}}) {
        for (const Vec2 along : {Vec2{out.y, out.x}, -Vec2{out.y, out.x}}) {
            const Vec2 motion = (along - out) * 8;
            for (const Shape& shape :
                 std::vector<Shape>{Box{{}, {2, 2}}, Circle{{}, 2}, Capsule{-out, out, 1},
                                    Polygon{{2, 0}, {0, 2}, {-2, 0}, {0, -2}}}) {
                CHECK(first_impact(moved(shape, out * 38 - along * 4), motion, placed) ==
                      Impact{Moment::from_raw(Moment::one / 2), (along - out) * 4, out * 32, out});
                CHECK_FALSE(first_impact(moved(shape, out * 34), along * 50, placed));
            }
        }
    }
}

TEST_CASE("masks: a box touches at the point nearest its centre, or the first of those from the left") {
    Mask posts{128, 1};
    for (const int x : {55, 66, 73}) posts.set_span(0, x, x + 1, true);
    CHECK(first_impact(Box{{70, -5}, {20, 1}}, {0, 9}, PlacedMask{&posts}).value().point == Vec2{67, 0});
}

TEST_CASE("masks: the widest mask is usable from end to end, and so is the longest ray") {
    Mask mask{Mask::max_width, 70};
    const Vec2 end{32767 + Fixed::ratio(1, 2), 66};
    CHECK(mask.fill(Box{end, {0, 1}}) == 2);
    const PlacedMask placed{&mask};
    CHECK(cast_ray({0, 2}, {32767, 64}, placed).value().point == Vec2{32767, 66});
    CHECK(first_impact(Circle{{1, 66}, 1}, {32766, 0}, placed).value().travel == Vec2{32765, 0});
    CHECK(slide(Box{{1, 66}, {1, 1}}, {32766, 0}, placed).centre == Vec2{32766, 66});
    CHECK(overlaps(Box{end, {}}, placed));
    CHECK(overlaps(Circle{end, 3}, placed));

    CHECK_FALSE(overlaps(Capsule{{32767, 60}, {32767, 66}, 0}, PlacedMask{&mask, {50, 0}}));

    const Mask dot = mask_of({"#"});
    const Fixed least = raw(std::numeric_limits<std::int32_t>::min());
    CHECK(cast_ray({1, 1}, {least, least}, PlacedMask{&dot, {least, least}}).value().moment == Moment::end());
}

TEST_CASE("masks: casts and overlaps see every copy of walls that repeat") {
    test::RandomShapes random{3, 6, Fixed::ratio(1, 2)};
    const WallMask period = test::random_mask(random.rng(), 30, 67, 25);
    const Walls walls{&period, Fixed{-134}.wide(), true};
    Mask copies{30, 4 * 67};
    for (int i = 0; i < 4; ++i) copies.fill(PlacedMask{&period.pixels(Solid::rock), {0, 67 * i}});
    const PlacedMask placed{&copies, {0, -134}};
    const Mask sprite = test::strewn_mask(random.rng(), 9, 9, 6, 4);
    for (int i = 0; i < 200; ++i) {
        const Vec2 from{15 + random.number() * 2, random.number() * 10},
            motion{random.number(), random.number() * 10};
        const Shape shape = moved(test::random_shape(random, i), from);
        REQUIRE(cast_ray(from, motion, walls.plane(Solid::rock)) == cast_ray(from, motion, placed));
        REQUIRE(moment_of(first_impact(shape, motion, walls.plane(Solid::rock))) ==
                moment_of(first_impact(shape, motion, placed)));
        REQUIRE(overlaps(PlacedMask{&sprite, from}, walls.plane(Solid::rock)) ==
                overlaps(PlacedMask{&sprite, from}, placed));
    }
}
