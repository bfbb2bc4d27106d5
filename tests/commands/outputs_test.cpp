#include <csignal>

#include "program.hpp"

namespace starwake::test {
namespace {

/// A mod that has a wall image, an input file, a replay, and the player's folder, which SDL makes when asked
/// where it is.
struct Workbench : Terminal {
    Workbench() {
        REQUIRE(starwake("new-mod mod").status == 0);
        write("keys.txt", "20 left fire");
        create_directory(path() / "starwake");
        REQUIRE(starwake("sim --stage classic --ticks 60 --record run.replay").status == 0);
    }

    Finished sim(const std::string& options, const std::string& before = "") const {
        return starwake("sim --mod mod --stage hello --input keys.txt --ticks 20 " + options, before);
    }

    Finished film(const std::string& output, const std::string& before = "") const {
        return starwake("export run.replay " + output + " --size 64x64 --to 0.5", before);
    }

    /// Every name in the folder, and what each file holds.
    std::string contents() const {
        return shell("{ find .; find . -type f ! -name .out ! -name .err -exec cksum {} +; } | sort").out;
    }

    /// A setting of PATH under which `action` runs just before the last pass of ffmpeg.
    std::string before_last_pass(const std::string& action) const {
        const auto script =
            write("tools/ffmpeg", "#!/bin/sh\ncase \"$*\" in *faststart*|*paletteuse*) " + action +
                                      ";; esac\nPATH=${PATH#*:} exec ffmpeg \"$@\"\n");
        permissions(script, std::filesystem::perms::owner_all);
        return "PATH=\"$PWD/tools:$PATH\"";
    }
};

struct Clash {
    std::string prepare, options, refused, cause;
};

}  // namespace

TEST_CASE_METHOD(Workbench, "sim refuses a harmful output before it runs or writes anything") {
    const std::string input = "would replace the input", part = "read as part of", twice = "two outputs";
    const Clash clash = GENERATE_COPY(values<Clash>({
        {":", "--record keys.txt", "keys.txt", input},
        {":", "--screenshot mod/stages/hello.png", "mod/stages/hello.png", input},
        {":", "--record mod/monsters/bloom.toml", "mod/monsters/bloom.toml", input},
        {":", "--record new/../keys.txt", "new/../keys.txt", input},
        {"ln -s keys.txt link", "--record link", "link", input},
        {"ln mod/stages/hello.png hard", "--record hard", "hard", input},
        {"ln -s mod/stages s", "--record new/../s/../stages/hello.png", "new/../s/../stages/hello.png",
         input},
        {"cp -r mod top; ln mod/stages/hello.png low", "--mod top --record low", "low", input},
        {"ln keys.txt f-000015.png", "--screenshot f.png --every 5", "f-000015.png", input},
        {":", "--screenshot mod/stages/new.png", "mod/stages/new.png", part},
        {":", "--screenshot mod/STAGES/Hello.PNG", "mod/STAGES/Hello.PNG", "nothing was written"},
        {":", "--record mod/music/a.ogg", "mod/music/a.ogg", part},
        {":", "--record mod/rules.toml", "mod/rules.toml", part},
        {":", "--screenshot mod/stages/f.out --every 5", "mod/stages/f-000005.png", part},
        {"mv mod/sprites mod/art; ln -s art mod/sprites", "--screenshot mod/art/a.png", "mod/art/a.png",
         part},
        {":", "--record a --screenshot ./a", "./a", twice},
        {":", "--record A --screenshot a", "a", twice},
        {"ln -s b a", "--record a --screenshot b", "b", twice},
        {"ln run.replay b", "--record run.replay --screenshot b", "b", twice},
        {":", "--record f-000010.png --screenshot f.png --every 5", "f-000010.png", twice},
        {":", "--record mod", "mod", "is a folder"},
    }));
    CAPTURE(clash.options);
    REQUIRE(shell(clash.prepare).status == 0);
    const std::string before = contents();
    const Finished run = sim("--trace " + clash.options);
    CHECK(run.status == 1);
    CHECK(run.err.starts_with(clash.refused + ":1: "));
    CHECK(run.says(clash.cause));
    CHECK(run.out.empty());
    CHECK(contents() == before);
}

TEST_CASE_METHOD(Workbench, "no output goes over or into the game's own files") {
    REQUIRE(shell("mkdir bin; cp -rL '" + (build_folder() / "share").string() + "' .; cp '" +
                  (build_folder() / "bin" / "starwake").string() + "' bin")
                .status == 0);
    const std::string before = contents();
    for (const std::string name :
         {"font.ttf", "assets/rules.toml", "assets/sprites/new.png", "assets/new-mod/stages/hello.png"}) {
        const Finished run = shell("bin/starwake sim --ticks 1 --screenshot share/starwake/" + name);
        CHECK(run.status == 1);
        CHECK(run.says(name + ":1: "));
    }
    CHECK(contents() == before);
}

TEST_CASE_METHOD(Workbench, "earlier outputs, devices and files that a mod does not read can be written") {
    for (const char* seed : {"1", "2"}) {
        const std::string before = read_file(path() / "run.replay");
        CHECK(sim(std::string{"--record run.replay --screenshot mod/preview.png --every 10 --seed "} + seed)
                  .status == 0);
        CHECK(read_file(path() / "run.replay") != before);
    }
    CHECK(sim("--record /dev/null --screenshot /dev/null").status == 0);
    CHECK(sim("--screenshot /dev/stdout | cat").out.starts_with("\x89PNG"));
    CHECK(sim("--record f-000007.png --screenshot f.png --every 5").status == 0);
    write("idle", "an earlier replay");
    CHECK(starwake("sim --ticks 1 --input idle --record idle").status == 0);
}

TEST_CASE_METHOD(Workbench, "export and new-mod do not replace what they are given") {
    REQUIRE(shell("cp run.replay run.mp4; ln -s run.replay link.gif; echo >>mod/stages/hello.toml").status ==
            0);
    const std::string before = contents();
    CHECK(starwake("export run.mp4 ./run.mp4").says("./run.mp4:1: this would replace the input run.mp4"));
    CHECK(film("link.gif").status == 1);
    CHECK(starwake("new-mod new/../mod").says("not empty"));
    CHECK(contents() == before);
}

TEST_CASE_METHOD(Workbench, "an interrupted export leaves nothing, and the earlier film whole") {
    const int signal = GENERATE(SIGINT, SIGTERM, SIGHUP, SIGKILL);
    const std::string output = GENERATE("old.mp4", "old.gif");
    CAPTURE(signal, output);
    write(output, "precious");
    const std::string tools = before_last_pass("kill -" + std::to_string(signal) + " $PPID");
    const std::string before = contents();
    CHECK(film(output, tools + " env --default-signal").status == 128 + signal);
    CHECK(contents() == before);
}

TEST_CASE_METHOD(Workbench, "under nohup, an export outlives its terminal") {
    CHECK(film("a.gif", before_last_pass("kill -HUP $PPID") + " nohup").status == 0);
    CHECK(read_file(path() / "a.gif").starts_with("GIF89a"));
}

TEST_CASE_METHOD(Workbench, "a finished film that cannot take its name is kept under another") {
    write("a-2.gif", "precious");
    const Finished run = film("a.gif", before_last_pass("mkdir a.gif"));
    CHECK(run.status == 1);
    CHECK(run.says("a.gif:1: cannot be replaced"));
    CHECK(run.says("a-3.gif"));
    CHECK(read_file(path() / "a-2.gif") == "precious");
    CHECK(read_file(path() / "a-3.gif").starts_with("GIF89a"));
}

TEST_CASE_METHOD(Workbench, "a limit on the size of files is an error, and spoils no earlier output") {
    write("old.gif", "precious");
    write("old.mp4", "precious");
    const std::string before = contents();
    const std::string limit = "ulimit -f 2;";
    CHECK(sim("--screenshot old.gif", limit).says("old.gif:1: cannot be saved"));
    CHECK(sim("--trace", limit).status == 1);
    CHECK(film("old.mp4", limit).status == 1);
    CHECK(film("old.gif", before_last_pass("ulimit -f 2")).status == 1);
    std::filesystem::remove_all(path() / "tools");
    CHECK(contents() == before);
}

}  // namespace starwake::test
