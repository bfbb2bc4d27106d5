// Every screen, with each device alone, at three sizes of window.

#include "languages/proofreader.hpp"
#include "sharing/shared_mod.hpp"
#include "visitor.hpp"

using namespace starwake;
using input::Device;
using input::MenuAction;
using view::theme::capitals;

#include <starwake/language/tr.hpp>
#include <starwake/view/theme.hpp>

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
        choose(tr("Quit"));
        CHECK_FALSE(game_.open);
    }

private:
    static std::string collision() {
        return tr("Collision: {0}", language::is_translating() ? tr("Enemy") : "Ram");
    }
    static std::string invitation() { return longest_part("Player 2: press {0}"); }

    /// Returns the words on one side of the message's value.
    static std::string longest_part(std::string_view message) {
        const std::string words = tr(message, "|");
        const std::string before = words.substr(0, words.find('|')),
                          after = words.substr(words.find('|') + 1);
        return before.size() > after.size() ? before : after;
    }

    /// Returns the phrase that has the last word of the longer part of the message, and so its value.
    std::string from(std::string_view message) const {
        std::string words = longest_part(message);
        words.erase(words.find_last_not_of(' ') + 1);
        words.erase(0, words.rfind(' ') + 1);
        const std::vector<test::Phrase>& phrases = game_.desktop.phrases;
        const auto found = std::ranges::find_if(phrases, [&](const test::Phrase& phrase) {
            return phrase.letters.find(words) != std::string::npos &&
                   phrase.letters.find_first_of("0123456789") != std::string::npos;
        });
        REQUIRE(found != phrases.end());
        return found->letters;
    }

    bool by_mouse() const { return device() == Device::mouse; }

    void expect(std::string_view words, const std::string& name) {
        wait_for(words);
        look(name);
    }

    void leave_run() {
        pause();
        choose(tr("Leave"));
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
        follow(tr("Done"));
    }

    void title_and_empty_pages() {
        game_.frames(12);
        expect(tr("Ships and modes"), "title");
        expect(capitals(tr("Demo")), "demo");
        follow(tr("Menu"));
        choose(tr("Scores"));
        expect(tr("Finish a run, and it will be here."), "scores-empty");
        follow(tr("Back"));
        choose(tr("Replays"));
        expect(tr("No replays yet"), "replays-empty");
        follow(tr("Back"));
    }

    void display_options() {
        choose(tr("Options"));
        expect(capitals(tr("Options")), "options");
        choose(tr("Display and sound"));
        expect(capitals(tr("Display and sound")), "display");
        try_option(tr("Music"), settings_.music);
        try_option(tr("Effects"), settings_.effects);
        try_option(tr("Vsync"), settings_.vsync);
        try_option(tr("Rotation"), settings_.rotation);
        const gfx::PixelSize size = game_.desktop.picture_size();
        try_option(tr("Fullscreen"), settings_.fullscreen);
        game_.resize(size);
        turn(tr("Window size"), 1);
        CHECK(game_.desktop.picture_size() != size);
        turn(tr("Renderer"), 1);
        CHECK(settings_.renderer == 1);
        game_.resize(size);
        follow(tr("Back"));
    }

    void control_options() {
        choose(tr("Controls"));
        expect(capitals(tr("Controls")), "controls");
        try_option(tr("Mouse flight"), settings_.mouse_flight);
        try_option(tr("Stick dead zone"), settings_.dead_zone);
        try_option(tr("Rumble"), settings_.rumble);
        choose(tr("Keys and buttons"));
        expect(capitals(tr("Keys and buttons")), "bindings");
        choose(tr_as("action", "Fire"));
        expect(device() == Device::pad ? tr("PRESS A PAD BUTTON FOR") : tr("PRESS A KEY FOR"),
               "bindings-capture");
        if (by_mouse()) {
            click_in_page({300, 600});
        } else {
            const input::Control taken = game_.context.either(input::Scancode::x, input::PadButton::east);
            const input::Control freed = game_.context.either(input::Scancode::z, input::PadButton::south);
            game_.tap(taken);
            expect(tr("{0} was {1}, which is now on {2}.", game_.context.label(taken),
                      tr_as("action", "Bomb"), game_.context.label(freed)),
                   "bindings-conflict");
            CHECK(settings_.bindings != input::Bindings::defaults());
        }
        game_.frames(3);
        turn(tr("Device"), 1);
        choose(tr("Restore the defaults"));
        wait_for(tr("The keys and buttons are as they came."));
        CHECK(settings_.bindings == input::Bindings::defaults());
        game_.frames(30);
        follow(tr("Back"));
        follow(tr("Back"));
    }

    void access_options() {
        choose(tr("Access"));
        expect(capitals(tr("Access")), "access");
        try_option(tr("Game speed"), settings_.game_speed);
        try_option(tr("Auto-bomb"), settings_.auto_bomb);
        try_option(tr("Always show the core"), settings_.show_core);
        try_option(tr("High contrast"), settings_.high_contrast);
        try_option(tr("Background"), settings_.background);
        try_option(tr("Screen shake"), settings_.shake);
        try_option(tr("Flashes"), settings_.flashes);
        choose(tr("Auto-fire"));  // which wins the fights ahead
        follow(tr("Back"));
        choose(tr("Credits"));
        expect("MADE BY", "credits");
        follow(tr("Back"));
        follow(tr("Back"));
    }

    void hangar() {
        choose(tr("Ships and modes"));
        expect(tr("Boss Rush"), "modes");
        choose(tr("Endless"));
        expect(capitals(tr("Endless")), "hangar");
        try_option(tr("Ship"), settings_.ships[0]);
        try_option(tr("Difficulty"), settings_.difficulty);
        try_option(tr("Players"), settings_.players);
        try_option(tr("Second ship"), settings_.ships[1]);
        reach(tr("Seed"));
        std::string seed = std::next(find(tr("Seed")))->letters;
        choose(tr("Seed"));
        expect(tr("Zeros at the front do not count."), "seed");
        spell(150);
        seed.at(1) = static_cast<char>('0' + (seed.at(1) - '0' + 1) % 10);
        choose(tr("LAUNCH"));
        expect(capitals(tr("Seed {0}", std::stol(seed))), "play");
        CHECK(sees(tr("Player 2: press {0}", "N")));
    }

    void pause_menu() {
        pause();
        expect(tr("Quit Starwake"), "pause");
        CHECK_FALSE(sees(invitation()));
        choose(tr("Options"));
        follow(tr("Back"));
        choose(tr("Restart"));
        pause();
        follow(tr("Hitboxes"));
        wait_for("circle-rect");
        look_at_diagnostic("still");
        CHECK_FALSE(sees(invitation()));
        const auto tick_line = [&] { return from("PAUSED  ·  TICK {0}"); };
        const std::string before = tick_line();
        follow(tr("Step"));
        CHECK(tick_line() != before);
        follow(tr("Hitboxes"));
        CHECK_FALSE(sees("circle-rect"));
        follow(tr("Menu"));
        choose(tr("Resume"));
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
        choose(tr("Mods"));
        choose("broken");
        wait_for(capitals(tr("That did not work")));
        look_at_diagnostic("error");
        CHECK(sees("broken/stages/bad.toml:1|unknown key"));
        choose(tr("OK"));
        wait_for_mods();
        choose("Deep Cave");
        wait_for_mods();
        reach(tr("Beat the author"));
        expect(tr_as("an author and a difficulty", "{0}, on {1}", "Ada", tr("Hard")), "shared-mod");
        choose("Deep Cave");
        choose("my cave");
        expect("Grotto", "mods");
        choose("Trap");
    }

    void game_over() {
        wait_for(collision());
        game_.frames(60);
        look("review");
        CHECK_FALSE(sees(invitation()));
        follow(tr("Next"));
        expect(capitals(tr("Your initials")), "initials");
        follow(tr("Cancel"));
        expect(tr("NEW RECORD"), "result");
        CHECK_FALSE(sees(invitation()));
        choose(tr("Enter initials"));
        spell(300);
        CHECK(game_.records.scores().all().at(0).initials == "ADE");
        choose(tr("Review the hit"));
        game_.frames(6);
        follow(tr("Retry from 5 s earlier"));
        expect(tr("READY"), "ready");
        wait_for(collision());
        game_.frames(6);
        follow(tr("Next"));
        follow(tr("Cancel"));
        choose(tr_as("after a game over", "Continue"));
        leave_run();
        follow(tr("Back"));
    }

    void waiting_runs() {
        choose(tr("Continue"));
        reach("Trap");
        expect(tr("Endless"), "continue");
        follow(tr("Give up"));
        expect(capitals(tr("Give this run up?")), "give-up");
        choose(tr("Give up"));
        CHECK(game_.records.suspended().size() == 1);
        choose(tr("Endless"));
        wait_for(tr("READY"));
        leave_run();
    }

    void campaign() {
        choose(tr("Play"));
        expect("They all went home.", "ending");
        follow(tr("Skip"));
        follow(tr("Cancel"));
        expect(capitals(tr("Campaign clear")), "victory");
        choose(tr("Play again"));
        leave_run();
    }

    void scores_and_viewer() {
        choose(tr("Scores"));
        wait_for(tr("Table"));
        for (int turns = 0; turns < 3 && !sees(tr("Table {0} of {1}", 1, 3)); ++turns)
            follow(tr("Table"), MenuAction::right);
        follow(tr("Table"), MenuAction::right);
        expect(tr("Table {0} of {1}", 2, 3), "scores");
        by_mouse() ? game_.click(find("ADE")->area.centre()) : press(MenuAction::confirm);
        expect(tr("Take over"), "viewer");
        follow(tr("Speed"), MenuAction::up);
        CHECK(find("2×"));
        follow(tr("Pause"));
        follow(tr("Marks"));
        expect(longest_part("Paused at tick {0}"), "viewer-paused");
        const auto paused_at = [&] { return from("Paused at tick {0}"); };
        const std::string before = paused_at();
        follow(tr("Step"), MenuAction::right);
        CHECK(paused_at() != before);
        look("viewer-step");
        CHECK(sees(tr("Take over")) == by_mouse());
        if (!by_mouse()) press(MenuAction::confirm);
        wait_for(tr("Take over"));
        follow(tr("Take over"));
        wait_for(tr("READY"));
        leave_run();
        follow(tr("Back"));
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
        choose(tr("Replays"));
        reach(tr("Arcade"));
        follow(tr("Keep"));
        expect(tr("Let go"), "replays");
        const std::vector<play::ReplayEntry> entries = game_.records.replays();
        CHECK(std::ranges::find(entries, true, &play::ReplayEntry::kept)->header.stages.size() == 2);
        choose(tr("Practice: {0}", tr("Endless")));
        expect(capitals(tr("Retracing the run")), "retracing");
        follow(tr("Cancel"));
        reach(tr("Practice: {0}", tr("Endless")));
        follow(tr("Delete"));
        expect(capitals(tr("Delete this replay?")), "delete");
        choose(tr("Delete"));
        CHECK(game_.records.replays().size() == count - 1);
        CHECK_FALSE(std::filesystem::exists(home_.saves / "replays/recent/longest"));
        follow(tr("Back"));
    }

    void practice() {
        choose(tr("Practice"));
        turn(tr("Stage"), 1);
        turn(tr("Start at"), -1);
        turn(tr("Power"), 1);
        turn(tr("Lives"), -1);
        choose(tr("Invulnerable"));
        expect("Ogre 2/2", "practice");
        choose(tr("LAUNCH"));
        expect(capitals(tr("Hits {0}", 0)), "practice-play");
        leave_run();
        follow(tr("Back"));
    }

    void missions() {
        choose(tr("Ships and modes"));
        choose(tr("Missions"));
        wait_for(tr("Medals: {0} of {1}", 0, 6));
        follow(tr("Change ship"));
        CHECK(settings_.ships[0] == "beta");
        choose("01");
        expect(capitals(tr("Mission complete")), "mission-result");
        choose(tr("Next mission"));
        wait_for(capitals(tr("Mission complete")));
        choose(tr("Leave"));
        expect(tr("Medals: {0} of {1}", 4, 6), "missions-small");
        follow(tr("Back"));
        follow(tr("Back"));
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

TEST_CASE("every screen is whole in every language", "[tour][languages]") {
    const std::string language = GENERATE(from_range(test::shipped_languages));
    const gfx::PixelSize size = GENERATE(gfx::PixelSize{600, 700}, gfx::PixelSize{1280, 720});
    INFO(language << ", width " << size.width);
    const test::Home home;
    test::Console console{home, size};
    console.context.settings.language = language;
    Tour{home, console, Device::keyboard}.take();
}
