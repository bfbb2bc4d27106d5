#pragma once

#include <starwake/base/file_version.hpp>

#include "glyph_table.hpp"
#include "shaper.hpp"

#include <unordered_map>

namespace starwake::platform {

/// A TextStore keeps the lines that were shaped lately and their glyphs, so that a frame pays only for the
/// text that has changed.
class TextStore {
public:
    explicit TextStore(ImageTable& images) : glyphs_(images) {}

    /// These do what ArtStore's functions of the same names do.
    void set_font(const std::filesystem::path& font);
    const gfx::ShapedLine& shape(std::string_view utf8, int em);
    gfx::Glyph glyph(gfx::GlyphId id) { return glyphs_.glyph(id); }
    void end_frame();

private:
    struct CachedLine {
        gfx::ShapedLine line;
        std::uint64_t last_used;
    };

    void forget();

    std::unique_ptr<Shaper> shaper_;
    FileVersion font_file_;
    GlyphTable glyphs_;
    std::unordered_map<std::string, CachedLine> lines_;  ///< The key is the size, a colon and the text.
    std::string key_;                                    ///< This is kept for its memory.
    std::uint64_t frame_ = 0;
};

}  // namespace starwake::platform
