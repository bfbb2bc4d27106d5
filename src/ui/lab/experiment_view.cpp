#include "experiment_view.hpp"

#include <fmt/format.h>

namespace starwake::ui::lab {
namespace {

struct PairingText {
    std::string_view name, rule;
};

constexpr std::array<PairingText, pairing_count> pairing_texts{{
    {"Box and box", "Boxes that share only an edge touch, but do not overlap."},
    {"Circle and box", "A tangent is a touch, but no impact. The corners are round."},
    {"Circle and circle", "A tangent is a touch, but no impact."},
    {"Circle and rotated box", "A tangent is a hit. The side is told in the box's frame."},
    {"Shape and walls",
     "Flush with a wall is free. Red is rock and blue is fence. The normal is a pixel's, and the surface "
     "follows the slope."},
    {"Any two shapes", "An impact pushes in. Grazing, ending flush and leaving only touch."},
    {"Ray", "A graze is a hit, and leaving a surface is a miss."},
    {"Carve and fill", "A pixel changes when its centre is in the brush. Every mode uses the changed walls."},
}};

const PairingText& text_of(Pairing pairing) {
    return pairing_texts.at(static_cast<std::size_t>(pairing));
}

Row row_of(const Figure& figure, Grip grip) {
    switch (grip.part) {
        case Grip::point:
            return {figure.kind == Kind::polygon ? fmt::format("corner {}", grip.index + 1)
                                                 : (grip.index == 0 ? "from" : "to"),
                    pair_text(figure.points.at(grip.index))};
        case Grip::half_size:
            return {"half size", pair_text(figure.half_size)};
        case Grip::radius:
            return {"radius", to_string(figure.radius)};
        case Grip::angle:
            return {"angle", fmt::format("{}°", figure.degrees)};
        default:
            return {figure.kind == Kind::point ? "from" : "centre", pair_text(figure.position())};
    }
}

/// Of a polygon's corners, it lists only the chosen one, or the first.
Section figure_section(std::string_view role, gfx::Colour colour, const Figure& figure,
                       std::optional<Grip> chosen) {
    Section section{figure.kind == Kind::point
                        ? "RAY"
                        : view::theme::capitals(fmt::format("{} {}", role, name_of(figure.kind))),
                    colour};
    for (const Grip grip : grips_of(figure)) {
        if (figure.kind == Kind::polygon && grip.part == Grip::point &&
            grip.index != chosen.value_or(Grip{}).index)
            continue;
        section.rows.push_back(row_of(figure, grip));
        section.rows.back().chosen = grip == chosen;
    }
    return section;
}

Headline headline_of(Pairing pairing, const Findings& found) {
    if (pairing == Pairing::brush)
        return found.starts_inside ? Headline{"HIT", "the brush is on a wall", contact_colour}
                                   : Headline{"MISS", "the brush is in the open", free_colour};
    if (found.starts_inside) return {"HIT", "before it moves", contact_colour};
    if (found.impact || (found.touch && pairing == Pairing::circle_rotated))
        return {"HIT", "along the motion", contact_colour};
    if (found.touch) return {"TOUCH", "with no overlap", closest_colour};
    return {"MISS", "all the way", free_colour};
}

void draw_impact(const Painter& paint, const Impact& impact, float opacity) {
    paint.normal(impact.point, impact.normal, gfx::faded(normal_colour, opacity));
    paint.dot(impact.point, gfx::faded(contact_colour, opacity));
}

void draw_ray(const Painter& paint, Vec2 from, Vec2 motion, const Findings& found) {
    paint.arrow(from, from + motion, gfx::faded(moving_colour, found.impact ? 0.35f : 1));
    if (found.later_impact) draw_impact(paint, *found.later_impact, 0.55f);
    if (!found.impact) return;
    paint.shape(Segment{from, from + found.impact->travel}, moving_colour, 0);
    draw_impact(paint, *found.impact, 1);
}

void draw_sweep(const Painter& paint, const Experiment& experiment, const Findings& found) {
    const Shape moving = experiment.moving.shape();
    const Vec2 start = experiment.moving.position();
    paint.shape(moved(moving, experiment.motion), gfx::faded(moving_colour, 0.3f), 0);
    paint.arrow(start, start + experiment.motion, gfx::faded(moving_colour, 0.7f));
    if (!found.touch && !found.impact) return;
    const bool turned = experiment.still && experiment.still->kind == Kind::rotated_box;
    const gfx::Colour colour = found.impact || turned ? contact_colour : closest_colour;
    const Vec2 travel = found.impact ? found.impact->travel : found.touch->moment.of(experiment.motion);
    if (found.slid && found.slid->centre != start + travel) {
        paint.shape(moved(moving, found.slid->centre - start), free_colour, 0.12f);
        paint.arrow(start + travel, found.slid->centre, free_colour);
    }
    paint.shape(moved(moving, travel), colour, 0.14f);
    if (const Box* box = std::get_if<Box>(&moving); box && found.touch)
        paint.side(moved(*box, travel), found.touch->side, colour);
    if (found.impact) draw_impact(paint, *found.impact, 1);
    if (turned) paint.dot(closest_point(experiment.still->turned(), start + travel), colour);
}

}  // namespace

std::string_view name_of(Pairing pairing) {
    return text_of(pairing).name;
}

void draw_experiment(const Painter& paint, const Experiment& experiment, const Findings& found) {
    const Vec2 start = experiment.moving.position();
    if (const std::optional<Figure>& still = experiment.still) {
        paint.shape(still->shape(), still_colour, 0.2f);
        if (still->kind == Kind::rotated_box)
            paint.link(still->position(), position_of(*still, {Grip::angle}), still_colour);
    }
    if (found.surface && found.surface->normal)
        paint.normal(found.surface->point, *found.surface->normal, surface_colour);
    if (experiment.pairing == Pairing::ray) return draw_ray(paint, start, experiment.motion, found);
    paint.shape(experiment.moving.shape(), moving_colour, 0.2f);
    if (experiment.pairing == Pairing::brush) return;
    if (found.closest) {
        paint.link(start, *found.closest, gfx::faded(closest_colour, 0.6f));
        paint.dot(*found.closest, closest_colour);
    }
    draw_sweep(paint, experiment, found);
    if (found.way_out) {
        paint.shape(moved(experiment.moving.shape(), *found.way_out), free_colour, 0.08f);
        paint.arrow(start, start + *found.way_out, free_colour);
    }
}

Readout readout_of(const Experiment& experiment, const Terrain& terrain, Handle chosen) {
    const bool brush = experiment.pairing == Pairing::brush;
    const Findings found = examine(experiment, terrain);
    const auto chosen_on = [&](Handle::Owner owner) {
        return chosen.owner == owner ? std::optional{chosen.grip} : std::nullopt;
    };
    Section moving = figure_section(brush ? "brush:" : "moving", moving_colour, experiment.moving,
                                    chosen_on(Handle::moving));
    if (!brush)
        moving.rows.push_back(
            {"motion", pair_text(experiment.motion), view::theme::text, chosen.owner == Handle::motion});
    return {.scene = {moving, experiment.still ? figure_section("still", still_colour, *experiment.still,
                                                                chosen_on(Handle::still))
                                               : walls_section(terrain)},
            .help = brush ? "The left button carves and the right fills. Arrows resize the brush. The wheel "
                            "zooms and the middle button pans."
                          : "Drag a shape or a handle. Arrows nudge it; with Shift, by 1/65536 px. The wheel "
                            "zooms and the background drags.",
            .headline = headline_of(experiment.pairing, found),
            .answers = sections_of(found.answers, brush ? "UNDER THE BRUSH" : "AT THE START",
                                   experiment.moving.position()),
            .rule = text_of(experiment.pairing).rule};
}

}  // namespace starwake::ui::lab
