#include <starwake/ui/lab/findings.hpp>

#include <utility>

#include <fmt/format.h>

#include "test_case.hpp"

namespace starwake::ui::lab {
namespace {

template <class Value>
Value note(Findings& found, const char* name, const char* call, Value value) {
    found.answers.push_back({name, call, decltype(Answer::value){std::in_place_type<Value>, value}});
    return value;
}

/// A call is written once, so what is printed cannot differ from what was run.
#define STARWAKE_ASK(name, ...) note(found, name, #__VA_ARGS__, __VA_ARGS__)

template <class Moving, class Still>
Findings examine_pair(const Moving& moving, Vec2 motion, const Still& still) {
    constexpr bool from_circle = std::same_as<Moving, Circle>, from_box = std::same_as<Moving, Box>;
    constexpr bool to_circle = std::same_as<Still, Circle>, to_box = std::same_as<Still, Box>;
    Findings found;
    found.starts_inside = STARWAKE_ASK("overlaps", overlaps(moving, still));
    STARWAKE_ASK("touches", touches(moving, still));
    if constexpr ((from_box || from_circle) && to_box)
        found.closest = STARWAKE_ASK("closest", closest_point(still, moving.centre));
    found.way_out = STARWAKE_ASK("penetration", penetration(moving, still));
    if constexpr (from_circle && (to_box || to_circle))
        STARWAKE_ASK("depth", penetration_depth(moving, still));
    found.touch = STARWAKE_ASK("FIRST TOUCH", first_touch(moving, motion, still));
    if constexpr (from_box && to_box) STARWAKE_ASK("FIRST OVERLAP", first_overlap(moving, motion, still));
    found.impact = STARWAKE_ASK("FIRST IMPACT", first_impact(moving, motion, still));
    return found;
}

Findings examine_turned(Circle moving, Vec2 motion, RotatedBox still) {
    Findings found;
    found.starts_inside = STARWAKE_ASK("touches", touches(moving, still));
    found.closest = STARWAKE_ASK("closest", closest_point(still, moving.centre));
    found.touch = STARWAKE_ASK("FIRST TOUCH", first_touch(moving, motion, still));
    return found;
}

void examine_surface(Findings& found, const std::optional<Impact>& impact, const MaskView& plane) {
    if (!impact) return;
    found.surface = {impact->point, surface_normal(plane, impact->point, surface_radius)};
    found.answers.push_back({"surface",
                             fmt::format("surface_normal(walls.plane(solid), {}, {})", as_code(impact->point),
                                         as_code(surface_radius)),
                             *found.surface});
}

template <class Moving>
Findings examine_walls(const Moving& moving, Vec2 motion, Walls walls, Solid solid) {
    constexpr bool is_box = std::same_as<Moving, Box>;
    Findings found;
    found.starts_inside = STARWAKE_ASK("overlaps", overlaps(moving, walls.plane(solid)));
    if constexpr (is_box)
        found.touch = STARWAKE_ASK("FIRST CONTACT", first_contact(moving, motion, walls, solid));
    found.impact = STARWAKE_ASK("FIRST IMPACT", first_impact(moving, motion, walls.plane(solid)));
    examine_surface(found, found.impact, walls.plane(solid));
    if constexpr (is_box) found.slid = STARWAKE_ASK("SLIDE", slide(moving, motion, walls, solid));
    return found;
}

Findings examine_ray(Vec2 from, Vec2 motion, const Shape& still, Walls walls, Solid solid) {
    Findings found;
    found.impact = STARWAKE_ASK("ON THE SHAPE", cast_ray(from, motion, still));
    found.later_impact = STARWAKE_ASK("ON THE WALLS", cast_ray(from, motion, walls.plane(solid)));
    examine_surface(found, found.later_impact, walls.plane(solid));
    if (found.later_impact && (!found.impact || found.later_impact->moment < found.impact->moment))
        std::swap(found.impact, found.later_impact);
    return found;
}

template <class Brush>
Findings examine_brush(const Brush& moving, Walls walls, Solid solid) {
    Findings found;
    found.starts_inside = STARWAKE_ASK("overlaps", overlaps(moving, walls.plane(solid)));
    STARWAKE_ASK("pixels to carve", Mask{walls.mask->pixels(solid)}.carve(moving, {.top = walls.top}));
    STARWAKE_ASK("pixels to fill", Mask{walls.mask->pixels(solid)}.fill(moving, {.top = walls.top}));
    return found;
}

#undef STARWAKE_ASK

template <class Use>
auto with_brush(const Figure& brush, Use use) {
    const Shape shape = brush.shape();
    if (brush.kind == Kind::capsule) return use(std::get<Capsule>(shape));
    return brush.kind == Kind::box ? use(std::get<Box>(shape)) : use(std::get<Circle>(shape));
}

}  // namespace

Findings examine(const Experiment& experiment, const Terrain& terrain) {
    const Shape moving = experiment.moving.shape();
    const Vec2 motion = experiment.motion;
    const Walls walls = terrain.walls();
    const Solid solid = terrain.solid();
    if (experiment.pairing == Pairing::brush)
        return with_brush(experiment.moving,
                          [&](const auto& brush) { return examine_brush(brush, walls, solid); });
    if (!experiment.still)
        return std::visit([&](const auto& held) { return examine_walls(held, motion, walls, solid); },
                          moving);
    if (experiment.pairing == Pairing::circle_rotated)
        return examine_turned(std::get<Circle>(moving), motion, experiment.still->turned());
    const Shape still = experiment.still->shape();
    if (experiment.pairing == Pairing::ray)
        return examine_ray(experiment.moving.position(), motion, still, walls, solid);
    return std::visit([&](const auto& a, const auto& b) { return examine_pair(a, motion, b); }, moving,
                      still);
}

std::int64_t paint_with(const Figure& brush, bool fills, Mask& mask, const PaintOptions& placing) {
    return with_brush(brush, [&](const auto& shape) {
        return fills ? mask.fill(shape, placing) : mask.carve(shape, placing);
    });
}

}  // namespace starwake::ui::lab
