#pragma once

#include <starwake/view/art.hpp>

#include <map>
#include <string>
#include <vector>

namespace starwake::test {

/// Letters that stand together on a line, in one colour.
struct Phrase {
    std::string letters;  ///< with no spaces, and '?' for those beyond ASCII
    view::Rect area;      ///< in pixels
    view::Colour colour;
    bool cut = false;  ///< by a clip, the window's edge or an ellipsis
};

/// Real art, with the real font, whose pictures a test can read.
class ReadableArt final : public view::Art {
public:
    explicit ReadableArt(view::Art& real) : real_(real) {}

    /// Call it once after each picture. Shadows are left out.
    std::vector<Phrase> read(const view::DrawList& list);

    view::Glyph glyph(char32_t character, int em) override;

    view::Image sprite(const view::SpriteRequest& request) override { return real_.sprite(request); }
    view::Painter sprite_painter(const view::SpriteRequest& request) override {
        return real_.sprite_painter(request);
    }
    view::Size natural_size(std::string_view id) override { return real_.natural_size(id); }
    float kerning(char32_t left, char32_t right, int em) override { return real_.kerning(left, right, em); }
    view::Image add(const view::Bitmap& bitmap) override { return real_.add(bitmap); }
    void release(view::ImageId id) override { real_.release(id); }
    int revision() const override { return real_.revision(); }

private:
    struct Letter {
        char32_t character;
        float em;
    };

    view::Art& real_;
    std::map<view::ImageId, Letter> letters_;
};

}  // namespace starwake::test
