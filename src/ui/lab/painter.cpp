#include "painter.hpp"

#include <cmath>
#include <numbers>

#include <starwake/ui/lab/figure.hpp>

#include "wall_runs.hpp"

namespace starwake::ui::lab {
namespace {

using gfx::Colour;
using gfx::Point;

constexpr float most_zoom = 32;
constexpr float line_width = 2;

Fixed to_coordinate(float value) {
    const float limit = 2 * view::to_float(coordinate_limit);
    return Fixed::from_wide(std::lround(std::clamp(value, -limit, limit) * Fixed::one));
}

Point unit_along(Point v) {
    const float size = std::hypot(v.x, v.y);
    return size == 0 ? Point{} : v * (1 / size);
}

/// Returns the rim of everything within `radius` of some corners, which run clockwise.
std::vector<Point> rim_round(const std::vector<Point>& corners, float radius) {
    if (radius == 0) return corners;
    constexpr float full_turn = 2 * std::numbers::pi_v<float>;
    const std::size_t count = corners.size();
    const auto outward = [&](std::size_t from) {
        const Point edge = corners[(from + 1) % count] - corners[from % count];
        return std::atan2(-edge.x, edge.y);
    };
    const float chord_turn = full_turn / (16 + 6 * std::sqrt(radius));
    std::vector<Point> rim;
    for (std::size_t i = 0; i < count; ++i) {
        const float first = outward(i + count - 1);
        const float turn = count == 1 ? full_turn : std::fmod(outward(i) - first + full_turn, full_turn);
        const int chords = 1 + static_cast<int>(turn / chord_turn);
        for (int chord = 0; chord <= chords; ++chord) {
            const float angle = first + turn * static_cast<float>(chord) / static_cast<float>(chords);
            rim.push_back(corners[i] + Point{std::cos(angle), std::sin(angle)} * radius);
        }
    }
    return rim;
}

/// Fills in strips, so that a shape far larger than the window costs no more than a small one.
void fill_convex(const gfx::Canvas& canvas, const std::vector<Point>& rim, Colour colour) {
    std::vector<std::pair<float, float>> strips(field_height, {field_width, 0});
    const auto strip_at = [](float y) {
        return static_cast<int>(std::clamp<float>(std::round(y), 0, field_height));
    };
    for (std::size_t i = 0; i < rim.size(); ++i) {
        const Point a = rim[i], b = rim[(i + 1) % rim.size()];
        for (int y = strip_at(std::min(a.y, b.y)); y < strip_at(std::max(a.y, b.y)); ++y) {
            const float x = std::lerp(a.x, b.x, (static_cast<float>(y) + 0.5f - a.y) / (b.y - a.y));
            strips[y] = {std::min(strips[y].first, x), std::max(strips[y].second, x)};
        }
    }
    for (int y = 0; y < field_height; ++y) {
        const auto [left, right] = strips[y];
        if (left < right) canvas.rect({left, static_cast<float>(y), right - left, 1}, colour);
    }
}

}  // namespace

Vec2 Camera::to_field(Point picture) const {
    const Point field = corner + picture * (1 / zoom);
    return {to_coordinate(field.x), to_coordinate(field.y)};
}

void Camera::zoom_by(float factor, Point picture) {
    const Point field = corner + picture * (1 / zoom);
    zoom = std::clamp(zoom * factor, 1.0f, most_zoom);
    pan_by(to_picture(field) * -1 + picture);
}

void Camera::pan_by(Point picture) {
    const float limit = view::to_float(coordinate_limit);
    corner = {std::clamp(corner.x - picture.x / zoom, -limit, limit),
              std::clamp(corner.y - picture.y / zoom, -limit, limit)};
}

void Painter::walls(const Terrain& terrain, bool in_play) const {
    const auto shade = [](std::uint32_t colour, bool solid) {
        return gfx::mix(view::theme::space, gfx::rgb(colour), solid ? 0.8f : 0.16f);
    };
    const Colour rock = shade(0xD8434E, in_play);
    const Colour fence = shade(0x4A6BF0, in_play && terrain.solid() == Solid::rock_and_fence);
    const Vec2 centre = camera_.to_field(view::field_area.centre());
    const Box shown{centre, centre - camera_.to_field({-1, -1})};
    for_each_wall_run(terrain.walls(), shown, [&](int y, int begin, int end, Wall wall) {
        const Point corner = camera_.to_picture(Vec2{begin, y});
        canvas_.rect({corner.x, corner.y, static_cast<float>(end - begin) * camera_.zoom, camera_.zoom},
                     wall == Wall::rock ? rock : fence);
    });
}

void Painter::grid() const {
    const int step = camera_.zoom >= 10 ? 1 : camera_.zoom >= 2.5f ? 10 : 50;
    const int labelled = step == 50 ? 100 : step * 5;
    const gfx::TextStyle style{.size = 12, .colour = view::theme::muted};
    const auto colour = [&](int at) {
        return gfx::faded(view::theme::muted, at % labelled == 0 ? 0.2f : 0.1f);
    };
    const float hair = 1 / canvas_.scale();
    const Vec2 first = camera_.to_field({});
    const Vec2 last = camera_.to_field({field_width, field_height});
    for (int x = first.x.floor() / step * step; x < last.x; x += step) {
        const float at = camera_.to_picture(Vec2{x, 0}).x;
        canvas_.rect({at, 0, hair, field_height}, colour(x));
        if (x % labelled == 0 && at > 30) canvas_.text(std::to_string(x), {at + 4, 10}, style);
    }
    for (int y = first.y.floor() / step * step; y < last.y; y += step) {
        const float at = camera_.to_picture(Vec2{0, y}).y;
        canvas_.rect({0, at, field_width, hair}, colour(y));
        if (y % labelled == 0 && at > 20) canvas_.text(std::to_string(y), {4, at + 10}, style);
    }
}

void Painter::shape(const Shape& shape, Colour colour, float fill) const {
    std::vector<Point> corners;
    const Fixed radius = std::visit(
        [&](const auto& held) {
            const detail::Outline outline{held};
            for (const Vec2 corner : outline.corners())
                corners.push_back(camera_.to_picture(outline.origin() + corner));
            return outline.radius();
        },
        shape);
    const std::vector<Point> rim = rim_round(corners, to_float(radius) * camera_.zoom);
    if (fill > 0) fill_convex(canvas_, rim, gfx::faded(colour, fill));
    for (std::size_t i = 0; i < rim.size(); ++i)
        canvas_.line(rim[i], rim[(i + 1) % rim.size()], line_width, colour);
}

void Painter::side(Box box, Side side, Colour colour) const {
    Vec2 from{box.left(), box.top()};
    Vec2 to{box.right(), box.bottom()};
    if (side == Side::left) to.x = from.x;
    if (side == Side::right) from.x = to.x;
    if (side == Side::top) to.y = from.y;
    if (side == Side::bottom) from.y = to.y;
    canvas_.line(camera_.to_picture(from), camera_.to_picture(to), 5, colour);
}

void Painter::arrow(Point from, Point tip, float head, Colour colour) const {
    const Point along = unit_along(tip - from) * head;
    const Point across{along.y, -along.x};
    canvas_.line(from, tip, line_width, colour);
    if (along == Point{}) return;
    for (const float side : {-0.4f, 0.4f}) canvas_.line(tip, tip - along + across * side, line_width, colour);
}

void Painter::arrow(Vec2 from, Vec2 to, Colour colour) const {
    arrow(camera_.to_picture(from), camera_.to_picture(to), 16, colour);
}

void Painter::normal(Vec2 at, Vec2 direction, Colour colour) const {
    const Point foot = camera_.to_picture(at), out = view::to_point(direction);
    const Point along = Point{out.y, -out.x} * 26;
    canvas_.line(foot - along, foot + along, 1, colour);
    arrow(foot, foot + out * 48, 10, colour);
}

void Painter::link(Vec2 from, Vec2 to, Colour colour) const {
    canvas_.line(camera_.to_picture(from), camera_.to_picture(to), 1, colour);
}

void Painter::dot(Vec2 at, Colour colour) const {
    canvas_.glow(camera_.to_picture(at), 16, gfx::faded(colour, 0.5f));
    canvas_.disc(camera_.to_picture(at), 4, colour);
}

void Painter::handle(Vec2 at, Colour colour, bool chosen, bool pointed_at) const {
    const Point centre = camera_.to_picture(at);
    const float radius = pointed_at ? 8 : 6;
    canvas_.disc(centre, radius, chosen ? gfx::white : view::theme::space);
    canvas_.ring(centre, radius, line_width, colour);
}

void Painter::label(Vec2 at, std::string_view text, Colour colour) const {
    canvas_.text(text, camera_.to_picture(at),
                 view::theme::shadowed({.size = 13, .colour = colour, .align = gfx::Align::centre}));
}

}  // namespace starwake::ui::lab
