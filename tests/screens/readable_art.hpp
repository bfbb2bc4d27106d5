#pragma once

#include <starwake/gfx/art.hpp>

#include <map>
#include <set>
#include <string>
#include <vector>

namespace starwake::test {

/// Letters that stand together on a line, in one colour.
struct Phrase {
    std::string letters;  ///< with no spaces
    gfx::Rect area;       ///< in pixels
    gfx::Colour colour;
    bool cut = false;      ///< by a clip, the window's edge or an ellipsis
    gfx::Rect ink;         ///< all that its letters touch
    bool covered = false;  ///< by a veil or a panel that was drawn later
};

/// Real art, with the real font, whose pictures a test can read.
class ReadableArt final : public gfx::Art {
public:
    explicit ReadableArt(gfx::Art& real) : real_(real) {}

    /// Call it once after each picture. Shadows are left out.
    std::vector<Phrase> read(const gfx::DrawList& list);
    /// The lines that were set for the picture that was read last, with their spaces.
    const std::set<std::string, std::less<>>& lines() const { return read_lines_; }

    const gfx::ShapedLine& shape(std::string_view utf8, int em) override;
    gfx::Glyph glyph(gfx::GlyphId id) override;

    gfx::Image sprite(const gfx::SpriteRequest& request) override { return real_.sprite(request); }
    gfx::Painter sprite_painter(const gfx::SpriteRequest& request) override {
        return real_.sprite_painter(request);
    }
    gfx::Size natural_size(std::string_view id) override { return real_.natural_size(id); }
    gfx::Image add(const gfx::Bitmap& bitmap) override { return real_.add(bitmap); }
    void release(gfx::ImageId id) override { real_.release(id); }
    int revision() const override { return real_.revision(); }

private:
    struct Letter {
        std::string character;
        float em;
    };

    gfx::Art& real_;
    std::set<std::string, std::less<>> lines_, read_lines_;
    std::map<gfx::GlyphId, Letter> shaped_;
    std::map<gfx::ImageId, Letter> letters_;
};

}  // namespace starwake::test
