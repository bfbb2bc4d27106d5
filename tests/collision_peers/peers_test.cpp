#include <cmath>

#include <SDL_rect.h>
#include <box2d/b2_circle_shape.h>
#include <box2d/b2_collision.h>
#include <box2d/b2_distance.h>
#include <box2d/b2_polygon_shape.h>

#include "support/catch.hpp"
#include "support/geometry.hpp"

using namespace starwake;

namespace {

/// Box2D works in floats, so it is asked only about shapes that are at least this far from a tie, in px.
constexpr float tie_margin = 0.05F;

b2Vec2 to_b2(Vec2 v) {
    return {to_float(v.x), to_float(v.y)};
}

b2PolygonShape to_b2(RotatedBox turned) {
    b2PolygonShape shape;
    shape.SetAsBox(to_float(turned.box.half_size.x), to_float(turned.box.half_size.y),
                   to_b2(turned.box.centre),
                   static_cast<float>(turned.angle.signed_raw()) * b2_pi / 2147483648.0F);
    shape.m_radius = 0;
    return shape;
}

/// Returns the distance between a polygon and the path of a point.
float distance_to_path(const b2PolygonShape& polygon, Vec2 from, Vec2 motion) {
    const b2Vec2 ends[] = {to_b2(from), to_b2(from + motion)};
    b2DistanceInput input{};
    input.proxyA.Set(&polygon, 0);
    input.proxyB.Set(ends, 2, 0);
    input.transformA.SetIdentity();
    input.transformB.SetIdentity();
    b2SimplexCache cache{};
    b2DistanceOutput output{};
    b2Distance(&output, &cache, &input);
    return output.distance;
}

}  // namespace

TEST_CASE("SDL_HasIntersection agrees on every pair of small rectangles that are not empty") {
    const auto to_box = [](SDL_Rect rect) {
        const Vec2 half{Fixed::ratio(rect.w, 2), Fixed::ratio(rect.h, 2)};
        return Box{Vec2{rect.x, rect.y} + half, half};
    };
    for (int sizes = 0; sizes < 256; ++sizes) {
        for (int place = 0; place < 121; ++place) {
            const SDL_Rect a{0, 0, 1 + sizes % 4, 1 + sizes / 4 % 4};
            const SDL_Rect b{place % 11 - 5, place / 11 - 5, 1 + sizes / 16 % 4, 1 + sizes / 64};
            REQUIRE(overlaps(to_box(a), to_box(b)) == (SDL_HasIntersection(&a, &b) == SDL_TRUE));
        }
    }
}

TEST_CASE("Box2D agrees on circles against upright and rotated boxes, still and swept") {
    test::RandomShapes random{1, 100};
    int hits = 0;
    for (int i = 0; i < 20000; ++i) {
        const Circle circle = random.circle();
        const Box box = inset(random.box(), {-1, -1});
        const RotatedBox turned{box, Angle::from_raw(i % 2 == 0 ? 0 : random.rng().next())};
        const Vec2 motion = i % 3 == 0 ? Vec2{} : random.vec();
        const float gap = distance_to_path(to_b2(turned), circle.centre, motion) - to_float(circle.radius);
        if (std::abs(gap) < tie_margin) continue;
        hits += gap < 0;
        REQUIRE(first_touch(circle, motion, turned).has_value() == (gap < 0));
        if (i % 2 == 0) REQUIRE(touches_along(circle, motion, box) == (gap < 0));
        if (i % 3 == 0) REQUIRE(touches(circle, turned) == (gap < 0));
    }
    CHECK(hits > 3000);
}

TEST_CASE("Box2D agrees on the moment and side at which boxes meet") {
    test::RandomShapes random{2, 100};
    int hits = 0;
    for (int i = 0; i < 20000; ++i) {
        const Box moving = random.box();
        const Box still = random.box();
        const Vec2 motion = random.vec();
        const Vec2 reach = moving.half_size + still.half_size;
        const Vec2 margin{Fixed::ratio(1, 20), Fixed::ratio(1, 20)};
        const auto larger = first_overlap(inset(moving, -margin), motion, still);
        const auto smaller = first_overlap(inset(moving, margin), motion, still);
        if (touches(inset(moving, -margin), still) || larger.has_value() != smaller.has_value()) continue;

        const b2AABB target{to_b2(still.centre - reach), to_b2(still.centre + reach)};
        b2RayCastOutput output{};
        const bool hit = target.RayCast(&output, {to_b2(moving.centre), to_b2(moving.centre + motion), 1});
        const auto contact = first_overlap(moving, motion, still);
        REQUIRE(contact.has_value() == hit);
        if (!hit) continue;
        ++hits;
        REQUIRE(static_cast<float>(contact->moment.raw()) / Moment::one ==
                Approx(output.fraction).margin(1e-3));
        const Side across = output.normal.x > 0 ? Side::left : Side::right;
        const Side along = output.normal.y > 0 ? Side::top : Side::bottom;
        REQUIRE(contact->side == (output.normal.x != 0 ? across : along));
    }
    CHECK(hits > 1000);
}
