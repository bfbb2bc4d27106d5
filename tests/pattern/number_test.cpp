#include <bit>
#include <cmath>
#include <limits>

#include <starwake/math/rng.hpp>
#include <starwake/pattern/expression.hpp>

#include "support/catch.hpp"

namespace starwake::pattern {
namespace {

Number number(double value) {
    return Number::from_bits(std::bit_cast<std::uint64_t>(value));
}

double real(Number value) {
    return std::bit_cast<double>(value.bits());
}

/// Gives short decimals, as patterns have, and full mantissas of nearby or distant sizes.
double any_double(Rng& rng) {
    const double high = rng.between(-100'000, 100'000);
    if (rng.between(0, 2) == 0) return high == 0 ? 1 : high / 100;
    const double low = std::ldexp(rng.next(), -32);
    const int reach = rng.between(0, 1) == 0 ? 3 : 200;
    return std::ldexp(high + low, rng.between(-reach, reach));
}

TEST_CASE("numbers round exactly as doubles do") {
    Rng rng{7};
    int wrong = 0;
    for (int i = 0; i < 300'000; ++i) {
        const double a = any_double(rng);
        const double b = i % 16 == 0 ? std::nextafter(a, 0) : any_double(rng);
        const Number x = number(a);
        const Number y = number(b);
        wrong += real(x + y) != a + b || real(x - y) != a - b || real(x * y) != a * b ||
                 real(x / y) != a / b || real(x % y) != std::fmod(a, b) ||
                 real(apply(Term::Kind::floor, x, {})) != std::floor(a);
    }
    CHECK(wrong == 0);
}

TEST_CASE("numbers saturate, and never trap") {
    const double most = std::numeric_limits<double>::max();
    CHECK(real(number(most) * number(-most)) == -most);
    CHECK(real(number(most) + number(most)) == most);
    CHECK(real(number(most) / number(1e-300)) == most);
    CHECK(number(1e-300) * number(1e-300) == Number{});
    CHECK(number(3) / Number{} == Number{});
    CHECK(number(3) % Number{} == Number{});
    CHECK(number(most).whole() == 1 << 30);
    CHECK(number(-most).fixed() == -8192);
}

TEST_CASE("numbers become counts, speeds and angles") {
    CHECK((number(0.1) * number(30)).whole() == 3);
    CHECK(number(-2.9).whole() == -2);
    CHECK(Number{}.whole() == 0);
    CHECK(number(-2.5).fixed() == Fixed::ratio(-5, 2));
    CHECK(Number{Fixed::ratio(1, 2)} == number(0.5));
    CHECK(number(450).angle() == quarter_turn);
    CHECK(number(360e9 + 180).angle() == half_turn);
    CHECK(number(-33.3).angle() == -number(33.3).angle());
}

}  // namespace
}  // namespace starwake::pattern
