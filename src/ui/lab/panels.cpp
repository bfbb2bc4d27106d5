#include "panels.hpp"

#include <fmt/format.h>

namespace starwake::ui::lab {
namespace {

namespace theme = view::theme;

constexpr float panel_margin = 18;
constexpr float panel_text_width = panel_size.width - 2 * panel_margin;
constexpr float panel_row_height = 22;
constexpr gfx::TextStyle row_style{.size = 15, .colour = theme::muted};
constexpr gfx::TextStyle note_style{.size = 13, .colour = theme::muted};

std::string moment_text(Moment moment) {
    return fmt::format("{:.9f}", static_cast<double>(moment.raw()) / Moment::one);
}

/// This turns each answer into rows.
struct AnswerRows {
    std::vector<Section>& sections;
    const std::string& name;
    Vec2 start;

    void operator()(bool yes) const { sections.front().rows.push_back(yes_or_no(name, yes)); }
    void operator()(std::int64_t count) const {
        sections.front().rows.push_back({name, theme::grouped(count)});
    }
    void operator()(Vec2 point) const {
        sections.front().rows.push_back({name, pair_text(point), closest_colour});
    }
    void operator()(std::optional<Fixed> depth) const {
        sections.front().rows.push_back({name, to_string(depth)});
    }

    void operator()(std::optional<Vec2> way) const {
        sections.front().rows.push_back(way ? Row{name, pair_text(*way), free_colour} : Row{name, "none"});
    }

    void operator()(std::optional<Contact> contact) const {
        if (!contact) return never(closest_colour);
        sections.push_back({name,
                            closest_colour,
                            {{"moment", moment_text(contact->moment)}, {"side", to_string(contact->side)}}});
    }

    void operator()(const std::optional<Impact>& impact) const {
        if (!impact) return never(contact_colour);
        sections.push_back({name,
                            contact_colour,
                            {{"moment", moment_text(impact->moment)},
                             {"stop", pair_text(start + impact->travel)},
                             {"point", pair_text(impact->point), contact_colour},
                             {"normal", pair_text(impact->normal), normal_colour}}});
    }

    void operator()(const Slide& slid) const {
        const std::string sides = to_string(slid.sides);
        sections.push_back({name,
                            free_colour,
                            {{"ends at", pair_text(slid.centre)},
                             {"blocked on", slid.sides.any() ? sides.substr(1, sides.size() - 2) : "none"}}});
    }

    void operator()(const Surface& surface) const {
        sections.back().rows.push_back(
            {name, surface.normal ? pair_text(*surface.normal) : "none", surface_colour});
    }

    void never(gfx::Colour colour) const { sections.push_back({name, colour, {{"moment", "never"}}}); }
};

/// A long value is set smaller.
void draw_row(const gfx::Canvas& canvas, const Row& row, float y) {
    if (row.chosen)
        theme::highlight(canvas, {8, y - panel_row_height / 2, panel_size.width - 16, panel_row_height},
                         gfx::white);
    const float room = panel_text_width - 8 -
                       canvas.text(row.name, {panel_margin, y},
                                   theme::in(row_style, row.chosen ? theme::text : theme::muted));
    gfx::TextStyle style = theme::flush_right(theme::in(row_style, row.colour));
    while (style.size > 9 && canvas.measure(row.value, style) > room) --style.size;
    canvas.text(row.value, {panel_size.width - panel_margin, y}, style);
}

void draw_sections(const gfx::Canvas& canvas, const std::vector<Section>& sections, float y) {
    for (const Section& section : sections) {
        canvas.rect({panel_margin, y, panel_text_width, 1}, theme::rule);
        canvas.text(section.title, {panel_margin, y + 18},
                    {.size = 14, .colour = section.colour, .spacing = 2});
        y += 20;
        for (const Row& row : section.rows) draw_row(canvas, row, y += panel_row_height);
        y += 17;
    }
}

void draw_footnote(const gfx::Canvas& canvas, std::string_view text) {
    const float height =
        static_cast<float>(canvas.wrap(text, panel_text_width, note_style).size()) * note_style.line_height();
    canvas.paragraph(text, {panel_margin, panel_size.height - 12 - height, panel_text_width, height},
                     note_style);
}

}  // namespace

std::string pair_text(Vec2 v) {
    return to_string(v.x) + ",  " + to_string(v.y);
}

Row yes_or_no(std::string name, bool yes) {
    return {std::move(name), yes ? "yes" : "no", yes ? contact_colour : theme::text};
}

Section walls_section(const Terrain& terrain) {
    return {"WALLS",
            still_colour,
            {{"image", fmt::format("{} × {}", terrain.pixels().width(), terrain.pixels().height())},
             {"top edge", std::to_string(terrain.walls().top / Fixed::one)},
             {"solid", terrain.solid() == Solid::rock ? "rock" : "rock and fence"},
             {"solid pixels", theme::grouped(terrain.pixels().count())}}};
}

std::vector<Section> sections_of(const std::vector<Answer>& answers, std::string title, Vec2 start) {
    std::vector<Section> sections{{std::move(title), moving_colour}};
    for (const Answer& answer : answers) std::visit(AnswerRows{sections, answer.name, start}, answer.value);
    if (sections.front().rows.empty()) sections.erase(sections.begin());
    return sections;
}

gfx::Rect mode_row(std::size_t index) {
    return {8, 58 + 27 * static_cast<float>(index), panel_size.width - 16, 26};
}

void draw_scene_panel(const gfx::Canvas& canvas, std::span<const std::unique_ptr<Mode>> modes,
                      std::size_t current, const Readout& readout) {
    theme::panel(canvas, {0, 0, panel_size.width, panel_size.height});
    canvas.text("COLLISION LAB", {panel_margin, 32}, {.size = 24, .colour = theme::text, .spacing = 3});
    for (std::size_t i = 0; i < modes.size(); ++i) {
        const gfx::Rect row = mode_row(i);
        if (i == current) theme::highlight(canvas, row);
        canvas.text(std::to_string(i + 1), {panel_margin + 2, row.centre().y},
                    theme::in(theme::small, theme::accent));
        canvas.text(modes[i]->name(), {panel_margin + 26, row.centre().y},
                    {.size = 17, .colour = i == current ? theme::text : theme::muted});
    }
    draw_sections(canvas, readout.scene, mode_row(modes.size()).y + 8);
    draw_footnote(canvas, readout.help);
}

void draw_answers_panel(const gfx::Canvas& canvas, const Readout& readout) {
    const Headline& headline = readout.headline;
    const float middle = panel_size.width / 2;
    theme::panel(canvas, {0, 0, panel_size.width, panel_size.height}, headline.colour);
    canvas.glow(gfx::Rect{14, 8, panel_size.width - 28, 96}, gfx::faded(headline.colour, 0.25f));
    canvas.text(headline.word, {middle, 50}, {48, headline.colour, gfx::Align::centre, 5});
    canvas.text(headline.meaning, {middle, 92}, theme::centred(theme::small));
    draw_sections(canvas, readout.answers, 120);
    draw_footnote(canvas, readout.rule);
}

}  // namespace starwake::ui::lab
