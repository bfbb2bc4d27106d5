#pragma once

#include <starwake/app/check.hpp>
#include <starwake/replay/replay_file.hpp>

#include "screens/rig.hpp"
#include "support/catch.hpp"

namespace starwake::test {

/// Packs "Deep Cave" by Ada, with a logo and a clear on hard of its stage "Abyss". It has the rules and the
/// ships of the home's mod, so that its clear counts whether or not that is on.
inline void pack_deep_cave(const Home& home, const std::filesystem::path& zip) {
    const std::filesystem::path mod = home.scratch.path() / "deep";
    std::filesystem::copy(home.mod, mod, std::filesystem::copy_options::recursive);
    home.scratch.write("deep/stages/abyss.toml", "name = 'Abyss'\nseconds = 2\n");
    home.scratch.write("deep/logo.svg",
                       "<svg xmlns='http://www.w3.org/2000/svg' width='9' height='30'><circle r='9'/></svg>");
    home.scratch.write("deep/mod.toml",
                       "title = 'Deep Cave'\nauthor = 'Ada'\nversion = '1.2'\ndescription = 'It is dark.'\n"
                       "picture = 'logo.svg'\nlogo = 'logo.svg'\ntagline = 'Mind your head'\n");
    app::GameData data{{mod}};
    const sim::Setup setup = app::prepare_run(data, {.stage = "abyss", .difficulty = Difficulty::hard}, 1);
    play::Run run = app::new_run(data.loaded(), {mod}, setup);
    while (run.timeline.world().outcome == sim::Outcome::running) run.timeline.play({});
    const auto clear =
        home.scratch.write("abyss.replay", replay::encode(replay::describe(run.timeline, {}, run.files())));
    REQUIRE(share::pack({mod, zip, {clear}}, app::share_tools()).diagnostics.text() == "");
}

}  // namespace starwake::test
