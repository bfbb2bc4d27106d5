#include <starwake/gfx/canvas.hpp>

#include "support/catch.hpp"
#include "support/fake_art.hpp"

namespace starwake::gfx {
namespace {

struct CanvasBench {
    test::FakeArt art;
    DrawList list{.size = {1920, 1080}};
    Canvas canvas{list, art};

    Rect area_of(std::size_t index) const {
        const DrawCommand& command = list.commands.at(index);
        return Rect::around(list.centres.at(command.first), command.size);
    }
};

}  // namespace

TEST_CASE_METHOD(CanvasBench, "a fitted canvas keeps its shape, and points map back through it") {
    const Canvas field = canvas.fitted({600, 540}, canvas.bounds());
    CHECK(field.scale() == 2);
    CHECK(field.to_pixels({0, 0}) == Point{360, 0});
    CHECK(field.from_pixels({1560, 1080}) == Point{600, 540});
    CHECK(field.clipped({0, 0, 600, 540}).bounds() == Rect{0, 0, 600, 540});
}

TEST_CASE_METHOD(CanvasBench, "a crowd of sprites is one draw command, rasterised at its size in pixels") {
    const std::vector<Point> centres{{1, 2}, {3, 4}};
    canvas.moved({10, 0}).scaled(2).sprites("dot", centres, {8, 5});
    REQUIRE(list.commands.size() == 1);
    CHECK(list.commands[0].size == Size{16, 10});
    CHECK(art.positions(list, "dot") == std::vector<Point>{{12, 4}, {16, 8}});
}

TEST_CASE_METHOD(CanvasBench, "areas that share an edge leave no seam at any scale") {
    for (float scale = 0.7f; scale < 4; scale += 0.137f) {
        list.reset(list.size);
        canvas.scaled(scale).rect({0, 0.3f, 50, 33.3f}, white);
        canvas.scaled(scale).rect({0, 0.3f + 33.3f, 50, 33.3f}, white);
        CHECK(area_of(0).bottom() == area_of(1).y);
    }
}

TEST_CASE_METHOD(CanvasBench, "what cannot be seen is left out of the list") {
    canvas.rect({0, 0, 10, 10}, transparent);
    canvas.faded(0).sprite("ship", {5, 5}, {10, 10});
    canvas.clipped({-20, 0, 10, 10}).disc({5, 5}, 4, white);
    canvas.sprite("ship", {5, 5}, {0, 10});
    CHECK(list.commands.empty());
    canvas.fade_down({0, 0, 10, 10}, transparent, white);
    CHECK(list.commands.size() == 1);
}

TEST_CASE_METHOD(CanvasBench, "text is aligned on its anchor") {
    CHECK(canvas.text("abcd", {100, 50}, {.size = 24, .align = Align::right}) == 48);
    CHECK(art.text(list) == "abcd");
    CHECK(area_of(3).right() == 100);
    CHECK(area_of(3).centre().y == 50);
}

TEST_CASE_METHOD(CanvasBench, "text wraps at spaces and newlines, and inside a word only if it must") {
    using Lines = std::vector<std::string>;
    const TextStyle style{.size = 20};
    CHECK(canvas.wrap("one two three", 70, style) == Lines{"one two", "three"});
    CHECK(canvas.wrap("one\n\ntwo", 70, style) == Lines{"one", "", "two"});
    CHECK(canvas.wrap("αβγδε", 20, style) == Lines{"αβ", "γδ", "ε"});
    CHECK(canvas.wrap("ab", 0, style) == Lines{"a", "b"});
    CHECK(canvas.elide("αβγδε", 50, style) == "αβγδε");
    CHECK(canvas.elide("αβγδε", 40, style) == "αβγ…");
}

}  // namespace starwake::gfx
