#include <starwake/collision/clearance.hpp>
#include <starwake/content/endless.hpp>

#include "support/scenario.hpp"

using namespace starwake;

TEST_CASE("the scroll follows its changes of speed") {
    StageDef stage{.scroll_speed = 1, .scroll_changes = {{100, 100, 3}, {300, 0, 0}}};
    CHECK(scroll_at(stage, 100) == 100 * Fixed::one);
    CHECK(scroll_at(stage, 200) == 300 * Fixed::one);
    CHECK(scroll_at(stage, 1000) == 600 * Fixed::one);
    stage = {.scroll_speed = 64};
    CHECK(scroll_at(stage, 2'160'000) == std::int64_t{64} * 2'160'000 * Fixed::one);
}

TEST_CASE("the scroll never runs backward or jumps") {
    Rng rng{11};
    for (int trial = 0; trial < 50; ++trial) {
        StageDef stage{.scroll_speed = rng.between(Fixed{0}, Fixed{4})};
        for (Ticks at = 0; at < 900; at += 150) {
            const Ticks ticks = rng.between(0, 150);
            stage.scroll_changes.push_back(
                {at, ticks, trial % 2 == 0 ? rng.between(0, 1) : rng.between(Fixed{0}, Fixed{4})});
        }
        bool even = true;
        for (Ticks clock = 1; clock < 1000; ++clock) {
            const std::int64_t moved = scroll_at(stage, clock) - scroll_at(stage, clock - 1);
            even = even && moved >= 0 && moved <= 4 * Fixed::one + 1;
        }
        REQUIRE(even);
    }
}

TEST_CASE("endless sectors follow from the seed, grow harder and always have a way through") {
    const load::Loaded loaded = test::load_with({}, "endless");
    const Content& content = *loaded.content;
    const StageDef& base = content.stages[content.campaign.endless];
    const std::uint64_t seed = GENERATE(1U, 2U, 3U, 4U, 5U);
    CHECK(*build_sector(content, base, seed, 2).walls == *build_sector(content, base, seed, 2).walls);
    CHECK_FALSE(*build_sector(content, base, seed, 2).walls ==
                *build_sector(content, base, seed + 1, 2).walls);
    CHECK(build_sector(content, base, seed, 10).arrivals.size() >
          build_sector(content, base, seed, 1).arrivals.size());
    CHECK(build_sector(content, base, seed, 500).toughness >
          build_sector(content, base, seed, 499).toughness);

    for (const int number : {1, 5, 9, 13, 200}) {
        // A hull of two and a half ships, flying sideways no faster than the walls come.
        const StageDef sector = build_sector(content, base, seed, number);
        const Clearance clearance{
            sector.walls->without_soft(), false, {40, 16}, {0, 0, field_width, sector.walls->height()}};
        const ConstBitRow bottom = clearance.row(sector.walls->height() - 1);
        std::vector<std::uint64_t> reached{bottom.begin(), bottom.end()};
        for (int y = sector.walls->height() - 2; y >= 0; --y) spread_row(reached, clearance.row(y), 1);
        CHECK(first_set(reached, 0, field_width) < field_width);
    }
}
