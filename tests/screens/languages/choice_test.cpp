#include <starwake/language/tr.hpp>

#include "../visitor.hpp"
#include "support/catch.hpp"

namespace starwake::test {

TEST_CASE("Options changes the language at once, and it is remembered", "[languages][choice]") {
    const Home home;
    {
        Console console{home};
        console.context.system_languages = {"tlh", "de_AT", "fr"};
        Visitor visitor{console, input::Device::keyboard};
        visitor.choose("Optionen");
        visitor.turn("Sprache", 1);
        CHECK(visitor.find("OPTIONS"));
        CHECK(visitor.find("English"));
        visitor.turn("Language", -1);
        visitor.turn("Sprache", -1);
        CHECK(visitor.find("简体中文"));
        CHECK(visitor.find("选项"));
        console.frames(12);
        console.records.flush();
    }
    CHECK_FALSE(language::is_translating());
    CHECK(Rig{home}.context.settings.language == "zh_CN");
}

TEST_CASE("a mod's translations lie over the game's, and reload as they are saved", "[languages][choice]") {
    const Home home;
    home.scratch.write("small/languages/de.po",
                       "msgid \"Quit\"\nmsgstr \"Schluss\"\nmsgid \"Scores\"\nmsgstr \"{0}\"");
    home.scratch.write("small/languages/eo.po", "msgid \"Quit\"\nmsgstr \"Eliri\"");
    Rig rig{home};
    CHECK(rig.content_service.warnings().size() == 1);
    CHECK(rig.content_service.languages().back().name == "eo");
    rig.context.settings.language = "eo";
    rig.wait_for("Eliri");
    CHECK(rig.shows("Scores"));
    rig.context.given_language = "de";
    rig.wait_for("Schluss");
    CHECK(rig.shows("Bestenlisten"));
    rig.content_service.watch();
    home.scratch.write("small/languages/de.po", "msgid \"Quit\"\nmsgstr \"Feierabend\"");
    rig.wait_for("Feierabend");
}

TEST_CASE("a mod with only translations and art leaves the score table alone", "[languages][choice]") {
    const Home home;
    home.scratch.write("words/languages/de.po", "msgid \"Quit\"\nmsgstr \"Schluss\"");
    home.scratch.write("words/sprites/faller.svg", read_file(source_folder() / "assets/sprites/icon.svg"));
    const std::filesystem::path words = home.scratch.path() / "words";
    const auto table_with = [](const app::Mods& mods) {
        app::DiskContent content{mods, {}};
        const play::RunPtr run = content.start({.stage = "classic"}, 1);
        const play::TableKey table = play::table_of(*run, 0);
        // A run that is continued has only the names of its mods.
        run->cosmetic_mods.clear();
        content.use_replay_art(*run);
        CHECK(play::table_of(*run, 0) == table);
        return std::pair{table, content.scored_mods()};
    };
    CHECK(table_with({words}) == table_with({}));
    CHECK(table_with({words, home.mod}) == table_with({home.mod}));
    CHECK(table_with({home.mod}).first.mods == "small");
}

}  // namespace starwake::test
