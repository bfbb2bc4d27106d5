// Whole games that play together through a bad link.

#include <starwake/base/read_file.hpp>
#include <starwake/load/mod_packing.hpp>
#include <starwake/replay/state_hash.hpp>

#include "party.hpp"

using namespace starwake;
using namespace std::chrono_literals;
using input::MenuAction;
using test::Rig;

namespace {

struct Flying : test::Party {
    explicit Flying(const std::string& stage) {
        host(ann, stage);
        join(bo);
        wait_until_flying(bo);
    }

    void wait_until_flying(Rig& guest) {
        guest.wait_for("You");
        guest.wait(2);
        REQUIRE_FALSE(ann.shows("aiting"));
    }

    /// A menu that has come up by itself takes no input at first.
    static void choose(Rig& rig, std::string_view row) {
        rig.wait_for(row);
        rig.wait(0.8);
        rig.click(row);
    }

    static gfx::Point second_ship(const Rig& rig) {
        return rig.art.positions(rig.desktop.picture, "lancer").at(0);
    }

    Rig& ann = start_machine(ann_home, "Ann");
    Rig& bo = start_machine(bo_home, "Bo");
};

void type(Rig& rig, const std::string& text) {
    rig.desktop.next.controls.events = {{.type = input::Event::Type::text, .text = text}};
    rig.frames(2);
    rig.press(input::Scancode::enter);
    rig.wait(0.3);
}

std::ptrdiff_t times_heard(const Rig& rig, const char* sound) {
    return std::ranges::count(rig.desktop.sounds, sound);
}

}  // namespace

TEST_CASE("two friends meet by a code, clear the host's campaign, and each keep their own", "[online]") {
    test::Party party;
    Rig& ann = party.start_machine(party.ann_home, "Ann");
    Rig& bo = party.start_machine(party.bo_home, "Bo");
    bo.context.settings.initials = "BOB";
    ann.click("Online");
    bo.click("Online");
    CHECK(party.internet->calls == 0);
    ann.click("Host a game");
    ann.wait_for("Copy code");
    ann.act(MenuAction::alternate);
    bo.context.clipboard.set("Come and fly!\n" + ann.context.clipboard.get() + " See you");
    bo.click("Join with a code");
    bo.press(input::Scancode::enter);
    bo.wait_for("Beta");
    ann.wait_for("Bo");
    ann.click("READY");
    bo.wait_for("Ann is ready");
    bo.act(MenuAction::confirm);

    bo.wait_for("You");
    bo.wait(0.3);
    for (Rig* rig : {&ann, &bo}) {
        rig->hold(input::Action::fire);
        rig->hold(rig == &ann ? input::Action::right : input::Action::left);
    }
    for (int i = 0; i < 300 && !bo.shows("CAMPAIGN CLEAR"); ++i) {
        // They sweep from side to side, which brings the ogre under their guns.
        std::swap(ann.desktop.held, bo.desktop.held);
        bo.wait(0.25);
    }
    REQUIRE(bo.shows("CAMPAIGN CLEAR"));
    ann.click("Skip");
    Flying::choose(ann, "Back to the lobby");
    bo.wait_for("Last run");

    const play::RunPtr first = test::only_replay(ann), second = test::only_replay(bo);
    const sim::World& world = second->timeline.world();
    CHECK(world.outcome == sim::Outcome::cleared);
    CHECK(replay::state_hash(world, second->timeline.content()) ==
          replay::state_hash(first->timeline.world(), first->timeline.content()));
    const std::vector<play::Score> scores = bo.records.scores().table(play::table_of(*second, 1));
    REQUIRE(scores.size() == 1);
    CHECK(scores.front().points == world.players[1].score);
    CHECK(scores.front().initials == "BOB");
    CHECK(bo.records.scores().table(play::table_of(*second, 0)).empty());
    CHECK(times_heard(bo, "stage_clear") == 2);
    CHECK(times_heard(ann, "stage_clear") == 2);
}

TEST_CASE("the guest's first devices fly the second ship, which answers before the host can", "[online]") {
    Flying game{"calm"};
    const gfx::Point own = Flying::second_ship(game.bo), hosts = game.bo.ship();
    game.bo.hold(input::Action::up);
    game.bo.frames(net::delay_limit + 3);
    CHECK(Flying::second_ship(game.bo).y < own.y);
    game.bo.release();
    game.bo.wait(1);
    CHECK(game.bo.ship() == hosts);
    CHECK(Flying::second_ship(game.ann).y == Approx(Flying::second_ship(game.bo).y).margin(0.1));
    CHECK(game.ann.shows("Bo"));
    CHECK(game.bo.shows("Ann"));
}

TEST_CASE("a ship that follows the mouse stops at it, in spite of the delay", "[online]") {
    Flying game{"calm"};
    game.bo.context.settings.mouse_flight = true;
    const gfx::Point target = Flying::second_ship(game.bo) - gfx::Point{0, 203};
    game.bo.desktop.next.controls.pointer = {.position = target, .moved = true};
    float highest = field_height;
    for (int i = 0; i < 120; ++i) {
        game.bo.frames(1);
        highest = std::min(highest, Flying::second_ship(game.bo).y);
    }
    CHECK(highest == Approx(target.y).margin(6));
}

TEST_CASE("a stall names the partner who is awaited, until they go on", "[online]") {
    Flying game{"calm"};
    game.ann.after_frame = nullptr;
    game.ann.wait_for("Waiting for Bo");
    game.bo.clock.time = game.ann.clock.time;
    game.wait_until_flying(game.bo);
}

TEST_CASE("a hidden window or an open menu tells the partner, and keeps the link alive", "[online]") {
    Flying game{"calm"};
    game.bo.desktop.shown = false;
    game.ann.wait_for("Bo has switched to another window");
    const int sleeps = game.bo.desktop.sleeps, presents = game.bo.desktop.presents;
    game.ann.wait(2);
    CHECK(game.bo.desktop.sleeps == sleeps);
    CHECK(game.bo.desktop.presents == presents);

    game.bo.desktop.shown = true;
    Flying::choose(game.bo, "Options");
    game.ann.wait(3);
    CHECK(game.bo.shows("OPTIONS"));
    CHECK_FALSE(game.ann.shows("Fly on alone"));
    game.ann.click("Resume");
    game.bo.wait_for("You");
}

TEST_CASE("a restart needs both, and so does not come of one player's asking", "[online]") {
    Flying game{"calm"};
    game.bo.act(MenuAction::pause);
    game.bo.click("Restart");
    game.ann.wait_for("Bo would like to start again");
    CHECK(game.ann.records.replays().empty());
    Flying::choose(game.ann, "Start again with Bo");
    game.wait_until_flying(game.bo);
    CHECK(test::only_replay(game.ann)->timeline.length() == test::only_replay(game.bo)->timeline.length());
}

TEST_CASE("after a game over, one player's continue takes both back to the field", "[online]") {
    test::Party party;
    party.ann_home.scratch.write("small/stages/doom.toml",
                                 "[[wave]]\nmonster = 'ram'\nat = 4\nx = 250\ny = 600\n"
                                 "[[wave]]\nmonster = 'ram'\nat = 4\nx = 350\ny = 600\n");
    Rig& ann = party.start_machine(party.ann_home, "Ann");
    Rig& bo = party.start_machine(party.bo_home, "Bo");
    party.host(ann, "doom");
    party.join(bo);
    ann.wait_for("Back to the lobby");
    CHECK(times_heard(ann, "game_over") == 1);
    Flying::choose(bo, "Continue");
    ann.wait(1);
    CHECK_FALSE(ann.shows("Back to the lobby"));
    CHECK(bo.shows("You"));
}

TEST_CASE("a guest whose link drops comes back by itself", "[online]") {
    Flying game{"calm"};
    game.internet->latest_guest->cut(6s);
    game.bo.wait_for("Calling the host again");
    game.bo.wait_for("You");
    game.wait_until_flying(game.bo);
    game.ann.quit();
    game.bo.wait_for("THE GAME HAS ENDED");
    CHECK(test::only_replay(game.bo)->timeline.length() > 3 * ticks_per_second);
    Flying::choose(game.bo, "OK");
    game.bo.wait_for("Ships and modes");
    CHECK_FALSE(game.bo.shows("Rejoin"));
}

TEST_CASE("the host flies on alone, and a guest whose program died rejoins from the title", "[online]") {
    Flying game{"calm"};
    game.kill(game.bo);
    game.ann.wait_for("The connection to Bo is lost");
    Flying::choose(game.ann, "Fly on alone");
    game.ann.wait(5);

    Rig& bo = game.start_machine(game.bo_home, "Bo");
    CHECK(bo.records.suspended().empty());
    bo.click("Rejoin");
    game.wait_until_flying(bo);
    bo.act(MenuAction::pause);
    bo.click("Leave");
    game.ann.wait_for("Bo has left the game");
    // The crash has left a short replay, and rejoining the whole one.
    std::set<std::int64_t> lengths;
    for (const play::ReplayEntry& entry : bo.records.replays())
        lengths.insert(test::verified(bo, entry)->timeline.length());
    REQUIRE(lengths.size() == 2);
    CHECK(*lengths.rbegin() > *lengths.begin() + 4 * ticks_per_second);
    CHECK_FALSE(bo.online.kept_pass());
}

TEST_CASE("a spectator comes in mid-run, moves nothing and keeps nothing", "[online]") {
    test::GuestHome home;
    Flying game{"calm"};
    Rig& cy = game.start_machine(home, "Cy");
    game.join(cy, net::GuestRole::spectator);
    cy.wait_for("1 watching");
    cy.hold(input::Action::left);
    cy.act(MenuAction::pause);
    game.bo.hold(input::Action::up);
    cy.wait(0.5);
    game.bo.release();
    cy.wait(2);
    CHECK_FALSE(game.ann.shows("PAUSED"));
    CHECK(Flying::second_ship(cy).y == Approx(Flying::second_ship(game.bo).y).margin(0.1));
    CHECK(cy.ship() == game.ann.ship());
    cy.click("Leave");
    cy.wait_for("Ships and modes");
    CHECK(cy.records.replays().empty());
}

TEST_CASE("the host's art comes only when it is asked for, and goes with the game", "[online]") {
    test::Party party;
    const std::string picture = "<svg xmlns='http://www.w3.org/2000/svg' width='8' height='8'/>";
    party.ann_home.scratch.write("small/sprites/moth.svg", picture);
    Rig& ann = party.start_machine(party.ann_home, "Ann");
    Rig& bo = party.start_machine(party.bo_home, "Bo");
    party.host(ann, "calm");
    for (int i = 0; i < 10'000 && !ann.shows("CANCEL"); ++i) ann.frames(1);
    party.join(bo);
    bo.wait_for("Get 1 kB");
    bo.wait(2);
    const auto sent = [&](load::Kind kind, const char* id) {
        return bo.content_service.files().find(kind, id);
    };
    CHECK(sent(load::Kind::sprite, "moth") == nullptr);

    bo.click("Get 1 kB");
    for (int i = 0; i < 10'000 && !bo.shows("In use"); ++i) bo.frames(1);
    REQUIRE(sent(load::Kind::sprite, "moth") != nullptr);
    const std::filesystem::path file = sent(load::Kind::sprite, "moth")->version.path;
    CHECK(std::filesystem::file_size(file) == picture.size());
    bo.act(MenuAction::back);
    bo.wait_for("Ships and modes");
    CHECK(sent(load::Kind::sprite, "moth") == nullptr);
    CHECK_FALSE(std::filesystem::exists(file));
}

TEST_CASE("nothing but art and sound is taken from a host's zip, and a damaged one is refused", "[online]") {
    const test::GuestHome home;
    Rig rig{home};
    load::FilesById files;
    for (const char* name : {"sprites/moth.svg", "ships/cheat.toml", "fonts/odd.ttf"})
        files[name] = {.bytes = std::make_shared<const std::string>("x")};
    load::write_zip(files, home.scratch.path() / "sent.zip");
    const std::string zip = read_file(home.scratch.path() / "sent.zip", 10'000);
    const ui::ArtLoan loan = rig.online.unpack_art(zip).get()();
    CHECK(rig.online.has_picture("moth"));
    CHECK(rig.content_service.files().find(load::Kind::ship, "cheat") == nullptr);
    CHECK_FALSE(rig.content_service.files().font());
    CHECK_THROWS_AS(rig.online.unpack_art(zip.substr(0, zip.size() / 2)).get(), std::runtime_error);
}

TEST_CASE("runs that differ stop, and both sides are told the tick and the replay", "[online]") {
    // This guest takes the host's run with another seed.
    struct Faulty final : ui::OnlineService {
        explicit Faulty(ui::OnlineService& sound) : real(sound) {}
        play::RunPtr open_run(std::string_view bytes) override {
            play::RunPtr run = real.open_run(bytes);
            sim::Setup setup = run->timeline.world().setup;
            ++setup.seed;
            run->timeline = replay::Timeline{run->timeline.shared_content(), setup};
            return run;
        }
        net::Network& network() override { return real.network(); }
        net::MatchTime now() override { return real.now(); }
        std::string replay_path(const std::string& name) override { return path = real.replay_path(name); }
        std::future<std::string> pack_art() override { return {}; }
        std::future<std::function<ui::ArtLoan()>> unpack_art(std::string) override { return {}; }
        bool has_picture(const std::string&) override { return false; }
        std::optional<ui::GuestPass> kept_pass() override { return {}; }
        void keep_pass(const ui::GuestPass&) override {}
        void drop_pass() override {}

        ui::OnlineService& real;
        std::string path;
    };
    std::optional<Faulty> faulty;
    test::Party party;
    Rig& ann = party.start_machine(party.ann_home, "Ann");
    Rig& bo = party.start_machine(party.bo_home, "Bo");
    bo.services.online = &faulty.emplace(bo.online);
    party.host(ann, "calm");
    party.join(bo);
    for (Rig* rig : {&ann, &bo}) {
        rig->wait_for("differ from tick");
        CHECK(rig->shows("Your replay is"));
    }
    bo.records.flush();
    CHECK(std::filesystem::exists(path_from_utf8(faulty->path)));
}

TEST_CASE("a bad code or address is explained where it was typed, and a silent host by its step",
          "[online]") {
    test::Party party;
    Rig& bo = party.start_machine(party.bo_home, "Bo");
    bo.click("Online");
    bo.click("Relay");
    type(bo, "example.org");
    CHECK(bo.shows("an address and a port"));
    type(bo, ":47626");
    bo.wait(1);
    CHECK(bo.records.settings().relay == "example.org:47626");

    bo.click("Join with a code");
    type(bo, party.code().substr(0, 20));
    CHECK(bo.shows("cut short"));
    CHECK(party.internet->calls == 0);
    type(bo, party.code().substr(20));
    bo.wait_for("NOT CONNECTED");
    CHECK(bo.shows("only a local address"));
}
