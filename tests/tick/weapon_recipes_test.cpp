// Each recipe of docs/weapons.md is read from the page, and played.

#include <starwake/replay/state_hash.hpp>
#include <starwake/sim/validate.hpp>

#include "support/recipe.hpp"

namespace starwake::test {
namespace {

using sim::Button;
using sim::EventType;

const sim::Inputs fire_held = holding({Button::fire});

/// Gives the files under a heading of the page, and a stage in which `ship` starts at (300, 600).
ModFiles weapon_recipe(const std::string& heading, const std::string& ship, const std::string& stage = "",
                       ModFiles mod = {}) {
    mod.merge(recipe("weapons.md", heading));
    mod.emplace("bullets/shot_spread.toml", "size = [12, 34]\nspeed = 20");
    mod.emplace("monsters/dummy.toml", "size = 40\nhealth = 100000");
    mod["stages/test.toml"] = "ship = '" + ship + "'\nstart = [300, 600]\n" + stage;
    return mod;
}

int harm_to(const Scenario& game, sim::Slot slot) {
    return game.world.monsters[slot].full_health - game.world.monsters[slot].health;
}

const sim::WeaponState& weapon_state(const Scenario& game, std::size_t index = 0) {
    return game.world.arms.of_player[0].weapons.at(index);
}

sim::Key throw_bullet(Scenario& game, std::string_view kind, Vec2 from, Vec2 velocity) {
    return sim::spawn_bullet(game.world, game.content, from, velocity,
                             {half_turn, game.content.bullets.find(kind)});
}

void hand_pickup(Scenario& game, std::string_view kind) {
    game.world.pickups.spawn(game.ship(), {}, {game.content.pickups.find(kind)});
    game.run(1);
}

}  // namespace

TEST_CASE("a beam charges, and then burns as many monsters as it pierces", "[arms]") {
    Scenario game{weapon_recipe("A beam", "torch",
                                placed("dummy", 300, 100) + placed("dummy", 300, 200) +
                                    placed("dummy", 327, 300) + placed("dummy", 328, 400))};
    game.run(29, fire_held);
    CHECK(weapon_state(game).beam == sim::BeamState::off);
    game.run(60, fire_held);
    CHECK(std::array{harm_to(game, 0), harm_to(game, 1), harm_to(game, 2), harm_to(game, 3)} ==
          std::array{0, 90, 90, 0});
    CHECK(px(weapon_state(game).beam_end.y) == Approx(220).margin(0.1));
    game.run(1);
    game.run(29, fire_held);
    CHECK(harm_to(game, 1) == 90);
    CHECK(game.count(EventType::charge_full) == 1);
}

TEST_CASE("a beam ends at thin rock, passes a fence, and bores through soft rock", "[arms]") {
    const Wall wall = GENERATE(Wall::rock, Wall::fence, Wall::soft);
    Scenario game{weapon_recipe(
        "A beam", "torch", "soft_rock = true\n" + placed("dummy", 300, 100),
        {{"stages/test.png", wall_image({{0, wall == Wall::rock ? 399 : 200, 600, 400, wall}})}})};
    game.run(60, fire_held);
    CHECK((harm_to(game, 0) == 0) == (wall == Wall::rock));
    CHECK(px(weapon_state(game).beam_end.y) == Approx(wall == Wall::rock ? 400 : -8).margin(0.1));
}

TEST_CASE("a charge shot waits for the release, and is lost if that comes too soon", "[arms]") {
    Scenario game{weapon_recipe("A charge shot", "sling")};
    game.run(59, fire_held);
    game.run(1);
    game.run(200, fire_held);
    CHECK(game.count(EventType::charge_fired) == 0);
    game.run(60);
    CHECK(game.count(EventType::charge_fired) == 1);
    CHECK(std::ranges::count_if(game.events, [&](const sim::Event& event) {
              return event.type == EventType::shot_fired &&
                     event.kind == game.content.bullets.find("boulder_shot").index;
          }) == 1);
}

TEST_CASE("a charge shot with no release fires each time that it is charged", "[arms]") {
    Scenario game{
        weapon_recipe("A charge shot", "sling", "",
                      {{"ships/sling.toml", "weapon = { shot = 'slug', charge = 0.5, every_ticks = 1 }"}})};
    game.run(119, fire_held);
    CHECK(game.count(EventType::shot_fired) == 3);
}

TEST_CASE("a drone trails the ship's moves, and holds its place on focus", "[arms]") {
    Scenario game{weapon_recipe("Drones that trail and hold", "shepherd")};
    game.run(20, holding({Button::up}));
    game.run(4, holding({Button::left}));
    game.run(30);
    const Vec2 place{300, 540};
    CHECK(weapon_state(game).muzzle == place);
    game.run(20, holding({Button::left, Button::focus}));
    game.run(1, holding({Button::fire, Button::focus}));
    CHECK(game.world.shots.origin(0) == place);
    game.run(30);
    CHECK(weapon_state(game).muzzle == game.ship() + Vec2{36, 0});
}

TEST_CASE("a drone clings to rock, rides it, fires from it, and lets go at its leash", "[arms]") {
    Scenario game{weapon_recipe("Drones that cling", "limpet",
                                "scroll_speed = 60\n" + placed("dummy", 250, 100),
                                {{"stages/test.png", wall_image({{400, -600, 600, 700}}, 600)}})};
    game.run(60, holding({Button::up}));
    game.run(30);
    const Vec2 perch = weapon_state(game).muzzle;
    CHECK(perch.x == 392);
    CHECK(weapon_state(game, 1).muzzle == game.ship() - Vec2{30, 0});
    game.run(10);
    CHECK(weapon_state(game).muzzle == perch + Vec2{0, 10});
    game.run(1, fire_held);
    game.run(40);
    CHECK(harm_to(game, 0) == 2);
    bool let_go = false;
    for (int i = 0; i < 240; ++i) {
        game.run(1);
        let_go |= !weapon_state(game).clinging;
        REQUIRE(length(weapon_state(game).muzzle - game.ship()) <= 240);
    }
    CHECK(let_go);
}

TEST_CASE("a shot cancels the bullets that it meets at any speed, but none beside it or behind rock",
          "[arms]") {
    Scenario game{weapon_recipe("A shot that cancels bullets", "sweeper", "",
                                {{"stages/test.png", wall_image({{0, 200, 600, 201}})}})};
    game.run(1, fire_held);
    throw_bullet(game, "orb", {300, 250}, {0, GENERATE(1, 23, 64)});
    throw_bullet(game, "laser", {310, 400}, {});
    const sim::Key beside = throw_bullet(game, "orb", {325, 400}, {});
    const sim::Key behind = throw_bullet(game, "orb", {300, 195}, {});
    game.run(60);
    CHECK(game.count(EventType::bullet_cancelled) == 2);
    CHECK(game.world.bullets.contains(beside));
    CHECK(game.world.bullets.contains(behind));
    CHECK(game.player().hits == 0);
}

TEST_CASE("a reflected bullet flies back as a shot", "[arms]") {
    Scenario game{weapon_recipe("A shot that reflects bullets", "fencer", placed("dummy", 300, 100))};
    game.run(1, fire_held);
    throw_bullet(game, "orb", {300, 200}, {0, 4});
    game.run(90);
    CHECK(game.count(EventType::bullet_reflected) == 1);
    CHECK(harm_to(game, 0) == 1);
}

TEST_CASE("a pattern aims at the nearest monster or straight on, and its shots split", "[arms]") {
    const bool target = GENERATE(false, true);
    Scenario game{weapon_recipe("A pattern as a weapon", "rocket", target ? placed("dummy", 50, 600) : "")};
    game.run(2);
    game.run(1, fire_held);
    REQUIRE(game.world.shots.size() == 3);
    const Vec2 middle = game.world.shots.motion(1);
    CHECK(px(target ? middle.x : middle.y) == Approx(-6).margin(0.01));
    game.run(30);
    CHECK(game.world.shots.spawned() == 3 + 3 * 8);
    CHECK(game.world.bullets.spawned() == 0);
}

TEST_CASE("a shield absorbs one hit, and a ship holds no more than the rules allow", "[arms]") {
    Scenario game{weapon_recipe("A shield", "scout")};
    for (int i = 0; i < 4; ++i) hand_pickup(game, "bubble");
    CHECK(game.world.ships[0].shields == 3);
    CHECK(game.player().score == game.content.rules.surplus_score);
    for (int left = 2; left >= 0; --left) {
        for (int i = 0; i < 2; ++i) throw_bullet(game, "orb", game.ship() - Vec2{0, 20}, {0, 10});
        game.run(70);
        CHECK(game.world.ships[0].shields == left);
    }
    CHECK(game.count(EventType::ship_hit) == 0);
    throw_bullet(game, "orb", game.ship(), {});
    game.run(20);
    CHECK(game.player().deaths == 1);
}

TEST_CASE("a pickup selects a set of weapons, if the ship has it", "[arms]") {
    Scenario game{weapon_recipe("A pickup that changes the weapon", "magpie", "",
                                {{"pickups/other.toml", "weapon = 'other'"}})};
    hand_pickup(game, "other");
    game.run(1, fire_held);
    CHECK(game.world.shots.spawned() == 2);
    CHECK(weapon_state(game, 2).beam == sim::BeamState::off);
    hand_pickup(game, "ray_gun");
    game.run(20, fire_held);
    CHECK(game.world.shots.spawned() == 2);
    CHECK(weapon_state(game, 2).beam == sim::BeamState::open);
    CHECK(game.count(EventType::weapon_changed) == 1);
}

TEST_CASE("each segment of a curved laser ends a tick where the one before it began", "[arms]") {
    Scenario game{weapon_recipe("A curved laser", "scout", placed("whipper", 300, 250),
                                {{"monsters/whipper.toml", "pattern = 'whips'"}})};
    game.run_until(EventType::bullets_fired);
    const sim::Pool<sim::Bullet>& bullets = game.world.bullets;
    for (int tick = 0; tick < 55; ++tick) {
        game.run(1);
        for (const sim::Ribbon& ribbon : game.world.arms.ribbons) {
            for (std::size_t i = 1; i < ribbon.links.size(); ++i)
                REQUIRE(bullets.position(ribbon.links[i].bullet.slot) ==
                        bullets.origin(ribbon.links[i - 1].bullet.slot));
        }
    }
    CHECK(bullets.size() == 6 * 41);
    const sim::Ribbon& first = game.world.arms.ribbons.at(0);
    CHECK(first.links.front().motion != first.links.back().motion);

    // With their heads gone, the rest still leave the field.
    for (const sim::Ribbon& ribbon : game.world.arms.ribbons)
        game.world.bullets.remove(ribbon.links[0].bullet.slot);
    game.world.guns.clear();
    game.world.setup.invulnerable = true;
    game.run(300);
    CHECK(bullets.size() == 0);
    CHECK(game.world.arms.ribbons.empty());
}

TEST_CASE("a bullet changes its kind in flight, and then hits as the new kind", "[arms]") {
    Scenario game{weapon_recipe("A bullet that changes in flight", "scout", "",
                                {{"bullets/orb.toml", "size = 200\nradius = 90"}})};
    const sim::Key seed = throw_bullet(game, "seed", {390, 570}, {0, 1});
    game.run(29);
    CHECK(game.world.bullets[seed.slot].kind == game.content.bullets.find("seed"));
    game.run(1);
    CHECK(game.count(EventType::ship_hit) == 1);
}

TEST_CASE("every weapon at once plays alike under both cullers, and from a copy", "[arms]") {
    const ModFiles mod = weapon_recipe(
        "A curved laser", "all",
        "scroll_speed = 90\nsoft_rock = true\n" + placed("whipper", 300, 150) + placed("dummy", 200, 300),
        {{"stages/test.png", wall_image({{0, -900, 60, 700}, {400, -900, 600, 300, Wall::soft}}, 900)},
         {"monsters/whipper.toml",
          "health = 1000000\ngun = [{ pattern = 'whips' }, { pattern = 'shells', bullet = 'seed' }, { bullet "
          "= 'whip' }]"},
         {"bullets/seed.toml", "becomes = 'whip'\nafter = 0.3"},
         {"bullets/mirror.toml", "reflects = 'slug'\nhoming = 2\nbounces = 2\nspeed = 9"},
         {"ships/all.toml", R"(lives = 99
             weapon = [
                 { pattern = 'shells', shot = 'mirror', charge = 0.1, drone_moves = 'trail', trail = 120 },
                 { beam = { width = 512, dig = 256 }, angle = 100, offset = [2048, -2048], drone_moves = 'hold' },
                 { beam = { dig = 9, pierce = 9 }, aim = true, cling = 600, leash = 2048, both_sides = true },
                 { pattern = 'whips', release = true, when = 'focused' }])"}});
    Scenario game{mod, {.players = 2}};
    sim::World copy = game.world;
    sim::Workspace reference{sim::Culling::reference};
    for (int tick = 0; tick < 600; ++tick) {
        game.run(1, flailing(7, tick));
        sim::step(copy, game.content, flailing(7, tick), reference);
        sim::validate(game.world, game.content);
        if (tick % 50 == 0) copy = sim::World{copy};
    }
    CHECK(replay::state_hash(copy, game.content) == replay::state_hash(game.world, game.content));
    CHECK(game.count(EventType::bullet_reflected) > 0);
    CHECK(game.count(EventType::beam_hit) > 0);
}

}  // namespace starwake::test
