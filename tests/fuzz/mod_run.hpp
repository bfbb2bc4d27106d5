#pragma once

#include "harness.hpp"
#include "support/text_image.hpp"

namespace starwake::fuzz {

/// Files either give an error, or play and can be carried by a replay. Their wall images are drawn in text.
inline void load_and_play(const load::Files& files, load::Diagnostics& faults, std::uint64_t seed) {
    load::Loader loader{test::decode_text_image};
    const auto loaded = loader.check(files, faults);
    if (!loaded) return;
    const Content& content = *loaded->content;
    Rng rng{seed};
    const sim::Setup setup{.stages = content.campaign.stages,
                           .players = rng.between(1, 2),
                           .difficulty = static_cast<Difficulty>(rng.between(0, 3))};
    load::Diagnostics carried_faults;
    const auto carried =
        load::Files::from_memory(loaded->files_for_run(setup.stages, {}), "replay", carried_faults);
    insist(loader.load(carried, load::WantedWalls::all(), carried_faults).has_value());

    sim::World world = sim::start_run(content, setup);
    sim::Workspace workspace;
    while (world.tick < ticks_to_run && is_worth_running(world)) {
        sim::Input input{.buttons = static_cast<std::uint16_t>(rng.between(0, 255))};
        if (rng.between(0, 1) == 0) input.hold(sim::Button::burn);
        sim::step(world, content, {input, input}, workspace);
    }
}

}  // namespace starwake::fuzz
