#include "rig.hpp"
#include "support/catch.hpp"

using namespace starwake;
using namespace starwake::view;

namespace {

/// Returns the pixels of the field that a sprite does not cover exactly once.
int seam_pixels(const test::Rig& rig, std::string_view id) {
    const PixelSize size = rig.list.size;
    std::vector<int> covered(static_cast<std::size_t>(size.width) * size.height);
    for (const std::size_t index : rig.commands_of(id)) {
        const DrawCommand& command = rig.list.commands[index];
        const Rect area = Rect::around(rig.list.centres_of(command)[0], command.size);
        const auto edge = [](float at) { return static_cast<int>(std::lround(at)); };
        const PixelBounds shown =
            intersection(command.clip, {edge(area.x), edge(area.y), edge(area.right()), edge(area.bottom())});
        for (int y = shown.top; y < shown.bottom; ++y) {
            for (int x = shown.left; x < shown.right; ++x) ++covered[y * size.width + x];
        }
    }
    return static_cast<int>(covered.size() - std::ranges::count(covered, 1));
}

int opacity_of(test::Rig& rig, std::string_view id) {
    rig.draw();
    const std::vector<std::size_t> commands = rig.commands_of(id);
    return commands.empty() ? 0 : rig.list.commands[commands[0]].tint.a;
}

}  // namespace

TEST_CASE("A layer covers the field with no seam, at any size and after any time") {
    Rng rng{5};
    test::Rig rig;
    for (int i = 0; i < 30; ++i) {
        const int sixths = rng.between(20, 160);
        rig.stage().background.layers = {{.sprite = "dunes",
                                          .size = {rng.between(32, 700), rng.between(32, 900)},
                                          .share = Fixed::ratio(rng.between(0, 30), 10),
                                          .drift = rng.between(-64, 64),
                                          .drift_x = rng.between(-64, 64)}};
        rig.world.stage.ticks = rng.between(0, 2'000'000);
        rig.world.stage.scroll = std::int64_t{rig.world.stage.ticks} * 77'777;
        rig.draw({6 * sixths, 7 * sixths}, 0.3f);
        CAPTURE(i);
        CHECK(seam_pixels(rig, "dunes") == 0);
    }
}

TEST_CASE("A layer with the whole share of the scroll moves with the walls to the pixel") {
    test::Rig rig;
    auto mask = std::make_shared<WallMask>(field_width, 1111);
    mask->set_span(500, 0, 50, Wall::rock);
    rig.stage().walls = mask;
    rig.stage().background.layers = {{.sprite = "road", .size = {100, 2000}, .x = 300, .share = 1}};
    std::vector<float> gaps;
    for (int tick = 0; tick < 40; ++tick) {
        rig.world.stage.scroll = std::int64_t{tick} * 87'654;
        const DrawList& list = rig.draw({926, 1080});
        const auto strip = std::ranges::find_if(list.commands, [&](const DrawCommand& command) {
            return rig.art.bitmaps.contains(command.image) && command.size.height == 64 &&
                   !test::sky_strips(list).contains(command.image);
        });
        REQUIRE(strip != list.commands.end());
        gaps.push_back(rig.art.positions(list, "road").at(0).y - list.centres_of(*strip)[0].y);
    }
    CHECK(std::ranges::max(gaps) - std::ranges::min(gaps) < 0.01f);
}

TEST_CASE("A layer above the fight is thin, and lies over monsters and under bullets") {
    test::Rig rig;
    rig.stage().background.layers = {{.sprite = "haze", .above = true}};
    rig.world.monsters.spawn({300, 300}, {}, {.kind = rig.monster});
    rig.world.bullets.spawn({300, 300}, {}, {.kind = rig.small});
    CHECK(opacity_of(rig, "haze") == 85);
    CHECK(rig.commands_of("hull").back() < rig.commands_of("haze").front());
    CHECK(rig.commands_of("haze").back() < rig.commands_of("small").back());
}

TEST_CASE("A phase's background fades in and out, and shows at once after a seek") {
    test::Rig rig;
    rig.content.monsters.all[0].phases[0].background = Background{.layers = {{.sprite = "storm"}}};
    const auto opacity_after = [&](int ticks) {
        for (int tick = 0; tick < ticks; ++tick) rig.observe();
        return opacity_of(rig, "storm");
    };
    CHECK(opacity_after(1) == 0);
    const sim::Slot boss = rig.world.monsters.spawn({300, 300}, {}, {.kind = rig.monster}).slot;
    const sim::World in_phase = rig.world;
    CHECK(std::abs(opacity_after(25) - 128) < 30);
    CHECK(opacity_after(30) == 255);
    rig.world.monsters.remove(boss);
    CHECK(std::abs(opacity_after(25) - 128) < 30);
    CHECK(opacity_after(30) == 0);
    rig.world = in_phase;
    rig.run_view.reset();
    CHECK(opacity_after(0) == 255);
}

TEST_CASE("A cut-in sweeps by under the monsters with its phase's name, and is soon gone") {
    test::Rig rig;
    Phase& phase = rig.content.monsters.all[0].phases[0];
    phase.name = "Red dawn";
    phase.cut_in = CutIn{"face"};
    const sim::Slot boss =
        rig.world.monsters.spawn({300, 300}, {}, {.kind = rig.monster, .phase_ticks = 8}).slot;
    const float entering = rig.art.positions(rig.draw(), "face").at(0).x;
    rig.world.monsters[boss].phase_ticks = 40;
    CHECK(rig.art.positions(rig.draw(), "face").at(0).x < entering);
    CHECK(rig.commands_of("face").back() < rig.commands_of("hull").front());
    CHECK(rig.art.shows(rig.list, "DAWN"));
    rig.world.monsters[boss].phase_ticks = 80;
    CHECK_FALSE(rig.art.shows(rig.draw(), "DAWN"));
    CHECK(rig.commands_of("face").empty());
}

TEST_CASE("Every frame of a boss's animation is kept ready while the boss is there") {
    test::Rig rig;
    rig.content.monsters.all[0].look.frames = {"first", "second", "third"};
    rig.world.monsters.spawn({300, 300}, {}, {.kind = rig.monster, .of_boss = true});
    rig.draw();
    for (const char* frame : {"first", "second", "third"}) CHECK(rig.art.prepared.contains(frame));
}
