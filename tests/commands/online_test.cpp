#include "lossy_proxy.hpp"
#include "program.hpp"

using namespace starwake::test;

namespace {

std::string local_address(int port) {
    return "127.0.0.1:" + std::to_string(port);
}

struct OnlineTerminal : Terminal {
    /// Runs a host, and once it has printed its invite, the `guests`: shell text in which `join` is a
    /// command. The status is the guests', unless the host fails.
    Finished play(const std::string& host, const std::string& guests, const std::string& before = "") const {
        return shell("program='" + (build_folder() / "bin" / "starwake").string() + "'; " + before +
                     "timeout 60 \"$program\" sim --host " + local_address(port) + " " + host +
                     " >host.out & host=$!; "
                     "for try in $(seq 400); do grep -qs invite host.out && break; sleep 0.05; done; "
                     "code=$(head -n 1 host.out | cut -d'\"' -f4); "
                     "join() { timeout 60 \"$program\" sim --join \"$code\" \"$@\"; }; " +
                     guests + "; status=$?; wait $host || status=$?; kill $relay 2>/dev/null; exit $status");
    }

    std::string host_summary() const {
        const std::string printed = read_file(path() / "host.out");
        return printed.substr(printed.find('\n') + 1);
    }

    void write_scripts() const {
        write("first.txt", "50 left fire\n70 right fire\n1 bomb\n900 up fire\n");
        write("second.txt", "50 right\n70 up fire\n1\n900 focus left fire\n");
        write("both.txt",
              "50 left fire 2:right\n70 right fire 2:up 2:fire\n1 bomb\n900 up fire 2:focus 2:left 2:fire\n");
    }

    int port = LoopbackSocket{}.port;
};

}  // namespace

TEST_CASE("both sides of an online run print the summary of the local run, and record it", "[online]") {
    const OnlineTerminal terminal;
    terminal.write_scripts();
    const std::string run = GENERATE("--ticks 900 --seed 5", "--stage classic", "--ticks 0");
    const Finished local = terminal.starwake("sim --players 2 --input both.txt " + run);
    const Finished online = terminal.play(run + " --input first.txt --record host.replay",
                                          "join --input second.txt --record guest.replay");
    INFO(online.err);
    REQUIRE(online.status == 0);
    CHECK(online.out == local.out);
    CHECK(terminal.host_summary() == local.out);
    CHECK(terminal.starwake("verify host.replay").out == local.out);
    CHECK(terminal.starwake("verify guest.replay").out == local.out);
}

TEST_CASE("bots fly online as they do locally, and a spectator sees the same run", "[online]") {
    const OnlineTerminal terminal;
    const std::string input = GENERATE(" --input novice", " --input autopilot");
    const std::string run = "--stage stage1 --ticks 1500" + input;
    const Finished local = terminal.starwake("sim --players 2 " + run);
    const Finished online =
        terminal.play(run, "join --spectate >watched.out & sleep 0.5; join" + input + " && wait $!");
    INFO(online.err);
    REQUIRE(online.status == 0);
    CHECK(online.out == local.out);
    CHECK(terminal.host_summary() == local.out);
    CHECK(read_file(terminal.path() / "watched.out") == local.out);
}

TEST_CASE("a guest with no display plays to the end with a host in a window", "[online]") {
    const OnlineTerminal terminal;
    terminal.write("mod/stages/short.toml", "seconds = 1");
    terminal.write("mod/rules.toml", "tally.seconds = 0");
    terminal.write("keys.txt", "30 left");
    const Finished online = terminal.shell(
        "program='" + (build_folder() / "bin" / "starwake").string() + "'; " +
        "SDL_VIDEODRIVER=dummy SDL_AUDIODRIVER=dummy timeout 60 \"$program\" host --mod mod --stage short "
        "--listen " +
        local_address(terminal.port) +
        " >host.out & host=$!; "
        "for try in $(seq 400); do grep -qs SWK host.out && break; sleep 0.05; done; "
        "timeout 60 \"$program\" sim --join \"$(grep -o 'SWK[-0-9A-Z]*' host.out)\" --input keys.txt; "
        "status=$?; kill $host; wait $host; exit $status");
    INFO(online.err);
    CHECK(online.status == 0);
    CHECK(online.out.find(R"("outcome":"cleared")") != std::string::npos);
}

TEST_CASE("a guest with no mod plays the host's, through a link that loses packets", "[online]") {
    const OnlineTerminal terminal;
    terminal.write_scripts();
    REQUIRE(terminal.starwake("new-mod mine").status == 0);
    const std::string run = "--mod mine --stage hello --invulnerable --ticks 2000";
    const LossyProxy proxy{terminal.port};
    const Finished online = terminal.play(run + " --input first.txt",
                                          "join --input second.txt --address " + local_address(proxy.port()));
    INFO(online.err);
    REQUIRE(online.status == 0);
    CHECK(online.out == terminal.starwake("sim --players 2 --input both.txt " + run).out);
    CHECK(terminal.host_summary() == online.out);
    CHECK(proxy.lost() > 0);
}

TEST_CASE("a run goes through the relay", "[online]") {
    const OnlineTerminal terminal;
    const std::string relay = local_address(LoopbackSocket{}.port);
    const std::string run = "--stage stage1 --ticks 600 --input novice";
    const Finished online =
        terminal.play(run + " --relay " + relay, "join --input novice --address " + relay,
                      "timeout 70 \"$program\" relay --listen " + relay + " >relay.out & relay=$!; ");
    INFO(online.err);
    REQUIRE(online.status == 0);
    CHECK(online.out == terminal.starwake("sim --players 2 " + run).out);
}

TEST_CASE("online play says what is wrong with its arguments", "[online]") {
    const OnlineTerminal terminal;
    terminal.write_scripts();
    CHECK(terminal.starwake("sim --join nonsense").says("invite"));
    CHECK(terminal.starwake("sim --join nonsense --ticks 5").status == 2);
    CHECK(terminal.starwake("sim --host 127.0.0.1:0 --input both.txt").says("its own ship"));
    const LoopbackSocket taken;
    CHECK(terminal.starwake("sim --host " + local_address(taken.port)).status == 1);
}
