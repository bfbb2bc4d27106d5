#include <starwake/language/tr.hpp>
#include <starwake/view/theme.hpp>

#include <starwake/base/utf8.hpp>

#include <glib.h>

#include <memory>

namespace starwake::view::theme {
namespace {

/// Draws a bar that is solid in the middle, and clear at both ends after `fade` units.
void feathered(const Canvas& canvas, Rect area, float fade, Colour colour) {
    const Colour clear = faded(colour, 0);
    canvas.fade_right({area.x, area.y, fade, area.height}, clear, colour);
    canvas.fade_right({area.x + fade, area.y, area.width - 2 * fade, area.height}, colour, colour);
    canvas.fade_right({area.right() - fade, area.y, fade, area.height}, colour, clear);
}

}  // namespace

void panel(const Canvas& canvas, Rect area, Colour trim) {
    canvas.fade_down(area, rgb(0x151D3A), rgb(0x0B1024));
    canvas.outline(area, 1, mix(rule, trim, 0.1f));
    constexpr float arm = 12;
    constexpr float thickness = 2;
    for (const bool right : {false, true}) {
        for (const bool bottom : {false, true}) {
            const auto corner = [&](float width, float height) {
                return Rect{right ? area.right() - width : area.x, bottom ? area.bottom() - height : area.y,
                            width, height};
            };
            canvas.rect(corner(arm, thickness), trim);
            canvas.rect(corner(thickness, arm), trim);
        }
    }
}

void banner(const Canvas& canvas, Rect area, Colour trim) {
    feathered(canvas, area, area.width / 4, faded(mix(rgb(0x04060F), trim, 0.06f), 0.8f));
    divider(canvas, {area.centre().x, area.y}, area.width, trim);
    divider(canvas, {area.centre().x, area.bottom()}, area.width, trim);
}

void highlight(const Canvas& canvas, Rect area, Colour trim) {
    canvas.fade_right(area, faded(trim, 0.3f), faded(trim, 0.05f));
    canvas.rect({area.x, area.y, 4, area.height}, trim);
}

void divider(const Canvas& canvas, Point centre, float width, Colour colour) {
    const float thickness = std::max(1.0f, 1 / canvas.scale());
    feathered(canvas, {centre.x - width / 2, centre.y, width, thickness}, width / 3, colour);
}

void gauge(const Canvas& canvas, Rect area, float share, Colour colour) {
    canvas.rect(area, faded(rule, 0.6f));
    const float filled = area.width * std::clamp(share, 0.0f, 1.0f);
    canvas.fade_right({area.x, area.y, filled, area.height}, shaded(colour, 0.65f), colour);
    const float tip = std::min(2.0f, filled);
    canvas.rect({area.x + filled - tip, area.y, tip, area.height}, mix(colour, white, 0.7f));
}

void pips(const Canvas& canvas, Rect area, int lit, int count, Colour colour) {
    const float pitch = area.width / static_cast<float>(std::max(count, 1));
    const float gap = std::min(4.0f, pitch / 4);
    for (int i = 0; i < count; ++i) {
        const float left = area.x + (area.width + gap) * static_cast<float>(i) / static_cast<float>(count);
        const Rect cell{left, area.y, pitch - gap + gap / static_cast<float>(count), area.height};
        if (i < lit) {
            canvas.fade_down(cell, mix(colour, white, 0.35f), shaded(colour, 0.85f));
        } else {
            canvas.rect(cell, faded(rule, 0.6f));
        }
    }
}

std::string grouped(std::int64_t number) {
    std::string digits = std::to_string(number);
    const std::size_t sign = number < 0 ? 1 : 0;
    for (std::size_t end = digits.size(); end > sign + 3; end -= 3)
        digits.insert(end - 3, tr_as("between groups of three digits", ","));
    return digits;
}

std::string capitals(std::string_view utf8) {
    const std::unique_ptr<char, decltype(&g_free)> upper{g_utf8_strup(valid_utf8(utf8).c_str(), -1), g_free};
    return upper.get();
}

std::string capitalised(std::string_view utf8) {
    std::string text = valid_utf8(utf8);
    if (text.empty()) return text;
    const auto length = static_cast<std::size_t>(g_utf8_offset_to_pointer(text.c_str(), 1) - text.c_str());
    return text.replace(0, length, capitals(text.substr(0, length)));
}

}  // namespace starwake::view::theme
