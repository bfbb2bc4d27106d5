#pragma once

#include <array>
#include <cstddef>
#include <initializer_list>
#include <span>

#include <starwake/collision/shapes.hpp>

namespace starwake {

/// A Polygon is convex, and holds its corners itself.
class Polygon {
public:
    static constexpr std::size_t max_corners = 16;

    /// Takes 3 to 16 corners, in either order round the outline. They may repeat, or lie in a line. Throws
    /// std::invalid_argument for another count, or an outline that is not convex.
    explicit Polygon(std::span<const Vec2> corners);
    Polygon(std::initializer_list<Vec2> corners) : Polygon{std::span{corners.begin(), corners.size()}} {}

    /// Gives the corners clockwise from the leftmost, without those at which the outline does not turn. So a
    /// polygon with no area has one or two.
    std::span<const Vec2> corners() const { return {corners_.data(), count_}; }

    /// These are the top left and the bottom right of the box that holds it.
    Vec2 low() const { return low_; }
    Vec2 high() const { return high_; }

    friend Polygon moved(Polygon polygon, Vec2 offset);
    friend bool operator==(const Polygon&, const Polygon&) = default;

private:
    Vec2 low_, high_;
    std::size_t count_ = 0;
    std::array<Vec2, max_corners> corners_{};
};

Polygon moved(Polygon polygon, Vec2 offset);

template <std::same_as<Polygon> T>
Box bounds(const T& polygon) {
    return bounds(Segment{polygon.low(), polygon.high()});
}

}  // namespace starwake
