#include "load/fixtures.hpp"
#include "support/catch.hpp"

namespace starwake::test {

TEST_CASE("A mod that lies too deep in its folder works, unless there are several", "[layout]") {
    Folders folders;
    folders.scratch.write("outer/inner/cave/monsters/deep.toml", "sprite = 'rock'");
    folders.scratch.write("outer/__MACOSX/cave/monsters/._deep.toml", "");
    folders.scratch.write("outer/screenshots/a.png", "");
    folders.mod = folders.scratch.path() / "outer";
    CHECK(folders.attempt().content().monsters.find("deep"));
    CHECK(folders.attempt().messages.empty());
    folders.write("other/rules.toml", "");
    CHECK(folders.attempt().says("several mods", "inner/cave, other"));
}

TEST_CASE("Art in a subfolder is named by its path, or by a bare name that is its alone", "[layout]") {
    const Folders folders;
    const auto wing = folders.write("Sprites/Boss/Wing.png", "");
    const auto top = folders.write("sprites/tail.png", "");
    for (const char* name : {"sprites/boss/tail.png", "sprites/a/eye.png", "sprites/b/c/eye.png",
                             "sprites/boss/wing.json", "sounds/boss/roar.wav"})
        folders.write(name, "");
    folders.write("monsters/a.toml", "sprite = ['boss/wing', 'wing', 'b/c/eye']\ndeath_sound = 'roar'");
    CHECK(folders.attempt().messages.empty());
    load::Diagnostics diagnostics;
    const PathsById sprites = folders.list(diagnostics).paths(load::Kind::sprite);
    CHECK(sprites.at("wing") == wing);
    CHECK(sprites.at("tail") == top);
    folders.write("monsters/a.toml", "sprite = 'eye'");
    CHECK(folders.attempt().says("a.toml:1:", "write one of: a/eye, b/c/eye"));
}

TEST_CASE("Drafts in a subfolder do not keep a mod from loading", "[layout]") {
    const Folders folders;
    folders.write("sprites/drafts/a.png", "");
    folders.write("sprites/drafts/a.svg", "");
    const Attempt attempt = folders.attempt();
    CHECK(attempt.loaded);
    CHECK(attempt.says("a.svg:1: warning", "stands for the same sprite"));
}

TEST_CASE("Subfolders nest up to their limit", "[layout]") {
    const Folders folders;
    folders.write("sprites/" + repeated("a/", 8) + "x.png", "");
    CHECK(folders.attempt().messages.empty());
    folders.write("sprites/" + repeated("a/", 9) + "x.png", "");
    CHECK(folders.attempt().says(":1:", "limit of 8 deep"));
}

TEST_CASE("A file of a type that is not read is named where it is used", "[layout]") {
    const auto [file, user, text] = GENERATE(table<std::string, std::string, std::string>({
        {"sprites/wasp.psd", "monsters/a.toml", "sprite = 'wasp'"},
        {"sprites/bugs/wasp.psd", "monsters/a.toml", "sprite = 'wasp.psd'"},
        {"sprites/wasp.psd", "monsters/wasp.toml", ""},
        {"sounds/boom.m4a", "monsters/rock.toml", "death_sound = 'boom'"},
        {"stages/cave.tiff", "stages/a.toml", "walls = 'cave.tiff'"},
        {"stages/a.xcf", "stages/a.toml", ""},
        {"monsters/b.json", "stages/a.toml", "wave = { monster = 'b' }"},
    }));
    const Folders folders;
    folders.write(file, "");
    folders.write(user, text);
    CHECK(folders.attempt().says(".toml:1:", file + " is of a type that the game cannot read"));
}

TEST_CASE("Finished art that fails to replace the game's is named", "[layout]") {
    const Folders folders;
    folders.write("sprites/rock.tga", "");
    CHECK(folders.attempt().says("rock.tga:1: warning", "cannot read"));
    folders.write("sprites/rock.png", "");
    CHECK(folders.attempt().messages.empty());
}

TEST_CASE("A name that is given with its folder or extension is put right", "[layout]") {
    const std::string name = GENERATE("rock.png", "sprites/rock", "sprites\\Rock.SVG");
    const Folders folders;
    folders.write("sprites/rock_png.png", "");
    folders.write("monsters/a.toml", "sprite = '" + name + "'");
    CHECK(folders.attempt().says("a.toml:1:", "write \"rock\", with no "));
}

}  // namespace starwake::test
