#include "desk.hpp"
#include "support/catch.hpp"

namespace starwake::test {

TEST_CASE("a stroke that comes in one frame keeps its corners, and is one step") {
    const Home home;
    Desk desk{home};
    const auto view = GENERATE(editor::StageView::strip, editor::StageView::preview);
    desk.drag({desk.at(100, 200, view), desk.at(400, 200, view), desk.at(400, 500, view)});
    CHECK(desk.wall_at(250, 200) == Wall::rock);
    CHECK(desk.wall_at(400, 350) == Wall::rock);
    CHECK(desk.wall_at(250, 350) == Wall::none);
    desk.click(desk.at(250, 200, view), input::MouseButton::second);
    CHECK(desk.wall_at(250, 200) == Wall::none);
    desk.key("Ctrl+Z");
    CHECK(desk.wall_at(250, 200) == Wall::rock);
    desk.key("Ctrl+Z");
    CHECK(desk.state->stage()->walls == nullptr);
    CHECK_FALSE(desk.state->document.has_unsaved());
}

TEST_CASE("each shape paints what it shows, in the material that is chosen") {
    const Home home;
    Desk desk{home};
    desk.key("R");
    desk.click("Soft rock");
    desk.drag({desk.at(20, 100), desk.at(400, 400), desk.at(120, 200)});
    CHECK(desk.state->stage()->soft_rock);
    CHECK(desk.wall_at(25, 195) == Wall::soft);
    CHECK(desk.wall_at(300, 300) == Wall::none);

    desk.key("O");
    desk.key("3");
    desk.key("M");
    desk.drag({desk.at(20, 300), desk.at(120, 400)});
    CHECK(desk.wall_at(70, 350) == Wall::fence);
    CHECK(desk.wall_at(530, 350) == Wall::fence);
    CHECK(desk.wall_at(25, 305) == Wall::none);

    desk.key("M");
    desk.key("P");
    desk.key("1");
    for (const gfx::Point corner : {gfx::Point{200, 100}, {400, 100}, {200, 300}, {200, 100}})
        desk.click(desk.at(corner.x, corner.y));
    CHECK(desk.wall_at(250, 150) == Wall::rock);
    CHECK(desk.wall_at(380, 280) == Wall::none);

    desk.key("G");
    desk.click(desk.at(70, 350));
    CHECK(desk.wall_at(100, 350) == Wall::rock);
    CHECK(desk.wall_at(530, 350) == Wall::fence);
}

TEST_CASE("a stroke that is given up, or changes nothing, leaves nothing") {
    const Home home;
    Desk desk{home};
    desk.move(desk.at(100, 200));
    desk.button(true);
    desk.move(desk.at(300, 200));
    REQUIRE(desk.state->walls());
    desk.key("Escape");
    desk.move(desk.at(300, 400));
    desk.button(false);
    desk.click(desk.at(300, 300), input::MouseButton::second);
    CHECK_FALSE(desk.state->walls());
    CHECK(desk.state->document.undo_label() == nullptr);
}

TEST_CASE("the wall image grows only when paint goes beyond it") {
    const Home home;
    Desk desk{home};
    desk.click(desk.at(100, 200));
    desk.state->edit("Length", [&] { desk.state->document.set(desk.state->stage_file(), {"seconds"}, 120); });
    desk.settle();
    desk.click(desk.at(300, 200));
    CHECK(desk.state->stage()->walls->height() == 700 + 3600);
    desk.key("End");
    desk.click(desk.at(300, -7000));
    CHECK(desk.state->stage()->walls->height() == 700 + 7200);
    CHECK(desk.wall_at(300, -7000) == Wall::rock);
    CHECK(desk.wall_at(100, 200) == Wall::rock);
}

TEST_CASE("walls that repeat are painted on any of their copies") {
    const Home home;
    Desk desk{home};
    editor::Document& document = desk.state->document;
    document.create_walls(desk.state->stage_file(), 600, 200);
    document.set(desk.state->stage_file(), {"walls_repeat"}, true);
    desk.settle();
    desk.click(desk.at(300, 300));
    for (const int y : {90, 110, 490, 510}) CHECK(desk.wall_at(300, y) == Wall::rock);
    CHECK(desk.wall_at(300, 400) == Wall::none);
}

}  // namespace starwake::test
