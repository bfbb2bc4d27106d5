#include <random>

#include <starwake/base/private_folder.hpp>
#include <starwake/load/watcher.hpp>

#include "load/fixtures.hpp"
#include "support/catch.hpp"
#include "support/zip_writer.hpp"

namespace starwake::test {
namespace {

struct ZipFolders : Folders {
    explicit ZipFolders(const std::string& bytes) { mod = scratch.write("cave.zip", bytes); }
    explicit ZipFolders(const std::vector<Zipped>& files) : ZipFolders{zip_of(files)} {}
};

}  // namespace

TEST_CASE("A zip loads as its folder would, however deep the mod lies in it", "[zip]") {
    const std::string top = GENERATE("", "./", "cave/", "cave-main/mods/cave/", "cave\\");
    const ZipFolders folders{std::vector<Zipped>{{top + "Monsters/A.toml", "health = 7"},
                                                 {top + "sprites/a.png", "picture"},
                                                 {top + "stages/void.png", "#.\n"},
                                                 {"README.txt", "hello"},
                                                 {"__MACOSX/other/stages/._a.toml", "\xFF"}}};
    const Attempt attempt = folders.attempt();
    CHECK(attempt.messages.empty());
    CHECK(attempt.monster("a").phases[0].health[Difficulty::easy] == 7);
    CHECK(attempt.stage("void").walls->at(0, 0) == Wall::rock);
}

TEST_CASE("A zip is unpacked once, for as long as a listing of it lives", "[zip]") {
    const ZipFolders folders{
        std::vector<Zipped>{{"sprites/boss/A.png", "picture"}, {"sprites/boss/a.json", "{}"}}};
    load::Diagnostics diagnostics;
    std::optional<load::Files> files = folders.list(diagnostics);
    const std::filesystem::path sprite = files->paths(load::Kind::sprite).at("boss/a");
    CHECK(folders.list(diagnostics).paths(load::Kind::sprite).at("a") == sprite);
    CHECK(read_file(sprite) == "picture");
    CHECK(read_file(std::filesystem::path{sprite}.replace_extension(".json")) == "{}");
    CHECK(diagnostics.text().empty());
    files.reset();
    CHECK_FALSE(std::filesystem::exists(sprite.parent_path()));
}

TEST_CASE("A private folder clears away those that nobody holds, and no other", "[zip]") {
    const PrivateFolder held;
    const std::filesystem::path abandoned = std::filesystem::path{held.path()} += "0";
    std::filesystem::create_directory(abandoned);
    const PrivateFolder next;
    CHECK_FALSE(std::filesystem::exists(abandoned));
    CHECK(std::filesystem::exists(held.path()));
}

TEST_CASE("A zip's faults are named", "[zip]") {
    const auto [files, location, cause] = GENERATE(table<std::vector<Zipped>, std::string, std::string>({
        {{{"stages/a.toml", "\n\nnmae = 1"}}, "cave.zip/stages/a.toml:3:", "unknown key"},
        {{{"stages/../../a.png"}}, "cave.zip:1:", "leads out"},
        {{{"..\\stages\\a.toml"}}, "cave.zip:1:", "leads out"},
        {{{"/stages/a.toml"}}, "cave.zip:1:", "leads out"},
        {{{"C:\\stages\\a.toml"}}, "cave.zip:1:", "leads out"},
        {{{"sprites/a.png", "../../a.png", 0120777}}, "cave.zip/sprites/a.png:1:", "a link in a zip"},
        {{{"stages/a.toml"}, {"stages\\a.toml"}}, "cave.zip/stages/a.toml:1:", "two files of this name"},
        {{{"sprites/a.png"}, {"sprites/A.png"}}, "a.png:1:", "stands for the same sprite"},
        {{{.name = "stages/a.toml", .encrypted = true}}, "cave.zip/stages/a.toml:1:", "encrypted"},
        {{{.name = "sounds/a.wav", .bytes = "long", .claimed_size = 1}}, "a.wav:1:", "damaged"},
        {{{.name = "sounds/a.wav", .bytes = "short", .claimed_size = 9}}, "a.wav:1:", "damaged"},
        {{{.name = "stages/a.toml", .claimed_size = 2 << 20}}, "a.toml:1:", "limit of 1 MiB"},
        {{{"a/stages/a.toml"}, {"b/rules.toml"}}, "cave.zip:1:", "several mods"},
        {{{"monsters/a.toml", "sprite = '\u6728'"}, {"sprites/\x96\xD8.png"}}, "a.toml:1:", "not UTF-8"},
    }));
    const Attempt attempt = ZipFolders{files}.attempt();
    CHECK_FALSE(attempt.loaded);
    CHECK(attempt.says(location, cause));
}

TEST_CASE("A zip that would unpack to too much is refused before any of it is", "[zip]") {
    std::vector<Zipped> files;
    for (const std::string id : {"a", "b", "c", "d"})
        files.push_back({.name = "music/" + id + ".ogg", .claimed_size = 256 << 20});
    CHECK(ZipFolders{files}.attempt().says("a.ogg:1:", "damaged"));
    files.push_back({"stages/a.toml", " "});
    CHECK(ZipFolders{files}.attempt().says("cave.zip:1:", "limit of 1024 MiB"));
}

TEST_CASE("A zip's names may be in UTF-8 or in the code page of Windows' zipper", "[zip]") {
    const std::string name = GENERATE("monsters/caf\u00E9.toml", "monsters/caf\x82.toml");
    const ZipFolders folders{std::vector<Zipped>{{name, "sprite = 'rock'"}}};
    CHECK(folders.attempt().content().monsters.find("caf\u00E9"));
}

TEST_CASE("A zip that is cut off is refused, and a damaged file is never taken", "[zip]") {
    const std::string whole = zip_of({{"monsters/rock.toml", "health = 77"}});
    for (std::size_t size = 0; size < whole.size(); size += 7)
        CHECK(ZipFolders{whole.substr(0, size)}.attempt().says("cave.zip:1:", "cut off"));
    std::mt19937 random{15};
    for (int round = 0; round < 100; ++round) {
        std::string bytes = whole;
        bytes[random() % bytes.size()] = static_cast<char>(random());
        const Attempt attempt = ZipFolders{bytes}.attempt();
        if (!attempt.loaded) continue;
        const int health = attempt.monster("rock").phases[0].health[Difficulty::easy];
        CHECK((health == 77 || health == 1));
    }
}

TEST_CASE("The watcher tells which files of a zip have changed", "[zip]") {
    const ZipFolders folders{std::vector<Zipped>{{"stages/a.toml"}, {"sprites/a.png", "picture"}}};
    load::Watcher watcher{folders.game, {folders.mod}};
    folders.scratch.write("cave.zip",
                          zip_of({{"stages/a.toml", "seconds = 9"}, {"sprites/a.png", "picture"}}));
    CHECK(watcher.poll(load::Watcher::Time{0}, true).empty());
    CHECK(load::describe_reload(watcher.poll(load::Watcher::Time{50}, true)) == "Reloaded stages/a.toml");
}

}  // namespace starwake::test
