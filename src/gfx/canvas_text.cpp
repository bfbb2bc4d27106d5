#include <starwake/gfx/canvas.hpp>

#include <cmath>

namespace starwake::gfx {
namespace {

/// Removes the first character from UTF-8 text. A byte that starts no character gives U+FFFD.
char32_t take_character(std::string_view& text) {
    const auto lead = static_cast<unsigned char>(text.front());
    text.remove_prefix(1);
    if (lead < 0x80) return lead;
    if (lead < 0xC2 || lead > 0xF4) return U'\uFFFD';
    const int following = lead < 0xE0 ? 1 : lead < 0xF0 ? 2 : 3;
    char32_t character = lead & (0x3F >> following);
    for (int i = 0; i < following; ++i) {
        if (text.empty() || (text.front() & 0xC0) != 0x80) return U'\uFFFD';
        character = character << 6 | (text.front() & 0x3F);
        text.remove_prefix(1);
    }
    return character;
}

/// Sets characters one after another on a line, in pixels.
class Typesetter {
public:
    Typesetter(const Canvas& canvas, const TextStyle& style)
        : art_(&canvas.art()),
          em_(canvas.pixel_size({style.size, style.size}).height),
          spacing_(std::round(style.spacing * canvas.scale())) {}

    struct Placed {
        Glyph glyph;
        float pen;
    };

    Placed place(char32_t character) {
        if (character < U' ') character = U' ';
        if (previous_ != 0) width_ += spacing_;
        if (previous_ != 0 && !is_digit(previous_) && !is_digit(character)) {
            width_ += art_->kerning(previous_, character, em_);
        }
        previous_ = character;
        const Glyph glyph = art_->glyph(character, em_);
        const float advance = is_digit(character) ? digit_width() : glyph.advance;
        const float pen = width_ + std::floor((advance - glyph.advance) / 2);
        width_ += advance;
        return {glyph, pen};
    }

    float width() const { return width_; }
    float capital_height() const { return static_cast<float>(-art_->glyph(U'H', em_).top); }

private:
    static bool is_digit(char32_t character) { return character >= U'0' && character <= U'9'; }

    float digit_width() {
        if (digit_width_ == 0) {
            for (char32_t digit = U'0'; digit <= U'9'; ++digit) {
                digit_width_ = std::max(digit_width_, art_->glyph(digit, em_).advance);
            }
        }
        return digit_width_;
    }

    Art* art_;
    int em_;
    float spacing_;
    float width_ = 0;
    float digit_width_ = 0;
    char32_t previous_ = 0;
};

/// Returns how many bytes of whole characters fit in `width`.
std::size_t bytes_that_fit(const Canvas& canvas, std::string_view text, float width, const TextStyle& style) {
    Typesetter line{canvas, style};
    std::size_t fitting = 0;
    for (std::string_view rest = text; !rest.empty(); fitting = text.size() - rest.size()) {
        line.place(take_character(rest));
        if (line.width() * style.scale / canvas.scale() > width) break;
    }
    return fitting;
}

/// Removes the longest line that fits from text with no newline in it; it is never empty unless the text is.
std::string_view take_wrapped_line(const Canvas& canvas, std::string_view& text, float width,
                                   const TextStyle& style) {
    std::size_t length = bytes_that_fit(canvas, text, width, style);
    if (length < text.size()) {
        const std::size_t space = text.rfind(' ', length);
        if (space != std::string_view::npos && space > text.find_first_not_of(' ')) length = space;
        std::string_view after_first = text;
        take_character(after_first);
        length = std::max(length, text.size() - after_first.size());
    }
    const std::string_view line = text.substr(0, length);
    text.remove_prefix(std::min(text.size(), text.find_first_not_of(' ', length)));
    return line.substr(0, line.find_last_not_of(' ') + 1);
}

float share_left_of_anchor(Align align) {
    return align == Align::left ? 0 : align == Align::centre ? 0.5f : 1;
}

}  // namespace

float Canvas::measure(std::string_view utf8, const TextStyle& style) const {
    Typesetter line{*this, style};
    while (!utf8.empty()) line.place(take_character(utf8));
    return line.width() * style.scale / scale_;
}

float Canvas::text(std::string_view utf8, Point at, const TextStyle& style) const {
    const float width = measure(utf8, style);
    const auto draw_from = [&](Point start, Colour colour) {
        Typesetter line{*this, style};
        start.y += line.capital_height() * style.scale / 2;
        if (style.scale == 1) start = {std::floor(start.x + 0.5f), std::floor(start.y + 0.5f)};
        for (std::string_view rest = utf8; !rest.empty();) {
            const auto [glyph, pen] = line.place(take_character(rest));
            const Rect ink{pen + static_cast<float>(glyph.left), static_cast<float>(glyph.top),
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
    const Point start = to_pixels({at.x - width * share_left_of_anchor(style.align), at.y});
    if (style.shadow.a != 0) {
        const float drop = std::max(1.0f, std::round(style.size * scale_ / 16));
        draw_from(start + Point{drop, drop}, gfx::faded(style.shadow, style.colour.a / 255.0f));
    }
    draw_from(start, style.colour);
    return width;
}

std::vector<std::string> Canvas::wrap(std::string_view utf8, float width, const TextStyle& style) const {
    std::vector<std::string> lines;
    while (!utf8.empty()) {
        std::string_view unbroken = utf8.substr(0, utf8.find('\n'));
        utf8.remove_prefix(std::min(utf8.size(), unbroken.size() + 1));
        do {
            lines.emplace_back(take_wrapped_line(*this, unbroken, width, style));
        } while (!unbroken.empty());
    }
    return lines;
}

std::string Canvas::elide(std::string_view utf8, float width, const TextStyle& style) const {
    if (bytes_that_fit(*this, utf8, width, style) == utf8.size()) return std::string{utf8};
    const std::string ellipsis = "…";
    const float room = width - measure(ellipsis, style) - style.spacing * style.scale;
    return std::string{utf8.substr(0, bytes_that_fit(*this, utf8, room, style))} + ellipsis;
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

}  // namespace starwake::gfx
