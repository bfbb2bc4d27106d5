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

Fixed to_coordinate(float value) {
    const float limit = 2 * view::to_float(coordinate_limit);
    return Fixed::from_wide(std::lround(std::clamp(value, -limit, limit) * Fixed::one));
}

Point unit_along(Point v) {
    const float size = std::hypot(v.x, v.y);
    return size == 0 ? Point{} : v * (1 / size);
}

/// A DrawnShape is a shape of an experiment, placed anywhere.
struct DrawnShape {
    Box box;
    bool round = false;
    int degrees = 0;
};

class ExperimentPainter {
public:
    ExperimentPainter(const gfx::Canvas& canvas, const Camera& camera) : canvas_{canvas}, camera_{camera} {}

    void walls(const Experiment& experiment) const {
        const bool in_play = experiment.pairing == Pairing::box_walls;
        const auto shade = [](std::uint32_t colour, bool solid) {
            return gfx::mix(view::theme::space, gfx::rgb(colour), solid ? 0.8f : 0.16f);
        };
        const Colour rock = shade(0xD8434E, in_play);
        const Colour fence = shade(0x4A6BF0, in_play && experiment.solid == Solid::rock_and_fence);
        const Vec2 centre = camera_.to_field(view::field_area.centre());
        const Box shown{centre, centre - camera_.to_field({-1, -1})};
        for_each_wall_run(experiment.walls, shown, [&](int y, int begin, int end, Wall wall) {
            const Point corner = camera_.to_picture(Vec2{begin, y});
            canvas_.rect({corner.x, corner.y, static_cast<float>(end - begin) * camera_.zoom, camera_.zoom},
                         wall == Wall::rock ? rock : fence);
        });
    }

    void grid() const {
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

    void shape(const DrawnShape& shape, Colour colour, float fill) const {
        if (shape.round) return circle(shape.box, colour, fill);
        const auto corner = [&](int x, int y) {
            const Vec2 half = shape.box.half_size;
            return camera_.to_picture(shape.box.centre +
                                      rotated({half.x * x, half.y * y}, Angle::degrees(shape.degrees)));
        };
        const float width = 2 * view::to_float(shape.box.half_size.x) * camera_.zoom;
        if (fill > 0) canvas_.line(corner(0, -1), corner(0, 1), width, gfx::faded(colour, fill));
        const std::array corners{corner(-1, -1), corner(1, -1), corner(1, 1), corner(-1, 1)};
        for (int i = 0; i < 4; ++i) canvas_.line(corners[i], corners[(i + 1) % 4], line_width, colour);
    }

    void arrow(Vec2 from, Vec2 to, Colour colour) const {
        const Point tip = camera_.to_picture(to);
        const Point along = unit_along(tip - camera_.to_picture(from));
        const Point across{along.y, -along.x};
        canvas_.line(camera_.to_picture(from), tip, line_width, colour);
        if (along == Point{}) return;
        for (const float side : {-7.0f, 7.0f}) {
            canvas_.line(tip - along * 4, tip - along * 20 + across * side, line_width, colour);
        }
    }

    void link(Vec2 from, Vec2 to, Colour colour) const {
        canvas_.line(camera_.to_picture(from), camera_.to_picture(to), 1, colour);
    }

    void dot(Vec2 at, Colour colour) const {
        canvas_.glow(camera_.to_picture(at), 16, gfx::faded(colour, 0.5f));
        canvas_.disc(camera_.to_picture(at), 4, colour);
    }

    void side(Box box, Side side, Colour colour) const {
        Vec2 from{box.left(), box.top()};
        Vec2 to{box.right(), box.bottom()};
        if (side == Side::left) to.x = from.x;
        if (side == Side::right) from.x = to.x;
        if (side == Side::top) to.y = from.y;
        if (side == Side::bottom) from.y = to.y;
        canvas_.line(camera_.to_picture(from), camera_.to_picture(to), 5, colour);
    }

    void handle(Vec2 at, Colour colour, bool chosen, bool pointed_at) const {
        const Point centre = camera_.to_picture(at);
        const float radius = pointed_at ? 8 : 6;
        canvas_.disc(centre, radius, chosen ? gfx::white : view::theme::space);
        canvas_.ring(centre, radius, line_width, colour);
    }

private:
    /// Draws a circle from strips and chords, so that a circle far larger than the window costs no more than
    /// a small one.
    void circle(Box box, Colour colour, float fill) const {
        const Point centre = camera_.to_picture(box.centre);
        const float radius = view::to_float(box.half_size.x) * camera_.zoom;
        for (float y = 0; fill > 0 && y < field_height; ++y) {
            const float rise = y + 0.5f - centre.y;
            if (std::abs(rise) >= radius) continue;
            const float half_chord = std::sqrt((radius - rise) * (radius + rise));
            canvas_.rect({centre.x - half_chord, y, 2 * half_chord, 1}, gfx::faded(colour, fill));
        }
        const int chords = 16 + static_cast<int>(6 * std::sqrt(radius));
        const auto rim = [&](int i) {
            const Angle angle = Angle::degrees(Fixed::ratio(360 * i, chords));
            return camera_.to_picture(box.centre + polar(angle, box.half_size.x));
        };
        for (int i = 0; i < chords; ++i) canvas_.line(rim(i), rim(i + 1), line_width, colour);
    }

    const gfx::Canvas& canvas_;
    const Camera& camera_;
};

/// Returns where a moving circle whose centre is at `centre` touches the still shape.
Vec2 touching_point(const Experiment& experiment, Vec2 centre) {
    if (!experiment.still_is_round()) return closest_point(experiment.still_turned(), centre);
    const Vec2 offset = centre - experiment.still.centre;
    return experiment.still.centre +
           polar(direction_of(offset), std::min(length(offset), experiment.still.half_size.x));
}

void paint_sweep(const ExperimentPainter& paint, const Experiment& experiment, const Findings& found) {
    const auto moved_to = [&](Vec2 centre) {
        return DrawnShape{{centre, experiment.moving.half_size}, experiment.moving_is_round()};
    };
    const Vec2 start = experiment.moving.centre;
    const Vec2 end = start + experiment.motion;
    paint.shape(moved_to(end), gfx::faded(moving_colour, 0.3f), 0);
    paint.arrow(start, end, gfx::faded(moving_colour, 0.7f));
    const std::optional<Contact> contact = found.contact ? found.contact : found.graze;
    if (!contact) return;
    const Colour colour = found.contact ? contact_colour : closest_colour;
    const DrawnShape met = moved_to(start + contact->moment.of(experiment.motion));
    if (found.slid && found.slid->centre != met.box.centre) {
        paint.shape(moved_to(found.slid->centre), free_colour, 0.12f);
        paint.arrow(met.box.centre, found.slid->centre, free_colour);
    }
    paint.shape(met, colour, 0.14f);
    if (met.round) {
        paint.dot(touching_point(experiment, met.box.centre), colour);
    } else {
        paint.side(met.box, contact->side, colour);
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

void draw_picture(const gfx::Canvas& picture, const Camera& camera, const Experiment& experiment,
                  Handle chosen, std::optional<Handle> pointed_at) {
    const gfx::Canvas canvas = picture.clipped(view::field_area);
    const ExperimentPainter paint{canvas, camera};
    const Findings found = examine(experiment);
    canvas.rect(view::field_area, view::theme::space);
    paint.walls(experiment);
    paint.grid();
    if (experiment.pairing != Pairing::box_walls) {
        paint.shape({experiment.still, experiment.still_is_round(), experiment.degrees}, still_colour, 0.2f);
    }
    if (experiment.pairing == Pairing::circle_rotated) {
        paint.link(experiment.still.centre, position_of(experiment, Handle::still_angle), still_colour);
    }
    paint.shape({experiment.moving, experiment.moving_is_round()}, moving_colour, 0.2f);
    paint_sweep(paint, experiment, found);
    if (found.way_out)
        paint.arrow(experiment.moving.centre, experiment.moving.centre + *found.way_out, free_colour);
    if (found.closest) {
        paint.link(experiment.moving.centre, *found.closest, gfx::faded(closest_colour, 0.6f));
        paint.dot(*found.closest, closest_colour);
    }
    for (const Handle handle : handles_of(experiment)) {
        paint.handle(position_of(experiment, handle),
                     handle < Handle::still_position ? moving_colour : still_colour, handle == chosen,
                     handle == pointed_at);
    }
    canvas.outline(view::field_area, 1, view::theme::rule);
    canvas.text(fmt::format("{:.0f}%", camera.zoom * 100), {field_width - 8, field_height - 14},
                {.size = 14, .colour = view::theme::muted, .align = gfx::Align::right});
}

}  // namespace starwake::ui::lab
