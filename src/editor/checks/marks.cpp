#include "marks.hpp"

#include "gui/style.hpp"

namespace starwake::editor {

gfx::Colour colour_of(Mark::Kind kind) {
    constexpr std::array colours{theme::hostile, theme::gold, theme::hostile, theme::fire, theme::laser};
    return colours.at(static_cast<std::size_t>(kind));
}

void draw_mark(const gfx::Canvas& canvas, Mark::Kind kind, gfx::Point centre, float radius) {
    const gfx::Colour colour = colour_of(kind);
    const auto at = [&](float x, float y) { return centre + gfx::Point{x, y} * radius; };
    canvas.disc(centre, radius * 1.25f, theme::shadow);
    if (kind == Mark::Kind::dead_end) {
        canvas.disc(centre, radius * 1.1f, colour);
        canvas.line(at(-0.6f, 0), at(0.6f, 0), radius * 0.4f, gfx::white);
    } else if (kind >= Mark::Kind::novice_death) {
        for (const float slope : {-0.55f, 0.55f})
            canvas.line(at(-0.55f, slope), at(0.55f, -slope), radius * 0.34f, colour);
    } else {
        canvas.triangles(std::array<gfx::Corner, 3>{
            {{at(0, -1.05f), colour}, {at(1, 0.75f), colour}, {at(-1, 0.75f), colour}}});
        canvas.line(at(0, -0.4f), at(0, 0.1f), radius * 0.22f, theme::space);
        canvas.disc(at(0, 0.45f), radius * 0.14f, theme::space);
    }
}

}  // namespace starwake::editor
