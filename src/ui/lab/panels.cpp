#include "panels.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "picture.hpp"

namespace starwake::ui::lab {
namespace {

namespace theme = view::theme;

constexpr float panel_margin = 18;
constexpr float panel_text_width = panel_size.width - 2 * panel_margin;

struct PairingText {
    std::string_view name, edge_rule;
};

constexpr std::array<PairingText, pairing_count> pairing_texts{{
    {"Box and box", "Boxes that share only an edge touch, but do not overlap."},
    {"Circle and box", "A tangent is a hit. The corners are round."},
    {"Circle and circle", "A tangent is a hit."},
    {"Circle and rotated box", "A tangent is a hit. The side is told in the box's frame."},
    {"Box and walls", "Flush with a wall is free. Red is rock and blue is fence."},
}};

/// Five decimals tell any two Fixed values apart.
std::string decimal(double value) {
    std::string text = fmt::format("{:.5f}", value);
    text.erase(text.find_last_not_of('0') + 1);
    if (text.back() == '.') text.pop_back();
    return text;
}

std::string decimal(Fixed value) {
    return decimal(static_cast<double>(value.raw()) / Fixed::one);
}

std::string decimal(Vec2 v) {
    return decimal(v.x) + ",  " + decimal(v.y);
}

/// Writes headings and rows down a panel.
class PanelRows {
public:
    PanelRows(const gfx::Canvas& canvas, float top) : canvas_{canvas}, y_{top} {}

    void heading(std::string_view text, gfx::Colour colour = theme::muted) {
        y_ += 12;
        canvas_.rect({panel_margin, y_ - 8, panel_text_width, 1}, theme::rule);
        canvas_.text(text, {panel_margin, y_ + 12}, {.size = 14, .colour = colour, .spacing = 2});
        y_ += 40;
    }

    /// A long value goes under its name.
    void row(std::string_view name, const std::string& value, gfx::Colour colour = theme::text,
             bool chosen = false) {
        const bool wraps = canvas_.measure(name, theme::small) + canvas_.measure(value, theme::small) + 12 >
                           panel_text_width;
        const float extra = wraps ? 20 : 0;
        if (chosen) theme::highlight(canvas_, {8, y_ - 13, panel_size.width - 16, 26 + extra}, gfx::white);
        canvas_.text(name, {panel_margin, y_}, theme::in(theme::small, chosen ? theme::text : theme::muted));
        canvas_.text(value, {panel_size.width - panel_margin, y_ + extra},
                     theme::flush_right(theme::in(theme::small, colour)));
        y_ += 26 + extra;
    }

    void answer(std::string_view name, bool yes) {
        row(name, yes ? "yes" : "no", yes ? contact_colour : theme::text);
    }

private:
    const gfx::Canvas& canvas_;
    float y_;
};

void write_shape(PanelRows& rows, Box box, bool round, bool position_chosen, bool size_chosen) {
    rows.row("centre", decimal(box.centre), theme::text, position_chosen);
    rows.row(round ? "radius" : "half size", round ? decimal(box.half_size.x) : decimal(box.half_size),
             theme::text, size_chosen);
}

struct Headline {
    std::string_view word, meaning;
    gfx::Colour colour;
};

Headline headline_of(const Findings& found) {
    if (found.overlaps.value_or(found.touches.value_or(false)))
        return {"HIT", "before it moves", contact_colour};
    if (found.contact) return {"HIT", "along the motion", contact_colour};
    if (found.graze) return {"TOUCH", "with no overlap", closest_colour};
    return {"MISS", "all the way", free_colour};
}

void write_contact(PanelRows& rows, const Experiment& experiment, const std::optional<Contact>& contact) {
    if (!contact) return rows.row("moment", "never");
    rows.row("moment", fmt::format("{:.9f}", static_cast<double>(contact->moment.raw()) / Moment::one));
    rows.row("side", std::string{name_of(contact->side)});
    // This rounds to the nearest raw unit: Moment::of() rounds toward the start, and would show flush boxes
    // as just apart.
    const auto made = [&](Fixed whole) {
        return Fixed::from_wide((whole.wide() * contact->moment.raw() + Moment::one / 2) >> 30);
    };
    rows.row("centre",
             decimal(experiment.moving.centre + Vec2{made(experiment.motion.x), made(experiment.motion.y)}));
}

std::string side_names(Sides sides) {
    std::vector<std::string_view> names;
    for (const Side side : {Side::left, Side::right, Side::top, Side::bottom}) {
        if (sides.has(side)) names.push_back(name_of(side));
    }
    return names.empty() ? "none" : fmt::format("{}", fmt::join(names, " and "));
}

}  // namespace

gfx::Rect pairing_row(int index) {
    return {8, 68 + 34 * static_cast<float>(index), panel_size.width - 16, 32};
}

void draw_experiment_panel(const gfx::Canvas& canvas, const Experiment& experiment, Handle chosen) {
    theme::panel(canvas, {0, 0, panel_size.width, panel_size.height});
    canvas.text("COLLISION LAB", {panel_margin, 34}, {.size = 24, .colour = theme::text, .spacing = 3});
    for (int i = 0; i < pairing_count; ++i) {
        const gfx::Rect row = pairing_row(i);
        const bool current = i == static_cast<int>(experiment.pairing);
        if (current) theme::highlight(canvas, row);
        canvas.text(std::to_string(i + 1), {panel_margin + 2, row.centre().y},
                    theme::in(theme::small, theme::accent));
        canvas.text(pairing_texts.at(i).name, {panel_margin + 26, row.centre().y},
                    {.size = 18, .colour = current ? theme::text : theme::muted});
    }
    PanelRows rows{canvas, pairing_row(pairing_count).y + 8};
    rows.heading(experiment.moving_is_round() ? "MOVING CIRCLE" : "MOVING BOX", moving_colour);
    write_shape(rows, experiment.moving, experiment.moving_is_round(), chosen == Handle::moving_position,
                chosen == Handle::moving_size);
    rows.row("motion", decimal(experiment.motion), theme::text, chosen == Handle::motion);
    if (experiment.pairing == Pairing::box_walls) {
        rows.heading("WALLS", still_colour);
        rows.row("image",
                 fmt::format("{} × {}", experiment.walls.mask->width(), experiment.walls.mask->height()));
        rows.row("top edge", std::to_string(experiment.walls.top / Fixed::one));
        rows.row("solid", experiment.solid == Solid::rock ? "rock" : "rock and fence");
    } else {
        rows.heading(experiment.still_is_round() ? "STILL CIRCLE" : "STILL BOX", still_colour);
        write_shape(rows, experiment.still, experiment.still_is_round(), chosen == Handle::still_position,
                    chosen == Handle::still_size);
    }
    if (experiment.pairing == Pairing::circle_rotated) {
        rows.row("angle", fmt::format("{}°", experiment.degrees), theme::text, chosen == Handle::still_angle);
    }
    canvas.paragraph(
        "Drag a shape or a handle. Arrows nudge it; with Shift, by 1/65536 px. The wheel zooms and the "
        "background drags.",
        {panel_margin, 604, panel_text_width, 90}, {.size = 14, .colour = theme::muted});
}

void draw_findings_panel(const gfx::Canvas& canvas, const Experiment& experiment) {
    const Findings found = examine(experiment);
    const Headline headline = headline_of(found);
    const float middle = panel_size.width / 2;
    theme::panel(canvas, {0, 0, panel_size.width, panel_size.height}, headline.colour);
    canvas.glow(gfx::Rect{14, 8, panel_size.width - 28, 96}, gfx::faded(headline.colour, 0.25f));
    canvas.text(headline.word, {middle, 50}, {48, headline.colour, gfx::Align::centre, 5});
    canvas.text(headline.meaning, {middle, 92}, theme::centred(theme::small));

    PanelRows rows{canvas, 116};
    rows.heading("AT THE START", moving_colour);
    if (found.overlaps) rows.answer("overlaps", *found.overlaps);
    if (found.touches) rows.answer("touches", *found.touches);
    if (found.closest) rows.row("closest point", decimal(*found.closest), closest_colour);
    if (found.way_out) rows.row("way out", decimal(*found.way_out), free_colour);
    if (found.depth) rows.row("depth", decimal(*found.depth));
    const bool boxes = experiment.pairing == Pairing::box_box;
    rows.heading(boxes ? "FIRST OVERLAP" : "FIRST CONTACT", contact_colour);
    write_contact(rows, experiment, found.contact);
    if (boxes) {
        rows.heading("FIRST TOUCH", closest_colour);
        write_contact(rows, experiment, found.graze);
    }
    if (found.slid) {
        rows.heading("SLIDE", free_colour);
        rows.row("ends at", decimal(found.slid->centre));
        rows.row("blocked on", side_names(found.slid->sides));
    }
    canvas.paragraph(pairing_texts.at(static_cast<int>(experiment.pairing)).edge_rule,
                     {panel_margin, 646, panel_text_width, 48}, {.size = 14, .colour = theme::muted});
}

}  // namespace starwake::ui::lab
