#include "shared_mod.hpp"

namespace starwake::test {
namespace {

void wait_for_mods(Rig& rig) {
    do rig.frames(2);
    while (rig.content_service.mod_progress().busy);
    rig.frames(2);
}

void drop_deep_cave(Rig& rig, const Home& home) {
    pack_deep_cave(home, home.scratch.path() / "deep.zip");
    rig.desktop.next.dropped = {home.scratch.path() / "deep.zip"};
    wait_for_mods(rig);
    rig.context.toasts.clear();
}

}  // namespace

TEST_CASE("a dropped zip is kept, takes the title, and shows its score to beat all through a run",
          "[share]") {
    const Home home;
    home.scratch.write("saves/mods/deep.zip", "an earlier one");
    Rig rig{home};
    rig.wait_for("DEMO");
    drop_deep_cave(rig, home);
    CHECK(rig.shows("By Ada"));
    CHECK(rig.content_service.sprites().at("logo") !=
          rig.content_service.files().paths(load::Kind::sprite).at("logo"));
    rig.click("Watch the clear");
    rig.wait_for("Take over");
    rig.act(input::MenuAction::back);
    rig.click("Beat the author");
    rig.wait_for("To beat: ");
    CHECK(rig.shows("Ada, on Hard"));
    rig.quit();
    CHECK(rig.records.settings().mods == std::vector<std::string>{"deep"});
    CHECK((read_file(home.saves / "mods/deep.zip") == read_file(home.scratch.path() / "deep.zip")));
    CHECK(read_file(home.saves / "mods/deep.zip.old") == "an earlier one");
}

TEST_CASE("a clear stops counting while another mod changes its run", "[share]") {
    const Home home;
    home.scratch.write("harder/stages/abyss.toml", "seconds = 3\n");
    Rig rig{home};
    drop_deep_cave(rig, home);
    CHECK(rig.content_service.mods().front().clears.size() == 1);
    rig.desktop.next.dropped = {home.scratch.path() / "harder"};
    wait_for_mods(rig);
    CHECK(rig.content_service.mods().front().clears.empty());
}

TEST_CASE("a mod that is off shows its cover, and one with a broken cover plays", "[share]") {
    const Home home;
    pack_deep_cave(home, home.saves / "mods/deep.zip");
    home.scratch.write("saves/mods/odd/mod.toml", "title = 'Oddity'\nlogo = 'logo.png'\n");
    home.scratch.write("saves/mods/odd/logo.png", "no picture");
    home.scratch.write("saves/mods/odd/stages/cave.toml", "name = 'Grotto'\n");
    Rig rig{home};
    rig.click("Mods");
    wait_for_mods(rig);
    CHECK(rig.shows("Version 1.2"));
    CHECK(rig.shows("It is dark."));
    rig.click("Oddity");
    rig.wait_for("has a fault");
    CHECK(rig.content_service.title_cover() == nullptr);
    rig.click("Grotto");
    rig.quit();
    CHECK(rig.records.replays().at(0).header.stages == std::vector<std::string>{"cave"});
}

}  // namespace starwake::test
