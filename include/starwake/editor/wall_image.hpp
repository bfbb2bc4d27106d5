#pragma once

#include <memory>
#include <string>
#include <vector>

#include <starwake/collision/wall_mask.hpp>
#include <starwake/load/loader.hpp>

namespace starwake::editor {

/// A place in px. The centre of the top left pixel is (0.5, 0.5).
struct Point {
    double x = 0, y = 0;
};

/// `right` and `bottom` lie just outside it.
struct PixelRect {
    int left = 0, top = 0, right = 0, bottom = 0;

    bool empty() const { return right <= left || bottom <= top; }
    friend bool operator==(const PixelRect&, const PixelRect&) = default;
};

/// Returns the smallest rectangle that holds both.
PixelRect united(const PixelRect& a, const PixelRect& b);

/// A Stroke is one act of painting, in the image's own pixels. It takes the pixels whose centres it covers.
struct Stroke {
    enum class Tool : std::uint8_t {
        round_brush,   ///< It is drawn along the points: one is a dab, and two are a line.
        square_brush,  ///< So is this.
        rectangle,     ///< Two points are opposite corners.
        ellipse,       ///< Two points are opposite corners of its box.
        polygon,       ///< It closes itself. Where it crosses itself, the even-odd rule holds.
        flood,         ///< It spreads from the first point, through pixels of that kind that share a side.
    };

    Tool tool = Tool::round_brush;
    Wall wall = Wall::rock;  ///< Wall::none erases.
    std::vector<Point> points;
    double size = 1;      ///< This is the width of a brush, or of a shape's outline. It is at least 1.
    bool filled = true;   ///< This is for rectangles, ellipses and polygons.
    bool mirror = false;  ///< The stroke is also made flipped left to right.
};

/// A WallImage is an image file and what has been painted over it. It holds what kind each pixel is, and no
/// colours. Copies are cheap, and share what has not changed.
class WallImage {
public:
    /// A stage's image is scaled to the field's width, and a monster's is used as it is.
    enum class Use : bool { stage, monster };

    // The game decodes no larger image, and a monster carries none that is larger.
    static constexpr int tallest = 65'536;
    static constexpr std::int64_t most_pixels = std::int64_t{64} << 20;
    static constexpr int largest_monster_side = 2048;

    /// Makes an image with no walls. Throws UserError for a size past the limits.
    WallImage(int width, int height, Use use);
    /// Throws UserError if the file cannot be decoded.
    WallImage(std::shared_ptr<const std::string> file, Use use, const load::ImageDecoder& decoder);

    int width() const { return pixels_.width(); }
    int height() const { return pixels_.height(); }
    Use use() const { return use_; }
    /// This has the image's own size.
    const WallMask& pixels() const { return pixels_; }
    /// This is what collides. Green is soft rock in it, whether or not the stage has `soft_rock`.
    const WallMask& mask() const { return is_scaled() ? scaled_ : pixels_; }

    // For a stage, a field point is in px from the field's top left before any scroll, so most of the image
    // has a negative y. For a monster, it is in px from the image's centre.
    Point from_field(Point point) const;
    Point to_field(Point point) const;
    /// Returns how many of the image's pixels make one px of the field.
    double pixels_per_px() const { return static_cast<double>(width()) / mask().width(); }
    /// Returns the part of mask() that these pixels decide.
    PixelRect in_mask(const PixelRect& rect) const;

    /// Returns the box of the pixels that changed, which is empty if none did.
    PixelRect paint(const Stroke& stroke);
    /// Paints row `y` from column `begin` up to but not including `end`, for each span.
    struct Span {
        int y = 0, begin = 0, end = 0;
        Wall wall = Wall::none;
    };
    PixelRect paint(std::span<const Span> spans);
    /// Adds free rows at the top, or takes rows from there. Throws UserError for a size past the limits.
    void resize(int height);

    /// Returns the file that it was decoded from, or null.
    const std::shared_ptr<const std::string>& source() const { return source_; }
    /// Returns a PNG in which each pixel whose kind is as in the source has the source's exact colour.
    std::string encode(const load::ImageDecoder& decoder) const;

private:
    bool is_scaled() const { return use_ == Use::stage && width() != field_width; }
    void paint_span(const Span& span, PixelRect& changed);
    void flood(int x, int y, Wall wall, PixelRect& changed);
    /// Brings mask() up to date with the pixels that have changed, and returns them.
    PixelRect settle(const PixelRect& changed);

    std::shared_ptr<const std::string> source_;
    Use use_;
    WallMask pixels_;
    WallMask scaled_;
};

}  // namespace starwake::editor
