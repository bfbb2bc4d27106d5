#include <starwake/app/check.hpp>
#include <starwake/app/game_data.hpp>
#include <starwake/load/manifest.hpp>
#include <starwake/replay/replay_file.hpp>
#include <starwake/share/clears.hpp>

#include "support/catch.hpp"
#include "support/paths.hpp"
#include "support/zip_writer.hpp"

namespace starwake::test {
namespace {

using Catch::Matchers::Predicate;

constexpr std::string_view dot_svg =
    "<svg xmlns='http://www.w3.org/2000/svg' width='9' height='9'><circle r='9'/></svg>";

auto mentions(const std::string& words) {
    return Predicate<std::string>(
        [words](const std::string& text) { return text.find(words) != std::string::npos; },
        "mentions " + words);
}

struct Workshop : ScratchFolder {
    std::filesystem::path mod = path() / "cave", zip = path() / "cave.zip";

    Workshop() {
        write("cave/stages/pit.toml", "seconds = 1\n");
        write("cave/mod.toml", "title = 'Cave'\npicture = 'Art/Cover.svg'\n");
        write("cave/art/cover.svg", dot_svg);
    }

    std::string check() const { return app::check_mod({mod}).diagnostics.text(); }
    share::PackReport pack(std::vector<std::filesystem::path> clears = {}) const {
        return share::pack({mod, zip, std::move(clears)}, app::share_tools());
    }

    load::Loaded loaded() const {
        app::GameData data{{mod}};
        data.load_stages({{"pit"}});
        return data.loaded();
    }

    replay::Replay fly(sim::Setup setup = {}, std::int64_t most_ticks = 10'000) const {
        const load::Loaded game = loaded();
        setup.stages = {game.content->stages.find("pit")};
        play::Run run = app::new_run(game, {mod}, setup);
        while (run.timeline.world().outcome == sim::Outcome::running && run.timeline.tick() < most_ticks)
            run.timeline.play({});
        return replay::describe(run.timeline, {}, run.files());
    }
};

}  // namespace

TEST_CASE("A manifest's faults have their lines, and neither stop a run nor change it", "[share]") {
    const Workshop shop;
    CHECK(shop.check() == "");
    const replay::Replay before = shop.fly();
    shop.write("cave/mod.toml",
               "\xEF\xBB\xBFtitle = '" + std::string(61, 'a') +
                   "'\r\nauther = 'Ada'\r\npicture = '../outside.svg'\r\nlogo = 'logo.png'\r\n");
    shop.write("outside.svg", dot_svg);
    shop.write("cave/logo.png", "no picture");
    const std::string faults = shop.check();
    CHECK_THAT(faults, mentions("mod.toml:1: \"title\" is over the limit of 60 characters"));
    CHECK_THAT(faults, mentions("mod.toml:2: unknown key \"auther\"; did you mean \"author\""));
    CHECK_THAT(faults, mentions("mod.toml:3: the mod has no file"));
    CHECK_THAT(faults, mentions("logo.png:1: "));
    CHECK(shop.pack().diagnostics.has_errors());
    CHECK((replay::encode(shop.fly()) == replay::encode(before)));
}

TEST_CASE("An older mod's own mod.toml gets only warnings", "[share]") {
    const Workshop shop;
    shop.write("cave/mod.toml", "name = 'cave'\nversion = 3\n");
    CHECK_THAT(shop.check(), mentions("mod.toml:2: warning"));
    CHECK_FALSE(shop.pack().diagnostics.has_errors());
}

TEST_CASE("A cover is read from a zip whose other files cannot be unpacked", "[share]") {
    const ScratchFolder folder;
    std::string title;
    for (int i = 0; i < 60; ++i) title += "모";
    const auto zip =
        folder.write("a.zip", zip_of({{"in/MOD.toml", "title = '" + title + "'\nlogo = 'a.svg'"},
                                      {"in/a.svg", std::string{dot_svg}},
                                      {.name = "in/stages/a.toml", .bytes = "x", .encrypted = true}}));
    load::Diagnostics diagnostics;
    const load::Cover cover = load::read_cover(zip, diagnostics);
    CHECK(diagnostics.text() == "");
    CHECK(cover.manifest.title == title);
    CHECK(*cover.logo.value().bytes == dot_svg);
}

TEST_CASE("pack takes just what belongs, and always gives the same bytes", "[share]") {
    Workshop shop;
    shop.zip = shop.mod / "out.zip";
    for (const char* name :
         {"README.md", "fonts/OFL.txt", "README.md~", "README.md.bak", ".git/config", "notes.txt",
          "stages/pit.toml.bak", "stages/.pit.toml", "sprites/ship.xcf", "art/draft.svg"})
        shop.write(std::string{"cave/"} + name, "x");
    shop.write("cave/sprites/boss/wing.svg", dot_svg);
    const share::PackReport report = shop.pack();
    CHECK(report.diagnostics.text() == "");
    CHECK(report.files == std::vector<std::string>{"README.md", "art/cover.svg", "fonts/OFL.txt", "mod.toml",
                                                   "sprites/boss/wing.svg", "stages/pit.toml"});
    const std::string first = read_file(shop.zip);
    const std::filesystem::path stage = shop.mod / "stages/pit.toml";
    std::filesystem::last_write_time(stage, std::filesystem::last_write_time(stage) - std::chrono::hours{99});
    std::filesystem::permissions(stage, std::filesystem::perms::owner_all);
    CHECK(shop.pack().bytes == first.size());
    CHECK((read_file(shop.zip) == first));
    CHECK(app::check_mod({shop.zip}).diagnostics.text() == "");

    shop.write("cave/stages/pit.toml", "secnods = 1\n");
    CHECK_THAT(shop.pack().diagnostics.text(), mentions("pit.toml:1: unknown key"));
    CHECK((read_file(shop.zip) == first));
}

TEST_CASE("pack replaces nothing but a zip", "[share]") {
    Workshop shop;
    shop.write("cave.zip", "my thesis");
    CHECK_THAT(shop.pack().diagnostics.text(), mentions("is not a zip"));
    CHECK(read_file(shop.zip) == "my thesis");
    shop.zip = shop.mod / "rules.toml";
    CHECK_THAT(shop.pack().diagnostics.text(), mentions("must end in .zip"));
    CHECK_FALSE(std::filesystem::exists(shop.zip));
}

TEST_CASE("Only an honest, unassisted clear of the present files is good", "[share]") {
    const Workshop shop;
    const load::Loaded loaded = shop.loaded();
    const auto fault = [&](const replay::Replay& replay) {
        return share::fault_in_clear(replay, loaded).value_or("");
    };
    const replay::Replay good = shop.fly();
    const auto altered = [&](const auto& alter) {
        replay::Replay copy = good;
        alter(copy);
        return fault(copy);
    };
    CHECK(fault(good) == "");
    CHECK_THAT(fault(shop.fly({.invulnerable = true})), mentions("assisted"));
    CHECK_THAT(fault(shop.fly({.lives = 9})), mentions("practice"));
    replay::Replay unfinished = shop.fly({}, 10);
    CHECK_THAT(fault(unfinished), mentions("does not end in a clear"));
    unfinished.header.outcome = sim::Outcome::cleared;
    CHECK_THAT(fault(unfinished), mentions("not the run that was recorded"));
    CHECK_THAT(altered([](replay::Replay& each) { ++each.header.score; }), mentions("not the run"));
    CHECK_THAT(altered([](replay::Replay& each) { each.header.flags.assisted = true; }),
               mentions("assisted"));
    CHECK_THAT(altered([](replay::Replay& each) { each.content.pop_back(); }), mentions("stale"));
    CHECK_THAT(altered([](replay::Replay& each) { each.header.stages = {"gone"}; }),
               mentions("no stage here"));
}

TEST_CASE("pack refuses a stale clear, until a fresh one takes its place", "[share]") {
    const Workshop shop;
    CHECK(share::store_clear(shop.fly(), shop.mod, app::share_tools()) == shop.mod / "clears/pit.replay");
    shop.write("cave/stages/other.toml", "seconds = 5\n");
    CHECK(shop.pack().clears.size() == 1);

    shop.write("cave/stages/pit.toml", "seconds = 2\n");
    CHECK_THAT(shop.check(), mentions("pit.replay:1: warning: this clear is stale"));
    CHECK_THAT(shop.pack().diagnostics.text(),
               mentions("pit.replay:1: this clear is stale: stages/pit.toml has changed"));
    const auto fresh = shop.write("fresh.replay", replay::encode(shop.fly()));
    CHECK(shop.pack({fresh}).clears.size() == 1);
    CHECK(app::check_mod({shop.zip}).diagnostics.text() == "");
    CHECK_THAT(shop.pack({fresh, fresh}).diagnostics.text(), mentions("the same stages"));
    CHECK_THAT(shop.pack({shop.write("junk.replay", "junk")}).diagnostics.text(),
               mentions("junk.replay:1: "));
}

}  // namespace starwake::test
