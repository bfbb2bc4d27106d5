#include "dialogue.hpp"

#include <starwake/language/tr.hpp>
#include <starwake/view/theme.hpp>

namespace starwake::view {
namespace {

/// The words appear at this many units of width in a tick.
constexpr float typing_speed = 18;

/// A line of dialogue at the moment that is being drawn.
struct Speech {
    const SpokenLine& line;
    Colour colour;
    float age;     ///< This counts the line's ticks.
    float opened;  ///< This runs from 0 to 1 as the first line comes up.

    bool from_left() const { return line.side == SpeakerSide::left; }
};

std::optional<Speech> speech_of(const Scene& scene, bool pausing) {
    const SpokenLine* line = sim::present_line(scene.world, scene.content);
    if (line == nullptr || scene.world.outcome != sim::Outcome::running) return std::nullopt;
    const sim::DialogueState& state = scene.world.logic.dialogue;
    if (sim::trigger_of(scene.world, scene.content, state.queue.front()).pause != pausing)
        return std::nullopt;
    return Speech{*line,
                  {line->colour.red, line->colour.green, line->colour.blue, 255},
                  real(state.line_ticks) - scene.lag,
                  ease_out(ramp(real(state.open_ticks) - scene.lag, 0, 12))};
}

/// Returns the square at the speaker's end of the box.
Rect portrait_area(const Speech& speech, Rect box, float size, float margin) {
    return {speech.from_left() ? box.x + margin : box.right() - margin - size, box.y + margin, size, size};
}

Rect words_area(const Speech& speech, Rect box, float portrait_size, float margin) {
    const float taken = speech.line.portrait.empty() ? 0 : portrait_size + margin;
    return {box.x + margin + (speech.from_left() ? taken : 0), box.y + margin, box.width - 2 * margin - taken,
            box.height - 2 * margin};
}

void draw_portrait(const Canvas& canvas, const Speech& speech, Rect area) {
    if (speech.line.portrait.empty()) return;
    const Canvas inside = canvas.clipped(area);
    inside.fade_down(area, theme::space, mix(theme::space, speech.colour, 0.3f));
    inside.glow(area.centre(), area.width * 0.7f, faded(speech.colour, 0.3f));
    const float slide = (1 - ease_out(ramp(speech.age, 0, 12))) * area.width / 8;
    inside.sprite(speech.line.portrait, area.centre() + Point{speech.from_left() ? -slide : slide, 0},
                  {area.width, area.height},
                  {.tint = faded(white, ramp(speech.age, -2, 6)), .playhead = {std::max(speech.age, 0.0f)}});
    for (float y = area.y + 2; y < area.bottom(); y += 4)
        inside.rect({area.x, y, area.width, 1}, faded(black, 0.14f));
    canvas.outline(area, 1.5f, faded(speech.colour, 0.85f));
}

/// Each row is uncovered from the left, so that no word moves while the rest is still to come.
void type_out(const Canvas& canvas, const Speech& speech, std::span<const std::string> rows, Rect area,
              const TextStyle& style) {
    float uncovered = speech.age * typing_speed;
    float top = area.y;
    for (const std::string& row : rows) {
        if (uncovered <= 0) return;
        uncovered -= canvas.clipped({area.x - 2, top, uncovered, style.line_height() + 2})
                         .text(row, {area.x, top + style.line_height() / 2}, style);
        top += style.line_height();
    }
}

void draw_speaker(const Canvas& canvas, const Speech& speech, Rect words) {
    const TextStyle style = theme::shadowed(theme::in(theme::label, speech.colour));
    canvas.text_within(theme::capitals(tr(speech.line.speaker)), {words.x, words.y + 8}, words.width, style);
}

}  // namespace

void draw_chatter(const Canvas& field, const Scene& scene, float top, NoticeLayer layer) {
    constexpr float portrait = 64, margin = 8;
    const std::optional<Speech> speech = speech_of(scene, false);
    if (!speech) return;
    Rect box{24, top, field_width - 48, 0};
    const Rect words = words_area(*speech, box, portrait, margin);
    const TextStyle style = theme::shadowed(theme::small);
    const auto rows =
        field.wrap(with_controls(tr(speech->line.text), scene.options.controls), words.width, style);
    const float heading = speech->line.speaker.empty() ? 0 : 18;
    box.height = std::max(portrait, heading + real(rows.size()) * style.line_height()) + 2 * margin;
    const Canvas canvas = field.faded(speech->opened * ramp(real(speech->line.ticks) - speech->age, 0, 6));
    if (layer == NoticeLayer::under_monsters) {
        theme::panel(canvas.faded(0.55f), box, speech->colour);
        draw_portrait(canvas.faded(0.8f), *speech, portrait_area(*speech, box, portrait, margin));
        return;
    }
    draw_speaker(canvas, *speech, words);
    type_out(canvas, *speech, rows, {words.x, words.y + heading, words.width, 0}, style);
}

void draw_dialogue(const Canvas& field, const Scene& scene) {
    constexpr float portrait = 120, margin = 14, heading = 28, footer = 22, bottom = 552;
    const std::optional<Speech> speech = speech_of(scene, true);
    if (!speech) return;
    const std::string text = with_controls(tr(speech->line.text), scene.options.controls);
    Rect box{16, 0, field_width - 32, 0};
    const float width = words_area(*speech, box, portrait, margin).width;
    const TextStyle style = field.wrap(text, width, theme::body).size() > 4 ? theme::small : theme::body;
    const std::vector<std::string> rows = field.wrap(text, width, style);
    box.height = std::max(portrait, heading + real(rows.size()) * style.line_height() + footer) + 2 * margin;
    box.y = bottom - box.height + 16 * (1 - speech->opened);

    const Canvas canvas = field.faded(speech->opened);
    const Rect words = words_area(*speech, box, portrait, margin);
    canvas.glow(Rect::around(box.centre(), {box.width * 1.3f, box.height * 2}), faded(black, 0.6f),
                Blend::alpha);
    theme::panel(canvas, box, speech->colour);
    draw_portrait(canvas, *speech, portrait_area(*speech, box, portrait, margin));
    draw_speaker(canvas, *speech, words);
    canvas.fade_right({words.x, words.y + 21, words.width, 1}, faded(speech->colour, 0.7f),
                      faded(speech->colour, 0));
    type_out(canvas, *speech, rows, {words.x, words.y + heading, words.width, 0}, style);
    const std::string prompt = with_controls(tr("{fire}: next    {bomb}: skip"), scene.options.controls);
    canvas.faded(ramp(speech->age, 12, 28))
        .text_within(prompt, {words.right(), words.bottom() - 5}, words.width,
                     {.size = 14, .colour = theme::muted, .align = Align::right});
    const float left = 1 - saturate(speech->age / real(speech->line.ticks));
    canvas.rect({box.x + margin, box.bottom() - 6, (box.width - 2 * margin) * left, 2},
                faded(speech->colour, 0.45f));
}

}  // namespace starwake::view
