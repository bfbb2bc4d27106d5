#include "rig.hpp"
#include "support/catch.hpp"

using namespace starwake;
using namespace starwake::view;

namespace {

/// Returns blocks of rock and fence from 1 px upward, which touch and overlap.
std::shared_ptr<WallMask> scattered_walls(int height, bool with_soft = false) {
    auto mask = std::make_shared<WallMask>(field_width, height);
    Rng rng{7};
    for (int i = 0; i < 60; ++i) {
        const int left = rng.between(-20, field_width);
        const int top = rng.between(-20, height);
        const int right = left + rng.between(1, i % 3 == 0 ? 2 : 120);
        const int bottom = top + rng.between(1, i % 5 == 0 ? 2 : 120);
        for (int y = top; y < bottom; ++y)
            mask->set_span(y, left, right,
                           i % 4 == 0                ? Wall::fence
                           : with_soft && i % 4 == 1 ? Wall::soft
                                                     : Wall::rock);
    }
    return mask;
}

Bitmap terrain_at(test::Rig& rig, std::int64_t scroll, int zoom = 1) {
    rig.world.stage.scroll = scroll * Fixed::one;
    const DrawList& list = rig.draw({field_width * zoom, field_height * zoom});
    return test::generated_layers(list, rig.art, test::Layers::walls);
}

/// Returns pixels whose centres are drawn as the wrong thing. Only those at an outline may be partly covered.
int outline_faults(test::Rig& rig, std::int64_t scroll, int zoom = 1) {
    const Bitmap picture = terrain_at(rig, scroll, zoom);
    const Walls walls = sim::walls_of(rig.world, rig.content);
    int faults = 0;
    for (int y = 0; y < field_height; ++y) {
        for (int x = 0; x < field_width; ++x) {
            const Wall wall = walls.at({x, y});
            bool at_outline = false;
            for (int i = 0; i < 9; ++i) at_outline |= walls.at({x + i % 3 - 1, y + i / 3 - 1}) != wall;
            const int alpha = picture.at(x * zoom + zoom / 2, y * zoom + zoom / 2).a;
            if (wall == Wall::rock || wall == Wall::soft) {
                faults += alpha < (at_outline ? 128 : 255);
            } else {
                faults += alpha == 255 || (wall == Wall::fence ? alpha == 0 : !at_outline && alpha >= 128);
            }
        }
    }
    return faults;
}

/// Returns what a view that has drawn nothing before shows of the rig's world.
Bitmap fresh_terrain(const test::Rig& rig, PixelSize size) {
    test::FakeArt art;
    DrawList list;
    list.reset(size);
    RunView view;
    view.draw(Canvas{list, art}, rig.world, rig.content, 1, rig.options);
    return test::generated_layers(list, art, test::Layers::walls);
}

std::size_t wall_tiles(const test::Rig& rig) {
    return rig.art.bitmaps.size() - test::sky_strips(rig.list).size();
}

/// Returns how many pixels were painted for the rig's next frame.
std::size_t pixels_painted(test::Rig& rig) {
    const ImageId newest = rig.art.bitmaps.rbegin()->first;
    rig.draw();
    std::size_t pixels = 0;
    for (const auto& [id, bitmap] : rig.art.bitmaps) pixels += id > newest ? bitmap.pixels.size() : 0;
    return pixels;
}

WallMask block_of(Wall wall, int width, int height) {
    WallMask mask{width, height};
    for (int y = 0; y < height; ++y) mask.set_span(y, 0, width, wall);
    return mask;
}

void carry(test::Rig& rig, Vec2 centre, Vec2 motion, const WallMask& mask) {
    const sim::Slot slot = rig.world.monsters.spawn(centre, motion, {.kind = rig.monster}).slot;
    rig.world.carried_walls.push_back({rig.world.monsters.key(slot), mask});
}

double mean_luma(const Bitmap& picture, int left, int right) {
    double sum = 0;
    for (int y = 0; y < picture.height; ++y) {
        for (int x = left; x < right; ++x)
            sum += 0.3 * picture.at(x, y).r + 0.59 * picture.at(x, y).g + 0.11 * picture.at(x, y).b;
    }
    return sum / picture.height / (right - left);
}

}  // namespace

TEST_CASE("Terrain covers the pixels where rock collides and no others, in every texture") {
    for (int texture = 0; texture <= static_cast<int>(RockTexture::plating); ++texture) {
        test::Rig rig;
        rig.stage().walls = scattered_walls(900, true);
        rig.stage().terrain.texture = static_cast<RockTexture>(texture);
        CAPTURE(texture);
        CHECK(outline_faults(rig, texture * 97) == 0);
    }
}

TEST_CASE("The outline holds when enlarged, and when the mask repeats after hours of scrolling") {
    test::Rig rig;
    rig.stage().walls = scattered_walls(333);
    rig.stage().walls_repeat = true;
    CHECK(outline_faults(rig, 20'000'011) == 0);
    CHECK(outline_faults(rig, 41, 3) == 0);
}

TEST_CASE("Strips leave no seam: a straight fence is lit alike in every period of its mesh") {
    test::Rig rig;
    auto mask = std::make_shared<WallMask>(field_width, 50);
    for (int y = 0; y < 50; ++y) mask->set_span(y, 100, 200, Wall::fence);
    rig.stage().walls = mask;
    rig.stage().walls_repeat = true;
    const Bitmap picture = terrain_at(rig, 5);
    int faults = 0;
    for (int y = 12; y < field_height; ++y) {
        for (int x = 80; x < 220; ++x) faults += std::abs(picture.at(x, y).a - picture.at(x, y - 12).a) > 1;
    }
    CHECK(faults == 0);
    CHECK(picture.at(150, 300).a < 128);
}

TEST_CASE("A tiny window paints only the terrain that it shows") {
    test::Rig rig;
    rig.stage().walls = scattered_walls(333);
    rig.stage().walls_repeat = true;
    rig.draw({6, 7});
    for (const auto& [id, bitmap] : rig.art.bitmaps) CHECK((bitmap.width > 6 || bitmap.height <= 7));
    CHECK(wall_tiles(rig) > 5);
}

TEST_CASE("Strips that have scrolled by are let go, and a changed wall image shows at once") {
    test::Rig rig;
    rig.stage().walls = scattered_walls(333);
    rig.stage().walls_repeat = true;
    for (int scroll = 0; scroll < 2000; scroll += 100) {
        rig.world.stage.scroll = std::int64_t{scroll} * Fixed::one;
        rig.draw();
        REQUIRE(wall_tiles(rig) < 34);
    }
    rig.stage().walls = scattered_walls(400);
    CHECK(outline_faults(rig, 1900) == 0);
}

TEST_CASE("Walls are spread over a few frames only while a stage opens and its sky is late") {
    test::Rig rig;
    rig.stage().walls = scattered_walls(333);
    rig.stage().walls_repeat = true;
    rig.art.awaits_scenery = true;
    SECTION("as it opens") {
        CHECK(outline_faults(rig, 0) > 0);
        // A frame paints one strip of 64 px.
        for (int frame = 0; frame <= field_height / 64; ++frame) rig.draw();
    }
    SECTION("later") {
        rig.world.stage.ticks = ticks_per_second * 2 / 3;
    }
    CHECK(outline_faults(rig, 0) == 0);
}

TEST_CASE("An enlarged slope is a straight line, and not a staircase") {
    constexpr int zoom = 3;
    test::Rig rig;
    auto mask = std::make_shared<WallMask>(field_width, field_height);
    for (int y = 0; y < field_height; ++y) mask->set_span(y, 100 + y / 4, field_width, Wall::rock);
    rig.stage().walls = mask;
    const Bitmap picture = terrain_at(rig, 0, zoom);
    std::vector<double> errors;
    for (int y = 300; y < 600; ++y) {
        double edge = 0;
        for (int x = 0; x < 600; ++x) edge += std::min(1.0, (255 - picture.at(x, y).a) / 220.0);
        errors.push_back(edge - y / 4.0);
    }
    // The mask's own steps are `zoom` pixels deep.
    CHECK(std::ranges::max(errors) - std::ranges::min(errors) < 0.6);
}

TEST_CASE("Soft rock is far lighter than hard rock, in every texture") {
    for (int texture = 0; texture <= static_cast<int>(RockTexture::plating); ++texture) {
        test::Rig rig;
        auto mask = std::make_shared<WallMask>(block_of(Wall::rock, field_width, field_height));
        for (int y = 0; y < field_height; ++y) mask->set_span(y, 300, field_width, Wall::soft);
        rig.stage().walls = mask;
        rig.stage().terrain.texture = static_cast<RockTexture>(texture);
        const Bitmap picture = terrain_at(rig, 0);
        CAPTURE(texture);
        CHECK(mean_luma(picture, 320, 600) > 2 * mean_luma(picture, 0, 280));
    }
}

TEST_CASE(
    "After any digging, building, scrolling and rewinding, the terrain is as a new view would paint it") {
    const PixelSize size = GENERATE(PixelSize{300, 350}, PixelSize{926, 1080});
    test::Rig rig;
    rig.options.hud = false;
    rig.world.live_walls = sim::LiveWalls{.mask = *scattered_walls(sim::LiveWalls::rows, true)};
    for (int y = -500; y < 300; ++y)
        rig.world.live_walls->mask.set_span((y + sim::LiveWalls::rows) % sim::LiveWalls::rows, 150, 450,
                                            Wall::soft);
    carry(rig, {300, 300}, {}, block_of(Wall::soft, 150, 90));
    const sim::World start = rig.world;
    Rng rng{3};
    for (int step = 0; step < 30; ++step) {
        WallMask& mask = rig.world.live_walls->mask;
        const int y = (rng.between(-500, 100) + sim::LiveWalls::rows) % sim::LiveWalls::rows;
        mask.dig(Circle{{rng.between(150, 450), y}, rng.between(1, 40)});
        const int x = rng.between(0, field_width);
        mask.set_span(y, x, x + 9, static_cast<Wall>(step % 4));
        rig.world.carried_walls[0].mask.dig(Circle{{rng.between(0, 150), rng.between(0, 90)}, 9});
        rig.world.stage.scroll += 7 * Fixed::one;
        if (step == 20) rig.world = start;
        rig.draw(size);
        if (step % 10 == 9 || step == 20)
            CHECK(
                (test::generated_layers(rig.list, rig.art, test::Layers::walls) == fresh_terrain(rig, size)));
    }
}

TEST_CASE("A small crater repaints a small part of the field, and no change repaints nothing") {
    test::Rig rig;
    rig.world.live_walls = sim::LiveWalls{.mask = block_of(Wall::soft, field_width, sim::LiveWalls::rows)};
    for (int frame = 0; frame < 5; ++frame) rig.draw();
    CHECK(pixels_painted(rig) == 0);
    rig.world.live_walls->mask.dig(Circle{{300, 1700}, 10});
    const std::size_t painted = pixels_painted(rig);
    CHECK(painted > 0);
    CHECK(painted < field_width * field_height / 16);
}

TEST_CASE("Carried walls are painted once for their kind, and move between ticks with their monster") {
    test::Rig rig;
    const WallMask bead = block_of(Wall::rock, 20, 20);
    carry(rig, {300, 300}, {8, 0}, bead);
    const Bitmap halfway = test::generated_layers(rig.draw({600, 700}, 0.5f), rig.art, test::Layers::walls);
    for (const int x : {284, 285, 286, 305, 306, 307})
        CHECK((halfway.at(x, 300).a == 255) == (x >= 286 && x < 306));
    for (int i = 0; i < 80; ++i) carry(rig, {20 + 7 * i, 100}, {}, bead);
    CHECK(pixels_painted(rig) == 0);
}

TEST_CASE("A crater's rim glows where rock is left, and soon cools") {
    test::Rig rig;
    rig.world.live_walls = sim::LiveWalls{.mask = block_of(Wall::soft, field_width, sim::LiveWalls::rows)};
    WallMask& mask = rig.world.live_walls->mask;
    constexpr int row = sim::LiveWalls::rows - field_height + 300;
    mask.dig(Circle{{300, row}, 30});
    mask.dig(Box{{300, row + 100}, {100, 100}});
    const auto embers = [&] {
        std::vector<Point> found;
        for (const DrawCommand& command : rig.draw().commands) {
            if (command.shape == gfx::Shape::glow && command.blend == Blend::alpha && command.tint.r > 150)
                found.push_back(rig.list.centres_of(command)[0]);
        }
        return found;
    };
    rig.observe({{.type = sim::EventType::rock_broken, .position = {300, 300}, .kind = 30, .value = 900}});
    CHECK(embers().size() > 10);
    for (const Point ember : embers()) CHECK(ember.y < 301);
    for (int tick = 0; tick < ticks_per_second; ++tick) rig.observe();
    CHECK(embers().empty());
}

TEST_CASE("A flying monster's shadow falls on rock alone, and over a monster on the ground") {
    test::Rig rig;
    auto mask = std::make_shared<WallMask>(field_width, field_height);
    for (int y = 0; y < field_height; ++y) mask->set_span(y, 0, 200, Wall::rock);
    rig.stage().walls = mask;
    const MonsterId tank =
        rig.content.monsters.add({.id = "tank", .look = {{"tank"}}, .phases = {Phase{}}, .ground = true});
    const sim::Slot flier = rig.world.monsters.spawn({400, 300}, {}, {.kind = rig.monster}).slot;
    rig.world.monsters.spawn({190, 300}, {}, {.kind = tank});
    rig.draw();
    CHECK(rig.commands_of("hull").size() == 1);
    CHECK(rig.commands_of("tank").back() < rig.commands_of("hull").front());

    rig.world.monsters.remove(flier);
    rig.world.monsters.spawn({190, 300}, {}, {.kind = rig.monster});
    rig.draw();
    REQUIRE(rig.commands_of("hull").size() == 2);
    CHECK(rig.list.commands[rig.commands_of("hull").front()].clip.right == 200);
    CHECK(rig.commands_of("tank").size() == 1);
}
