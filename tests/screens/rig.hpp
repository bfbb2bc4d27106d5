#pragma once

#include <starwake/app/disk_content.hpp>
#include <starwake/app/disk_online.hpp>
#include <starwake/app/loop.hpp>
#include <starwake/app/player_saves.hpp>
#include <starwake/play/session.hpp>
#include <starwake/ui/screens.hpp>

#include "platform/fixtures.hpp"
#include "support/fake_art.hpp"
#include "support/fake_network.hpp"
#include "support/paths.hpp"

namespace starwake::test {

class FakeDesktop final : public app::Desktop {
public:
    explicit FakeDesktop(FakeClock& clock) : clock_(clock) {}

    platform::WindowEvents next;  ///< what the next poll gives
    std::array<input::PlayerControls, 2> held;
    bool shown = true;
    int rate = 60;
    gfx::PixelSize size{600, 700};
    platform::Nanoseconds present_time{};

    gfx::DrawList picture;
    gfx::MusicCue music;
    std::vector<std::string> sounds;
    int presents = 0, ticks_taken = 0, sleeps = 0, rumbles = 0;

    const platform::WindowEvents& poll(std::chrono::milliseconds wait) override;
    input::PlayerControls take_tick(int player) override;
    bool visible() const override { return shown; }
    int refresh_rate() const override { return rate; }
    gfx::PixelSize picture_size() const override { return size; }
    void present(const gfx::DrawList& list) override;
    void serve(ui::UiContext& context, const gfx::MusicCue& cue, bool pointer_shown) override;
    gfx::Bitmap capture(const gfx::DrawList&) override { return {4, 4, gfx::white}; }

private:
    FakeClock& clock_;
    platform::WindowEvents events_;
};

/// A player's folder, and a mod of small stages whose course a test can tell in advance:
/// - the campaign is "first" (3 s, with a target above the ship) and "second" (a two-phase boss, "Ogre");
/// - "trap" has the target too, and after 7 s a ram that stays where the ship starts;
/// - Boss Rush is the ogre, and Caravan is "dash" (12 s, with targets at 0 s and 6 s, and a hint);
/// - the missions "drill" and "exam" have medals for finishing, for shooting the target and for sparing it;
/// - "calm" is empty and has no end;
/// - the ships "alpha" and "beta" have one life and two bombs.
struct Home {
    Home();

    ScratchFolder scratch;
    std::filesystem::path saves = scratch.path() / "saves";
    std::filesystem::path mod = scratch.path() / "small";
};

/// Its random numbers are always the same, and its pilot does nothing.
ui::Services idle_services(ui::ContentService& content_service, play::SaveStore& records);

/// The whole game but for its window, on the title screen.
class Rig {
public:
    explicit Rig(const Home& home, std::shared_ptr<FakeInternet> internet = std::make_shared<FakeInternet>());
    /// Not inline, so that the only copy of FakeArt's code is the optimised one.
    ~Rig();

    FakeClock clock;
    FakeDesktop desktop{clock};
    FakeArt art;
    load::OnProgress on_progress = load::ignore_progress;
    app::SaveFolder saves;
    app::PlayerSaves records{saves};
    app::DiskContent content_service;
    FakeNetwork network;
    app::DiskOnline online{{network, clock, content_service, records, saves}};
    ui::Services services = idle_services(content_service, records);
    ui::UiContext context;
    app::Loop loop{{desktop, clock, context, content_service, records, saves}};
    bool open = true;
    std::function<void()> after_frame;  ///< Other machines keep pace here.

    load::OnProgress progress_listener() {
        return [this](std::string_view task, std::size_t done, std::size_t total) {
            on_progress(task, done, total);
        };
    }

    /// As `starwake play --stage`. The run lasts until its screen is left.
    play::Run& play(const std::string& stage, Ticks at = 0);

    void frames(int count);
    /// Runs frames, with no after_frame, until its clock has come this far.
    void catch_up(platform::Nanoseconds time);
    void wait(double seconds);
    /// Fails the test if the words have not come within a minute of the game's time.
    void wait_for(std::string_view words);
    void act(input::MenuAction action, int times = 1);
    void press(input::Control control, char32_t character = 0);
    void hold(input::Action action, int player = 0) { desktop.held.at(player).hold(action); }
    void release() { desktop.held = {}; }
    void click(gfx::Point pixel);
    /// Clicks on the words, where they were last drawn.
    void click(std::string_view words);
    void quit();

    play::RunFacts facts_of(play::ReplayEntry entry) {
        records.examine(entry);
        return entry.facts.value();
    }
    bool shows(std::string_view words) const { return art.shows(desktop.picture, words); }
    gfx::Point place_of(std::string_view words) const;
    /// Where the first player's ship is drawn.
    gfx::Point ship() const;
};

}  // namespace starwake::test
