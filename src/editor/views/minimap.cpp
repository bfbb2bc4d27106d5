#include "minimap.hpp"

#include <starwake/view/stills.hpp>

#include "checks/marks.hpp"

namespace starwake::editor {

gfx::Bitmap Minimap::paint(const Subject& subject) {
    gfx::Bitmap bitmap{subject.size.width, subject.size.height, theme::space};
    if (!subject.walls) return bitmap;
    const WallMask& mask = *subject.walls;
    std::array<gfx::Colour, 4> colours{theme::space};
    for (const Wall wall : {Wall::rock, Wall::fence, Wall::soft})
        colours.at(static_cast<std::size_t>(wall)) =
            gfx::mix(view::colour_of(wall, subject.look), gfx::white, 0.12f);
    for (int y = 0; y < bitmap.height; ++y) {
        const float up =
            subject.extent.height * (1 - (static_cast<float>(y) + 0.5f) / static_cast<float>(bitmap.height));
        const int above_bottom =
            subject.repeats ? static_cast<int>(up) % mask.height() : static_cast<int>(up);
        for (int x = 0; x < bitmap.width; ++x) {
            const Wall wall =
                mask.at((2 * x + 1) * mask.width() / (2 * bitmap.width), mask.height() - 1 - above_bottom);
            bitmap.at(x, y) = colours[static_cast<std::size_t>(wall)];
        }
    }
    return bitmap;
}

std::optional<float> Minimap::show(EditorState& state, gfx::Rect area, gfx::Rect shown) {
    const StageDef& stage = *state.stage();
    const gfx::Rect extent = extent_of(stage);
    const gfx::Rect map = area.inset(px(5));
    if (map.width < 1 || map.height < 1) return std::nullopt;
    const auto y_of = [=](float y) {
        return map.y + std::clamp((y - extent.y) / extent.height, 0.0f, 1.0f) * map.height;
    };
    const auto band = [&](gfx::Rect part) {
        return gfx::Rect{map.x, y_of(part.y), map.width, std::max(2.0f, y_of(part.bottom()) - y_of(part.y))};
    };
    fill(area, shade::panel);
    draw_here([this, &state, map, y_of, repeats = stage.walls_repeat, look = stage.terrain, extent,
               view = band(shown),
               field = band(field_at(stage, state.playhead.clock))](const gfx::Canvas& canvas) {
        const Subject subject{state.walls(), repeats, look, extent, canvas.pixel_size(map.size())};
        if (std::exchange(painted_, subject) != subject) picture_ = {canvas.art(), paint(subject)};
        canvas.blit(picture_.image(), {map.x, map.y});
        canvas.rect(field, gfx::faded(theme::accent, 0.45f));
        canvas.outline(view.inset(-2), 1, theme::text);
        for (const Mark& mark : state.marks)
            draw_mark(
                canvas, mark.kind,
                {map.x + map.width * std::clamp(mark.place.x / field_width, 0.0f, 1.0f), y_of(mark.place.y)},
                px(4));
        if (!state.trail) return;
        for (const Trail::Death& death : state.trail->deaths)
            canvas.disc({map.x + map.width * death.place.x / field_width, y_of(death.place.y)}, 3,
                        theme::hostile);
    });
    ImGui::SetCursorScreenPos({area.x, area.y});
    ImGui::InvisibleButton("minimap", {area.width, area.height});
    if (!ImGui::IsItemActive()) return std::nullopt;
    return extent.y + (ImGui::GetIO().MousePos.y - map.y) / map.height * extent.height;
}

}  // namespace starwake::editor
