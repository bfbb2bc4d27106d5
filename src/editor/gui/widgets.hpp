#pragma once
// These are the widgets that panels share. Users' text goes through them as text, never as a format or an ID.

#include <starwake/content/look.hpp>

#include "gui.hpp"
#include "icons.hpp"
#include "style.hpp"

// It does not include imgui.h itself.
#include <imgui_stdlib.h>

namespace starwake::editor {

/// Returns the box of the last widget.
gfx::Rect item_rect();
/// Returns what is left of the current window, from the cursor on.
gfx::Rect room_left();
void fill(gfx::Rect area, gfx::Colour colour, float rounding = 0);

/// Shows the widgets in a window of their own that fills the area. It scrolls only if it is `padded`.
void region(const char* id, gfx::Rect area, gfx::Colour background, bool padded,
            const std::function<void()>& widgets);

/// This is the height of a row of tabs, or of the row of buttons above a view.
inline float header_height() {
    return px(32);
}
/// Moves the cursor to where a row of widgets starts in a bar: `x` is from its left, or if negative its
/// right.
void start_row(gfx::Rect bar, float x);

void label(std::string_view text, gfx::Colour colour = theme::text);
void paragraph(std::string_view text, gfx::Colour colour = theme::muted);
/// Draws one line in the area, cut short if it is too long. It is no widget.
void write_within(std::string_view text, gfx::Rect area, gfx::Colour colour);
/// Shows a small title in capitals.
void heading(std::string_view text);
/// Draws a key's name as a small cap.
void key_cap(std::string_view key);
/// Stands between two groups in a row.
void divider();

/// Closes every menu and list that is open.
void close_popups();

/// Explains the last widget while the pointer rests on it.
void tooltip(std::string_view title, std::string_view key = {}, std::string_view help = {});

struct ButtonLook {
    Icon icon;
    std::string text;
    bool chosen = false;
    bool primary = false;               ///< It is the one to press next, and is filled with the accent.
    std::optional<gfx::Colour> swatch;  ///< This takes the place of an icon.
    float height = 0;                   ///< With 0, it is as tall as a field.
};
/// A button with only an icon is flat until the pointer comes.
bool button(std::string_view id, const ButtonLook& look);
bool icon_button(std::string_view title, Icon icon, std::string_view key = {}, bool chosen = false);
/// Shows a field that drops a list down. While that is open, `rows` fills it with selectables.
void drop_down(const char* id, const std::string& chosen, const std::function<void()>& rows);
/// Shows a row of a list, with a dim note at its right. Returns true when it is clicked.
bool list_row(std::string_view id, std::string_view text, std::string_view note, bool chosen);

// These draw a picture as large as fits in the area, though never more than twice its own size.
void draw_thumbnail(std::string sprite, gfx::Rect area);
void draw_thumbnail(const Look& look, Vec2 size, gfx::Rect area);
/// Shows a square button, and returns true when it is clicked. Draw on it with item_rect().
bool tile_button(std::string_view id, float side, bool chosen);

}  // namespace starwake::editor
