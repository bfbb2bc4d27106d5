#pragma once
// This file holds the colours, type and panels that the HUD and the menus share. Lengths are in the field's
// units, on a grid of 8.

#include <starwake/gfx/canvas.hpp>
#include <starwake/view/gfx_names.hpp>

#include <array>
#include <cstdint>
#include <string>

namespace starwake::view::theme {

inline constexpr Colour space = rgb(0x0A0E1F);
inline constexpr Colour slate = rgb(0x1E2747);
inline constexpr Colour rule = rgb(0x34426E);  ///< Hairlines and empty gauges use this.
inline constexpr Colour text = rgb(0xE8EEFF);
inline constexpr Colour muted = rgb(0x93A1CC);  ///< Labels and hints use this.
inline constexpr Colour disabled = rgb(0x5A668F);
inline constexpr Colour accent = rgb(0x4DE3FF);
inline constexpr Colour hostile = rgb(0xFF4F9A);
inline constexpr Colour laser = rgb(0xC08CFF);
inline constexpr Colour fire = rgb(0xFFB347);
inline constexpr Colour pickup = rgb(0x7DFF9B);
inline constexpr Colour gold = rgb(0xFFE08A);
inline constexpr Colour shadow{2, 4, 12, 220};
inline constexpr std::array<Colour, 2> players{accent, gold};

inline constexpr float grid = 8;

/// This style is meant for capitals.
inline constexpr TextStyle label{.size = 16, .colour = muted, .spacing = 2};
inline constexpr TextStyle small{.size = 16, .colour = text};
inline constexpr TextStyle body{.size = 20, .colour = text};
inline constexpr TextStyle item{.size = 24, .colour = text};
inline constexpr TextStyle heading{.size = 32, .colour = text, .spacing = 3};
inline constexpr TextStyle title{.size = 56, .colour = text, .spacing = 6};

constexpr TextStyle in(TextStyle style, Colour colour) {
    style.colour = colour;
    return style;
}

constexpr TextStyle centred(TextStyle style) {
    style.align = Align::centre;
    return style;
}

constexpr TextStyle flush_right(TextStyle style) {
    style.align = Align::right;
    return style;
}

/// Adds a shadow, for text that stands on the picture rather than on a panel.
constexpr TextStyle shadowed(TextStyle style) {
    style.shadow = shadow;
    return style;
}

/// Draws dark glass with a hairline frame and lit corners.
void panel(const Canvas& canvas, Rect area, Colour trim = accent);
/// Draws a dark band for a line or two of large text, fading out to the left and right.
void banner(const Canvas& canvas, Rect area, Colour trim = accent);
/// Draws the bar behind a chosen row.
void highlight(const Canvas& canvas, Rect area, Colour trim = accent);
/// Draws a hairline that fades out at both ends.
void divider(const Canvas& canvas, Point centre, float width, Colour colour = rule);
/// Draws a bar filled from the left by `share`, 0 to 1.
void gauge(const Canvas& canvas, Rect area, float share, Colour colour);
/// Draws a row of `count` cells, of which the first `lit` are filled.
void pips(const Canvas& canvas, Rect area, int lit, int count, Colour colour);

/// Returns the number in the form "1,234,560", with the separator of the player's language.
std::string grouped(std::int64_t number);
/// Returns the text in upper case, in every script that has one.
std::string capitals(std::string_view utf8);
/// Returns the text with its first character in upper case.
std::string capitalised(std::string_view utf8);

}  // namespace starwake::view::theme
