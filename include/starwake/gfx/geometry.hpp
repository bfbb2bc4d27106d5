#pragma once

#include <algorithm>

namespace starwake::gfx {

/// A Point is a position or a displacement in a picture; x grows to the right and y downward.
struct Point {
    float x = 0, y = 0;

    friend constexpr bool operator==(Point, Point) = default;
    friend constexpr Point operator+(Point a, Point b) { return {a.x + b.x, a.y + b.y}; }
    friend constexpr Point operator-(Point a, Point b) { return {a.x - b.x, a.y - b.y}; }
    friend constexpr Point operator*(Point a, float factor) { return {a.x * factor, a.y * factor}; }
};

struct Size {
    float width = 0, height = 0;

    friend constexpr bool operator==(Size, Size) = default;
    friend constexpr Size operator*(Size a, float factor) { return {a.width * factor, a.height * factor}; }
};

/// A Rect is a rectangle given by its top left corner and its size.
struct Rect {
    float x = 0, y = 0, width = 0, height = 0;

    friend constexpr bool operator==(Rect, Rect) = default;

    static constexpr Rect around(Point centre, Size size) {
        return {centre.x - size.width / 2, centre.y - size.height / 2, size.width, size.height};
    }
    constexpr float right() const { return x + width; }
    constexpr float bottom() const { return y + height; }
    constexpr Point centre() const { return {x + width / 2, y + height / 2}; }
    constexpr Size size() const { return {width, height}; }
    constexpr bool contains(Point p) const { return p.x >= x && p.x < right() && p.y >= y && p.y < bottom(); }
    /// Returns smaller by `margin` on every side; a negative margin grows it.
    constexpr Rect inset(float margin) const {
        return {x + margin, y + margin, width - 2 * margin, height - 2 * margin};
    }
};

struct PixelSize {
    int width = 0, height = 0;

    friend constexpr bool operator==(PixelSize, PixelSize) = default;
};

/// These are whole pixels from (left, top) up to, but not including, (right, bottom).
struct PixelBounds {
    int left = 0, top = 0, right = 0, bottom = 0;

    friend constexpr bool operator==(PixelBounds, PixelBounds) = default;

    constexpr int width() const { return right - left; }
    constexpr int height() const { return bottom - top; }
    constexpr bool empty() const { return right <= left || bottom <= top; }
};

constexpr PixelBounds intersection(PixelBounds a, PixelBounds b) {
    return {std::max(a.left, b.left), std::max(a.top, b.top), std::min(a.right, b.right),
            std::min(a.bottom, b.bottom)};
}

}  // namespace starwake::gfx
