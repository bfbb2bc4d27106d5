#include "rig.hpp"
#include "support/catch.hpp"

using namespace starwake;
using namespace starwake::view;

namespace {

/// Returns blocks of rock and fence from 1 px upward, which touch and overlap.
std::shared_ptr<WallMask> scattered_walls(int height) {
    auto mask = std::make_shared<WallMask>(field_width, height);
    Rng rng{7};
    for (int i = 0; i < 60; ++i) {
        const int left = rng.between(-20, field_width);
        const int top = rng.between(-20, height);
        const int right = left + rng.between(1, i % 3 == 0 ? 2 : 120);
        const int bottom = top + rng.between(1, i % 5 == 0 ? 2 : 120);
        for (int y = top; y < bottom; ++y)
            mask->set_span(y, left, right, i % 4 == 0 ? Wall::fence : Wall::rock);
    }
    return mask;
}

Bitmap terrain_at(test::Rig& rig, std::int64_t scroll, int zoom = 1) {
    rig.world.stage.scroll = scroll * Fixed::one;
    const DrawList& list = rig.draw({field_width * zoom, field_height * zoom});
    return test::generated_layers(list, rig.art, test::Layers::strips);
}

/// Returns pixels that are solid where there is no rock or the other way round, and fence that does not show.
int outline_faults(test::Rig& rig, std::int64_t scroll, int zoom = 1) {
    const Bitmap picture = terrain_at(rig, scroll, zoom);
    const Walls walls = sim::walls_of(rig.world, rig.content);
    int faults = 0;
    for (int y = 0; y < field_height; ++y) {
        for (int x = 0; x < field_width; ++x) {
            const Wall wall = walls.at({x, y});
            const int alpha = picture.at(x * zoom + zoom / 2, y * zoom + zoom / 2).a;
            faults += (alpha == 255) != (wall == Wall::rock) || (wall == Wall::fence && alpha == 0);
        }
    }
    return faults;
}

}  // namespace

TEST_CASE("Terrain is opaque exactly where rock collides, in every texture") {
    for (int texture = 0; texture <= static_cast<int>(RockTexture::plating); ++texture) {
        test::Rig rig;
        rig.stage().walls = scattered_walls(900);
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
    CHECK(rig.art.bitmaps.size() > 7);
}

TEST_CASE("Strips that have scrolled by are let go, and a changed wall image shows at once") {
    test::Rig rig;
    rig.stage().walls = scattered_walls(333);
    rig.stage().walls_repeat = true;
    for (int scroll = 0; scroll < 2000; scroll += 100) {
        rig.world.stage.scroll = std::int64_t{scroll} * Fixed::one;
        rig.draw();
        REQUIRE(rig.art.bitmaps.size() < 36);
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
        for (int frame = 0; frame < 4; ++frame) rig.draw();
    }
    SECTION("later") {
        rig.world.stage.ticks = ticks_per_second / 2;
    }
    CHECK(outline_faults(rig, 0) == 0);
}
