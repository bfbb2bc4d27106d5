#pragma once

#include "frame/workbench.hpp"

namespace starwake::editor::forms {

/// Returns whether the text has every word of the search, in any letter case.
bool matches_search(std::string_view text, std::string_view search);

/// Returns how a monster, bullet, ship or pickup is drawn. The look is null for anything else.
std::pair<const Look*, Vec2> look_in(const Content& content, const FileId& file);

/// A Gallery shows files by their pictures.
class Gallery {
public:
    explicit Gallery(Workbench& bench) : bench_{bench} {}

    void draw_picture(const FileId& file, gfx::Rect area);
    /// Draws a picture and a name, side by side, with a dim note at the right if there is room.
    void draw_entry(const FileId& file, gfx::Rect area, std::string_view note = {});
    /// Shows a row of a list, `width` wide, and returns true when it is clicked.
    bool show_row(const FileId& file, std::string_view note, bool chosen, float width);
    /// Shows a button that plays a sound, or starts and stops a track.
    void show_listen_button(const FileId& file);

    /// Shows a field that drops down a search of every file of the kind, and a button that edits, makes or
    /// plays one. `choose` is given an ID, and may be called from a dialog.
    void show_picker(const FileId& chosen, std::string_view placeholder, float width,
                     const std::function<void(const std::string&)>& choose);

private:
    /// These are the bullets of a pattern's first moments, within a square from -1 to 1.
    struct Sketch {
        std::uint64_t revision = 0;
        std::vector<gfx::Point> dots;
    };

    void draw_pattern(const std::string& id, gfx::Rect area);
    void show_choices(const FileId& chosen, const std::function<void(const std::string&)>& choose);

    Workbench& bench_;
    std::map<std::string, Sketch> sketches_;
    std::string search_, track_;
    int track_frame_ = 0;  ///< The track's button was last shown in this frame.
};

}  // namespace starwake::editor::forms
