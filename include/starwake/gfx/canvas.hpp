#pragma once

#include <starwake/gfx/art.hpp>
#include <starwake/gfx/draw_list.hpp>

#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace starwake::gfx {

struct SpriteStyle {
    float angle = 0;  ///< The angle is in degrees clockwise.
    /// Stretches the finished pixels. Animate this, never the size: each size is rasterised afresh.
    float scale = 1;
    Colour tint = white;
    float whiten = 0;  ///< This runs from 0 to 1, for a hit flash; at 1, `tint` fills the silhouette.
    Blend blend = Blend::alpha;
    bool flip_x = false;
    SpriteEffect effect = SpriteEffect::plain;
    Playhead playhead;
};

enum class Align : std::uint8_t { left, centre, right };

struct TextStyle {
    float size = 16;  ///< This is the font size; capitals are about 0.65 of it.
    Colour colour = white;
    Align align = Align::left;
    float spacing = 0;            ///< This is extra room between letters.
    Colour shadow = transparent;  ///< This is drawn beneath, a little down and to the right.
    float scale = 1;              ///< It stretches the finished letters; animate this, never the size.
    Blend blend = Blend::alpha;

    /// Returns the distance between the lines of a paragraph.
    float line_height() const { return size * 1.5f; }
};

/// Draws into a draw list in logical units. It is a small value: `moved`, `scaled`, `clipped` and `faded`
/// give another canvas on the same list, and leave this one as it is.
class Canvas {
public:
    /// Covers the whole list, one unit to a pixel.
    Canvas(DrawList& list, Art& art);

    [[nodiscard]] Canvas moved(Point origin) const;
    [[nodiscard]] Canvas scaled(float factor) const;
    [[nodiscard]] Canvas clipped(Rect area) const;
    [[nodiscard]] Canvas faded(float opacity) const;
    /// Shows (0, 0) to `logical` as large as fits in the middle of `area`, its corner on a whole pixel.
    [[nodiscard]] Canvas fitted(Size logical, Rect area) const;

    Art& art() const { return *art_; }
    /// Returns the number of pixels in a unit.
    float scale() const { return scale_; }
    /// Returns what can be drawn on, in this canvas's units.
    Rect bounds() const;
    Point to_pixels(Point point) const { return origin_ + point * scale_; }
    Point from_pixels(Point pixel) const { return (pixel - origin_) * (1 / scale_); }
    /// Returns the size at which a sprite or a generated bitmap of this size is shown with no stretching.
    PixelSize pixel_size(Size size) const;
    /// Returns the whole pixels that an area is drawn on.
    PixelBounds snapped(Rect area) const;

    void sprite(std::string_view id, Point centre, Size size, const SpriteStyle& style = {}) const;
    /// Draws many copies of one sprite: much the cheapest way to draw a crowd.
    void sprites(std::string_view id, std::span<const Point> centres, Size size,
                 const SpriteStyle& style = {}) const;
    /// Has a sprite rasterised in the background, so that drawing it later does not hold up a frame.
    void preload(std::string_view id, Size size, const SpriteStyle& style = {}) const;
    /// Draws a large sprite that the picture can do without: if it is late it fades in, and holds up no
    /// frame.
    void scenery(std::string_view id, Point centre, Size size, const SpriteStyle& style = {}) const;
    /// Draws an image pixel for pixel, whatever the scale: the fast way to show a generated bitmap.
    void blit(const Image& source, Point top_left, const SpriteStyle& style = {}) const;

    void rect(Rect area, Colour colour, Blend blend = Blend::alpha) const;
    void fade_down(Rect area, Colour top, Colour bottom, Blend blend = Blend::alpha) const;
    void fade_right(Rect area, Colour left, Colour right, Blend blend = Blend::alpha) const;
    /// Draws a frame just inside the area, at least a pixel thick.
    void outline(Rect area, float thickness, Colour colour, Blend blend = Blend::alpha) const;
    void line(Point from, Point to, float thickness, Colour colour, Blend blend = Blend::alpha) const;
    /// `radius` runs to the middle of the stroke.
    void ring(Point centre, float radius, float thickness, Colour colour, Blend blend = Blend::alpha) const;
    void disc(Point centre, float radius, Colour colour, Blend blend = Blend::alpha) const;
    /// Draws soft light: `colour` at the centre and nothing at `radius`. The radius is free to animate.
    void glow(Point centre, float radius, Colour colour, Blend blend = Blend::add) const;
    void glow(Rect ellipse, Colour colour, Blend blend = Blend::add) const;
    /// Draws a triangle, with hard edges, for every three corners.
    void triangles(std::span<const Corner> corners) const;

    /// Draws one line of UTF-8, with the middle of its capitals at `at.y`. All digits are equally wide.
    /// Returns the width.
    float text(std::string_view utf8, Point at, const TextStyle& style = {}) const;
    float measure(std::string_view utf8, const TextStyle& style = {}) const;
    /// Returns lines no wider than `width`, broken at newlines and where the script allows, and inside a word
    /// only if it must be.
    std::vector<std::string> wrap(std::string_view utf8, float width, const TextStyle& style = {}) const;
    /// Returns the text, cut short with an ellipsis if it is wider than `width`.
    std::string elide(std::string_view utf8, float width, const TextStyle& style = {}) const;
    /// Draws wrapped text from the top of `area` down, aligned within its width. Returns the height used.
    float paragraph(std::string_view utf8, Rect area, const TextStyle& style = {}) const;
    /// Returns the style with less letter spacing, and then smaller, as far as the line needs to fit `width`
    /// and can still be read.
    TextStyle shrunk(std::string_view utf8, float width, TextStyle style) const;
    /// Draws one line no wider than `width`: shrunk, and elided only if that is not enough. Returns the
    /// width.
    float text_within(std::string_view utf8, Point at, float width, const TextStyle& style = {}) const;
    /// Draws a paragraph as large as fits the area, and clipped to it if even the smallest does not.
    void paragraph_within(std::string_view utf8, Rect area, TextStyle style = {}) const;

private:
    /// Fills in the clip and the opacity. Returns false when the draw command would not show.
    bool prepare(DrawCommand& command) const;
    void put(DrawCommand command, Point pixel_centre) const;
    void put_all(DrawCommand command, std::span<const Point> centres) const;
    void put_box(DrawCommand command, PixelBounds pixels) const;
    DrawCommand sprite_command(std::string_view id, Size size, const SpriteStyle& style) const;

    DrawList* list_;
    Art* art_;
    Point origin_;
    float scale_ = 1;
    float opacity_ = 1;
    PixelBounds clip_;
};

}  // namespace starwake::gfx
