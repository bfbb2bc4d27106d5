// Every screen, with each device alone, at three sizes of window.

#include "sharing/shared_mod.hpp"
#include "visitor.hpp"

using namespace starwake;
using input::Device;
using input::MenuAction;

namespace {

class Tour : private test::Visitor {
public:
    Tour(const test::Home& home, test::Console& console, Device device)
        : Visitor(console, device), home_(home), game_(console), settings_(console.context.settings) {}

    void take() {
        title_and_empty_pages();
        display_options();
        control_options();
        access_options();
        hangar();
        pause_menu();
        mods();
        game_over();
        waiting_runs();
        campaign();
        scores_and_viewer();
        replay_browser();
        practice();
        missions();
        choose("Quit");
        CHECK_FALSE(game_.open);
    }

private:
    bool by_mouse() const { return device() == Device::mouse; }

    void expect(std::string_view words, const std::string& name) {
        wait_for(words);
        look(name);
    }

    void leave_run() {
        pause();
        choose("Leave");
    }

    /// Turns the row to the left and back, and checks that the setting follows.
    template <typename Value>
    void try_option(std::string_view row, const Value& setting) {
        INFO(row);
        for (const int step : {-1, 1}) {
            const std::optional<Value> before = setting;
            turn(row, step);
            CHECK((before != setting));
        }
    }

    /// Turns the second place of a word on by one.
    void spell(float second_place_x) {
        if (by_mouse()) {
            click_in_page({second_place_x, 284});
        } else {
            press(device() == Device::pad ? MenuAction::confirm : MenuAction::right);
            press(MenuAction::up);
        }
        follow("Done");
    }

    void title_and_empty_pages() {
        game_.frames(12);
        expect("Ships and modes", "title");
        expect("DEMO", "demo");
        follow("Menu");
        choose("Scores");
        expect("Finish a run", "scores-empty");
        follow("Back");
        choose("Replays");
        expect("No replays yet", "replays-empty");
        follow("Back");
    }

    void display_options() {
        choose("Options");
        expect("OPTIONS", "options");
        choose("Display and sound");
        expect("DISPLAY AND SOUND", "display");
        try_option("Music", settings_.music);
        try_option("Effects", settings_.effects);
        try_option("Vsync", settings_.vsync);
        try_option("Rotation", settings_.rotation);
        const gfx::PixelSize size = game_.desktop.picture_size();
        try_option("Fullscreen", settings_.fullscreen);
        game_.resize(size);
        turn("Window size", 1);
        CHECK(game_.desktop.picture_size() != size);
        turn("Renderer", 1);
        CHECK(settings_.renderer == 1);
        game_.resize(size);
        follow("Back");
    }

    void control_options() {
        choose("Controls");
        expect("CONTROLS", "controls");
        try_option("Mouse flight", settings_.mouse_flight);
        try_option("Stick dead zone", settings_.dead_zone);
        try_option("Rumble", settings_.rumble);
        choose("Keys and buttons");
        expect("KEYS AND BUTTONS", "bindings");
        choose("Fire");
        expect("PRESS A", "bindings-capture");
        if (by_mouse()) {
            click_in_page({300, 600});
        } else {
            game_.tap(game_.context.either(input::Scancode::x, input::PadButton::east));
            expect("was bomb", "bindings-conflict");
            CHECK(settings_.bindings != input::Bindings::defaults());
        }
        game_.frames(3);
        turn("Device", 1);
        choose("Restore the defaults");
        wait_for("as they came");
        CHECK(settings_.bindings == input::Bindings::defaults());
        game_.frames(30);
        follow("Back");
        follow("Back");
    }

    void access_options() {
        choose("Access");
        expect("ACCESS", "access");
        try_option("Game speed", settings_.game_speed);
        try_option("Auto-bomb", settings_.auto_bomb);
        try_option("Always show the core", settings_.show_core);
        try_option("High contrast", settings_.high_contrast);
        try_option("Background", settings_.background);
        try_option("Screen shake", settings_.shake);
        try_option("Flashes", settings_.flashes);
        choose("Auto-fire");  // which wins the fights ahead
        follow("Back");
        choose("Credits");
        expect("MADE BY", "credits");
        follow("Back");
        follow("Back");
    }

    void hangar() {
        choose("Ships and modes");
        expect("Boss Rush", "modes");
        choose("Endless");
        expect("ENDLESS", "hangar");
        try_option("Ship", settings_.ships[0]);
        try_option("Difficulty", settings_.difficulty);
        try_option("Players", settings_.players);
        try_option("Second ship", settings_.ships[1]);
        reach("Seed");
        std::string seed = std::next(find("Seed"))->letters;
        choose("Seed");
        expect("Zeros at the front", "seed");
        spell(150);
        seed.at(1) = static_cast<char>('0' + (seed.at(1) - '0' + 1) % 10);
        choose("LAUNCH");
        expect("SEED " + std::to_string(std::stol(seed)), "play");
        CHECK(sees("Player 2: press N"));
    }

    void pause_menu() {
        pause();
        expect("Quit Starwake", "pause");
        CHECK_FALSE(sees("Player 2"));
        choose("Options");
        follow("Back");
        choose("Restart");
        pause();
        follow("Hitboxes");
        expect("circle-rect", "still");
        CHECK_FALSE(sees("Player 2"));
        const auto tick_line = [&] {
            return std::ranges::find_if(
                       game_.desktop.phrases,
                       [](const test::Phrase& phrase) { return phrase.letters.starts_with("PAUSED"); })
                ->letters;
        };
        const std::string before = tick_line();
        follow("Step");
        CHECK(tick_line() != before);
        follow("Hitboxes");
        CHECK_FALSE(sees("circle-rect"));
        follow("Menu");
        choose("Resume");
        leave_run();
    }

    void wait_for_mods() {
        do game_.frames(2);
        while (game_.content_service.mod_progress().busy);
        game_.frames(2);
    }

    void mods() {
        home_.scratch.write("saves/mods/my cave/stages/cave.toml", "name = 'Grotto'\n");
        home_.scratch.write("saves/mods/broken/stages/bad.toml",
                            "secnods = 3\n[[wave]]\nmonster = 'faler'\n");
        pack_deep_cave(home_, home_.saves / "mods/deep.zip");
        choose("Mods");
        choose("broken");
        expect("THAT DID NOT WORK", "error");
        CHECK(sees("broken/stages/bad.toml:1|unknown key"));
        choose("OK");
        wait_for_mods();
        choose("Deep Cave");
        wait_for_mods();
        reach("Beat the author");
        expect("Ada, on Hard", "shared-mod");
        choose("Deep Cave");
        choose("my cave");
        expect("Grotto", "mods");
        choose("Trap");
    }

    void game_over() {
        wait_for("Collision: Ram");
        game_.frames(60);
        look("review");
        CHECK_FALSE(sees("Player 2"));
        follow("Next");
        expect("YOUR INITIALS", "initials");
        follow("Cancel");
        expect("NEW RECORD", "result");
        CHECK_FALSE(sees("Player 2"));
        choose("Enter initials");
        spell(300);
        CHECK(game_.records.scores().all().at(0).initials == "ADE");
        choose("Review the hit");
        game_.frames(6);
        follow("Retry from 5 s earlier");
        expect("READY", "ready");
        wait_for("Collision: Ram");
        game_.frames(6);
        follow("Next");
        follow("Cancel");
        choose("Continue");
        leave_run();
        follow("Back");
    }

    void waiting_runs() {
        choose("Continue");
        reach("Trap");
        expect("Endless", "continue");
        follow("Give up");
        expect("GIVE THIS RUN UP", "give-up");
        choose("Give up");
        CHECK(game_.records.suspended().size() == 1);
        choose("Endless");
        wait_for("READY");
        leave_run();
    }

    void campaign() {
        choose("Play");
        expect("They all went home.", "ending");
        follow("Skip");
        follow("Cancel");
        expect("CAMPAIGN CLEAR", "victory");
        choose("Play again");
        leave_run();
    }

    void scores_and_viewer() {
        choose("Scores");
        wait_for("of 3");
        for (int turns = 0; turns < 3 && !sees("Table 1"); ++turns) follow("Table", MenuAction::right);
        follow("Table", MenuAction::right);
        expect("Table 2 of 3", "scores");
        by_mouse() ? game_.click(find("ADE")->area.centre()) : press(MenuAction::confirm);
        expect("Take over", "viewer");
        follow("Speed", MenuAction::up);
        CHECK(find("2?"));
        follow("Pause");
        follow("Marks");
        expect("Paused at tick", "viewer-paused");
        const auto paused_at = [&] {
            const std::vector<test::Phrase>& phrases = game_.desktop.phrases;
            const auto found = std::ranges::find_if(phrases, [](const test::Phrase& phrase) {
                return phrase.letters.starts_with("Pausedattick");
            });
            REQUIRE(found != phrases.end());
            return found->letters;
        };
        const std::string before = paused_at();
        follow("Step", MenuAction::right);
        CHECK(paused_at() != before);
        look("viewer-step");
        CHECK(sees("Take over") == by_mouse());
        if (!by_mouse()) press(MenuAction::confirm);
        wait_for("Take over");
        follow("Take over");
        wait_for("READY");
        leave_run();
        follow("Back");
    }

    /// Twelve short replays, and before them one of ten hours.
    void shelve_replays() {
        const play::RunPtr run = game_.content_service.start({.stage = "endless", .invulnerable = true}, 1);
        replay::Replay made = replay::describe(run->timeline, {}, run->files());
        for (int i = 0; i < 12; ++i) {
            made.header.recorded_at = 1'000'000'000 + i;
            home_.scratch.write("saves/replays/recent/" + std::to_string(i), replay::encode(made));
        }
        static const std::string longest = [&] {
            made.header.recorded_at = 1;
            made.header.flags.practice = true;
            made.header.ticks = 10L * 3600 * ticks_per_second;
            made.inputs.resize(made.header.ticks);
            made.checks.resize(made.header.ticks);
            return replay::encode(made);
        }();
        home_.scratch.write("saves/replays/recent/longest", longest);
    }

    void replay_browser() {
        shelve_replays();
        const std::size_t count = game_.records.replays().size();
        choose("Replays");
        reach("Arcade");
        follow("Keep");
        expect("Let go", "replays");
        const std::vector<play::ReplayEntry> entries = game_.records.replays();
        CHECK(std::ranges::find(entries, true, &play::ReplayEntry::kept)->header.stages.size() == 2);
        choose("Practice: Endless");
        expect("RETRACING THE RUN", "retracing");
        follow("Cancel");
        reach("Practice: Endless");
        follow("Delete");
        expect("DELETE THIS REPLAY", "delete");
        choose("Delete");
        CHECK(game_.records.replays().size() == count - 1);
        CHECK_FALSE(std::filesystem::exists(home_.saves / "replays/recent/longest"));
        follow("Back");
    }

    void practice() {
        choose("Practice");
        turn("Stage", 1);
        turn("Start at", -1);
        turn("Power", 1);
        turn("Lives", -1);
        choose("Invulnerable");
        expect("Ogre 2/2", "practice");
        choose("LAUNCH");
        expect("HITS 0", "practice-play");
        leave_run();
        follow("Back");
    }

    void missions() {
        choose("Ships and modes");
        choose("Missions");
        wait_for("Medals: 0 of 6");
        follow("Change ship");
        CHECK(settings_.ships[0] == "beta");
        choose("01");
        expect("MISSION COMPLETE", "mission-result");
        choose("Next mission");
        wait_for("MISSION COMPLETE");
        choose("Leave");
        expect("Medals: 4 of 6", "missions-small");
        follow("Back");
        follow("Back");
    }

    const test::Home& home_;
    test::Console& game_;
    const ui::Settings& settings_;
};

}  // namespace

TEST_CASE("every screen works with one device alone, and cuts no word off", "[tour]") {
    const gfx::PixelSize size =
        GENERATE(gfx::PixelSize{600, 700}, gfx::PixelSize{1280, 720}, gfx::PixelSize{1920, 1080});
    const Device device = GENERATE(Device::keyboard, Device::pad, Device::mouse);
    INFO("width " << size.width << ", device " << static_cast<int>(device));
    const test::Home home;
    test::Console console{home, size};
    Tour{home, console, device}.take();
}
