// The game's own three ships are held to what makes them a fair choice.

#include "support/scenario.hpp"

namespace starwake::test {
namespace {

/// Plays a mod's stages/test.toml with one of the game's ships.
struct Sortie {
    Sortie(const ModFiles& mod, const std::string& ship, int power) : loaded{load_with(mod, "test")} {
        sim::Setup setup{.stages = {loaded.content->stages.find("test")}};
        setup.ships[0] = loaded.content->ships.find(ship);
        setup.power = power;
        world = sim::start_run(*loaded.content, setup);
    }

    void fire(int ticks, bool focused) {
        sim::Inputs inputs = holding({sim::Button::fire});
        if (focused) inputs[0].hold(sim::Button::focus);
        for (int i = 0; i < ticks; ++i) sim::step(world, *loaded.content, inputs, workspace);
    }

    load::Loaded loaded;
    sim::World world;
    sim::Workspace workspace;
};

}  // namespace

TEST_CASE("every ship deals the same damage to a boss straight ahead, at each power", "[ships]") {
    const std::string ship = GENERATE("kestrel", "lancer", "warden");
    Sortie sortie{{{"monsters/hulk.toml", "sprite = 'faller'\nsize = [240, 120]\nhealth = 1000000"},
                   {"stages/test.toml", "start = [300, 400]" + placed("hulk", 300, 200)}},
                  ship,
                  1};
    for (int power = 1; power <= 5; ++power) {
        for (const bool focused : {false, true}) {
            sortie.world.players[0].power = power;
            sortie.fire(60, focused);
            const int before = sortie.world.monsters[0].health;
            sortie.fire(240, focused);
            CAPTURE(ship, power, focused);
            CHECK(before - sortie.world.monsters[0].health == 4 * (30 + 15 * power));
        }
    }
}

TEST_CASE("every ship digs its way through a thick plug at the lowest power", "[ships]") {
    const std::string ship = GENERATE("kestrel", "lancer", "warden");
    const bool focused = GENERATE(false, true);
    // The ship starts at the bottom of the field, so any rock that it leaves in its way crushes it.
    Sortie sortie{{{"stages/test.toml", "start = [300, 680]\nsoft_rock = true\nscroll_speed = 100"},
                   {"stages/test.png", wall_image({{0, -900, 600, 620, Wall::soft}}, 900)}},
                  ship,
                  1};
    sortie.fire(960, focused);
    CAPTURE(ship, focused);
    CHECK(sortie.world.players[0].hits == 0);
}

}  // namespace starwake::test
