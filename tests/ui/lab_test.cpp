#include <starwake/ui/lab/findings.hpp>

#include "lab/lab_user.hpp"
#include "support/catch.hpp"
#include "support/geometry.hpp"

using namespace starwake;
using namespace starwake::ui::lab;
using input::Scancode;

namespace {

struct Lab {
    explicit Lab(int key) : mode{*modes.at(key - 1)} {}

    bool prints(std::string_view code) const {
        UNSCOPED_INFO(mode.statements());
        return mode.statements().find(code) != std::string::npos;
    }

    Terrain terrain{sample_walls()};
    std::vector<std::unique_ptr<Mode>> modes = lab_modes(terrain);
    Mode& mode;
    test::LabUser user{mode};
};

}  // namespace

TEST_CASE("lab: every pairing with a motion opens on a contact along it") {
    const Terrain terrain{sample_walls()};
    for (int i = 0; i < static_cast<int>(Pairing::brush); ++i) {
        const Findings found = examine(opening_experiment(static_cast<Pairing>(i)), terrain);
        REQUIRE((found.impact || found.touch));
        CHECK((found.impact ? found.impact->moment : found.touch->moment) > Moment::start());
    }
}

TEST_CASE("lab: grips follow the pointer by whole pixels, and nudge by a raw unit") {
    Experiment experiment = opening_experiment(Pairing::circle_rotated);
    Figure &circle = experiment.moving, &beam = experiment.still.value();
    drag(circle, {Grip::position}, {Fixed::ratio(1004, 10), Fixed::ratio(-206, 10)}, 1);
    CHECK(circle.position() == Vec2{100, -21});
    drag(circle, {Grip::radius}, {130, 19}, 1);
    CHECK(circle.radius == 50);
    drag(beam, {Grip::angle}, beam.position() + Vec2{70, 0}, 1);
    CHECK(beam.degrees == 90);
    drag(beam, {Grip::half_size}, beam.position() + Vec2{-40, 10}, 1);
    CHECK(beam.half_size == Vec2{10, 40});
    CHECK(position_of(beam, {Grip::half_size}) == beam.position() + Vec2{-40, 10});
    nudge(circle, {Grip::position}, {test::raw(1), 0});
    CHECK(circle.position().x == 100 + test::raw(1));
}

TEST_CASE("lab: a corner goes anywhere that keeps its polygon convex") {
    Figure polygon = figure_of(Kind::polygon, {0, 0}, 50);
    drag(polygon, {Grip::point, 0}, {-80, 0}, 1);
    CHECK(polygon.points[0] == Vec2{-80, 0});
    drag(polygon, {Grip::point, 0}, {10, 0}, 1);
    CHECK(polygon.points[0] == Vec2{-80, 0});
}

TEST_CASE("lab: no dragging makes a scene that the library refuses") {
    const Terrain terrain{sample_walls()};
    const Fixed step = GENERATE(coordinate_limit / 2, test::raw(1));
    test::RandomShapes random{1, step < 1 ? 3 : 2 * coordinate_limit, step};
    for (int i = 0; i < pairing_count; ++i) {
        Experiment experiment = opening_experiment(static_cast<Pairing>(i));
        for (int move = 0; move < 200; ++move) {
            const auto kind = [&] {
                return figure_of(static_cast<Kind>(random.rng().between(0, 4)), random.vec(), 3);
            };
            if (experiment.pairing == Pairing::any_two && move % 8 == 0)
                experiment = {Pairing::any_two, kind(), {}, kind()};
            const std::vector<Handle> handles = handles_of(experiment);
            drag(experiment, handles[random.rng().next() % handles.size()], random.vec(), test::raw(1));
            REQUIRE_NOTHROW(handle_at(experiment, random.vec(), 12));
            REQUIRE_NOTHROW(examine(experiment, terrain));
        }
    }
}

TEST_CASE("lab: M and S go through every kind of shape") {
    Lab lab{6};
    for (const std::string kind : {"Segment", "Polygon", "Box", "Circle", "Capsule"}) {
        lab.user.press(Scancode::m);
        CHECK(lab.prints("const " + kind + " moving{"));
    }
    lab.user.press(Scancode::s);
    CHECK(lab.prints("const Box still{{370, 290}, "));
}

TEST_CASE("lab: a stroke carves or fills all along its way, for every mode, until R") {
    Lab lab{8};
    const auto at = [&](int x, int y) { return lab.terrain.walls().at({x, y}); };
    lab.user.drag({380, 380}, {560, 380});
    CHECK(at(470, 380 + 23) == Wall::none);
    CHECK(at(470, 380 + 24) == Wall::rock);
    lab.user.drag({300, 100}, {300, 400}, true);
    CHECK(at(300, 300) == Wall::rock);
    CHECK(at(300, 140) == Wall::fence);
    CHECK(examine(opening_experiment(Pairing::shape_walls), lab.terrain).impact.value().point.y > 300);
    lab.mode.reset();
    CHECK(*lab.terrain.walls().mask == sample_walls());
}

TEST_CASE("lab: a printed case has its includes, and the walls that its answers depend on") {
    Lab lab{5};
    lab.user.drag({230, 420}, {300, 203});
    lab.user.drag({490, -137}, {308, 139});
    CHECK(as_test_case(lab.mode, 1).starts_with("#include <starwake/collision.hpp>\n"));
    CHECK(as_test_case(lab.mode, 1) != as_test_case(lab.mode, 2));
    CHECK(lab.prints("const Box moving{{300, 203}, {25, 25}};\n    const Vec2 motion{8, -64};\n"));
    CHECK(lab.prints(
        "    paint(25, 41, 266, 342, Wall::fence);\n    const Walls walls{&mask, Fixed{105}.wide()};"));
    CHECK(
        lab.prints("CHECK(first_contact(moving, motion, walls, solid) == "
                   "Contact{Moment::from_raw(536870912), Side::top});"));
    CHECK(lab.prints("CHECK(slide(moving, motion, walls, solid).centre == Vec2{308, 171});"));
}

TEST_CASE("lab: the mover's body lands, walks over the steps and up the slope, and jumps") {
    Lab lab{9};
    CHECK(lab.prints("CHECK_FALSE(move.floor);"));
    lab.user.hold({}, 40);
    lab.user.hold({Scancode::right}, 80);
    lab.user.hold({}, 2);
    CHECK(lab.prints("body = Box{{440, 574}, {10, 16}};"));
    CHECK(lab.prints("CHECK(move.floor);"));
    lab.user.press(Scancode::space);
    CHECK(lab.prints("CHECK(move.travel == Vec2{0, -10});"));
}
