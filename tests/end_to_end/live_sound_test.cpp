#include "platform/fixtures.hpp"
#include "support/wav.hpp"

using namespace starwake;

TEST_CASE("in a real window, a sound that is saved under --watch is heard, at the volume in the settings") {
    const test::ScratchFolder scratch;
    scratch.write("mod/stages/range.toml", "seconds = 0\nship = 'block'\n");
    scratch.write("mod/ships/block.toml",
                  "sprite = 'kestrel'\nweapon = [{ shot = 'shot_spread', every_ticks = 20 }]\n");
    scratch.write("mod/sounds/shot_spread.wav", test::level_wav(8000, 0.1));
    scratch.write("starwake/settings.json",
                  R"({"version": 1, "auto_fire": true, "effects": 50, "music": 0})");
    const std::filesystem::path capture = scratch.write("capture.raw", "");
    const test::PrivateDisplay display;
    const test::ScopedVariable home{"XDG_DATA_HOME", scratch.path().c_str()};
    const test::ScopedVariable driver{"SDL_AUDIODRIVER", "disk"},
        output{"SDL_DISKAUDIOFILE", capture.c_str()};
    const platform::ChildProcess game{{test::build_folder() / "bin/starwake", "play", "--stage", "range",
                                       "--mod", scratch.path() / "mod", "--watch"}};
    const auto holds_level = [&](int level) {
        const std::vector<std::int16_t> mix = test::captured_audio(capture);
        return std::search_n(mix.begin(), mix.end(), 4000, level) != mix.end();
    };

    REQUIRE(test::eventually([&] { return holds_level(2000); }));
    CHECK_FALSE(holds_level(-3000));
    scratch.write("mod/sounds/shot_spread.wav", test::level_wav(-12'000, 0.1));
    CHECK(test::eventually([&] { return holds_level(-3000); }));
}
