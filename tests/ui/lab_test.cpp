#include <starwake/ui/lab/findings.hpp>

#include "support/catch.hpp"
#include "support/geometry.hpp"

using namespace starwake;
using namespace starwake::ui::lab;

TEST_CASE("lab: every pairing opens on a contact along the motion") {
    const WallMask mask = sample_walls();
    for (int i = 0; i < pairing_count; ++i) {
        const Findings found = examine(opening_experiment(static_cast<Pairing>(i), {&mask}));
        REQUIRE(found.contact);
        CHECK(found.contact->moment > Moment::start());
    }
}

TEST_CASE("lab: handles follow the pointer by whole pixels, and nudge by a raw unit") {
    Experiment experiment = opening_experiment(Pairing::circle_rotated, {});
    drag(experiment, Handle::moving_position, {Fixed::ratio(1004, 10), Fixed::ratio(-206, 10)}, 1);
    CHECK(experiment.moving.centre == Vec2{100, -21});
    drag(experiment, Handle::moving_size, {130, 19}, 1);
    CHECK(experiment.moving_circle().radius == 50);
    drag(experiment, Handle::still_angle, experiment.still.centre + Vec2{70, 0}, 1);
    CHECK(experiment.degrees == 90);
    drag(experiment, Handle::still_size, experiment.still.centre + Vec2{-40, 10}, 1);
    CHECK(experiment.still.half_size == Vec2{10, 40});
    CHECK(position_of(experiment, Handle::still_size) == experiment.still.centre + Vec2{-40, 10});
    nudge(experiment, Handle::moving_position, {test::raw(1), 0});
    CHECK(experiment.moving.centre.x == 100 + test::raw(1));
}

TEST_CASE("lab: no dragging makes a scene that the library refuses") {
    const WallMask mask = sample_walls();
    test::RandomShapes random{1, 3 * coordinate_limit, coordinate_limit / 2};
    for (int i = 0; i < pairing_count; ++i) {
        Experiment experiment = opening_experiment(static_cast<Pairing>(i), {&mask});
        const std::vector<Handle> handles = handles_of(experiment);
        for (int move = 0; move < 200; ++move) {
            const Handle handle = handles[random.rng().next() % handles.size()];
            drag(experiment, handle, random.vec(), 1);
            REQUIRE_NOTHROW(position_of(experiment, handle));
            REQUIRE_NOTHROW(examine(experiment));
        }
    }
}

TEST_CASE("lab: a printed case carries the walls that its answers depend on") {
    const WallMask mask = sample_walls();
    const Experiment experiment{.pairing = Pairing::box_walls,
                                .moving = {{300, 188}, {10, 10}},
                                .motion = {8, -64},
                                .walls = {&mask}};
    const std::string code = as_test_case(experiment);
    CHECK(code.starts_with("TEST_CASE(\"lab scene "));
    CHECK(code.substr(code.find('\n') + 1) == R"(    using namespace starwake;
    const Box moving{{300, 188}, {10, 10}};
    const Vec2 motion{8, -64};
    WallMask mask{600, 86};
    const auto paint = [&](int top, int bottom, int left, int right, Wall wall) {
        for (int y = top; y < bottom; ++y) mask.set_span(y, left, right, wall);
    };
    paint(17, 33, 289, 319, Wall::fence);
    const Walls walls{&mask, Fixed{113}.wide()};
    CHECK_FALSE(overlaps(moving, walls, Solid::rock_and_fence));
    CHECK(first_contact(moving, motion, walls, Solid::rock_and_fence) == Contact{Moment::from_raw(536870912), Side::top});
    CHECK(slide(moving, motion, walls, Solid::rock_and_fence).centre == Vec2{308, 156});
}
)");
}
