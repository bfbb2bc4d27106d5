#include <starwake/gfx/canvas.hpp>

#include <cmath>

namespace starwake::gfx {
namespace {

/// A StyledLine is a shaped line with a style's letter spacing and scale.
class StyledLine {
public:
    StyledLine(const Canvas& canvas, std::string_view utf8, const TextStyle& style)
        : line_(&canvas.art().shape(utf8, canvas.pixel_size({style.size, style.size}).height)),
          spacing_(std::round(style.spacing * canvas.scale())),
          stretch_(style.scale),
          canvas_scale_(canvas.scale()) {}

    const ShapedLine& shaped() const { return *line_; }
    std::size_t size() const { return line_->clusters.size(); }
    /// Returns the width in the canvas's units.
    float width() const { return in_units(line_->width + spacing_ * static_cast<float>(line_->gaps)); }
    Point pen_of(const PlacedGlyph& glyph) const {
        return glyph.pen + Point{spacing_ * static_cast<float>(glyph.gaps), 0};
    }

    /// Returns the first cluster that does not fit in `width`, on a line that starts at `first`.
    std::size_t end_of_fit(std::size_t first, float width) const {
        float pixels = 0;
        for (std::size_t at = first; at < size(); ++at) {
            const Cluster& cluster = line_->clusters[at];
            pixels += cluster.width + (cluster.spaced && at > first ? spacing_ : 0);
            if (in_units(pixels) > width) return at;
        }
        return size();
    }

    /// Returns where the line after the one that starts at `first` does. Spaces may hang beyond the width.
    std::size_t next_line(std::size_t first, float width) const {
        const std::size_t end = after_spaces(std::max(end_of_fit(first, width), first + 1));
        if (end >= size()) return size();
        for (std::size_t at = end, indent = after_spaces(first); at > indent; --at) {
            if (line_->clusters[at].may_start_line) return at;
        }
        return end;
    }

private:
    float in_units(float pixels) const { return pixels * stretch_ / canvas_scale_; }

    std::size_t after_spaces(std::size_t at) const {
        while (at < size() && line_->text_of(at, at + 1) == " ") ++at;
        return at;
    }

    const ShapedLine* line_;
    float spacing_, stretch_, canvas_scale_;
};

/// Text shrinks to this size and no further.
float least_size(const TextStyle& style) {
    return std::min(style.size, std::max(11.0f, style.size * 0.6f));
}

float share_left_of_anchor(Align align) {
    return align == Align::left ? 0 : align == Align::centre ? 0.5f : 1;
}

}  // namespace

float Canvas::measure(std::string_view utf8, const TextStyle& style) const {
    return StyledLine{*this, utf8, style}.width();
}

float Canvas::text(std::string_view utf8, Point at, const TextStyle& style) const {
    const StyledLine line{*this, utf8, style};
    const auto draw_from = [&](Point start, Colour colour) {
        start.y += line.shaped().capital_height * style.scale / 2;
        if (style.scale == 1) start = {std::floor(start.x + 0.5f), std::floor(start.y + 0.5f)};
        for (const PlacedGlyph& placed : line.shaped().glyphs) {
            const Glyph glyph = art_->glyph(placed.id);
            const Point pen = line.pen_of(placed);
            const Rect ink{pen.x + static_cast<float>(glyph.left), pen.y + static_cast<float>(glyph.top),
                           static_cast<float>(glyph.image.size.width),
                           static_cast<float>(glyph.image.size.height)};
            put({.shape = Shape::image,
                 .blend = style.blend,
                 .image = glyph.image.id,
                 .size = ink.size() * style.scale,
                 .tint = colour},
                start + ink.centre() * style.scale);
        }
    };
    const Point start = to_pixels({at.x - line.width() * share_left_of_anchor(style.align), at.y});
    if (style.shadow.a != 0) {
        const float drop = std::max(1.0f, std::round(style.size * scale_ / 16));
        draw_from(start + Point{drop, drop}, gfx::faded(style.shadow, style.colour.a / 255.0f));
    }
    draw_from(start, style.colour);
    return line.width();
}

std::vector<std::string> Canvas::wrap(std::string_view utf8, float width, const TextStyle& style) const {
    std::vector<std::string> lines;
    while (!utf8.empty()) {
        const std::string_view unbroken = utf8.substr(0, utf8.find('\n'));
        utf8.remove_prefix(std::min(utf8.size(), unbroken.size() + 1));
        const StyledLine whole{*this, unbroken, style};
        std::size_t first = 0;
        do {
            const std::size_t end = whole.next_line(first, width);
            const std::string_view line = whole.shaped().text_of(std::exchange(first, end), end);
            lines.emplace_back(line.substr(0, line.find_last_not_of(' ') + 1));
        } while (first < whole.size());
    }
    return lines;
}

std::string Canvas::elide(std::string_view utf8, float width, const TextStyle& style) const {
    const StyledLine line{*this, utf8, style};
    if (line.size() == 0 || line.width() <= width) return std::string{utf8};
    const std::string ellipsis = "…";
    const float room = width - measure(ellipsis, style) - style.spacing * style.scale;
    // A letter may grow once it is the last, so the result is measured too.
    for (std::size_t end = line.end_of_fit(0, room);; --end) {
        std::string cut = std::string{line.shaped().text_of(0, end)} + ellipsis;
        if (end == 0 || measure(cut, style) <= width) return cut;
    }
}

float Canvas::paragraph(std::string_view utf8, Rect area, const TextStyle& style) const {
    const float x = area.x + area.width * share_left_of_anchor(style.align);
    float height = 0;
    for (const std::string& line : wrap(utf8, area.width, style)) {
        text(line, {x, area.y + height + style.line_height() / 2}, style);
        height += style.line_height();
    }
    return height;
}

TextStyle Canvas::shrunk(std::string_view utf8, float width, TextStyle style) const {
    const float least = least_size(style);
    while (measure(utf8, style) > width && (style.spacing > 0 || style.size - 1 >= least)) {
        if (style.spacing > 0) {
            style.spacing = std::max(0.0f, style.spacing - 1);
        } else {
            style.size -= 1;
        }
    }
    return style;
}

float Canvas::text_within(std::string_view utf8, Point at, float width, const TextStyle& style) const {
    const TextStyle fitting = shrunk(utf8, width, style);
    return text(elide(utf8, width, fitting), at, fitting);
}

void Canvas::paragraph_within(std::string_view utf8, Rect area, TextStyle style) const {
    const float least = least_size(style);
    const auto height = [&] {
        return static_cast<float>(wrap(utf8, area.width, style).size()) * style.line_height();
    };
    while (style.size - 1 >= least && height() > area.height) style.size -= 1;
    clipped(area.inset(-2)).paragraph(utf8, area, style);
}

}  // namespace starwake::gfx
