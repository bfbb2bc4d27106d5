#include <array>

#include "support/catch.hpp"
#include "support/geometry.hpp"

using namespace starwake;

namespace {

constexpr int row_width = 192;
using Words = std::array<std::uint64_t, 3>;

bool bit_of(const Words& words, int x) {
    return x >= 0 && x < row_width && ((words.at(x / 64) >> (x % 64)) & 1U) != 0;
}

Words random_words(Rng& rng, int percent) {
    Words words{};
    for (int x = 0; x < row_width; ++x)
        words.at(x / 64) |= std::uint64_t{rng.between(0, 99) < percent} << (x % 64);
    return words;
}

bool can_walk_to(int x, const Words& seeds, const Words& open, int steps) {
    for (const int way : {-1, 1}) {
        for (int step = 0; step <= steps && bit_of(open, x + way * step); ++step) {
            if (bit_of(seeds, x + way * step)) return true;
        }
    }
    return false;
}

}  // namespace

TEST_CASE("bit rows: ranges are set, cleared and searched as bit by bit") {
    Rng rng{1};
    for (int i = 0; i < 1000; ++i) {
        const Words words = random_words(rng, std::array{1, 50, 99}.at(i % 3));
        const int begin = i % 5 == 0 ? 64 * (i % 4) : rng.between(0, row_width);
        const int end = i % 7 == 0 ? row_width : rng.between(begin, std::min(begin + i % 150, row_width));
        int first = end, clear = end, last = begin - 1;
        Words set = words, cleared = words;
        for (int x = begin; x < end; ++x) {
            int& found = bit_of(words, x) ? first : clear;
            found = std::min(found, x);
            if (bit_of(words, x)) last = x;
            set.at(x / 64) |= std::uint64_t{1} << (x % 64);
            cleared.at(x / 64) &= ~(std::uint64_t{1} << (x % 64));
        }
        REQUIRE(first_set(words, begin, end) == first);
        REQUIRE(first_clear(words, begin, end) == clear);
        REQUIRE(last_set(words, begin, end) == last);
        Words ours = words;
        set_bits(ours, begin, end);
        REQUIRE(ours == set);
        clear_bits(ours, begin, end);
        REQUIRE(ours == cleared);
    }
}

TEST_CASE("bit rows: floods go as far as a walk does") {
    Rng rng{2};
    for (int i = 0; i < 200; ++i) {
        const Words open = random_words(rng, i % 2 == 0 ? 99 : 85);
        const Words seeds = random_words(rng, 2);
        Words flooded = seeds, spread = seeds;
        flood_row(flooded, open);
        spread_row(spread, open, i % 5);
        for (int x = 0; x < row_width; ++x) {
            REQUIRE(bit_of(flooded, x) == can_walk_to(x, seeds, open, row_width));
            REQUIRE(bit_of(spread, x) == can_walk_to(x, seeds, open, i % 5));
        }
    }
}

TEST_CASE("bit grids: are clear outside, even next to set bits") {
    BitGrid grid{64, 3};
    for (int y = 0; y < 3; ++y) set_bits(grid.row(y), 0, 64);
    grid.crop(2);
    for (int y = -1; y <= 2; ++y) {
        for (int x = -1; x <= 64; ++x) REQUIRE(grid.at(x, y) == (x >= 0 && x < 64 && y >= 0 && y < 2));
    }
    CHECK(BitGrid{0, 0} == BitGrid{});
    CHECK_THROWS_AS(BitGrid(-1, 1), std::length_error);
}
