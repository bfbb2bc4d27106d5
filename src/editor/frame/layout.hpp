#pragma once

#include "views/preview.hpp"
#include "views/strip.hpp"
#include "views/timeline.hpp"
#include "workbench.hpp"

namespace starwake::editor {

/// Shares the window out among the bars, the columns of panels, the stage's views and the timeline.
class Layout {
public:
    explicit Layout(Workbench& bench) : bench_{bench}, strip_{bench}, preview_{bench}, timeline_{bench} {}

    void update(const ui::FrameInput& frame) { preview_.update(frame); }
    void show();

private:
    struct Column {
        std::string tab;  ///< This is the title of the panel on show.
        float width = 0;  ///< This goes through px().
    };

    std::vector<Panel*> panels_in(Place place) const;
    /// Shows a row of tabs, and changes `chosen` to one of them.
    void show_tabs(const std::vector<std::string>& titles, std::string& chosen, gfx::Rect area);
    /// Takes a column's room from the side of `rest`.
    void show_column(Place place, Column& column, gfx::Rect& rest);
    void show_centre(gfx::Rect area);

    Workbench& bench_;
    Strip strip_;
    Preview preview_;
    Timeline timeline_;
    Column left_{.width = 196}, centre_, right_{.width = 290};
};

}  // namespace starwake::editor
