#include <starwake/view/killer_mark.hpp>

#include "rig.hpp"
#include "support/catch.hpp"

using namespace starwake;
using namespace starwake::view;
using sim::EventType;
using test::Rig;

namespace {

/// Returns the light that is added over the whole field.
int flash_level(const DrawList& list) {
    for (const DrawCommand& command : list.commands) {
        if (command.shape == gfx::Shape::box && command.blend == Blend::add && command.size == field_size)
            return command.tint.a;
    }
    return 0;
}

}  // namespace

TEST_CASE("The field is as large as fits, in the middle of any window") {
    Rig rig;
    rig.world.bullets.spawn({150, 350}, {}, {.kind = rig.small});
    CHECK(rig.art.positions(rig.draw({1000, 350}), "small").back() == Point{425, 175});
    CHECK(rig.art.positions(rig.draw({300, 1000}), "small").back() == Point{75, 500});
    for (const PixelSize size : {PixelSize{1, 1}, {2, 900}, {900, 2}}) CHECK_NOTHROW(rig.draw(size));
    CHECK(rig.draw({0, 0}).commands.empty());
}

TEST_CASE("Things are drawn part of the way along their own last move, until the run ends") {
    Rig rig;
    rig.world.bullets.spawn({100, 100}, {8, -4}, {.kind = rig.small});
    CHECK(rig.art.positions(rig.draw({600, 700}, 0.25f), "small").back() == Point{94, 103});
    rig.world.outcome = sim::Outcome::game_over;
    CHECK(rig.art.positions(rig.draw({600, 700}, 0.25f), "small").back() == Point{100, 100});
}

TEST_CASE("A sprite animates on its owner's time, and is cut as its look says") {
    Rig rig;
    Look& look = rig.content.monsters.all[0].look;
    look.frame_size = Vec2{16, 8};
    look.ornaments = {{.sprite = "rotor", .frame_ticks = 3}};
    rig.world.tick = 100;
    rig.world.bullets.spawn({100, 100}, {}, {.kind = rig.small});
    rig.world.monsters.spawn({100, 100}, {}, {.kind = rig.monster, .age = 40});
    rig.draw();
    CHECK(rig.art.playheads["small"].age == 100);
    CHECK(rig.art.playheads["hull"].age == 40);
    CHECK(rig.art.playheads["hull"].frame_size == PixelSize{16, 8});
    CHECK(rig.art.playheads["rotor"].age == 40);
    CHECK(rig.art.playheads["rotor"].frame_ticks == 3);
}

TEST_CASE("Bullets lie above ships and monsters, small over large, with a faint glow beneath") {
    Rig rig;
    rig.world.tick = 100;
    rig.world.bullets.spawn({100, 100}, {}, {.kind = rig.small});
    rig.world.bullets.spawn({100, 100}, {}, {.kind = rig.large});
    rig.world.monsters.spawn({100, 100}, {}, {.kind = rig.monster});
    rig.draw();
    REQUIRE(rig.commands_of("small").size() == 2);
    CHECK(rig.commands_of("small").back() > rig.commands_of("large").back());
    CHECK(rig.commands_of("large").back() > rig.commands_of("ship").back());
    CHECK(rig.commands_of("ship").front() > rig.commands_of("hull").back());
    CHECK(rig.commands_of("small").front() < rig.commands_of("large").back());
    CHECK(rig.list.commands[rig.commands_of("small").front()].tint.a <= 255 * 35 / 100);
}

TEST_CASE("The brightness option dims the sky alone, and high contrast also rims every bullet") {
    Rig rig;
    rig.world.bullets.spawn({100, 100}, {}, {.kind = rig.small});
    const auto veil = [&] {
        const std::vector<DrawCommand>& commands = rig.draw().commands;
        const auto found = std::ranges::find_if(commands, [](const DrawCommand& command) {
            return command.shape == gfx::Shape::box && command.size == field_size &&
                   faded(command.tint, 255) == black;
        });
        if (found == commands.end()) return 0;
        CHECK(static_cast<std::size_t>(found - commands.begin()) < rig.commands_of("ship").front());
        return int{found->tint.a};
    };
    CHECK(veil() == 0);
    rig.options.background_brightness = 0.4f;
    CHECK(veil() == 153);
    rig.options = {.high_contrast = true, .notices = false};
    CHECK(veil() == 191);
    std::vector<Colour> layers;
    for (const std::size_t command : rig.commands_of("small"))
        layers.push_back(rig.list.commands[command].tint);
    CHECK(layers == std::vector{black, rgb(0xFFF200), white});
}

TEST_CASE("The core shows without focus only when it is asked for") {
    Rig rig;
    const auto cores = [&] {
        const float width = 2 * to_float(rig.content.ships.all[0].core_radius);
        return std::ranges::count(rig.draw().commands, Size{width, 0}, &DrawCommand::size);
    };
    CHECK(cores() == 0);
    rig.options.always_show_core = true;
    CHECK(cores() == 1);
}

TEST_CASE("The great clouds of a boss's death are let go soon after it") {
    Rig rig;
    rig.content.monsters.all[0].size = {300, 300};
    rig.content.monsters.all[0].role = Role::boss;
    rig.observe({{.type = sim::EventType::monster_killed, .position = {300, 300}}});
    const auto widest_cloud_within = [&](int frames) {
        int widest = 0;
        for (; frames > 0; --frames) {
            rig.observe();
            rig.draw();
            for (const auto& [id, bitmap] : rig.art.bitmaps)
                widest = std::max(widest, bitmap.width == bitmap.height ? bitmap.width : 0);
        }
        return widest;
    };
    CHECK(widest_cloud_within(240) > 150);
    CHECK(widest_cloud_within(1) < 100);
}

TEST_CASE("A swarm of one kind is one draw command, with every bullet in it") {
    Rig rig;
    rig.world.bullets.reset(100'000);
    for (int i = 0; i < 100'000; ++i) rig.world.bullets.spawn({i % 600, i % 700}, {}, {.kind = rig.small});
    CHECK(rig.art.positions(rig.draw(), "small").size() == 100'000);
    CHECK(rig.commands_of("small").size() == 1);
}

TEST_CASE("Parts lie over their parent unless they are below it, and a mirrored one is flipped") {
    Rig rig;
    const auto add = [&](const std::string& id, sim::Mount mount, bool mirrored) {
        const MonsterId kind = rig.content.monsters.add({.id = id, .look = {{id}}, .phases = {Phase{}}});
        return rig.world.monsters.spawn({300, 200}, {}, {.kind = kind, .mirrored = mirrored, .mount = mount});
    };
    const sim::Key body = add("body", {}, false);
    add("turret", {.parent = body}, false);
    const sim::Key wing = add("wing", {.parent = body, .below = true}, true);
    add("pod", {.parent = wing}, false);
    rig.draw();
    CHECK(rig.commands_of("wing").back() < rig.commands_of("pod").back());
    CHECK(rig.commands_of("pod").back() < rig.commands_of("body").back());
    CHECK(rig.commands_of("body").back() < rig.commands_of("turret").back());
    CHECK(rig.list.commands[rig.commands_of("wing").back()].flip_x);
}

TEST_CASE("A monster under constant fire glows steadily, and stops when the fire does") {
    Rig rig;
    sim::Monster& monster =
        rig.world.monsters[rig.world.monsters.spawn({300, 200}, {}, {.kind = rig.monster}).slot];
    const auto whiteness = [&] { return int{rig.draw().commands[rig.commands_of("hull").back()].whiten}; };
    CHECK(whiteness() == 0);
    monster.last_hurt = 0;
    const int first = whiteness();
    CHECK(first > 64);
    for (monster.age = 1; monster.age < 8; ++monster.age) CHECK(whiteness() == first);
    monster.age = 30;
    CHECK(whiteness() == 0);
}

TEST_CASE("A ship takes its hit colour at once, and keeps it as a wreck") {
    Rig rig;
    const auto has_hit_colour = [&] {
        const Colour tint = rig.draw().commands[rig.commands_of("ship").back()].tint;
        return Rgb{tint.r, tint.g, tint.b} == rig.content.ships.all[0].hit_colour && tint.a > 200;
    };
    CHECK_FALSE(has_hit_colour());
    rig.world.ships[0].state = sim::ShipState::hit;
    CHECK(has_hit_colour());
    rig.world.ships[0].state = sim::ShipState::wrecked;
    CHECK(has_hit_colour());
}

TEST_CASE("A laser's warning line stops at rock and goes through a fence") {
    Rig rig;
    auto mask = std::make_shared<WallMask>(field_width, field_height);
    mask->set_span(200, 0, field_width, Wall::fence);
    mask->set_span(400, 0, field_width, Wall::rock);
    rig.stage().walls = mask;
    rig.content.bullets[rig.small].form = Laser{};
    rig.content.monsters[rig.monster].phases[0].guns = {{.bullet = rig.small}};
    const sim::Key owner = rig.world.monsters.spawn({77, 100}, {}, {.kind = rig.monster});
    rig.world.guns.push_back({.owner = owner, .activity = sim::GunActivity::warning});
    const auto line =
        std::ranges::find_if(rig.draw().commands, [](const DrawCommand& s) { return s.angle != 0; });
    REQUIRE(line != rig.list.commands.end());
    CHECK(std::abs(line->size.width - 300) < 0.1f);
    CHECK(std::abs(rig.list.centres_of(*line)[0].y - 250) < 0.1f);
}

TEST_CASE("The pieces of a sweeping beam lie along the beam, whichever way they fly") {
    Rig rig;
    rig.content.bullets[rig.small].form = Laser{};
    rig.world.tick = 10;
    for (const int born : {2, 0, 1}) {
        rig.world.bullets.spawn({100 - 5 * born, 100 - 5 * born}, {},
                                {half_turn, rig.small, static_cast<std::uint16_t>(born), false, born == 0});
    }
    rig.draw();
    REQUIRE(rig.commands_of("small").size() == 3);
    for (const std::size_t i : rig.commands_of("small"))
        CHECK(std::abs(rig.list.commands[i].angle - 135) < 0.1f);
}

TEST_CASE("The screen flashes at most three times a second, and not at all when flashes are off") {
    Rig rig;
    int flashes = 0;
    for (int tick = 0, last = 0; tick < ticks_per_second; ++tick) {
        rig.observe({{EventType::bomb_used}});
        const int level = flash_level(rig.draw());
        flashes += level > std::exchange(last, level);
    }
    CHECK(flashes == 3);
    rig.observe({{EventType::bomb_used}});
    CHECK(flash_level(rig.draw()) == 0);
    rig.observe();
    CHECK(flash_level(rig.draw()) > 0);
    rig.options.flashes = 0;
    CHECK(flash_level(rig.draw()) == 0);
}

TEST_CASE("A bomb shakes the field and a small kill does not; the option stills it") {
    Rig rig;
    const auto ship_y = [&] { return rig.art.positions(rig.draw(), "ship").back().y; };
    rig.observe({{EventType::monster_killed}});
    CHECK(ship_y() == 600);
    rig.observe({{EventType::bomb_used}});
    CHECK(ship_y() != 600);
    rig.options.shake = 0;
    CHECK(ship_y() == 600);
}

TEST_CASE("An explosion is gone in half a second, or at once after a seek") {
    Rig rig;
    const std::size_t calm = rig.draw().commands.size();
    rig.observe({{EventType::monster_killed, {300, 300}}});
    CHECK(rig.draw().commands.size() > calm + 10);
    rig.run_view.reset();
    CHECK(rig.draw().commands.size() == calm);

    for (int tick = 0; tick < 30; ++tick) rig.observe();
    const std::size_t with_wake = rig.draw().commands.size();
    rig.observe({{EventType::monster_killed, {300, 300}}});
    for (int tick = 0; tick < 30; ++tick) rig.observe();
    CHECK(rig.draw().commands.size() == with_wake);
}

TEST_CASE("However much happens at once, particles stay bounded") {
    Rig rig;
    rig.observe(sim::Events(20'000, {EventType::monster_killed, {300, 300}}));
    CHECK(rig.draw().commands.size() < 2500);
}

TEST_CASE("The killer is marked where it is, and at the end of its path once it has gone") {
    Rig rig;
    const sim::Key bullet = rig.world.bullets.spawn({280, 500}, {}, {.kind = rig.large});
    const KillerMark mark{{.type = EventType::ship_hit, .kind = rig.large.index, .subject = bullet},
                          {{280, 500}, {298, 595}}};
    const auto marked_at = [&] {
        rig.list.reset({600, 700});
        draw_killer_mark(Canvas{rig.list, rig.art}, rig.world, rig.content, mark);
        return rig.art.positions(rig.list, "large");
    };
    CHECK(killer_position(rig.world, mark.hit) == Vec2{280, 500});
    CHECK(marked_at() == std::vector<Point>{{280, 500}});
    rig.world.bullets.remove(bullet.slot);
    CHECK_FALSE(killer_position(rig.world, mark.hit));
    CHECK(marked_at() == std::vector<Point>{{298, 595}});
}
