#include "rig.hpp"
#include "support/catch.hpp"

#include <cstdlib>

using namespace starwake;

namespace {

long setting_or(const char* name, long fallback) {
    const char* text = std::getenv(name);
    return text ? std::stol(text) : fallback;
}

void do_something(test::Rig& rig, const test::Home& home, Rng& rng) {
    using input::Scancode;
    constexpr std::array keys{Scancode::f3,    Scancode::period, Scancode::comma, Scancode::r,
                              Scancode::enter, Scancode::escape, Scancode::a,     Scancode::digit7};
    platform::WindowEvents& events = rig.desktop.next;
    input::Controls& controls = events.controls;
    const int roll = rng.between(0, 999);
    if (roll < 420) {
        controls.menu = {
            static_cast<input::MenuAction>(rng.between(0, static_cast<int>(input::MenuAction::pause)))};
        if (roll < 20) controls.menu.push_back(input::MenuAction::confirm);
    } else if (roll < 600) {
        controls.menu = {roll < 520 ? input::MenuAction::down : input::MenuAction::confirm};
    } else if (roll < 700) {
        const auto x = static_cast<float>(rng.between(-20, rig.desktop.size.width));
        const auto y = static_cast<float>(rng.between(-20, rig.desktop.size.height));
        controls.pointer = {.position = {x, y},
                            .moved = true,
                            .held = roll < 650,
                            .pressed = roll % 2 == 0,
                            .second_pressed = roll == 699,
                            .wheel = roll == 698 ? 1.0f : 0.0f};
    } else if (roll < 780) {
        controls.presses = {{keys.at(rng.next() % keys.size())}};
    } else if (roll < 930) {
        rig.desktop.held.at(roll % 2).actions =
            static_cast<std::uint16_t>(rng.between(0, roll < 800 ? 255 : 127));
    } else if (roll < 950) {
        controls.device = static_cast<input::Device>(roll % 3);
        controls.join = roll < 935;
        controls.pad_lost = roll == 949;
        events.focus_lost = roll == 948;
    } else if (roll == 950) {
        rig.desktop.size = {rng.between(1, 500), rng.between(1, 400)};
    } else if (roll == 951) {
        events.dropped = {rng.next() % 2 == 0 ? home.mod : home.saves / "suspended.replay"};
    } else if (roll < 965) {
        rig.desktop.rate = 12;
        rig.frames(rng.between(10, 120));
        rig.desktop.rate = 60;
    }
    rig.frames(1);
}

}  // namespace

TEST_CASE("random actions crash nothing, and every replay that they leave is true", "[monkey]") {
    constexpr long actions_in_a_sitting = 2000;
    const long seed = setting_or("STARWAKE_MONKEY_SEED", 1);
    Rng rng{static_cast<std::uint64_t>(seed)};
    std::size_t replays = 0;
    for (long left = setting_or("STARWAKE_MONKEY_ACTIONS", 2000); left > 0;) {
        const test::Home home;
        for (const long stop = std::max(0L, left - actions_in_a_sitting); left > stop;) {
            INFO("seed " << seed << ", actions left " << left);
            test::Rig rig{home};
            rig.desktop.size = {300, 350};
            if (rng.next() % 16 == 0) rig.content_service.watch();
            if (rng.next() % 2 == 0) rig.play("trap");
            for (; left > stop && rig.open; --left) do_something(rig, home, rng);
            rig.quit();
            REQUIRE_FALSE(rig.open);
        }
        app::SaveFolder saves{home.saves};
        app::PlayerSaves records{saves};
        for (const play::ReplayEntry& entry : records.replays()) {
            const play::RunPtr run = records.open_replay(entry.name);
            run->timeline.seek(run->timeline.length());
            REQUIRE(!play::discrepancy(*run));
            ++replays;
        }
        records.scores();
        records.settings();
        REQUIRE(saves.take_complaints().empty());
    }
    CHECK(replays > 0);
}

TEST_CASE("random actions in one long sitting leave no picture behind", "[sitting]") {
    Rng rng{static_cast<std::uint64_t>(setting_or("STARWAKE_MONKEY_SEED", 2))};
    const test::Home home;
    test::Rig rig{home};
    rig.desktop.size = {300, 350};
    for (long left = setting_or("STARWAKE_MONKEY_ACTIONS", 1000); left > 0; --left) {
        if (!std::exchange(rig.open, true)) rig.loop.screens().apply(ui::push(ui::title_screen(rig.context)));
        do_something(rig, home, rng);
        rig.desktop.sounds.clear();
    }
    rig.quit();
    CHECK(rig.art.bitmaps.empty());
}
