// The screens that show the game's own pictures and words, each size of window with another device.

#include <starwake/app/game_data.hpp>

#include <fmt/format.h>

#include "visitor.hpp"

using namespace starwake;
using input::Device;

namespace {

/// Gives the small mod the game's own ships, portraits, endings and music, and two dozen missions. On hard,
/// "second" leads on to "beyond".
void borrow_the_campaign(const test::Home& home) {
    const std::string own = test::read_file(app::game_assets() / "campaign.toml");
    std::string text =
        "stages = ['first', 'second']\nships = ['kestrel', 'lancer', 'warden']\nsecret_stages = ['beyond']\n"
        "boss_rush = 'rush'\ncaravan = 'dash'\nmissions = ['drill'";
    for (int i = 2; i <= 24; ++i) {
        text += fmt::format(", 'copy{}'", i);
        home.scratch.write(fmt::format("small/stages/copy{}.toml", i),
                           test::read_file(home.mod / "stages/drill.toml"));
    }
    home.scratch.write("small/campaign.toml", text + "]\n" + own.substr(own.find("secret_condition")));
    home.scratch.write("small/stages/beyond.toml", "name = 'Beyond'\nseconds = 1\n");
    home.scratch.write("small/stages/second.toml",
                       test::read_file(home.mod / "stages/second.toml") +
                           "[[trigger]]\nat = 0.5\nwhen = '$difficulty > 1'\nnext_stage = 'beyond'\n");
}

class CareerTour : private test::Visitor {
public:
    CareerTour(test::Console& console, Device device) : Visitor(console, device), game_(console) {
        console.context.settings.auto_fire = true;
    }

    void take() {
        game_.frames(24);
        look("own-title");
        choose("Ships and modes");
        expect("beyond the dead star", "own-modes");
        choose("Daily");
        expect("Day", "own-daily");
        follow("Back");
        choose("Single stage");
        expect("First", "own-single-stage");
        follow("Back");
        follow("Back");
        clear_campaign("kestrel", "", "carry the post");
        clear_campaign("lancer", "Ship", "one charge left");
        clear_campaign("warden", "Ship", "the last one home");
        game_.context.settings.difficulty = Difficulty::normal;
        clear_campaign("true", "Difficulty", "They pour out");
        career();
    }

private:
    void expect(std::string_view words, const std::string& name) {
        wait_for(words);
        game_.frames(16);
        look(name);
    }

    void clear_campaign(const std::string& name, std::string_view row, std::string_view words) {
        choose("Ships and modes");
        choose("Arcade");
        if (!row.empty()) turn(row, 1);
        expect("LAUNCH", "own-hangar-" + name);
        choose("LAUNCH");
        wait_for("Skip");
        game_.frames(20);
        follow("Next");
        expect(words, "own-ending-" + name);
        follow("Skip");
        follow("Done");
        expect("CAMPAIGN CLEAR", "own-result-" + name);
        follow("Leave");
    }

    void career() {
        choose("Career");
        choose("Missions");
        choose("01");
        wait_for("MISSION COMPLETE");
        follow("Leave");
        expect("Medals: 2 of 72", "own-missions");
        follow("Back");
        expect("True clear", "own-career");
        choose("Boss phases");
        reach("Phase 2");
        expect("1 / 1", "own-phases");
        follow("Back");
        choose("Stage bests");
        expect("Beyond", "own-bests");
        follow("Back");
        choose("Music room");
        choose("The Rift");
        follow("Wake layer");
        expect("NOW PLAYING", "own-music-room");
        CHECK(game_.loop.screens().music() == gfx::MusicCue{.id = "stage2", .layer = true});
        follow("Back");
        CHECK(game_.loop.screens().music().id == "title");
    }

    test::Console& game_;
};

}  // namespace

TEST_CASE("the modes, the endings and the career work with one device alone, and cut no word off", "[tour]") {
    const auto [size, device] = GENERATE(table<gfx::PixelSize, Device>(
        {{{600, 700}, Device::keyboard}, {{1280, 720}, Device::mouse}, {{1920, 1080}, Device::pad}}));
    INFO("width " << size.width);
    const test::Home home;
    borrow_the_campaign(home);
    test::Console console{home, size};
    CareerTour{console, device}.take();
}
