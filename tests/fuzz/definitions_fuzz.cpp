// The input is a whole mod as a bundle, with its wall images drawn in text.

#include "harness.hpp"
#include "support/bundle.hpp"
#include "support/text_image.hpp"

namespace starwake::fuzz {
namespace {

void load_and_play(std::string_view text) {
    load::Loader loader{test::decode_text_image};
    load::Diagnostics faults;
    const auto loaded = loader.check(load::Files::from_memory(test::unbundle(text), "fuzz", faults), faults);
    if (!loaded) return;
    const Content& content = *loaded->content;
    Rng rng{text.size()};
    const sim::Setup setup{.stages = content.campaign.stages,
                           .players = rng.between(1, 2),
                           .difficulty = static_cast<Difficulty>(rng.between(0, 2))};
    load::Diagnostics carried_faults;
    const auto carried =
        load::Files::from_memory(loaded->files_for_run(setup.stages, {}), "replay", carried_faults);
    insist(loader.load(carried, load::WantedWalls::all(), carried_faults).has_value());

    sim::World world = sim::start_run(content, setup);
    sim::Workspace workspace;
    while (world.tick < ticks_to_run && is_worth_running(world)) {
        const sim::Input input{.buttons = static_cast<std::uint16_t>(rng.between(0, 255))};
        sim::step(world, content, {input, input}, workspace);
    }
}

}  // namespace
}  // namespace starwake::fuzz

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    starwake::fuzz::load_and_play(starwake::fuzz::text_of(data, size));
    return 0;
}
