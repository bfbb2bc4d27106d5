#include "note.hpp"

#include <starwake/language/tr.hpp>

namespace starwake::ui {
namespace {

constexpr float note_margin = 16;
/// This is more than any note shows, and little enough to wrap in every frame.
constexpr std::size_t longest_note = 4000;
constexpr float note_line_width = page_width - 2 * note_margin;

/// Returns the length of the "path:3" that the text starts with, if it does.
std::optional<std::size_t> length_of_place(std::string_view text) {
    const std::size_t end = text.find(": ");
    if (end == std::string_view::npos || end == 0) return std::nullopt;
    const std::size_t colon = text.find_last_not_of("0123456789", end - 1);
    return colon < end - 1 && text[colon] == ':' ? std::optional{end} : std::nullopt;
}

/// Returns as many of the path's last folders as fit on a line.
std::string_view end_of_path(const Canvas& page, std::string_view path) {
    while (page.measure(path, theme::small) > note_line_width) {
        const std::size_t slash = path.find_first_of("/\\");
        if (slash == std::string_view::npos) break;
        path.remove_prefix(slash + 1);
    }
    return path;
}

}  // namespace

Note::Note(const Canvas& page, std::string_view text, std::size_t most_lines) {
    for (text = text.substr(0, longest_note); !text.empty() && lines_.size() <= most_lines;) {
        const std::string_view paragraph = text.substr(0, text.find('\n'));
        text.remove_prefix(std::min(text.size(), paragraph.size() + 1));
        add(page, paragraph);
    }
    if (lines_.size() > most_lines) {
        lines_.resize(most_lines);
        lines_.back() = {tr("… and more"), theme::muted};
    }
}

void Note::add(const Canvas& page, std::string_view paragraph) {
    if (const std::optional<std::size_t> length = length_of_place(paragraph)) {
        const std::string_view location = end_of_path(page, paragraph.substr(0, *length));
        lines_.push_back({page.elide(location, note_line_width, theme::small), theme::fire});
        paragraph.remove_prefix(*length + 2);
    }
    for (std::string& line : page.wrap(paragraph, note_line_width, theme::small))
        lines_.push_back({std::move(line)});
}

void Note::shrink(const Canvas& page) {
    width_ = 0;
    for (const Line& line : lines_)
        width_ = std::max(width_, page.measure(line.text, theme::small) + 2 * note_margin);
}

float Note::height() const {
    return note_margin + theme::small.line_height() * static_cast<float>(lines_.size());
}

void Note::draw(const Canvas& page, Point top_middle, Colour trim) const {
    const Rect area{top_middle.x - width_ / 2, top_middle.y, width_, height()};
    page.rect(area, gfx::faded(theme::space, 0.8f));
    theme::panel(page, area, trim);
    Point at{area.x + note_margin, area.y + 20};
    for (const Line& line : lines_) {
        page.text(line.text, at, theme::in(theme::small, line.colour));
        at.y += theme::small.line_height();
    }
}

}  // namespace starwake::ui
