#include "picture.hpp"

#include <cmath>

#include <fmt/format.h>

#include "wall_runs.hpp"

namespace starwake::ui::lab {
namespace {

using gfx::Colour;
using gfx::Point;

constexpr float most_zoom = 32;
constexpr float line_width = 2;

Fixed to_scene_number(float value) {
    const float limit = 2 * view::to_float(scene_limit);
    return Fixed::from_wide(std::lround(std::clamp(value, -limit, limit) * Fixed::one));
}

Point unit_along(Point v) {
    const float size = std::hypot(v.x, v.y);
    return size == 0 ? Point{} : v * (1 / size);
}

/// A shape of a scene, placed anywhere.
struct Figure {
    Box box;
    bool round = false;
    int degrees = 0;
};

class ScenePainter {
public:
    ScenePainter(const gfx::Canvas& canvas, const OffscreenRenderer& renderer)
        : canvas_{canvas}, renderer_{renderer} {}

    void walls(const Scene& scene) const {
        const bool in_play = scene.pairing == Pairing::box_walls;
        const auto shade = [](std::uint32_t colour, bool minded) {
            return gfx::mix(view::theme::space, gfx::rgb(colour), minded ? 0.8f : 0.16f);
        };
        const Colour rock = shade(0xD8434E, in_play);
        const Colour fence = shade(0x4A6BF0, in_play && scene.solid == Solid::rock_and_fence);
        const Vec2 centre = renderer_.to_field(view::field_area.centre());
        const Box shown{centre, centre - renderer_.to_field({-1, -1})};
        for_each_wall_run(scene.walls, shown, [&](int y, int begin, int end, Wall wall) {
            const Point corner = renderer_.to_picture(Vec2{begin, y});
            canvas_.rect(
                {corner.x, corner.y, static_cast<float>(end - begin) * renderer_.zoom, renderer_.zoom},
                wall == Wall::rock ? rock : fence);
        });
    }

    void grid() const {
        const int step = renderer_.zoom >= 10 ? 1 : renderer_.zoom >= 2.5f ? 10 : 50;
        const int labelled = step == 50 ? 100 : step * 5;
        const gfx::TextStyle style{.size = 12, .colour = view::theme::muted};
        const auto colour = [&](int at) {
            return gfx::faded(view::theme::muted, at % labelled == 0 ? 0.2f : 0.1f);
        };
        const float hair = 1 / canvas_.scale();
        const Vec2 first = renderer_.to_field({});
        const Vec2 last = renderer_.to_field({field_width, field_height});
        for (int x = first.x.floor() / step * step; x < last.x; x += step) {
            const float at = renderer_.to_picture(Vec2{x, 0}).x;
            canvas_.rect({at, 0, hair, field_height}, colour(x));
            if (x % labelled == 0 && at > 30) canvas_.text(std::to_string(x), {at + 4, 10}, style);
        }
        for (int y = first.y.floor() / step * step; y < last.y; y += step) {
            const float at = renderer_.to_picture(Vec2{0, y}).y;
            canvas_.rect({0, at, field_width, hair}, colour(y));
            if (y % labelled == 0 && at > 20) canvas_.text(std::to_string(y), {4, at + 10}, style);
        }
    }

    void figure(const Figure& figure, Colour colour, float fill) const {
        if (figure.round) return circle(figure.box, colour, fill);
        const auto corner = [&](int x, int y) {
            const Vec2 half = figure.box.half_size;
            return renderer_.to_picture(figure.box.centre +
                                        rotated({half.x * x, half.y * y}, Angle::degrees(figure.degrees)));
        };
        const float width = 2 * view::to_float(figure.box.half_size.x) * renderer_.zoom;
        if (fill > 0) canvas_.line(corner(0, -1), corner(0, 1), width, gfx::faded(colour, fill));
        const std::array corners{corner(-1, -1), corner(1, -1), corner(1, 1), corner(-1, 1)};
        for (int i = 0; i < 4; ++i) canvas_.line(corners[i], corners[(i + 1) % 4], line_width, colour);
    }

    void arrow(Vec2 from, Vec2 to, Colour colour) const {
        const Point tip = renderer_.to_picture(to);
        const Point along = unit_along(tip - renderer_.to_picture(from));
        const Point across{along.y, -along.x};
        canvas_.line(renderer_.to_picture(from), tip, line_width, colour);
        if (along == Point{}) return;
        for (const float side : {-7.0f, 7.0f}) {
            canvas_.line(tip - along * 4, tip - along * 20 + across * side, line_width, colour);
        }
    }

    void link(Vec2 from, Vec2 to, Colour colour) const {
        canvas_.line(renderer_.to_picture(from), renderer_.to_picture(to), 1, colour);
    }

    void dot(Vec2 at, Colour colour) const {
        canvas_.glow(renderer_.to_picture(at), 16, gfx::faded(colour, 0.5f));
        canvas_.disc(renderer_.to_picture(at), 4, colour);
    }

    void side(Box box, Side side, Colour colour) const {
        Vec2 from{box.left(), box.top()};
        Vec2 to{box.right(), box.bottom()};
        if (side == Side::left) to.x = from.x;
        if (side == Side::right) from.x = to.x;
        if (side == Side::top) to.y = from.y;
        if (side == Side::bottom) from.y = to.y;
        canvas_.line(renderer_.to_picture(from), renderer_.to_picture(to), 5, colour);
    }

    void handle(Vec2 at, Colour colour, bool chosen, bool pointed_at) const {
        const Point centre = renderer_.to_picture(at);
        const float radius = pointed_at ? 8 : 6;
        canvas_.disc(centre, radius, chosen ? gfx::white : view::theme::space);
        canvas_.ring(centre, radius, line_width, colour);
    }

private:
    /// From strips and chords, so that a circle far larger than the window costs no more than a small one.
    void circle(Box box, Colour colour, float fill) const {
        const Point centre = renderer_.to_picture(box.centre);
        const float radius = view::to_float(box.half_size.x) * renderer_.zoom;
        for (float y = 0; fill > 0 && y < field_height; ++y) {
            const float rise = y + 0.5f - centre.y;
            if (std::abs(rise) >= radius) continue;
            const float reach = std::sqrt((radius - rise) * (radius + rise));
            canvas_.rect({centre.x - reach, y, 2 * reach, 1}, gfx::faded(colour, fill));
        }
        const int chords = 16 + static_cast<int>(6 * std::sqrt(radius));
        const auto rim = [&](int i) {
            const Angle angle = Angle::degrees(Fixed::ratio(360 * i, chords));
            return renderer_.to_picture(box.centre + polar(angle, box.half_size.x));
        };
        for (int i = 0; i < chords; ++i) canvas_.line(rim(i), rim(i + 1), line_width, colour);
    }

    const gfx::Canvas& canvas_;
    const OffscreenRenderer& renderer_;
};

/// Where a moving circle whose centre is at `centre` touches the still shape.
Vec2 touching_point(const Scene& scene, Vec2 centre) {
    if (!scene.still_is_round()) return closest_point(scene.still_turned(), centre);
    const Vec2 offset = centre - scene.still.centre;
    return scene.still.centre +
           polar(direction_of(offset), std::min(length(offset), scene.still.half_size.x));
}

void paint_sweep(const ScenePainter& paint, const Scene& scene, const Findings& found) {
    const auto moved_to = [&](Vec2 centre) {
        return Figure{{centre, scene.moving.half_size}, scene.moving_is_round()};
    };
    const Vec2 start = scene.moving.centre;
    const Vec2 end = start + scene.motion;
    paint.figure(moved_to(end), gfx::faded(moving_colour, 0.3f), 0);
    paint.arrow(start, end, gfx::faded(moving_colour, 0.7f));
    const std::optional<Contact> contact = found.contact ? found.contact : found.graze;
    if (!contact) return;
    const Colour colour = found.contact ? contact_colour : closest_colour;
    const Figure met = moved_to(start + contact->moment.of(scene.motion));
    if (found.slid && found.slid->centre != met.box.centre) {
        paint.figure(moved_to(found.slid->centre), free_colour, 0.12f);
        paint.arrow(met.box.centre, found.slid->centre, free_colour);
    }
    paint.figure(met, colour, 0.14f);
    if (met.round) {
        paint.dot(touching_point(scene, met.box.centre), colour);
    } else {
        paint.side(met.box, contact->side, colour);
    }
}

}  // namespace

Vec2 OffscreenRenderer::to_field(Point picture) const {
    const Point field = corner + picture * (1 / zoom);
    return {to_scene_number(field.x), to_scene_number(field.y)};
}

void OffscreenRenderer::zoom_by(float factor, Point picture) {
    const Point field = corner + picture * (1 / zoom);
    zoom = std::clamp(zoom * factor, 1.0f, most_zoom);
    pan_by(to_picture(field) * -1 + picture);
}

void OffscreenRenderer::pan_by(Point picture) {
    const float limit = view::to_float(scene_limit);
    corner = {std::clamp(corner.x - picture.x / zoom, -limit, limit),
              std::clamp(corner.y - picture.y / zoom, -limit, limit)};
}

void draw_picture(const gfx::Canvas& picture, const OffscreenRenderer& renderer, const Scene& scene,
                  Handle chosen, std::optional<Handle> pointed_at) {
    const gfx::Canvas canvas = picture.clipped(view::field_area);
    const ScenePainter paint{canvas, renderer};
    const Findings found = examine(scene);
    canvas.rect(view::field_area, view::theme::space);
    paint.walls(scene);
    paint.grid();
    if (scene.pairing != Pairing::box_walls) {
        paint.figure({scene.still, scene.still_is_round(), scene.degrees}, still_colour, 0.2f);
    }
    if (scene.pairing == Pairing::circle_rotated) {
        paint.link(scene.still.centre, place_of(scene, Handle::still_angle), still_colour);
    }
    paint.figure({scene.moving, scene.moving_is_round()}, moving_colour, 0.2f);
    paint_sweep(paint, scene, found);
    if (found.way_out) paint.arrow(scene.moving.centre, scene.moving.centre + *found.way_out, free_colour);
    if (found.closest) {
        paint.link(scene.moving.centre, *found.closest, gfx::faded(closest_colour, 0.6f));
        paint.dot(*found.closest, closest_colour);
    }
    for (const Handle handle : handles_of(scene)) {
        paint.handle(place_of(scene, handle), handle < Handle::still_place ? moving_colour : still_colour,
                     handle == chosen, handle == pointed_at);
    }
    canvas.outline(view::field_area, 1, view::theme::rule);
    canvas.text(fmt::format("{:.0f}%", renderer.zoom * 100), {field_width - 8, field_height - 14},
                {.size = 14, .colour = view::theme::muted, .align = gfx::Align::right});
}

}  // namespace starwake::ui::lab
