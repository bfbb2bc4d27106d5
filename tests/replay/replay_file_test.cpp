#include <starwake/replay/replay_file.hpp>

#include "support/scenario.hpp"

using namespace starwake;
using namespace starwake::test;

namespace {

struct Recorded {
    std::shared_ptr<const Content> content = load_with({}, "classic").content;
    replay::Replay replay;

    Recorded() {
        replay::Timeline timeline{content,
                                  {.stages = {content->campaign.classic}, .seed = 9, .invulnerable = true}};
        while (timeline.tick() < 600) timeline.play(flailing(9, timeline.tick()));
        replay = replay::describe(
            timeline,
            {.recorded_at = 1000, .mods = {"모드"}, .flags = {.assisted = true, .taken_over = true}},
            {{"stages/a.toml", std::string{"x\0y", 3}}});
    }

    std::optional<std::int64_t> difference() const {
        replay::Timeline timeline{content, replay::setup_for(replay.header, *content), replay.inputs};
        return replay::first_difference(replay, timeline);
    }
};

std::string refusal_of(std::string_view bytes) {
    try {
        replay::decode(bytes);
    } catch (const replay::BadReplay& fault) {
        return fault.what();
    }
    return "";
}

}  // namespace

TEST_CASE("a replay survives its file whole, and verifies") {
    Recorded recorded;
    const std::string bytes = replay::encode(recorded.replay);
    const replay::Replay read = replay::decode(bytes);
    CHECK(read.inputs == recorded.replay.inputs);
    CHECK(read.content == recorded.replay.content);
    CHECK(replay::encode(read) == bytes);
    CHECK(replay::decode_header(bytes).mods == std::vector<std::string>{"모드"});
    CHECK(read.header.flags == recorded.replay.header.flags);
    CHECK(read.header.release == replay::this_release());
    recorded.replay = read;
    CHECK_FALSE(recorded.difference());
}

TEST_CASE("a replay of a campaign of every stage that a mod may have can be read") {
    Recorded recorded;
    recorded.replay.header.stages.resize(10'000, "a");
    CHECK(refusal_of(replay::encode(recorded.replay)).empty());
}

TEST_CASE("verifying names the first tick that differs") {
    Recorded recorded;
    SECTION("an input") {
        const bool going_up = recorded.replay.inputs[0][0].held(sim::Button::up);
        recorded.replay.inputs[0][0] = holding({going_up ? sim::Button::down : sim::Button::up})[0];
        CHECK(recorded.difference() == 1);
    }
    SECTION("a check") {
        recorded.replay.checks[299] ^= 1U;
        CHECK(recorded.difference() == 300);
    }
    SECTION("a claimed stage") {
        ++recorded.replay.header.stages_cleared;
        CHECK(recorded.difference() == 600);
    }
    SECTION("a claimed score") {
        recorded.replay.header.score += 100;
        CHECK(recorded.difference() == 600);
    }
}

TEST_CASE("every cut and every changed byte is refused") {
    const std::string bytes = replay::encode(Recorded{}.replay);
    for (std::size_t i = 1; i < bytes.size(); ++i) {
        REQUIRE(refusal_of(bytes.substr(0, i)).find("cut off") != std::string::npos);
        std::string changed = bytes;
        changed[i] ^= 0x10;
        REQUIRE_FALSE(refusal_of(changed).empty());
    }
    CHECK(refusal_of(bytes + "x").find("checksum") != std::string::npos);
}

TEST_CASE("foreign, newer, oversized and impossible replays are refused with their cause") {
    Recorded recorded;
    std::string newer = replay::encode(recorded.replay);
    newer[8] = replay::format_version + 1;
    CHECK(refusal_of(newer).find("newer release") != std::string::npos);
    replay::Replay later_rules = recorded.replay;
    later_rules.header.release = "7.1.0";
    ++later_rules.header.setup.rules_version;
    CHECK(refusal_of(replay::encode(later_rules)).find("newer release, Starwake 7.1.0") != std::string::npos);
    CHECK(refusal_of("").find("not a Starwake replay") != std::string::npos);
    CHECK(refusal_of("GIF89a").find("not a Starwake replay") != std::string::npos);
    CHECK(refusal_of(std::string(replay::file_size_limit + 1, 'S')).find("too large") != std::string::npos);

    recorded.replay.header.setup.players = 3;
    CHECK(refusal_of(replay::encode(recorded.replay)).find("number of players is 3") != std::string::npos);
    recorded.replay.header.setup.players = 1;
    recorded.replay.header.ticks = replay::length_limit;
    CHECK(refusal_of(replay::encode(recorded.replay)).find("do not match its length") != std::string::npos);
    recorded.replay.header.stages = {"nowhere"};
    CHECK_THROWS_AS(recorded.difference(), replay::BadReplay);
}
