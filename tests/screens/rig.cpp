#include "rig.hpp"

#include <starwake/play/live_edit.hpp>

#include "support/catch.hpp"

namespace starwake::test {

const platform::WindowEvents& FakeDesktop::poll(std::chrono::milliseconds wait) {
    sleeps += wait.count() > 0 ? 1 : 0;
    clock_.time += wait;
    events_ = std::exchange(next, {});
    events_.controls.players = held;
    next.controls.device = events_.controls.device;
    next.controls.pointer.position = events_.controls.pointer.position;
    return events_;
}

input::PlayerControls FakeDesktop::take_tick(int player) {
    ticks_taken += player == 0 ? 1 : 0;
    return held.at(player);
}

void FakeDesktop::present(const gfx::DrawList& list) {
    picture = list;
    ++presents;
    clock_.time += present_time;
}

void FakeDesktop::serve(ui::UiContext& context, const gfx::MusicCue& cue, bool) {
    music = cue;
    for (const gfx::SoundCue& sound : std::exchange(context.sounds, {})) sounds.push_back(sound.id);
    rumbles += static_cast<int>(std::exchange(context.rumbles, {}).size());
}

Home::Home() {
    const auto write = [&](const std::string& name, const std::string& text) {
        scratch.write("small/" + name, text);
    };
    const auto wave = [](const char* monster, const char* at, const char* y, const char* more = "") {
        return std::string{"[[wave]]\nx = 300\nmonster = '"} + monster + "'\nat = " + at + "\ny = " + y +
               "\n" + more;
    };
    write(
        "campaign.toml",
        "stages = ['first', 'second']\nships = ['alpha', 'beta']\nclassic = 'classic'\nendless = 'endless'\n"
        "boss_rush = 'rush'\ncaravan = 'dash'\nmissions = ['drill', 'exam']\n"
        "ending = ['They all went home.']\ncredits = ['# Made by', 'Nobody']\n");
    write("rules.toml", "[tally]\nseconds = 1\n");
    const std::string ship = "lives = 1\nbombs = 2\nweapon = [{ shot = 'shot_spread' }]\n";
    write("ships/alpha.toml", "sprite = 'kestrel'\n" + ship);
    write("ships/beta.toml", "sprite = 'lancer'\n" + ship);
    write("monsters/target.toml", "sprite = 'faller'\nhealth = 1\n");
    write("monsters/ram.toml", "sprite = 'slab'\nrole = 'obstacle'\n");
    write("monsters/ogre.toml",
          "name = 'Ogre'\nsprite = 'turret'\nrole = 'boss'\n[[phase]]\nhealth = 5\nbonus = "
          "100\n[[phase]]\nhealth = 5\nbonus = 100\n");
    write("stages/first.toml", "name = 'First'\nseconds = 3\n" + wave("target", "0.1", "300"));
    write("stages/second.toml", "name = 'Second'\nseconds = 3\n" + wave("ogre", "2", "300", "hold = true\n"));
    write("stages/trap.toml", "name = 'Trap'\n" + wave("target", "0.1", "300") + wave("ram", "7", "600"));
    write("stages/rush.toml", "name = 'Rush'\nseconds = 1\n" + wave("ogre", "0.5", "300", "hold = true\n"));
    write("stages/dash.toml", "name = 'Dash'\nseconds = 12\n" + wave("target", "0.1", "300") +
                                  wave("target", "6", "300") +
                                  "[[notice]]\nat = 0.1\nseconds = 3\ntext = 'Hold {focus} to creep'\n");
    for (const std::string id : {"drill", "exam"}) {
        write("stages/" + id + ".toml", "subtitle = 'It teaches aim.'\nseconds = 2\n" +
                                            wave("target", "0.1", "300") +
                                            "[[medal]]\ntext = 'Finish.'\nwhen = '1'\n"
                                            "[[medal]]\ntext = 'Shoot the target.'\nwhen = '$shot_down > 0'\n"
                                            "[[medal]]\ntext = 'Hold your fire.'\nwhen = '$shot_down < 1'\n");
    }
    write("stages/calm.toml", "name = 'Calm'\nseconds = 0\n");
    write("stages/endless.toml",
          "name = 'Endless'\n[endless]\n[[endless.group]]\n[[endless.group.wave]]\nmonster = 'faller'\nat = "
          "1\n");
}

ui::Services idle_services(ui::ContentService& content_service, play::SaveStore& records) {
    return {content_service, records, [rng = Rng{1}]() mutable { return rng.next(); },
            [](const Content&) { return [](const sim::World&) { return sim::Inputs{}; }; }};
}

Rig::Rig(const Home& home, std::shared_ptr<FakeInternet> internet)
    : saves{home.saves},
      content_service{{home.mod}, home.saves / "mods", progress_listener()},
      network{std::move(internet), clock},
      context{services, art, records.settings()} {
    services.online = &online;
    loop.screens().apply(ui::push(ui::title_screen(context)));
    wait(0.4);
}

Rig::~Rig() = default;

play::Run& Rig::play(const std::string& stage, Ticks at) {
    play::RunPtr run = content_service.start({.stage = stage}, 1);
    play::Run& started = *run;
    run->opening_clock = at;
    run->editing |= at > 0;
    play::skip_to_clock(run->timeline, at);
    loop.screens().apply(ui::push(ui::play_screen(context, std::move(run))));
    frames(1);
    return started;
}

void Rig::frames(int count) {
    for (; count > 0 && open; --count) {
        open = loop.frame();
        if (after_frame) after_frame();
    }
}

void Rig::catch_up(platform::Nanoseconds time) {
    while (open && clock.time < time) open = loop.frame();
}

void Rig::wait(double seconds) {
    const auto end = clock.time + std::chrono::duration<double>{seconds};
    while (open && clock.time < end) frames(1);
}

void Rig::wait_for(std::string_view words) {
    for (int i = 0; i < 600 && !shows(words); ++i) wait(0.1);
    INFO("wanted " << words << " in " << art.text(desktop.picture));
    REQUIRE(shows(words));
    wait(0.2);
}

void Rig::act(input::MenuAction action, int times) {
    for (; times > 0; --times) {
        desktop.next.controls.menu = {action};
        frames(2);
    }
}

void Rig::press(input::Control control, char32_t character) {
    desktop.next.controls.presses = {{control, character}};
    frames(2);
}

void Rig::click(gfx::Point pixel) {
    desktop.next.controls.device = input::Device::mouse;
    desktop.next.controls.pointer = {.position = pixel, .moved = true, .pressed = true};
    frames(2);
    desktop.next.controls.device = input::Device::keyboard;
}

void Rig::click(std::string_view words) {
    wait_for(words);
    click(place_of(words));
}

void Rig::quit() {
    desktop.next.quit = true;
    frames(1);
}

gfx::Point Rig::place_of(std::string_view words) const {
    std::vector<gfx::Point> places;
    for (const gfx::DrawCommand& command : desktop.picture.commands) {
        if (!art.text({.commands = {command}}).empty())
            places.push_back(desktop.picture.centres.at(command.first));
    }
    return places.at(art.text(desktop.picture).find(words));
}

gfx::Point Rig::ship() const {
    return art.positions(desktop.picture, "kestrel").at(0);
}

}  // namespace starwake::test
