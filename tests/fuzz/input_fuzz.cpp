#include <starwake/app/game_data.hpp>
#include <starwake/app/input_script.hpp>

#include "harness.hpp"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    using namespace starwake;
    static app::GameData game{{}};
    static const sim::Setup setup = app::prepare_run(game, {.stage = "classic", .players = 2}, 1);

    load::Diagnostics diagnostics;
    const app::InputScript script{fuzz::text_of(data, size), "fuzz.txt", diagnostics};
    if (diagnostics.has_errors()) return 0;
    sim::World world = sim::start_run(game.content(), setup);
    sim::Workspace workspace;
    while (world.tick < fuzz::ticks_to_run && fuzz::is_worth_running(world)) {
        sim::step(world, game.content(), script.at(world.tick), workspace);
    }
    return 0;
}
