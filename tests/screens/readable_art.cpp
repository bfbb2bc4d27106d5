#include "readable_art.hpp"

#include <starwake/view/theme.hpp>

#include <cmath>

namespace starwake::test {
namespace {

bool lies_within(gfx::Rect ink, gfx::PixelBounds clip) {
    const auto real = [](int pixels) { return static_cast<float>(pixels); };
    return ink.x >= real(clip.left) && ink.y >= real(clip.top) && ink.right() <= real(clip.right) &&
           ink.bottom() <= real(clip.bottom);
}

gfx::Rect united(gfx::Rect a, gfx::Rect b) {
    const float x = std::min(a.x, b.x), y = std::min(a.y, b.y);
    return {x, y, std::max(a.right(), b.right()) - x, std::max(a.bottom(), b.bottom()) - y};
}

void cover(std::vector<Phrase>& phrases, const gfx::DrawCommand& command, const gfx::DrawList& list) {
    if (command.shape == gfx::Shape::image || command.blend != gfx::Blend::alpha ||
        std::max(command.tint.a, command.end_tint.a) < 128)
        return;
    const gfx::Rect area = gfx::Rect::around(list.centres.at(command.first), command.size);
    for (Phrase& phrase : phrases) phrase.covered |= area.contains(phrase.ink.centre());
}

bool goes_on(const Phrase& phrase, gfx::Rect ink, gfx::Colour colour, float em) {
    return phrase.colour == colour && std::abs(ink.x - phrase.area.right()) < em * 1.1f &&
           std::abs(ink.centre().y - phrase.area.centre().y) < em * 0.7f;
}

}  // namespace

const gfx::ShapedLine& ReadableArt::shape(std::string_view utf8, int em) {
    const gfx::ShapedLine& line = real_.shape(utf8, em);
    for (const gfx::PlacedGlyph& glyph : line.glyphs) {
        shaped_[glyph.id] = {std::string{line.text_of(glyph.cluster, glyph.cluster + 1)},
                             static_cast<float>(em)};
    }
    if (!lines_.contains(utf8)) lines_.emplace(utf8);
    return line;
}

gfx::Glyph ReadableArt::glyph(gfx::GlyphId id) {
    const gfx::Glyph made = real_.glyph(id);
    if (made.image.id != gfx::ImageId::none) letters_[made.image.id] = shaped_.at(id);
    return made;
}

std::vector<Phrase> ReadableArt::read(const gfx::DrawList& list) {
    std::vector<Phrase> phrases;
    for (const gfx::DrawCommand& command : list.commands) {
        const auto letter = letters_.find(command.image);
        if (letter == letters_.end()) cover(phrases, command, list);
        if (letter == letters_.end() || command.tint.b == view::theme::shadow.b) continue;
        const auto& [character, em] = letter->second;
        const gfx::Rect ink = gfx::Rect::around(list.centres.at(command.first), command.size);
        if (phrases.empty() || !goes_on(phrases.back(), ink, command.tint, em))
            phrases.push_back({"", ink, command.tint, false, ink});
        Phrase& phrase = phrases.back();
        phrase.letters += character;
        phrase.ink = united(phrase.ink, ink);
        phrase.area.width = ink.right() - phrase.area.x;
        phrase.cut |= character == "…" || !lies_within(ink, command.clip);
    }
    letters_.clear();
    read_lines_ = std::exchange(lines_, {});
    return phrases;
}

}  // namespace starwake::test
