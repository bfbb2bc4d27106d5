#pragma once

#include <starwake/gfx/shaped_line.hpp>

#include "fonts.hpp"
#include "glyph_table.hpp"

#include <array>
#include <map>

namespace starwake::platform {

/// A Shaper has Pango set lines in one typeface. It reads other fonts only when a line needs them.
class Shaper {
public:
    /// Throws Failure.
    explicit Shaper(const std::filesystem::path& font);

    /// `em` is the font size in pixels. The table must be cleared before the shaper goes.
    gfx::ShapedLine shape(std::string_view utf8, int em, GlyphTable& glyphs);

private:
    struct SizeMetrics {
        float capital_height = 0;
        float digit_width = 0;
    };

    PangoContext* context(Fallback fallback);
    OwnedGObject<PangoLayout> lay_out(const std::string& text, int em);
    SizeMetrics metrics(int em);

    FontFile file_;
    Typeface typeface_;
    std::array<OwnedGObject<PangoContext>, 3> contexts_;  ///< These are in the order of Fallback.
    std::map<int, SizeMetrics> metrics_;
};

}  // namespace starwake::platform
