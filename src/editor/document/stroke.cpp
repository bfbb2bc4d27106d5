#include "stroke.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <limits>

namespace starwake::editor::document {
namespace {

/// This is a stretch of one axis. It holds its low end, but not its high one.
struct Stretch {
    double low = std::numeric_limits<double>::infinity();
    double high = -std::numeric_limits<double>::infinity();

    bool empty() const { return !(low < high); }
    void add(double at) {
        low = std::min(low, at);
        high = std::max(high, at);
    }
    void add(Stretch other) {
        if (other.empty()) return;
        add(other.low);
        add(other.high);
    }
    Stretch grown(double by) const { return {low - by, high + by}; }
};

Stretch stretch_between(double a, double b) {
    return {std::min(a, b), std::max(a, b)};
}

/// Returns where the line at `y` crosses the ellipse that fills this box.
Stretch ellipse_chord(Stretch across, Stretch down, double y) {
    if (across.empty() || y <= down.low || y >= down.high) return {};
    const double half =
        std::sqrt((y - down.low) * (down.high - y)) * (across.high - across.low) / (down.high - down.low);
    const double middle = (across.low + across.high) / 2;
    return {middle - half, middle + half};
}

Stretch box_chord(Stretch across, Stretch down, double y) {
    return y >= down.low && y < down.high ? across : Stretch{};
}

/// Calls `visit` with the x at which each side of the polygon crosses the line at `y`.
template <typename Visit>
void for_each_crossing(std::span<const Point> corners, double y, const Visit& visit) {
    Point from = corners.back();
    for (const Point to : corners) {
        if ((from.y <= y) != (to.y <= y)) visit(from.x + (y - from.y) * (to.x - from.x) / (to.y - from.y));
        from = to;
    }
}

Stretch round_brush_chord(Point a, Point b, double radius, double y) {
    Stretch chord;
    for (const Point end : {a, b})
        chord.add(ellipse_chord({end.x - radius, end.x + radius}, {end.y - radius, end.y + radius}, y));
    if (const double length = std::hypot(b.x - a.x, b.y - a.y); length > 0) {
        const Point side{(a.y - b.y) * radius / length, (b.x - a.x) * radius / length};
        const std::array<Point, 4> band{{{a.x + side.x, a.y + side.y},
                                         {b.x + side.x, b.y + side.y},
                                         {b.x - side.x, b.y - side.y},
                                         {a.x - side.x, a.y - side.y}}};
        for_each_crossing(band, y, [&](double x) { chord.add(x); });
    }
    return chord;
}

Stretch square_brush_chord(Point a, Point b, double radius, double y) {
    if (a.y == b.y) return stretch_between(a.x, b.x).grown(radius);
    const auto x_at = [&](double level) {
        return std::lerp(a.x, b.x, std::clamp((level - a.y) / (b.y - a.y), 0.0, 1.0));
    };
    return stretch_between(x_at(y - radius), x_at(y + radius)).grown(radius);
}

class StrokeRaster {
public:
    StrokeRaster(const Stroke& stroke, int width, int height, const TakeSpan& take)
        : stroke_{stroke}, size_{std::max(1.0, stroke.size)}, width_{width}, height_{height}, take_{take} {}

    void brush(std::span<const Point> points, bool round) const {
        if (points.size() == 1) segment(points.front(), points.front(), round);
        for (std::size_t i = 1; i < points.size(); ++i) segment(points[i - 1], points[i], round);
    }

    /// An outline lies inside the shape, so that filling it or not gives the same outer edge.
    void shape(Stretch (*chord_of)(Stretch, Stretch, double)) const {
        const Point a = stroke_.points.front(), b = stroke_.points.back();
        const Stretch across = stretch_between(a.x, b.x), down = stretch_between(a.y, b.y);
        for_each_row(down, [&](int y, double level) {
            const Stretch outer = chord_of(across, down, level);
            const Stretch inner = chord_of(across.grown(-size_), down.grown(-size_), level);
            if (stroke_.filled || inner.empty()) return give(y, outer);
            give(y, {outer.low, inner.low});
            give(y, {inner.high, outer.high});
        });
    }

    void polygon() const {
        if (!stroke_.filled) {
            brush(stroke_.points, true);
            return segment(stroke_.points.back(), stroke_.points.front(), true);
        }
        Stretch down;
        for (const Point point : stroke_.points) down.add(point.y);
        std::vector<double> crossings;
        for_each_row(down, [&](int y, double level) {
            crossings.clear();
            for_each_crossing(stroke_.points, level, [&](double x) { crossings.push_back(x); });
            std::ranges::sort(crossings);
            for (std::size_t i = 1; i < crossings.size(); i += 2) give(y, {crossings[i - 1], crossings[i]});
        });
    }

private:
    /// Returns the first pixel whose centre is at or after this place.
    static int first_pixel(double at, int count) {
        return static_cast<int>(std::clamp(std::ceil(at - 0.5), 0.0, static_cast<double>(count)));
    }

    template <typename Visit>
    void for_each_row(Stretch down, const Visit& visit) const {
        for (int y = first_pixel(down.low, height_); y < first_pixel(down.high, height_); ++y)
            visit(y, y + 0.5);
    }

    void give(int y, Stretch chord) const {
        if (!chord.empty()) take_(y, first_pixel(chord.low, width_), first_pixel(chord.high, width_));
    }

    /// The smallest circles can fall between the pixels' centres, so they are drawn as squares.
    void segment(Point a, Point b, bool round) const {
        const auto chord_of = round && size_ >= 1.5 ? round_brush_chord : square_brush_chord;
        for_each_row(stretch_between(a.y, b.y).grown(size_ / 2),
                     [&](int y, double level) { give(y, chord_of(a, b, size_ / 2, level)); });
    }

    const Stroke& stroke_;
    double size_;
    int width_, height_;
    const TakeSpan& take_;
};

}  // namespace

void rasterise(const Stroke& stroke, int width, int height, const TakeSpan& take) {
    const StrokeRaster raster{stroke, width, height, take};
    switch (stroke.tool) {
        case Stroke::Tool::round_brush:
        case Stroke::Tool::square_brush:
            return raster.brush(stroke.points, stroke.tool == Stroke::Tool::round_brush);
        case Stroke::Tool::rectangle:
            return raster.shape(box_chord);
        case Stroke::Tool::ellipse:
            return raster.shape(ellipse_chord);
        case Stroke::Tool::polygon:
            return raster.polygon();
        case Stroke::Tool::flood:
            break;
    }
}

}  // namespace starwake::editor::document
