#include <starwake/math/rng.hpp>

#include <array>
#include <limits>

#include "support/catch.hpp"

using namespace starwake;

TEST_CASE("rng: gives the upper halves of SplitMix64's sequence") {
    Rng rng{0};
    CHECK(rng.next() == 0xE220A839U);
    CHECK(rng.next() == 0x6E789E6AU);
    CHECK(rng.next() == 0x06C45D18U);
}

TEST_CASE("rng: a range includes both ends, evenly") {
    Rng rng{7};
    std::array<int, 5> counts{};
    for (int i = 0; i < 10000; ++i) ++counts.at(rng.between(-2, 2) + 2);
    for (const int count : counts) CHECK(std::abs(count - 2000) < 150);
    CHECK(rng.between(4, 4) == 4);
}

TEST_CASE("rng: the widest range does not overflow") {
    using Limits = std::numeric_limits<std::int32_t>;
    Rng rng{0};
    CHECK(rng.between(Limits::min(), Limits::max()) == 0x6220A839);
}
