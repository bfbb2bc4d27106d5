#include <starwake/math/fixed.hpp>

#include <limits>

#include "support/catch.hpp"
#include "support/geometry.hpp"

using namespace starwake;
using test::raw;

static_assert(!std::constructible_from<Fixed, double>);
static_assert(Fixed::ratio(3, 2) * 4 == 6);

TEST_CASE("fixed: products and quotients round toward zero") {
    CHECK(raw(3) * Fixed::ratio(1, 2) == raw(1));
    CHECK(raw(-3) * Fixed::ratio(1, 2) == raw(-1));
    CHECK(Fixed{1} / 3 == raw(21845));
    CHECK(Fixed{-1} / 3 == raw(-21845));
    CHECK(scaled(Fixed{30000}, 1000, 2000) == 15000);
    CHECK(scaled(raw(-5), 1, 2) == raw(-2));
}

TEST_CASE("fixed: floor and ceil go down and up on both sides of zero") {
    CHECK(raw(1).floor() == 0);
    CHECK(raw(1).ceil() == 1);
    CHECK(raw(-1).floor() == -1);
    CHECK(raw(-1).ceil() == 0);
    CHECK(Fixed{-7}.floor() == -7);
    CHECK(Fixed{-7}.ceil() == -7);
    CHECK(raw(std::numeric_limits<std::int32_t>::max()).ceil() == 32768);
    CHECK(abs(raw(-1)) == raw(1));
    CHECK(abs(raw(1)) == raw(1));
}

TEST_CASE("fixed: what does not fit throws, and what just fits does not") {
    const Fixed most = raw(std::numeric_limits<std::int32_t>::max());
    const Fixed least = -32768;
    CHECK(Fixed{32767} + raw(65535) == most);
    CHECK(-most - raw(1) == least);
    CHECK(Fixed{181} * 181 == 32761);
    CHECK_THROWS_AS(Fixed{32768}, std::overflow_error);
    CHECK_THROWS_AS(Fixed{-32769}, std::overflow_error);
    CHECK_THROWS_AS(Fixed{std::uint64_t{1} << 32U}, std::overflow_error);
    CHECK_THROWS_AS(most + raw(1), std::overflow_error);
    CHECK_THROWS_AS(least - raw(1), std::overflow_error);
    CHECK_THROWS_AS(-least, std::overflow_error);
    CHECK_THROWS_AS(Fixed{182} * 182, std::overflow_error);
    CHECK_THROWS_AS(Fixed{1} / raw(1), std::overflow_error);
    CHECK_THROWS_AS(Fixed{1} / 0, std::overflow_error);
}

TEST_CASE("vec2: the square root is rounded down on both sides of every square tried") {
    Rng rng{1};
    for (int i = 0; i < 2000; ++i) {
        const std::uint64_t root = std::max(rng.next() >> (i % 32), 1U);
        REQUIRE(square_root(root * root - 1) == root - 1);
        REQUIRE(square_root(root * root) == root);
        REQUIRE(square_root(root * root + 2 * root) == root);
    }
    CHECK(square_root(~std::uint64_t{0}) == ~std::uint32_t{0});
}

TEST_CASE("vec2: lengths are exact far beyond the 181 px at which a 16.16 square overflows") {
    CHECK(length({-18000, 24000}) == 30000);
    CHECK(length({1, 1}) == raw(92681));
    CHECK(length_squared({-32768, -32768}) == std::uint64_t{1} << 63U);
    CHECK_THROWS_AS(length({30000, 30000}), std::overflow_error);
}
