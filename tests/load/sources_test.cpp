#include <algorithm>
#include <set>

#include "fixtures.hpp"
#include "support/catch.hpp"

namespace starwake::test {
namespace {

std::set<std::string> carried_by(const Attempt& attempt, const std::string& stage,
                                 const std::string& ship = "") {
    const Content& content = attempt.content();
    const std::vector<NamedBytes> files = attempt.loaded->files_for_run(
        std::array{content.stages.find(stage)}, std::array{content.ships.find(ship)});
    std::set<std::string> names;
    for (const NamedBytes& file : files) names.insert(file.name);

    load::Diagnostics diagnostics;
    const auto again = load::Loader{decode_text_image}.load(
        load::Files::from_memory(files, "replay", diagnostics), load::WantedWalls::all(), diagnostics);
    REQUIRE(diagnostics.text().empty());
    const Content& alone = *again->content;
    CHECK(alone.ships[alone.campaign.ships[0]].id == content.ships[content.campaign.ships[0]].id);
    return names;
}

}  // namespace

TEST_CASE("A run carries all that it can use and nothing else") {
    const Attempt attempt = load_texts({
        {"campaign.toml", "ships = ['z\"ulu', 'scout']"},
        {"ships/z\"ulu.toml", ""},
        {"ships/other.toml", "weapon = { shot = 'bolt' }"},
        {"bullets/bolt.toml", ""},
        {"bullets/dart.toml", ""},
        {"paths/dive.toml", "velocity = [0, 1]"},
        {"patterns/darts.xml",
         "<bulletml><action label='top'><fire><bullet label='dart'/></fire></action></bulletml>"},
        {"monsters/boss.toml", "part = { monster = 'arm' }\nsplits_into = 'boss'\ndrops = 'gem'"},
        {"monsters/arm.toml", "pattern = 'darts'"},
        {"stages/a.toml", "walls = 'b.png'\nwave = { monster = 'boss', path = 'dive' }"},
        {"stages/a.png", "#\n"},
        {"stages/b.png", "#.\n"},
    });
    const std::set<std::string> least{"campaign.toml", "rules.toml", "ships/z\"ulu.toml", "stages/void.toml"};
    CHECK(carried_by(attempt, "void") == least);
    CHECK(carried_by(attempt, "a", "other") ==
          std::set<std::string>{"campaign.toml", "rules.toml", "ships/z\"ulu.toml", "ships/other.toml",
                                "bullets/bolt.toml", "bullets/dart.toml", "bullets/orb.toml",
                                "paths/dive.toml", "patterns/darts.xml", "monsters/boss.toml",
                                "monsters/arm.toml", "pickups/gem.toml", "stages/a.toml", "stages/b.mask"});
}

TEST_CASE("A run carries a default ship whose file name is not UTF-8") {
    const Attempt attempt = load_texts({{"ships/caf\xE9.toml", ""}});
    CHECK(carried_by(attempt, "void", "scout").contains("ships/caf\xE9.toml"));
}

TEST_CASE("An endless run carries the stages whose looks it borrows, but not their walls") {
    const Attempt attempt = load_texts({
        {"stages/a.toml", "walls = 'a.png'\nwave = { monster = 'rock', map = [0, 0] }"},
        {"stages/a.png", "#.\n"},
        {"stages/deep.toml", "[endless]\nthemes = 'a'\n[[endless.group]]"},
    });
    const std::set<std::string> names = carried_by(attempt, "deep");
    CHECK(names.contains("stages/a.toml"));
    CHECK_FALSE(names.contains("stages/a.mask"));
}

TEST_CASE("A run carries its files as they were loaded, not as they are now") {
    const Folders folders;
    folders.write("stages/void.toml", "seconds = 5");
    const Attempt attempt = folders.attempt();
    folders.write("stages/void.toml", "seconds = 6");
    const auto files = attempt.loaded.value().files_for_run(std::array{StageId{0}}, {});
    CHECK(std::ranges::find(files, "stages/void.toml", &NamedBytes::name)->bytes == "seconds = 5");
}

}  // namespace starwake::test
