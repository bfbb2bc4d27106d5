#include <starwake/replay/state_hash.hpp>
#include <starwake/replay/timeline.hpp>

#include "support/scenario.hpp"

using namespace starwake;
using namespace starwake::test;

namespace {

replay::Timeline flail(const std::string& stage, std::uint64_t seed, int ticks,
                       std::vector<std::uint64_t>& hashes,
                       std::size_t budget = replay::default_snapshot_budget) {
    const auto content = load_with({}, stage).content;
    replay::Timeline timeline{
        content, {.stages = {content->stages.find(stage)}, .seed = seed, .lives = 99}, {}, budget};
    hashes = {replay::state_hash(timeline.world(), *content)};
    while (timeline.tick() < ticks) {
        timeline.play(flailing(seed, timeline.tick()));
        hashes.push_back(replay::state_hash(timeline.world(), *content));
    }
    return timeline;
}

}  // namespace

TEST_CASE("the same seed gives the same hashes, and another seed gives others") {
    std::vector<std::uint64_t> first, again, other;
    flail("endless", 7, 1200, first);
    flail("endless", 7, 1200, again);
    flail("endless", 8, 1200, other);
    CHECK(first == again);
    CHECK(first.back() != other.back());
}

TEST_CASE("a restored snapshot matches the original on every later tick") {
    const std::string stage = GENERATE("stage1", "endless");
    const std::uint64_t seed = GENERATE(1U, 2U);
    std::vector<std::uint64_t> hashes;
    replay::Timeline timeline = flail(stage, seed, 4500, hashes);
    Rng rng{seed};
    for (int jump = 0; jump < 6; ++jump) {
        timeline.seek(rng.between(0, 4500));
        bool same = replay::state_hash(timeline.world(), timeline.content()) == hashes[timeline.tick()];
        while (!timeline.at_end()) {
            timeline.advance();
            same =
                same && replay::state_hash(timeline.world(), timeline.content()) == hashes[timeline.tick()];
        }
        REQUIRE(same);
    }
}

TEST_CASE("snapshots stay within their budget, and seeking stays right") {
    std::vector<std::uint64_t> hashes;
    replay::Timeline timeline = flail("stage1", 3, 4000, hashes, 200'000);
    CHECK(timeline.snapshot_bytes() <= 200'000);
    CHECK(timeline.snapshot_bytes() > 50'000);
    timeline.seek(2345);
    CHECK(replay::state_hash(timeline.world(), timeline.content()) == hashes[2345]);
}

TEST_CASE("taking over forgets the old future, its marks and its snapshots") {
    std::vector<std::uint64_t> hashes;
    replay::Timeline timeline = flail("stage1", 4, 3000, hashes);
    REQUIRE(timeline.marks().back().tick > 500);
    timeline.seek(500);
    CHECK(timeline.length() == 3000);
    timeline.play({});
    CHECK(timeline.length() == 501);
    CHECK(timeline.marks().back().tick <= 501);
    while (timeline.tick() < 1000) timeline.play({});
    const std::uint64_t taken_over = replay::state_hash(timeline.world(), timeline.content());
    CHECK(taken_over != hashes[1000]);
    timeline.seek(0);
    timeline.seek(1000);
    CHECK(replay::state_hash(timeline.world(), timeline.content()) == taken_over);
}

TEST_CASE("a run that ends before its inputs do is cut there") {
    const auto content = load_with({{"stages/test.toml", "seconds = 1"}}, "test").content;
    replay::Timeline timeline{
        content, {.stages = {content->stages.find("test")}}, std::vector<sim::Inputs>(500)};
    timeline.seek(500);
    CHECK(timeline.tick() == 60);
    CHECK(timeline.at_end());
}
