#include "lettering.hpp"

#include <cmath>

namespace starwake::editor {
namespace {

/// ImGui's characters have 16 bits, and it keeps the last few values for itself.
constexpr int first_character = ' ', end_of_characters = 0xFFFE;
/// Each character has a cell in a grid this many across, of which it uses the first half each way.
constexpr int cells_across = 256;
constexpr float glyph_span = 0.5f / cells_across;

std::string utf8_of(int character) {
    const auto byte = [](int bits) { return static_cast<char>(bits); };
    if (character < 0x80) return {byte(character)};
    if (character < 0x800) return {byte(0xC0 | character >> 6), byte(0x80 | (character & 0x3F))};
    return {byte(0xE0 | character >> 12), byte(0x80 | (character >> 6 & 0x3F)),
            byte(0x80 | (character & 0x3F))};
}

ImVec2 cell_of(int character) {
    const int row = character / cells_across;
    return {2 + static_cast<float>(character % cells_across) / cells_across,
            static_cast<float>(row) / cells_across};
}

/// Descenders and accents need a line that is taller than the em.
float line_height_for(int em) {
    return std::round(static_cast<float>(em) * 1.2f);
}

}  // namespace

Lettering::Lettering(gfx::Art& art) : art_{art} {
    ImFontAtlas& atlas = *ImGui::GetIO().Fonts;
    atlas.Flags |= ImFontAtlasFlags_NoBakedLines | ImFontAtlasFlags_NoMouseCursors;
    font_ = atlas.AddFontDefault();
    atlas.Build();
}

void Lettering::set_size(int em) {
    if (std::exchange(em_, em) == em) return;
    font_->FontSize = line_height_for(em);
    font_->Glyphs.clear();
    for (int character = first_character; character < end_of_characters; ++character) {
        const ImVec2 cell = cell_of(character);
        const auto width = character < 0x7F || character == U'…' ? art_.shape(utf8_of(character), em).width
                                                                 : static_cast<float>(em);
        font_->AddGlyph(nullptr, static_cast<ImWchar>(character), 0, 0, width, font_->FontSize, cell.x,
                        cell.y, cell.x + glyph_span, cell.y + glyph_span, width);
    }
    font_->EllipsisChar = U'…';
    font_->BuildLookupTable();
    // A space is drawn too, so that the picture's text can be read back.
    font_->Glyphs.front().Visible = 1;
    measured_.assign(end_of_characters, false);
    std::fill_n(measured_.begin(), 0x7F, true);
}

void Lettering::set_width(int character, float width) {
    ImFontGlyph& glyph = font_->Glyphs[character - first_character];
    glyph.X1 = std::max(width, 1.0f);
    glyph.AdvanceX = font_->IndexAdvanceX[character] = width;
}

void Lettering::measure_new() {
    for (const int character : unmeasured_) set_width(character, art_.shape(utf8_of(character), em_).width);
    unmeasured_.clear();
}

void Lettering::draw(const gfx::Canvas& canvas, const ImDrawVert& top_left, const ImDrawVert& bottom_right,
                     gfx::Colour colour) {
    const int character = static_cast<int>(top_left.uv.y * cells_across) * cells_across +
                          static_cast<int>((top_left.uv.x - 2) * cells_across);
    if (character < first_character || character >= end_of_characters) return;
    if (!measured_[character]) unmeasured_.push_back(character);
    measured_[character] = true;

    // ImGui cuts a glyph that crosses its widget's edge, and its texture coordinates with it.
    const ImVec2 cell = cell_of(character);
    const gfx::Rect part{(top_left.uv.x - cell.x) / glyph_span, (top_left.uv.y - cell.y) / glyph_span,
                         (bottom_right.uv.x - top_left.uv.x) / glyph_span,
                         (bottom_right.uv.y - top_left.uv.y) / glyph_span};
    if (part.width < 0.01f || part.height < 0.01f) return;
    const gfx::Rect quad{top_left.pos.x, top_left.pos.y, bottom_right.pos.x - top_left.pos.x,
                         bottom_right.pos.y - top_left.pos.y};
    const float height = quad.height / part.height;
    const gfx::Point start{quad.x - part.x * quad.width / part.width, quad.y + (0.5f - part.y) * height};
    const bool is_cut = part.width < 0.999f || part.height < 0.999f;
    (is_cut ? canvas.clipped(quad) : canvas)
        .text(utf8_of(character), start, {static_cast<float>(em_) * height / font_->FontSize, colour});
}

}  // namespace starwake::editor
