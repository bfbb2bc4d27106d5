#include <starwake/replay/journal.hpp>

#include "support/scenario.hpp"

using namespace starwake;
using namespace starwake::test;

TEST_CASE("a journal cut at any byte gives the run as it was at its last whole entry") {
    const std::shared_ptr<const Content> content = load_with({}, "classic").content;
    replay::Timeline timeline{content, {.stages = {content->campaign.classic}, .invulnerable = true}};
    Rng rng{GENERATE(1U, 2U, 3U)};
    std::string bytes = replay::encode_journal_start(replay::describe(timeline, {}, {{"a", "b"}}));
    std::map<std::size_t, replay::Replay> by_size;
    for (int entry = 0; entry < 6; ++entry) {
        timeline.seek(timeline.tick() - rng.between(0, 8));
        const std::int64_t first = timeline.tick();
        for (int ticks = rng.between(0, 12); ticks > 0; --ticks) timeline.play(flailing(rng.next(), 0));
        bytes += replay::encode_journal_entry(replay::segment_of(timeline, {}, first), "note");
        by_size[bytes.size()] = replay::describe(timeline, {}, {});
    }
    for (std::size_t size = 0; size <= bytes.size(); ++size) {
        const auto journal = replay::decode_journal(std::string_view{bytes}.substr(0, size));
        const auto later = by_size.upper_bound(size);
        REQUIRE(journal.has_value() == (later != by_size.begin()));
        if (!journal) continue;
        const replay::Replay& expected = std::prev(later)->second;
        REQUIRE(journal->replay.inputs == expected.inputs);
        REQUIRE(journal->replay.checks == expected.checks);
        REQUIRE(journal->replay.header.last_check == expected.header.last_check);
        REQUIRE(std::ssize(journal->notes) == std::distance(by_size.begin(), later));
    }
    // After a power cut, a file can end in zeros.
    CHECK(replay::decode_journal(bytes + std::string(500, '\0')).value().notes.size() == 6);
}
