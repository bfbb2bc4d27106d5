#pragma once

#include "widgets.hpp"

namespace starwake::ui {

/// A panel of small text, as wide as a page and as high as its lines need. Of a line such as
/// "path:3: cause", the place stands apart, above its cause.
class Note {
public:
    /// Keeps at most `most_lines`, of which the last says if there were more.
    Note(const Canvas& page, std::string_view text, std::size_t most_lines);

    /// Makes it no wider than its longest line needs.
    void shrink(const Canvas& page);
    float height() const;
    void draw(const Canvas& page, Point top_middle, Colour trim) const;

private:
    struct Line {
        std::string text;
        Colour colour = theme::text;
    };

    void add(const Canvas& page, std::string_view paragraph);

    std::vector<Line> lines_;
    float width_ = page_width;
};

}  // namespace starwake::ui
