// The simulation trusts what the loader lets through, so that must hold at the very ends of every range.

#include <sstream>

#include <starwake/replay/state_hash.hpp>
#include <starwake/sim/step.hpp>

#include "support/bundle.hpp"
#include "support/catch.hpp"
#include "support/paths.hpp"
#include "support/text_image.hpp"

namespace starwake::test {
namespace {

/// Turns each `<lowest usual highest>` into one of them; one in `rarity` is an extreme.
std::string choose_numbers(std::string text, int rarity, Rng& rng) {
    for (std::size_t at = text.find('<'); at != std::string::npos; at = text.find('<', at)) {
        const std::size_t size = text.find('>', at) + 1 - at;
        std::array<std::string, 3> numbers;
        std::istringstream{text.substr(at + 1, size - 2)} >> numbers[0] >> numbers[1] >> numbers[2];
        const bool extreme = rng.between(1, rarity) == 1;
        text.replace(at, size, numbers.at(extreme ? 2 * rng.between(0, 1) : 1));
    }
    return text;
}

load::Loaded load_carried(std::vector<NamedBytes> files) {
    load::Diagnostics diagnostics;
    const auto loaded = load::Loader{decode_text_image}.check(
        load::Files::from_memory(std::move(files), "mod", diagnostics), diagnostics);
    INFO(diagnostics.text());
    REQUIRE(loaded);
    return *loaded;
}

std::uint64_t hash_after_random_play(const Content& content, const std::string& stage, std::uint64_t seed) {
    Rng rng{seed};
    sim::World world =
        sim::start_run(content, {.stages = {content.stages.find(stage)}, .players = 2, .seed = seed});
    sim::Workspace workspace;
    sim::Inputs inputs;
    for (int tick = 0; tick < 700; ++tick) {
        if (tick % 10 == 0) inputs[tick / 10 % 2].buttons = static_cast<std::uint16_t>(rng.between(0, 255));
        sim::step(world, content, inputs, workspace);
    }
    return replay::state_hash(world, content);
}

}  // namespace

TEST_CASE("Content at the ends of its ranges runs, and runs the same from the files that a replay carries") {
    const std::string form = read_file(source_folder() / "tests/support/extreme_mod.txt");
    for (int seed = 0; seed < 56; ++seed) {
        INFO("seed " << seed);
        Rng rng{static_cast<std::uint64_t>(seed)};
        std::vector<NamedBytes> files = unbundle(choose_numbers(form, 1 + seed % 7, rng));
        for (const char* unused : {"bullets/0.toml", "monsters/0.toml", "paths/0.toml", "stages/0.toml"}) {
            files.push_back({unused, ""});
        }
        const load::Loaded whole = load_carried(files);
        const std::string stage = seed % 4 == 0 ? "b" : "a";
        const load::Loaded carried =
            load_carried(whole.files_for_run(std::array{whole.content->stages.find(stage)}, {}));
        CHECK(hash_after_random_play(*whole.content, stage, seed) ==
              hash_after_random_play(*carried.content, stage, seed));
    }
}

}  // namespace starwake::test
