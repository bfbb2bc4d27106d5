#include "exact.hpp"

#include <gmpxx.h>

#include "support/catch.hpp"
#include "support/geometry.hpp"

using namespace starwake;

TEST_CASE("exact: a search finds the last that holds, however bad its guess") {
    for (std::int64_t last = -1; last <= 40; ++last) {
        for (int guess = -3; guess != 44; ++guess)
            REQUIRE(detail::last_holding(0, 40, guess, [&](std::int64_t tried) { return tried <= last; }) ==
                    last);
    }
}

TEST_CASE("exact: the sign of a polynomial that all but cancels is that of GMP") {
    Rng rng{4};
    for (int i = 0; i != 3000; ++i) {
        const auto whole = [&] {
            return std::int64_t{rng.between(-(1 << 29), 1 << 29)} * rng.between(1, 1 << i % 20);
        };
        const std::int64_t a = whole(), b = whole(), c = whole(), nudge = rng.between(-1, 1);
        const auto polynomial = [&](auto as) -> decltype(as(0)) {
            return as(a) * as(b) * as(c) * as(c) - as(c) * as(a + nudge) * as(c) * as(b - nudge);
        };
        REQUIRE(detail::sign(polynomial) == sgn(polynomial(detail::As<mpz_class>{})));
    }
}
