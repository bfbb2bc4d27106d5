#include "note.hpp"

namespace starwake::ui {
namespace {

constexpr float note_margin = 16;
/// More than any note shows, and little enough to wrap in every frame.
constexpr std::size_t longest_note = 4000;

}  // namespace

Note::Note(const Canvas& page, std::string_view text, std::size_t most_lines)
    : lines_(page.wrap(text.substr(0, longest_note), page_width - 2 * note_margin, theme::small)) {
    while (!lines_.empty() && lines_.back().empty()) lines_.pop_back();
    if (lines_.size() > most_lines) {
        lines_.resize(most_lines);
        lines_.back() = "… and more";
    }
}

void Note::shrink(const Canvas& page) {
    width_ = 0;
    for (const std::string& line : lines_)
        width_ = std::max(width_, page.measure(line, theme::small) + 2 * note_margin);
}

float Note::height() const {
    return note_margin + theme::small.line_height() * static_cast<float>(lines_.size());
}

void Note::draw(const Canvas& page, Point top_middle, Colour trim) const {
    const Rect area{top_middle.x - width_ / 2, top_middle.y, width_, height()};
    page.rect(area, view::faded(theme::space, 0.8f));
    theme::panel(page, area, trim);
    Point at{area.x + note_margin, area.y + 20};
    for (const std::string& line : lines_) {
        page.text(line, at, theme::small);
        at.y += theme::small.line_height();
    }
}

}  // namespace starwake::ui
