#include "glyph_table.hpp"

#include "image/filters.hpp"

namespace starwake::platform {
namespace {

/// A font may claim any size for a glyph.
constexpr int largest_glyph_side = 2048;

gfx::PixelBounds ink_bounds(const gfx::Bitmap& bitmap) {
    gfx::PixelBounds bounds{bitmap.width, bitmap.height, 0, 0};
    for (int y = 0; y < bitmap.height; ++y) {
        for (int x = 0; x < bitmap.width; ++x) {
            if (bitmap.at(x, y).a == 0) continue;
            bounds = {std::min(bounds.left, x), std::min(bounds.top, y), std::max(bounds.right, x + 1),
                      y + 1};
        }
    }
    return bounds;
}

/// Paints what lies in `cell`, which is measured from the pen. A glyph with no colours of its own is white.
gfx::Bitmap paint_glyph(PangoFont* font, PangoGlyph index, const PangoRectangle& cell) {
    gfx::Bitmap bitmap{cell.width, cell.height};
    std::vector<Pixel> pixels(bitmap.pixels.size());
    const Owned<cairo_surface_t, cairo_surface_destroy> surface{
        cairo_image_surface_create_for_data(reinterpret_cast<unsigned char*>(pixels.data()),
                                            CAIRO_FORMAT_ARGB32, cell.width, cell.height, cell.width * 4)};
    const Owned<cairo_t, cairo_destroy> cairo{cairo_create(surface.get())};
    const Owned<PangoGlyphString, pango_glyph_string_free> glyphs{pango_glyph_string_new()};
    pango_glyph_string_set_size(glyphs.get(), 1);
    glyphs->glyphs[0] = {.glyph = index};
    cairo_set_source_rgb(cairo.get(), 1, 1, 1);
    cairo_move_to(cairo.get(), -cell.x, -cell.y);
    pango_cairo_show_glyph_string(cairo.get(), font, glyphs.get());
    cairo_surface_flush(surface.get());
    std::ranges::transform(pixels, bitmap.pixels.begin(), straight_colour);
    return bitmap;
}

}  // namespace

gfx::GlyphId GlyphTable::id_of(PangoFont* font, PangoGlyph index) {
    const auto [slot, added] = ids_.try_emplace({font, index}, static_cast<gfx::GlyphId>(records_.size()));
    if (added) records_.push_back({OwnedGObject<PangoFont>{g_object_ref(font)}, index});
    return slot->second;
}

gfx::Glyph GlyphTable::glyph(gfx::GlyphId id) {
    GlyphRecord& record = records_.at(static_cast<std::size_t>(id));
    const std::optional<gfx::Glyph>& known = record.drawn;
    if (known && (known->image.id == gfx::ImageId::none || images_.touch(known->image.id))) return *known;
    return record.drawn.emplace(draw(record));
}

gfx::Glyph GlyphTable::draw(const GlyphRecord& record) {
    PangoRectangle cell{};
    pango_font_get_glyph_extents(record.font.get(), record.index, &cell, nullptr);
    pango_extents_to_pixels(&cell, nullptr);
    if (cell.width <= 0 || cell.height <= 0) return {};
    // Smoothing can reach a pixel beyond the outline.
    cell = {cell.x - 1, cell.y - 1, std::min(cell.width + 2, largest_glyph_side),
            std::min(cell.height + 2, largest_glyph_side)};
    const gfx::Bitmap painted = paint_glyph(record.font.get(), record.index, cell);
    const gfx::PixelBounds ink = ink_bounds(painted);
    if (ink.empty()) return {};
    const gfx::ImageId image = images_.add(cropped(painted, ink), ImageTable::Lifetime::cached);
    return {{image, {ink.width(), ink.height()}}, cell.x + ink.left, cell.y + ink.top};
}

void GlyphTable::clear() {
    for (const GlyphRecord& record : records_) {
        if (record.drawn) images_.release(record.drawn->image.id);
    }
    records_.clear();
    ids_.clear();
}

}  // namespace starwake::platform
