#pragma once

#include <span>

#include <starwake/ui/lab/findings.hpp>
#include <starwake/ui/lab/mode.hpp>

#include "painter.hpp"

namespace starwake::ui::lab {

struct Row {
    std::string name, value;
    gfx::Colour colour = view::theme::text;
    bool chosen = false;
};

struct Section {
    std::string title;
    gfx::Colour colour;
    std::vector<Row> rows;
};

struct Headline {
    std::string_view word, meaning;
    gfx::Colour colour;
};

/// A Readout is the words on both panels.
struct Readout {
    std::vector<Section> scene;
    std::string_view help;

    Headline headline;
    std::vector<Section> answers;
    std::string_view rule;
};

std::string pair_text(Vec2 v);
Row yes_or_no(std::string name, bool yes);
Section walls_section(const Terrain& terrain);

/// Gives a sweep's answer a section of its own, and puts the others under `title`. The sweeps began at
/// `start`.
std::vector<Section> sections_of(const std::vector<Answer>& answers, std::string title, Vec2 start);

/// Each panel is drawn from its own top left corner.
inline constexpr gfx::Size panel_size{268, 700};

/// Returns where a mode is listed in the scene's panel.
gfx::Rect mode_row(std::size_t index);

/// Draws the list of modes and the scene's numbers.
void draw_scene_panel(const gfx::Canvas& canvas, std::span<const std::unique_ptr<Mode>> modes,
                      std::size_t current, const Readout& readout);

/// Draws the headline and the library's answers.
void draw_answers_panel(const gfx::Canvas& canvas, const Readout& readout);

}  // namespace starwake::ui::lab
