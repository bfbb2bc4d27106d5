// Every screen of online play, with each device alone.

#include "party.hpp"
#include "screens/visitor.hpp"

using namespace starwake;
using input::Device;
using input::MenuAction;

namespace {

class OnlineTour : private test::Visitor {
public:
    OnlineTour(test::Console& console, test::Party& party, Device device)
        : Visitor(console, device),
          game_(console),
          party_(party),
          ann_(party.start_machine(party.ann_home, "Ann")) {
        console.after_frame = [this] { ann_.catch_up(game_.clock.time); };
        ann_.after_frame = [this] {
            while (game_.clock.time < ann_.clock.time) game_.loop.frame();
        };
    }

    void take() {
        choose("Online");
        expect("Host a game", "online");
        name();
        host();
        join();
        watch();
    }

private:
    void expect(std::string_view words, const std::string& name) {
        wait_for(words);
        game_.frames(10);
        look(name);
    }

    void name() {
        choose("Your name");
        if (device() == Device::keyboard) game_.type("1");
        if (device() == Device::pad) press(MenuAction::confirm);
        if (device() == Device::mouse) click_in_page({50, 342});
        expect("YOUR NAME", "online-name");
        follow("Done");
        CHECK(game_.context.settings.online_name == "1");
    }

    void host() {
        choose("Host a game");
        expect("SEND A FRIEND", "lobby-empty");
        turn("Mode", 1);
        turn("Stage", 1);
        turn("Mode", 1);
        turn("Mode", 1);
        choose("Mods");
        expect("MODS", "lobby-mods");
        follow("Back");
        choose("Invite");
        expect("No router answered", "invite");
        choose("Copy the code");
        CHECK(game_.context.clipboard.get() == party_.code());

        ann_.click("Online");
        ann_.click("Games on this network");
        ann_.click("192.168.1.2");
        expect("amber-falcon-42", "consent");
        CHECK(ann_.shows("amber-falcon-42"));
        choose("Admit");
        ann_.wait_for("LOBBY");
        choose("READY");
        expect("GUEST", "lobby-host");
        ann_.act(MenuAction::confirm);
        wait_for("You");
        game_.frames(20);
        expect("You", "online-flight");
        pause();
        expect("Back to the lobby", "online-pause");
        party_.internet->latest_guest->cut(std::chrono::seconds{4});
        expect("Fly on alone", "online-waiting");
        ann_.wait(6);
        choose("Resume");
        expect("Play again", "online-result");
        choose("Leave");
        expect("for everyone", "online-leave");
        choose("Leave");
        wait_for("Host a game");
        ann_.wait_for("STAGE CLEAR");
        ann_.wait(1);
        ann_.click("Leave");
    }

    void join() {
        choose("Games on this network");
        expect("None has answered", "local-games-empty");
        party_.host(ann_, "calm");
        expect("192.168.1.2", "local-games");
        choose("Ann");
        expect("amber-falcon-42", "connecting");
        ann_.wait_for("Refuse");
        ann_.wait(0.8);
        ann_.click("Refuse");
        expect("did not let you in", "refused");
        choose("OK");

        game_.context.clipboard.set("");
        choose("Join with a code");
        game_.context.clipboard.set(party_.code());
        follow("Paste");
        expect("SWK", "code");
        follow("Done");
        expect("HOST", "lobby-guest");
        turn("Ship", 1);
        ann_.click("Invite");
        ann_.click("Send 1 away");
        expect("sent you away", "ended");
        choose("OK");
    }

    void watch() {
        choose("Watch a game");
        follow("Done");
        expect("THE SEAT IS FREE", "lobby-spectator");
        choose("Leave");
        wait_for("Host a game");
    }

    test::Console& game_;
    test::Party& party_;
    test::Rig& ann_;
};

}  // namespace

TEST_CASE("every screen of online play can be worked with each device alone", "[tour][online]") {
    const auto [device, size] = GENERATE(table<Device, gfx::PixelSize>(
        {{Device::keyboard, {600, 700}}, {Device::pad, {1920, 1080}}, {Device::mouse, {1280, 720}}}));
    const test::Home home;
    test::Party party{{.round_trip_ms = 48}};
    test::Console console{home, size, party.internet};
    OnlineTour{console, party, device}.take();
}
