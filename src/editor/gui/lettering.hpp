#pragma once

#include <starwake/gfx/canvas.hpp>

#include <imgui.h>

#include <vector>

namespace starwake::editor {

/// Gives ImGui a font with no pixels. Each glyph's texture coordinates only say which character it is, and
/// the canvas draws that. So the panels have the game's typeface and its fallbacks at any size, with no
/// atlas.
class Lettering {
public:
    /// Takes over the current context's font.
    explicit Lettering(gfx::Art& art);

    /// `em` is the font's size in pixels. Call this between frames.
    void set_size(int em);
    int em() const { return em_; }

    static bool is_glyph(const ImDrawVert& corner) { return corner.uv.x >= 2; }
    /// Draws the glyph whose quad has these corners.
    void draw(const gfx::Canvas& canvas, const ImDrawVert& top_left, const ImDrawVert& bottom_right,
              gfx::Colour colour);
    /// A character beyond ASCII is taken for an em wide until it has been drawn. This measures those that
    /// have been. Call it between frames.
    void measure_new();

private:
    void set_width(int character, float width);

    gfx::Art& art_;
    ImFont* font_;
    int em_ = 0;
    std::vector<bool> measured_;
    std::vector<int> unmeasured_;
};

}  // namespace starwake::editor
