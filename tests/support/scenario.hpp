#pragma once
// Holds a run of a mod written in the test, laid over the small game in test_game.txt.

#include <algorithm>
#include <map>

#include <starwake/app/image_decoder.hpp>
#include <starwake/sim/queries.hpp>
#include <starwake/sim/step.hpp>

#include "support/bundle.hpp"
#include "support/catch.hpp"
#include "support/paths.hpp"

namespace starwake::test {

using ModFiles = std::map<std::string, std::string>;

/// A patch covers the field's pixels from the first up to but not including the second of each pair.
struct Patch {
    int left, top, right, bottom;
    Wall wall = Wall::rock;
};

/// Gives a PNG that reaches `extra` rows above the field.
inline std::string wall_image(std::initializer_list<Patch> patches, int extra = 0, int width = field_width,
                              int height = field_height) {
    gfx::Bitmap image{width, height + extra};
    for (const Patch& patch : patches) {
        constexpr gfx::Colour paints[]{{}, {237, 28, 36, 255}, {63, 72, 204, 255}, {34, 177, 76, 255}};
        const gfx::Colour colour = paints[static_cast<int>(patch.wall)];
        for (int y = patch.top; y < patch.bottom; ++y) {
            for (int x = patch.left; x < patch.right; ++x) image.at(x, y + extra) = colour;
        }
    }
    return platform::encode_png(image);
}

/// Gives a PNG that is all of one kind of wall, for a monster to carry.
inline std::string block_image(int width, int height, Wall wall = Wall::rock) {
    return wall_image({{0, 0, width, height, wall}}, 0, width, height);
}

/// Loads the real game under a mod.
inline load::Loaded load_with(const ModFiles& mod, const std::string& stage) {
    const ScratchFolder folder;
    for (const auto& [name, bytes] : mod) folder.write(name, bytes);
    load::Diagnostics diagnostics;
    const std::vector mods{folder.path()};
    const load::Files files = load::Files::from_folders(source_folder() / "assets", mods, diagnostics);
    static load::Loader loader{app::decode_image_rows};
    auto loaded = loader.load(files, load::WantedWalls::of({stage, "next"}), diagnostics);
    if (!loaded) FAIL(diagnostics.text());
    return *loaded;
}

/// Loads the test game under a mod if either has this stage, and otherwise the real game.
inline load::Loaded load_game_with_stage(const ModFiles& mod, const std::string& stage) {
    std::vector<NamedBytes> all = unbundle(read_file(source_folder() / "tests/support/test_game.txt"));
    std::erase_if(all, [&](const NamedBytes& file) { return mod.contains(file.name); });
    for (const auto& [name, bytes] : mod) all.push_back({name, bytes});
    load::Diagnostics diagnostics;
    const load::Files files = load::Files::from_memory(std::move(all), "test", diagnostics);
    if (files.find(load::Kind::stage, stage) == nullptr) return load_with(mod, stage);
    auto loaded = load::Loader{app::decode_image_rows}.load(files, load::WantedWalls::all(), diagnostics);
    if (!loaded) FAIL(diagnostics.text());
    return *loaded;
}

inline sim::Inputs holding(std::initializer_list<sim::Button> buttons, int player = 0) {
    sim::Inputs inputs;
    for (const sim::Button button : buttons) inputs[player].hold(button);
    return inputs;
}

/// Gives buttons that change every few ticks, as a flailing player's do.
inline sim::Inputs flailing(std::uint64_t seed, std::int64_t tick) {
    Rng rng{seed * 1'000'003 + static_cast<std::uint64_t>(tick / 9)};
    sim::Inputs inputs;
    for (sim::Input& input : inputs) {
        input.buttons = static_cast<std::uint16_t>(rng.between(0, 63));
        if (rng.between(0, 60) == 0) input.hold(sim::Button::bomb);
        if (rng.between(0, 30) == 0) input.hold(sim::Button::start);
        input.stick_x = static_cast<std::int8_t>(rng.between(-128, 127));
    }
    return inputs;
}

inline double px(Fixed value) {
    return static_cast<double>(value.raw()) / Fixed::one;
}

struct Scenario {
    /// Plays the mod's stages/test.toml, unless another stage is named.
    explicit Scenario(const ModFiles& mod, sim::Setup setup = {}, const std::string& stage = "test")
        : loaded{load_game_with_stage(mod, stage)}, content{*loaded.content} {
        setup.stages = {content.stages.find(stage)};
        if (mod.contains("stages/next.toml")) setup.stages.push_back(content.stages.find("next"));
        world = sim::start_run(content, setup);
    }

    void run(int ticks, const sim::Inputs& inputs = {}) {
        for (int i = 0; i < ticks; ++i) {
            const sim::Events& happened = sim::step(world, content, inputs, workspace);
            events.insert(events.end(), happened.begin(), happened.end());
        }
    }

    /// Runs to the end of the first tick in which this event happens.
    void run_until(sim::EventType type, const sim::Inputs& inputs = {}) {
        const std::ptrdiff_t before = count(type);
        for (int i = 0; i < 3600 && count(type) == before; ++i) run(1, inputs);
        REQUIRE(count(type) > before);
    }

    std::ptrdiff_t count(sim::EventType type) const {
        return std::ranges::count(events, type, &sim::Event::type);
    }
    const sim::Player& player() const { return world.players[0]; }
    Vec2 ship() const { return world.ships.position(0); }

    std::vector<sim::Slot> monsters(std::string_view id) const {
        std::vector<sim::Slot> found;
        for (const sim::Slot slot : world.monsters.slots()) {
            if (content.monsters[world.monsters[slot].kind].id == id) found.push_back(slot);
        }
        return found;
    }

    load::Loaded loaded;
    const Content& content;
    sim::World world;
    sim::Workspace workspace;
    sim::Events events;
};

/// Gives a `[[wave]]` at the start of a stage.
inline std::string placed(const std::string& monster, double x, double y, const std::string& more = "") {
    return "\n[[wave]]\nat = 0\nmonster = '" + monster + "'\nx = " + std::to_string(x) +
           "\ny = " + std::to_string(y) + "\n" + more + "\n";
}

}  // namespace starwake::test
