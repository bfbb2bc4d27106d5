// The input is a whole mod as a bundle, with its wall images drawn in text.

#include "harness.hpp"
#include "support/bundle.hpp"
#include "support/text_image.hpp"

namespace starwake::fuzz {
namespace {

std::optional<load::Loaded> check_files(std::vector<load::NamedBytes> files) {
    load::Diagnostics diagnostics;
    return load::Loader{test::decode_text_image}.check(
        load::Files::from_memory(std::move(files), "fuzz", diagnostics), diagnostics);
}

void load_and_play(std::string_view text) {
    const std::optional<load::Loaded> loaded = check_files(test::unbundle(text));
    if (!loaded) return;
    const Content& content = *loaded->content;
    Rng rng{text.size()};
    const sim::Setup setup{.stages = content.campaign.stages,
                           .players = rng.between(1, 2),
                           .difficulty = static_cast<Difficulty>(rng.between(0, 2))};
    insist(check_files(loaded->files_for_run(setup.stages, {})).has_value());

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
