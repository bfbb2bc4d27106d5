#pragma once

#include <list>

#include "screens/rig.hpp"
#include "support/catch.hpp"

namespace starwake::test {

/// A player's folder whose only mod changes nothing that a run uses.
struct GuestHome : Home {
    GuestHome() {
        scratch.write("plain/monsters/unused.toml", "sprite = 'faller'\n");
        mod = scratch.path() / "plain";
    }
};

/// Whole games on one simulated network, whose clocks keep pace. Ann has the small mod, and Bo does not.
class Party {
public:
    explicit Party(NetworkWeather weather = {.round_trip_ms = 150, .jitter_ms = 30, .loss_percent = 5}) {
        internet->wires.weather = weather;
    }

    Rig& start_machine(const Home& home, const std::string& name) {
        Rig& rig = machines_.emplace_back(home, internet);
        rig.clock.time = std::max(rig.clock.time, machines_.front().clock.time);
        rig.context.settings.online_name = name;
        rig.after_frame = [this, &rig] {
            for (Rig& other : machines_) other.catch_up(rig.clock.time);
        };
        return rig;
    }

    /// No screen is told, and no goodbye gets out.
    void kill(Rig& guest) {
        internet->latest_guest->cut(std::chrono::seconds{4});
        machines_.remove_if([&](const Rig& rig) { return &rig == &guest; });
    }

    /// Ann waits, ready, to play the stage.
    void host(Rig& rig, const std::string& stage) {
        rig.loop.screens().apply(ui::push(ui::host_screen(
            rig.context, {.run = rig.content_service.start({.stage = stage, .players = 2}, 1)})));
        rig.wait_for("LOBBY");
    }

    void join(Rig& rig, net::GuestRole role = net::GuestRole::player) {
        rig.loop.screens().apply(ui::push(ui::join_screen(rig.context, {{code()}, role, true})));
    }

    std::string code() const { return net::invite_code(internet->invite); }

    std::shared_ptr<FakeInternet> internet = std::make_shared<FakeInternet>();
    Home ann_home;
    GuestHome bo_home;

private:
    std::list<Rig> machines_;
};

/// Checks that the replay is true to its file, and returns it played to its end.
inline play::RunPtr verified(Rig& rig, const play::ReplayEntry& entry) {
    play::RunPtr run = rig.records.open_replay(entry.name);
    run->timeline.seek(run->timeline.length());
    CHECK_FALSE(play::discrepancy(*run));
    return run;
}

inline play::RunPtr only_replay(Rig& rig) {
    const std::vector<play::ReplayEntry> replays = rig.records.replays();
    REQUIRE(replays.size() == 1);
    return verified(rig, replays.front());
}

}  // namespace starwake::test
