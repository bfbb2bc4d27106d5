#include <starwake/app/game_data.hpp>
#include <starwake/platform/images.hpp>

#include "support/catch.hpp"
#include "support/paths.hpp"

#include <cstdlib>

using namespace starwake;

namespace {

/// The game lights sprites a little.
bool is_near(gfx::Colour a, gfx::Colour b) {
    return std::abs(a.r - b.r) + std::abs(a.g - b.g) + std::abs(a.b - b.b) < 64;
}

/// The mean x of the pixels of this colour, if there are many.
std::optional<long> column_of(gfx::Colour colour, const std::filesystem::path& screenshot) {
    const gfx::Bitmap picture = platform::decode_image(test::read_file(screenshot));
    long sum = 0, count = 0;
    for (int y = 0; y < picture.height; ++y) {
        for (int x = 0; x < picture.width; ++x) {
            if (!is_near(picture.at(x, y), colour)) continue;
            sum += x;
            ++count;
        }
    }
    return count > 400 ? std::optional{sum / count} : std::nullopt;
}

std::string plain_square(const std::string& colour) {
    return "<svg width='40' height='40'><rect width='40' height='40' fill='" + colour + "'/></svg>";
}

}  // namespace

TEST_CASE(
    "real keys in a real window move the ship and kill a monster, and the run verifies with no display") {
    // With no audio device, and with spaces, Greek and Korean in its folders.
    const test::ScratchFolder scratch;
    scratch.write("내 모드/campaign.toml", "stages = ['range']\nships = ['block']\n");
    scratch.write("내 모드/stages/range.toml", "[[wave]]\nat = 0.1\nmonster = 'mark'\nx = 30\ny = 450\n");
    scratch.write("내 모드/monsters/mark.toml", "size = [60, 60]\nscore = 200\n");
    scratch.write("내 모드/ships/block.toml", "weapon = [{ shot = 'shot_spread' }]\n");
    scratch.write("내 모드/sprites/block.svg", plain_square("#FF00FF"));
    scratch.write("내 모드/sprites/mark.svg", plain_square("#00FF00"));
    scratch.write("το σπίτι/starwake/settings.json",
                  R"({"version": 1, "window_width": 600, "window_height": 700})");
    const auto saves = scratch.path() / "το σπίτι/starwake";
    setenv("XDG_DATA_HOME", (scratch.path() / "το σπίτι").c_str(), 1);
    setenv("SDL_AUDIODRIVER", "none", 1);
    setenv("SDL_VIDEODRIVER", "x11", 1);
    setenv("SCRIPT", (test::source_folder() / "tests/end_to_end/press_keys.sh").c_str(), 1);
    setenv("GAME", (test::build_folder() / "bin/starwake").c_str(), 1);
    setenv("MOD", (scratch.path() / "내 모드").c_str(), 1);
    setenv("SAVES", saves.c_str(), 1);

    REQUIRE(std::system(
                R"(xvfb-run -a -s '-screen 0 1024x768x24' "$SCRIPT" "$GAME" "$MOD" "$SAVES/screenshots")") ==
            0);

    const gfx::Colour ship = gfx::rgb(0xFF00FF), monster = gfx::rgb(0x00FF00);
    const auto before = saves / "screenshots/1.png", after = saves / "screenshots/2.png";
    CHECK(std::abs(column_of(ship, before).value() - 300) < 3);
    CHECK(column_of(ship, after).value() < 40);
    CHECK(column_of(monster, before));
    CHECK_FALSE(column_of(monster, after));

    CHECK(app::open_replay(saves / "suspended.replay").replay.header.score >= 100);
    CHECK(std::system(
              R"(env -u DISPLAY -u SDL_VIDEODRIVER "$GAME" verify "$SAVES"/replays/recent/*.replay)") == 0);
}
