#include <cmath>
#include <random>

#include "open_mod.hpp"
#include "support/catch.hpp"

using namespace starwake;
using namespace starwake::editor;

namespace {

bool is_in_polygon(const std::vector<Point>& corners, Point p) {
    bool inside = false;
    Point a = corners.back();
    for (const Point b : corners) {
        const double side = (b.x - a.x) * (p.y - a.y) - (b.y - a.y) * (p.x - a.x);
        if ((a.y < p.y) != (b.y < p.y) && (side > 0) == (b.y > a.y)) inside = !inside;
        a = b;
    }
    return inside;
}

/// Says whether a stroke covers a point, by another method than the painter's.
bool stroke_covers(const Stroke& stroke, Point p) {
    const Point a = stroke.points.front(), b = stroke.points.back();
    const Point way{b.x - a.x, b.y - a.y}, off{p.x - (a.x + b.x) / 2, p.y - (a.y + b.y) / 2};
    const double radius = stroke.size / 2;
    const auto within = [&](double inset) {
        const double half_x = std::abs(way.x) / 2 - inset, half_y = std::abs(way.y) / 2 - inset;
        if (stroke.tool == Stroke::Tool::rectangle)
            return std::abs(off.x) < half_x && std::abs(off.y) < half_y;
        return half_x > 0 && half_y > 0 && std::hypot(off.x / half_x, off.y / half_y) < 1;
    };
    if (stroke.tool == Stroke::Tool::polygon) return is_in_polygon(stroke.points, p);
    if (stroke.tool == Stroke::Tool::round_brush) {
        const double along =
            std::clamp((off.x * way.x + off.y * way.y) / (way.x * way.x + way.y * way.y), -0.5, 0.5);
        return std::hypot(off.x - along * way.x, off.y - along * way.y) < radius;
    }
    if (stroke.tool == Stroke::Tool::square_brush) {
        return std::abs(off.x) < std::abs(way.x) / 2 + radius &&
               std::abs(off.y) < std::abs(way.y) / 2 + radius &&
               std::abs(off.x * way.y - off.y * way.x) < radius * (std::abs(way.x) + std::abs(way.y));
    }
    return within(0) && (stroke.filled || !within(stroke.size));
}

}  // namespace

TEST_CASE("each tool takes just the pixels whose centres it covers", "[document]") {
    constexpr int side = 70;
    std::mt19937 random{5};
    const auto between = [&](double low, double high) {
        return std::lerp(low, high, static_cast<double>(random()) / 0x1p32);
    };
    for (int round = 0; round < 200; ++round) {
        Stroke stroke{.tool = static_cast<Stroke::Tool>(round % 5),
                      .wall = Wall::fence,
                      .size = between(2, 14),
                      .mirror = round % 3 == 0};
        const bool is_polygon = stroke.tool == Stroke::Tool::polygon;
        stroke.filled = is_polygon || round % 2 == 0;
        for (int i = 0; i < (is_polygon ? 6 : 2); ++i)
            stroke.points.push_back({between(-10, side + 10), between(-10, side + 10)});
        WallImage image{side, side, WallImage::Use::monster};
        image.paint(stroke);
        int wrong = 0;
        for (int y = 0; y < side; ++y) {
            for (int x = 0; x < side; ++x) {
                const bool covered = stroke_covers(stroke, {x + 0.5, y + 0.5}) ||
                                     (stroke.mirror && stroke_covers(stroke, {side - x - 0.5, y + 0.5}));
                wrong += static_cast<int>(covered != (image.pixels().at(x, y) == Wall::fence));
            }
        }
        INFO(round);
        REQUIRE(wrong == 0);
    }
}

TEST_CASE("painting any kind of PNG keeps its size and its other pixels", "[corpus]") {
    const auto folder = test::corpus("pngsuite");
    if (!folder) return;
    int painted = 0;
    for (const auto& file : std::filesystem::directory_iterator{*folder}) {
        // The names of the corrupt files start with an x.
        if (file.path().extension() != ".png" || file.path().filename().string().starts_with('x')) continue;
        INFO(file.path());
        const auto bytes = std::make_shared<const std::string>(test::read_file(file));
        WallImage image{bytes, WallImage::Use::monster, app::decode_image_rows};
        const Wall other = image.pixels().at(0, 0) == Wall::fence ? Wall::rock : Wall::fence;
        image.paint(Stroke{.wall = other, .points = {{0.5, 0.5}}});
        gfx::Bitmap before = platform::decode_image(*bytes);
        const gfx::Bitmap after = platform::decode_image(image.encode(app::decode_image_rows));
        REQUIRE(after.width == before.width);
        const gfx::Colour ink = after.pixels.front();
        CHECK(wall_of(ink.r, ink.g, ink.b, ink.a) == other);
        before.pixels.front() = ink;
        CHECK(after.pixels == before.pixels);
        ++painted;
    }
    CHECK(painted > 150);
}
