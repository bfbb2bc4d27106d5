#include "readable_art.hpp"

#include <starwake/view/theme.hpp>

#include <cmath>

namespace starwake::test {
namespace {

bool lies_within(view::Rect ink, view::PixelRect clip) {
    const auto real = [](int pixels) { return static_cast<float>(pixels); };
    return ink.x >= real(clip.left) && ink.y >= real(clip.top) && ink.right() <= real(clip.right) &&
           ink.bottom() <= real(clip.bottom);
}

bool goes_on(const Phrase& phrase, view::Rect ink, view::Colour colour, float em) {
    return phrase.colour == colour && std::abs(ink.x - phrase.area.right()) < em * 1.1f &&
           std::abs(ink.centre().y - phrase.area.centre().y) < em * 0.7f;
}

}  // namespace

view::Glyph ReadableArt::glyph(char32_t character, int em) {
    const view::Glyph made = real_.glyph(character, em);
    if (character != U' ' && made.image.id != view::ImageId::none)
        letters_[made.image.id] = {character, static_cast<float>(em)};
    return made;
}

std::vector<Phrase> ReadableArt::read(const view::DrawList& list) {
    std::vector<Phrase> phrases;
    for (const view::Stamp& stamp : list.stamps) {
        const auto letter = letters_.find(stamp.image);
        if (letter == letters_.end() || stamp.tint.b == view::theme::shadow.b) continue;
        const auto [character, em] = letter->second;
        const view::Rect ink = view::Rect::around(list.centres.at(stamp.first), stamp.size);
        if (phrases.empty() || !goes_on(phrases.back(), ink, stamp.tint, em))
            phrases.push_back({"", ink, stamp.tint});
        Phrase& phrase = phrases.back();
        phrase.letters += character < 128 ? static_cast<char>(character) : '?';
        phrase.area.width = ink.right() - phrase.area.x;
        phrase.cut |= character == U'…' || !lies_within(ink, stamp.clip);
    }
    letters_.clear();
    return phrases;
}

}  // namespace starwake::test
