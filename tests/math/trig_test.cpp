#include <starwake/math/trig.hpp>

#include <cmath>
#include <numbers>

#include "support/catch.hpp"
#include "support/geometry.hpp"

using namespace starwake;

namespace {

double radians_of(Angle angle) {
    return angle.signed_raw() * std::numbers::pi / 2147483648.0;
}

}  // namespace

TEST_CASE("angle: wraps, and turns the short way") {
    CHECK(Angle::degrees(450) == quarter_turn);
    CHECK(Angle::degrees(-90) == quarter_turn * 3);
    const Angle step = Angle::degrees(45);
    CHECK(turn_toward({}, quarter_turn, step) == step);
    CHECK(turn_toward({}, quarter_turn * 3, step) == -step);
    CHECK(turn_toward(-step, step, quarter_turn) == step);
    CHECK(turn_toward({}, half_turn, half_turn) == half_turn);
}

TEST_CASE("trig: the axes are exact, clockwise from up") {
    const Vec2 ends[] = {{0, -9}, {9, 0}, {0, 9}, {-9, 0}};
    for (int quarter = 0; quarter < 4; ++quarter) {
        CHECK(polar(quarter_turn * quarter, 9) == ends[quarter]);
        CHECK(rotated(ends[0], quarter_turn * quarter) == ends[quarter]);
        CHECK(direction_of(ends[quarter]) == quarter_turn * quarter);
    }
    CHECK(direction_of({5, -5}) == Angle::degrees(45));
    CHECK(direction_of({}) == half_turn);
}

TEST_CASE("trig: is within a millionth of the true values, and mirrored") {
    test::RandomShapes random{3, 32767};
    for (int i = 0; i < 5000; ++i) {
        const Angle angle = Angle::from_raw(random.rng().next());
        REQUIRE(std::abs(sine(angle) / double{trig_one} - std::sin(radians_of(angle))) < 1e-6);
        REQUIRE(std::abs(cosine(angle) / double{trig_one} - std::cos(radians_of(angle))) < 1e-6);
        const Vec2 out = polar(angle, 100);
        REQUIRE(polar(-angle, 100) == Vec2{-out.x, out.y});

        const Vec2 v = random.vec();
        REQUIRE(std::abs(radians_of(direction_of(v)) - std::atan2(v.x.raw(), -v.y.raw())) < 1e-6);
        REQUIRE(direction_of({-v.x, v.y}) == -direction_of(v));
    }
}

TEST_CASE("trig: every entry of both tables is pinned, because replays depend on them") {
    std::uint64_t hash = 0xCBF29CE484222325U;
    const auto mix = [&](std::uint32_t value) { hash = (hash ^ value) * 0x100000001B3U; };
    for (int half_step = 0; half_step <= 2048; ++half_step) {
        mix(static_cast<std::uint32_t>(sine(Angle::from_raw(static_cast<std::uint32_t>(half_step) << 19U))));
        mix(direction_of({half_step, -2048}).raw());
    }
    CHECK(hash == 0xF5A6AF3604D55A4CU);
}

TEST_CASE("polar is the distance times the sine and cosine, rounded toward zero") {
    Rng rng{9};
    for (std::uint32_t i = 0; i < 20'000; ++i) {
        const Angle angle =
            Angle::from_raw(i < 24 ? i / 3 * (quarter_turn.raw() / 2) + i % 3 - 1 : rng.next());
        const Fixed distance = Fixed::from_raw(static_cast<std::int32_t>(rng.next()) >> (1 + i % 16));
        REQUIRE(polar(angle, distance) ==
                Vec2{scaled(distance, sine(angle), trig_one), scaled(distance, -cosine(angle), trig_one)});
    }
}
