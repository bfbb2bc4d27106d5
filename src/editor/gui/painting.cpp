#include "painting.hpp"

#include <cmath>

namespace starwake::editor {
namespace {

gfx::Colour colour_of_vertex(const ImDrawVert& vertex) {
    const auto part = [&](unsigned shift) { return static_cast<std::uint8_t>(vertex.col >> shift); };
    return {part(IM_COL32_R_SHIFT), part(IM_COL32_G_SHIFT), part(IM_COL32_B_SHIFT), part(IM_COL32_A_SHIFT)};
}

/// Tells whether the next six indices make an upright rectangle of one colour, as ImGui writes one.
bool starts_with_quad(std::span<const ImDrawIdx> indices, const ImDrawVert* vertices) {
    if (indices.size() < 6 || indices[3] != indices[0] || indices[4] != indices[2]) return false;
    const ImDrawVert &a = vertices[indices[0]], &b = vertices[indices[1]], &c = vertices[indices[2]],
                     &d = vertices[indices[5]];
    return a.pos.y == b.pos.y && b.pos.x == c.pos.x && c.pos.y == d.pos.y && d.pos.x == a.pos.x &&
           a.pos.x <= c.pos.x && a.pos.y <= c.pos.y && a.col == b.col && a.col == c.col && a.col == d.col;
}

void paint_mesh(const gfx::Canvas& canvas, std::span<const ImDrawIdx> indices, const ImDrawVert* vertices,
                Lettering& lettering) {
    // Short runs of triangles have small boxes, which most bands of the picture can pass over.
    constexpr std::size_t longest_run = 192;
    std::vector<gfx::Corner> corners;
    const auto flush = [&] {
        canvas.triangles(corners);
        corners.clear();
    };
    while (indices.size() >= 3) {
        const ImDrawVert &first = vertices[indices[0]], &opposite = vertices[indices[2]];
        // Within a run, a rectangle may be part of a smooth shape, and must not be moved to whole pixels.
        const bool is_quad =
            starts_with_quad(indices, vertices) &&
            (corners.empty() || Lettering::is_glyph(first) ||
             (first.pos.x == std::floor(first.pos.x) && first.pos.y == std::floor(first.pos.y)));
        if (is_quad || corners.size() >= longest_run) flush();
        if (!is_quad) {
            for (const ImDrawIdx index : indices.first(3)) {
                const ImDrawVert& vertex = vertices[index];
                corners.push_back({{vertex.pos.x, vertex.pos.y}, colour_of_vertex(vertex)});
            }
        } else if (Lettering::is_glyph(first)) {
            lettering.draw(canvas, first, opposite, colour_of_vertex(first));
        } else {
            canvas.rect(
                {first.pos.x, first.pos.y, opposite.pos.x - first.pos.x, opposite.pos.y - first.pos.y},
                colour_of_vertex(first));
        }
        indices = indices.subspan(is_quad ? 6 : 3);
    }
    flush();
}

}  // namespace

void paint_gui(const ImDrawData& data, const gfx::Canvas& window, Lettering& lettering) {
    for (int i = 0; i < data.CmdListsCount; ++i) {
        const ImDrawList& list = *data.CmdLists[i];
        for (const ImDrawCmd& command : list.CmdBuffer) {
            const ImVec4 clip = command.ClipRect;
            const gfx::Canvas canvas = window.clipped({clip.x, clip.y, clip.z - clip.x, clip.w - clip.y});
            if (command.UserCallback != nullptr) {
                (*static_cast<const Drawing*>(command.UserCallbackData))(canvas);
            } else {
                paint_mesh(canvas, {list.IdxBuffer.Data + command.IdxOffset, command.ElemCount},
                           list.VtxBuffer.Data + command.VtxOffset, lettering);
            }
        }
    }
}

}  // namespace starwake::editor
