// Whatever ends the game, the run is kept.

#include "rig.hpp"
#include "support/catch.hpp"

#include <sys/resource.h>

using namespace starwake;
using input::Action;
using input::MenuAction;
using test::Home;
using test::Rig;

namespace {

/// While it lives, writing past this size fails as it does on a full disk.
class FullDisk {
public:
    explicit FullDisk(rlim_t bytes) { limit_to(bytes); }
    FullDisk(const FullDisk&) = delete;
    FullDisk& operator=(const FullDisk&) = delete;
    ~FullDisk() { limit_to(RLIM_INFINITY); }

private:
    static void limit_to(rlim_t bytes) {
        const rlimit limit{bytes, RLIM_INFINITY};
        setrlimit(RLIMIT_FSIZE, &limit);
    }
};

std::vector<std::filesystem::path> journals_in(const Home& home) {
    std::error_code none;
    return {std::filesystem::directory_iterator{home.saves / "running", none}, {}};
}

/// A Rig that is destroyed without quitting closes no screen, which is what a crash does.
std::int64_t crash_after(const Home& home, const std::string& stage, double seconds, bool paused = false) {
    Rig rig{home};
    const play::Run& run = rig.play(stage);
    rig.hold(Action::fire);
    rig.wait(seconds);
    if (paused) rig.act(MenuAction::pause);
    return run.timeline.tick();
}

void leave_a_run(const Home& home, const std::string& stage) {
    Rig rig{home};
    rig.play(stage);
    rig.hold(Action::fire);
    rig.wait(3);
    rig.quit();
}

bool is_true(const play::RunPtr& run) {
    run->timeline.seek(run->timeline.length());
    return !play::discrepancy(*run);
}

}  // namespace

TEST_CASE("a crash loses under a second, and nothing once paused") {
    const bool paused = GENERATE(false, true);
    const Home home;
    const std::int64_t tick = crash_after(home, "calm", 3.7, paused);
    Rig rig{home};
    CHECK(rig.shows("Continue"));
    const play::ReplayEntry entry = rig.records.suspended().at(0);
    CHECK(entry.header.ticks <= tick);
    CHECK(entry.header.ticks > tick - (paused ? 1 : 60));
    CHECK(is_true(rig.records.open_suspended(entry.name)));
    CHECK(rig.records.replays().size() == 1);
    CHECK(journals_in(home).empty());
    CHECK(rig.context.toasts.empty());
}

TEST_CASE("stages that were reached are saved while the run goes on") {
    const Home home;
    Rig rig{home};
    rig.act(MenuAction::confirm);
    rig.wait(6);
    rig.records.flush();
    CHECK(test::read_file(home.saves / "progress.json").find("second") != std::string::npos);
}

TEST_CASE("a crash in a continued run leaves one run, with its rewinds") {
    const Home home;
    leave_a_run(home, "calm");
    gfx::Point place;
    {
        Rig rig{home};
        rig.context.settings.auto_bomb = true;
        rig.act(MenuAction::confirm);
        rig.wait(4);
        rig.hold(Action::rewind);
        rig.wait(1);
        rig.release();
        rig.hold(Action::left);
        rig.wait(0.3);
        rig.release();
        rig.frames(2);
        place = rig.ship();
        rig.act(MenuAction::pause);
    }
    Rig rig{home};
    REQUIRE(rig.records.suspended().size() == 1);
    CHECK(rig.facts_of(rig.records.suspended()[0]).assisted);
    rig.act(MenuAction::confirm);
    rig.wait_for("READY");
    CHECK(rig.ship() == place);
    CHECK(rig.context.toasts.empty());
}

TEST_CASE("a crash just after a game over keeps the score and its replay") {
    const Home home;
    crash_after(home, "trap", 8.5);
    // The journal is written first, so a kill could have left it alone.
    std::filesystem::remove(home.saves / "scores.json");
    std::filesystem::remove_all(home.saves / "replays");
    Rig rig{home};
    CHECK(rig.records.suspended().empty());
    REQUIRE(rig.records.scores().all().size() == 1);
    CHECK(is_true(rig.records.open_replay(rig.records.scores().all()[0].replay)));
}

TEST_CASE("a crash while a run is being closed does not double it") {
    const Home home;
    crash_after(home, "calm", 2);
    const std::filesystem::path journal = journals_in(home).at(0);
    const std::string bytes = test::read_file(journal);
    CHECK(Rig{home}.records.suspended().size() == 1);
    home.scratch.write("saves/running" / journal.filename(), bytes);
    Rig rig{home};
    CHECK(rig.records.suspended().size() == 1);
    CHECK(rig.records.replays().size() == 1);
}

TEST_CASE("a second copy leaves alone the run that the first is playing") {
    const Home home;
    Rig first{home};
    first.play("calm");
    first.wait(2);
    first.records.flush();
    CHECK(Rig{home}.records.suspended().empty());
    CHECK(journals_in(home).size() == 1);
}

TEST_CASE("each second adds the same few bytes to the journal, however long the run") {
    const Home home;
    Rig rig{home};
    rig.play("calm");
    const auto size_after = [&](int frames) {
        rig.frames(frames);
        rig.records.flush();
        return std::filesystem::file_size(journals_in(home).at(0));
    };
    const auto bytes_a_second = [&](int skipped_frames) {
        const std::uintmax_t before = size_after(skipped_frames);
        return size_after(60) - before;
    };
    const std::uintmax_t early = bytes_a_second(150);
    CHECK(early < 1000);
    CHECK(bytes_a_second(1200) == early);
}

TEST_CASE("on a full disk, a continued run that ends stays suspended until its replay and score are saved") {
    const Home home;
    leave_a_run(home, "trap");
    const std::string suspended = test::read_file(home.saves / "suspended.replay");
    Rig rig{home};
    rig.act(MenuAction::confirm);
    {
        const FullDisk full{64};
        rig.wait(8);
        rig.act(MenuAction::back, 2);
        rig.records.flush();
    }
    CHECK(test::read_file(home.saves / "suspended.replay") == suspended);
    rig.wait_for("cannot save");

    rig.quit();
    Rig later{home};
    CHECK(later.records.suspended().empty());
    CHECK(is_true(later.records.open_replay(later.records.scores().all().at(0).replay)));
}

TEST_CASE("a journal that the disk had no room for catches up") {
    const Home home;
    std::int64_t tick = 0;
    {
        Rig rig{home};
        const play::Run& run = rig.play("calm");
        rig.wait(1.5);
        rig.records.flush();
        {
            const FullDisk full{std::filesystem::file_size(journals_in(home).at(0)) + 100};
            rig.wait(3);
            rig.records.flush();
        }
        rig.act(MenuAction::pause);
        tick = run.timeline.tick();
    }
    CHECK(Rig{home}.records.suspended().at(0).header.ticks == tick);
}

TEST_CASE("two copies that continue one run never remove or replace another") {
    const bool second_finishes = GENERATE(false, true);
    const Home home;
    leave_a_run(home, "trap");
    Rig first{home}, second{home};
    first.act(MenuAction::confirm);
    second.act(MenuAction::confirm);
    first.wait_for("Collision: Ram");
    first.quit();
    leave_a_run(home, "calm");
    const std::string newcomer = test::read_file(home.saves / "suspended.replay");

    second.wait(second_finishes ? 8 : 2);
    second.quit();
    CHECK(test::read_file(home.saves / "suspended.replay") == newcomer);
    CHECK(second.records.suspended().size() == (second_finishes ? 1 : 2));
}

TEST_CASE("a suspended run of a newer release is named and left as it is") {
    const Home home;
    leave_a_run(home, "calm");
    std::string newer = test::read_file(home.saves / "suspended.replay");
    newer[8] = replay::format_version + 1;
    home.scratch.write("saves/suspended.replay", newer);
    leave_a_run(home, "calm");
    Rig rig{home};
    rig.wait_for("newer release");
    CHECK(test::read_file(home.saves / "suspended.replay") == newer);
    CHECK(rig.records.suspended().size() == 1);
}

TEST_CASE("restarting asks before giving up a score, and enters it") {
    const Home home;
    Rig rig{home};
    const play::Run& run = rig.play("trap");
    rig.hold(Action::fire);
    rig.wait(3);
    rig.release();
    const std::int64_t points = run.timeline.world().players[0].score;
    rig.act(MenuAction::pause);
    CHECK(rig.place_of("Restart").y > rig.place_of("Options").y);
    rig.click("Restart");
    rig.wait_for("GIVE THIS RUN UP");
    rig.act(MenuAction::confirm);
    CHECK(run.timeline.tick() > 100);

    rig.click("Restart");
    rig.click("Start again");
    CHECK(run.timeline.tick() < 5);
    CHECK(rig.records.scores().all().at(0).points == points);
    CHECK(rig.records.suspended().empty());
}
