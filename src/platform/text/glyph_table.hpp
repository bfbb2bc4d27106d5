#pragma once

#include <starwake/gfx/art.hpp>

#include "fonts.hpp"
#include "image/image_table.hpp"

#include <map>
#include <optional>
#include <vector>

namespace starwake::platform {

/// A GlyphTable numbers the glyphs that have been shaped, and draws each when it is first shown.
class GlyphTable {
public:
    explicit GlyphTable(ImageTable& images) : images_(images) {}
    GlyphTable(const GlyphTable&) = delete;
    GlyphTable& operator=(const GlyphTable&) = delete;
    ~GlyphTable() { clear(); }

    gfx::GlyphId id_of(PangoFont* font, PangoGlyph index);
    gfx::Glyph glyph(gfx::GlyphId id);

    std::size_t size() const { return records_.size(); }
    /// Forgets every ID, and releases the images.
    void clear();

private:
    struct GlyphRecord {
        OwnedGObject<PangoFont> font;
        PangoGlyph index;
        std::optional<gfx::Glyph> drawn;
    };

    gfx::Glyph draw(const GlyphRecord& record);

    ImageTable& images_;
    std::vector<GlyphRecord> records_;
    std::map<std::pair<PangoFont*, PangoGlyph>, gfx::GlyphId> ids_;
};

}  // namespace starwake::platform
