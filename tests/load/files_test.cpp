#include <starwake/load/watcher.hpp>

#include "fixtures.hpp"
#include "support/catch.hpp"

#ifndef _WIN32
#include <sys/stat.h>
#endif

namespace starwake::test {

namespace fs = std::filesystem;
using load::Kind;

TEST_CASE("A mod's file replaces the game's of the same name and sort, whatever its extension and case") {
    const Folders folders;
    const fs::path sprite = folders.write("Sprites/ROCK.PNG", "");
    folders.write("patterns/Ring.XML", "<bulletml><action label='top'/></bulletml>");
    folders.write("stages/VOID.Bmp", "#.\n");
    load::Diagnostics diagnostics;
    const load::Files files = folders.list(diagnostics);
    CHECK(files.paths(Kind::sprite).at("rock") == sprite);
    CHECK(files.find(Kind::pattern, "ring")->name == "patterns/Ring.XML");
    CHECK_FALSE(files.find(Kind::stage, "void")->from_mod);
    const Attempt attempt = folders.attempt();
    CHECK(attempt.messages.empty());
    CHECK(attempt.stage("void").walls->at(0, 0) == Wall::rock);
}

TEST_CASE("Later mods lie over earlier ones, fonts too") {
    const Folders folders;
    folders.write("fonts/a.ttf", "");
    const fs::path font = folders.scratch.write("top/fonts/b.otf", "");
    const fs::path monster = folders.scratch.write("top/monsters/mine.toml", "");
    load::Diagnostics diagnostics;
    const auto files = load::Files::from_folders(
        folders.game, std::vector{folders.mod, folders.scratch.path() / "top"}, diagnostics);
    CHECK(files.font() == font);
    CHECK(files.find(Kind::monster, "mine")->version.path == monster);
    CHECK_FALSE(load::Files::from_folders(folders.game, {}, diagnostics).font());
}

TEST_CASE("Backups, hidden files and notes are passed over in silence") {
    const Folders folders;
    for (const char* name :
         {"monsters/mine.toml~", "monsters/.mine.toml.swp", "monsters/#mine.toml#", "monsters/._mine.toml",
          "monsters/mine.toml.bak", "monsters/~$mine.toml", "monsters/.#mine.toml", ".git/config",
          "sprites/Thumbs.db", "sprites/rock.xcf", "README.md", "preview.png", "__MACOSX/a.toml"}) {
        folders.write(name, "\xFF not TOML");
    }
    const Attempt attempt = folders.attempt();
    CHECK(attempt.messages.empty());
    CHECK(attempt.content().monsters.all.size() == 2);
}

TEST_CASE("What was meant to be read but is in the wrong place gets a warning") {
    const auto [name, advice] =
        GENERATE(table<std::string, std::string>({{"cave.toml", "move it"},
                                                  {"stages/cave.toml.txt", "take \".txt\" off"},
                                                  {"stage/cave.toml", "name it \"stages\""},
                                                  {"monsters/boss/a.toml", "directly in monsters/"},
                                                  {"bullets/a.png", "belong in sprites/"},
                                                  {"monsters/a.xml", "move it"},
                                                  {"stages/viod.png", "no stage uses this image"}}));
    const Folders folders;
    folders.write(name, "");
    const Attempt attempt = folders.attempt();
    CHECK(attempt.loaded);
    CHECK(attempt.says("warning", advice));
}

TEST_CASE("Two files for one thing are refused, naming both") {
    const Folders folders;
    folders.write("sprites/a.png", "");
    folders.write("sprites/a.svg", "");
    CHECK(folders.attempt().says("a.svg:1:", "sprites/a.png stands for the same sprite"));
}

TEST_CASE("Definitions read the same however they were saved") {
    const Folders folders;
    folders.write("monsters/괴물 1.TOML",
                  "\xEF\xBB\xBFSprite = \"ROCK\"\r\nhealth = 7.0\r\nsize = [50.0, 20]\r\nrole = "
                  "'Boss'\r\nvelocity = [0, 1]");
    folders.write("stages/cave.toml",
                  "walls = 'Cave Walls.PNG'\r\n[[Wave]]\r\nat = 2\r\nmonster = '괴물 1'\r\n");
    folders.write("stages/cave walls.png", "#.\n");
    const Attempt attempt = folders.attempt();
    CHECK(attempt.messages.empty());
    CHECK(attempt.monster("괴물 1").phases[0].health[Difficulty::easy] == 7);
    CHECK(attempt.monster("괴물 1").role == Role::boss);
    CHECK(attempt.stage("cave").arrivals.at(0).at == 120);
    CHECK(attempt.stage("cave").walls);
}

TEST_CASE("Missing art and folders are reported") {
    const Folders folders;
    folders.write("monsters/a.toml", "sprite = 'rok'\nmusic = 'theme'\ndeath_sound = 'pop'");
    folders.write("monsters/bare.toml", "");
    folders.write("stages/a.toml", "\nwalls = 'gone.png'");
    const Attempt attempt = folders.attempt();
    CHECK(attempt.says("a.toml:1:", "no sprite \"rok\"; did you mean \"rock\"?"));
    CHECK(attempt.says("a.toml:2:", "no music \"theme\""));
    CHECK(attempt.says("a.toml:3:", "no sound \"pop\""));
    CHECK(attempt.says("a.toml:2:", "no wall image \"gone.png\""));
    CHECK(attempt.says("bare.toml:1: warning", "stand-in"));
    fs::remove_all(folders.mod);
    CHECK(folders.attempt().says(":1:", "cannot be read as a folder"));
}

TEST_CASE("A name cannot reach outside the mod") {
    const Folders folders;
    const fs::path outside = folders.scratch.write("outside.png", "#.\n");
    const std::string name =
        GENERATE_COPY(as<std::string>{}, "../../outside.png", "..\\..\\outside.png", to_utf8(outside));
    folders.write("stages/a.toml", "walls = '" + name + "'");
    folders.write("monsters/a.toml", "sprite = '" + name + "'");
    const Attempt attempt = folders.attempt();
    CHECK_FALSE(attempt.loaded);
    CHECK(attempt.says("no wall image", "no other can be reached"));
    CHECK(attempt.says("no sprite", "no other can be reached"));
}

TEST_CASE("Files in memory are only definitions and wall images of a mod's own folders") {
    const std::string name =
        GENERATE("../stages/a.toml", "/stages/a.toml", "stages/../rules.toml", "sprites/a.png", "a.toml", "");
    CHECK(load_texts({{name, ""}}).says("mod:1:", "neither a definition nor a wall image"));
}

#ifndef _WIN32
TEST_CASE("A link may lead into the mod or the game's assets, and nowhere else") {
    const Folders folders;
    const fs::path secret = folders.scratch.write(folders.mod.filename() += "2/secret.toml", "password = 1");
    fs::create_symlink("mine.toml", folders.mod / "monsters/inner.toml");
    fs::create_directory_symlink(folders.game / "sprites", folders.mod / "sprites");
    CHECK(folders.attempt().messages.empty());

    fs::create_symlink(secret, folders.mod / "monsters/out.toml");
    fs::create_symlink("out.toml", folders.mod / "monsters/twice.toml");
    fs::create_symlink("loop.toml", folders.mod / "monsters/loop.toml");
    fs::create_directory_symlink(secret.parent_path(), folders.mod / "ships");
    const Attempt attempt = folders.attempt();
    for (const char* location : {"out.toml:1:", "twice.toml:1:", "ships:1:"})
        CHECK(attempt.says(location, "leads out"));
    CHECK(attempt.says("loop.toml:1:", "cannot be followed"));
    CHECK_FALSE(attempt.says("", "password"));
}

TEST_CASE("A pipe or a folder in a file's place is refused without being opened") {
    const Folders folders;
    REQUIRE(mkfifo((folders.mod / "monsters/pipe.toml").c_str(), 0600) == 0);
    fs::create_directory(folders.mod / "monsters/folder.toml");
    const Attempt attempt = folders.attempt();
    CHECK(attempt.says("pipe.toml:1:", "not a plain file"));
    CHECK(attempt.says("folder.toml:1:", "not a plain file"));
}
#endif

TEST_CASE("Each sort of file may be as large as its limit and no larger") {
    const auto [name, mebibytes] = GENERATE(table<std::string, std::uintmax_t>({{"monsters/a.toml", 1},
                                                                                {"patterns/a.xml", 1},
                                                                                {"stages/a.png", 64},
                                                                                {"sprites/a.png", 64},
                                                                                {"sounds/a.wav", 64},
                                                                                {"fonts/a.ttf", 64},
                                                                                {"music/a.ogg", 256}}));
    const Folders folders;
    const fs::path file = folders.write(name, "");
    for (const std::uintmax_t over : {0, 1}) {
        fs::resize_file(file, (mebibytes << 20U) + over);
        load::Diagnostics diagnostics;
        folders.list(diagnostics);
        CHECK(diagnostics.has_errors() == (over == 1));
    }
}

namespace {

/// Polls once a millisecond on a clock of its own.
struct Watching {
    Folders folders;
    load::Watcher watcher{folders.game, {folders.mod}};
    load::Watcher::Time now{};
    bool stirred = true;

    std::vector<std::string> names_within(int milliseconds) {
        std::vector<std::string> names;
        for (int i = 0; i < milliseconds; ++i) {
            for (const load::Change& change : watcher.poll(++now, stirred)) names.push_back(change.name);
        }
        return names;
    }
};

}  // namespace

TEST_CASE("Unless it is stirred, the watcher lists the folders only every five seconds") {
    Watching watching;
    watching.stirred = false;
    CHECK(watching.names_within(100).empty());
    watching.folders.write("monsters/mine.toml", "health = 2");
    CHECK(watching.names_within(10).empty());
    SECTION("a stir is heeded at once") {
        CHECK(watching.watcher.poll(watching.now, true).empty());
    }
    SECTION("a change that gave no warning is still found") {
        CHECK(watching.names_within(4890).empty());
    }
    CHECK(watching.names_within(20) == std::vector<std::string>{"monsters/mine.toml"});
}

TEST_CASE("The watcher tells of each save once, within 70 ms") {
    using Names = std::vector<std::string>;
    Watching watching;
    const Folders& folders = watching.folders;
    const fs::path file = folders.mod / "monsters/mine.toml";
    CHECK(watching.names_within(120).empty());
    Names expected{"monsters/mine.toml"};

    SECTION("in place") {
        folders.write("monsters/mine.toml", "health = 2");
    }
    SECTION("with the same size") {
        fs::last_write_time(file, fs::last_write_time(file) + std::chrono::seconds{2});
    }
    SECTION("by deleting") {
        fs::remove(file);
    }
    SECTION("by renaming") {
        const fs::path draft = folders.write("monsters/.goutputstream", "health = 2");
        fs::rename(file, folders.mod / "monsters/mine.toml~");
        CHECK(watching.names_within(35).empty());
        fs::rename(draft, file);
    }
    SECTION("in two writes") {
        folders.write("monsters/mine.toml", "");
        CHECK(watching.names_within(900).empty());
        folders.write("monsters/mine.toml", "health = 2");
    }
    SECTION("of an empty file, after a second") {
        folders.write("monsters/mine.toml", "");
        CHECK(watching.names_within(1000).empty());
    }
    SECTION("as a new file in a new folder") {
        folders.write("sprites/rock.png", "picture");
        expected = {"sprites/rock.png"};
    }
    SECTION("as a sheet's data in a subfolder") {
        folders.write("sprites/boss/wing.json", "{}");
        expected = {"sprites/boss/wing.json"};
    }
    SECTION("as a file that is refused") {
        fs::create_directory(folders.mod / "monsters/folder.toml");
        expected = {""};
    }
    SECTION("but not of a backup") {
        folders.write("monsters/mine.toml~", "");
        expected = {};
    }
    CHECK(watching.names_within(70) == expected);
    CHECK(watching.names_within(120).empty());
}

}  // namespace starwake::test
