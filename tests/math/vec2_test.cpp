#include <cmath>
#include <limits>

#include <starwake/math/floating.hpp>
#include <starwake/math/rng.hpp>

#include "support/catch.hpp"

using namespace starwake;

namespace {

Vec2 random_vec(Rng& rng, int bits) {
    const int most = (1 << bits) - 1;
    return {Fixed::from_raw(rng.between(-most, most)), Fixed::from_raw(rng.between(-most, most))};
}

double true_length(Vec2 v) {
    return std::hypot(to_double(v.x), to_double(v.y));
}

}  // namespace

TEST_CASE("vectors: products do not overflow where a Fixed would") {
    constexpr std::int64_t square_pixel = std::int64_t{Fixed::one} * Fixed::one;
    CHECK(dot({30000, 20000}, {30000, -10000}) == 700'000'000 * square_pixel);
    CHECK(cross({30000, 0}, {0, 30000}) == 900'000'000 * square_pixel);
    CHECK_THROWS_AS(dot({-32768, -32768}, {-32768, -32768}), std::overflow_error);
    CHECK(component({30000, -7}, {0, 1}) == Fixed{-7});
    CHECK(reflected({20000, 30000}, {0, -900}) == Vec2{20000, -30000});
    CHECK(reflected({3, 0}, {-1, -1}) == Vec2{0, -3});
    CHECK(reflected({3, 1}, {}) == Vec2{3, 1});
    CHECK(normalised({}) == Vec2{});
    CHECK(normalised({0, -32768}) == Vec2{0, -1});
}

TEST_CASE("vectors: normalising and reflecting are right to the last place, at every size") {
    Rng rng{2};
    for (int i = 0; i != 6000; ++i) {
        const Vec2 v = random_vec(rng, 1 + i % 30), normal = random_vec(rng, 1 + i % 29);
        if (v == Vec2{}) continue;
        const Vec2 unit = normalised(v);
        REQUIRE(std::abs(to_double(unit.x) - to_double(v.x) / true_length(v)) * Fixed::one < 0.501);
        REQUIRE(normalised({-v.y, v.x}) == Vec2{-unit.y, unit.x});
        REQUIRE(std::abs(true_length(reflected(v, normal)) - true_length(v)) * Fixed::one < 0.71);
        REQUIRE(reflected(-v, normal) == -reflected(v, normal));
    }
}

TEST_CASE("vectors: floating point never changes a unit vector") {
    Rng rng{5};
    int differing = 0;
    for (int i = 0; i != 200000; ++i) {
        const Vec2 v = random_vec(rng, 1 + i % 30);
        const std::int64_t x = v.x.wide() * (1 + i % 3 * 0x3FFFFFFFLL),
                           y = v.y.wide() * (1 + i % 3 * 0x3FFFFFF1LL);
        differing += detail::unit_vector(x, y) != detail::unit_vector_in_integers(x, y);
    }
    CHECK(differing == 0);
}

TEST_CASE("vectors: a square root is exact on each side of every square") {
    Rng rng{3};
    for (int i = 0; i != 6000; ++i) {
        const std::uint64_t root =
            std::uint64_t{static_cast<std::uint32_t>(rng.between(1, 1 << 30)) * 4U - 1} >> (i % 32) | 1U;
        REQUIRE(square_root(root * root) == root);
        REQUIRE(square_root(root * root - 1) == root - 1);
    }
    CHECK(square_root(std::numeric_limits<std::uint64_t>::max()) == 0xFFFFFFFF);
}

TEST_CASE("floating point: converts to the nearest, and refuses what does not fit") {
    CHECK(from_double(2.5, -0.25) == Vec2{Fixed::ratio(5, 2), Fixed::ratio(-1, 4)});
    CHECK(from_double(-1.5 / Fixed::one) == Fixed::from_raw(-2));
    CHECK(from_double(-32768.0) == Fixed{-32768});
    CHECK(to_double(Fixed::from_raw(0x7FFFFFFF)) == 32768 - 1.0 / Fixed::one);
    CHECK(to_float(Fixed::ratio(-3, 4)) == -0.75F);
    for (const double value : {32768.0, -1e300, std::numeric_limits<double>::infinity(), std::nan("")})
        CHECK_THROWS_AS(from_double(value), std::overflow_error);
}
