#pragma once
// Two shapes touch after the first has moved by an offset if, and only if, that offset lies in their
// Minkowski difference. So every test of two shapes is a test of the origin, or of a ray from it, against one
// convex polygon that is widened by both radii. The polygon is never stored: its edges are those of both
// shapes, in order of direction.

#include <starwake/collision/detail/outline.hpp>

#include "exact.hpp"

namespace starwake::detail {

/// A Cursor stands on a corner of one outline.
struct Cursor {
    const Vec2* corners;
    std::size_t count;
    std::size_t index = 0;

    explicit Cursor(const Outline& outline)
        : corners{outline.corners().data()}, count{outline.corners().size()} {}

    std::size_t next() const { return either<std::size_t>(index + 1 == count, 0, index + 1); }
    WideVec corner() const { return widened(corners[index]); }
    WideVec edge() const { return widened(corners[next()]) - corner(); }
    std::size_t edge_count() const { return count == 1 ? 0 : count; }
};

/// A Face is the line that bounds the difference at one of its edges or corners, before it is widened.
struct Face {
    WideVec corner;  ///< An edge starts here.
    WideVec normal;  ///< This points outward, and has any length but zero.
    std::int64_t radius;
    WideVec still_corner;  ///< This corner of the still shape, from its origin, makes `corner`.
    bool is_edge;
    bool is_edge_of_still;

    WideVec edge() const { return {-normal.y, normal.x}; }

    /// Gives how far the origin is outside the line, times the normal's length.
    template <class As>
    auto height(As as) const {
        return dot(as, normal, -corner);
    }

    /// Returns the sign of the gap between the origin and the widened line.
    int gap_sign() const {
        return sign([this](auto as) { return plus_root(height(as), as(-radius), dot(as, normal, normal)); });
    }
};

/// A Rim walks clockwise round the difference. It stands on a corner, and knows the edge that leaves it.
class Rim {
public:
    /// Starts where the side that faces a ray along `heading` begins.
    Rim(const Outline& moving, const Outline& still, WideVec heading)
        : moving_{moving}, still_{still}, radius_{moving.radius().wide() + still.radius().wide()} {
        const WideVec offset = widened(still.origin()) - widened(moving.origin());
        const Int128 aside = cross(offset, heading);
        const Spread of_moving = start(moving_, -heading), of_still = start(still_, heading);
        clearance_ = std::max(aside + of_moving.low + of_still.low, -aside - of_moving.high - of_still.high);
        corner_ = offset + still_.corner() - moving_.corner();
        choose_edge();
    }

    std::int64_t radius() const { return radius_; }

    /// Gives how far the ray's line passes from the corners, times the length of its heading. It is negative
    /// if the line runs between them.
    Int128 clearance() const { return clearance_; }

    std::size_t edge_count() const { return moving_.edge_count() + still_.edge_count(); }

    /// Says whether the widened difference has no inside, so that the shapes can never overlap.
    bool is_flat() const {
        return radius_ == 0 && std::max(moving_.count, still_.count) < 3 &&
               cross(moving_.edge(), still_.edge()) == 0;
    }

    WideVec corner() const { return corner_; }
    WideVec edge() const { return edge_; }

    Face edge_face() const {
        return {corner_, {edge_.y, -edge_.x}, radius_, still_.corner(), true, of_still_};
    }
    Face corner_face(WideVec normal) const {
        return {corner_, normal, radius_, still_.corner(), false, false};
    }

    void advance() {
        corner_ = corner_ + edge_;
        still_.index = either(of_still_, still_.next(), still_.index);
        moving_.index = either(of_still_, moving_.index, moving_.next());
        choose_edge();
    }

private:
    struct Spread {
        std::int64_t low, high;
    };

    /// Moves the cursor to the corner that is furthest to one side, and of two such to the nearer.
    static Spread start(Cursor& cursor, WideVec heading) {
        const auto aside = [&](std::size_t i) {
            return cross(As<std::int64_t>{}, widened(cursor.corners[i]), heading);
        };
        Spread spread{aside(0), aside(0)};
        if (cursor.count == 1) return spread;
        for (std::size_t i = 1; i != cursor.count; ++i) {
            cursor.index = either(aside(i) < spread.low, i, cursor.index);
            spread = {std::min(spread.low, aside(i)), std::max(spread.high, aside(i))};
        }
        if (aside(cursor.next()) == spread.low && dot(cursor.edge(), heading) < 0) [[unlikely]]
            cursor.index = cursor.next();
        return spread;
    }

    void choose_edge() {
        if (moving_.count == 1 || still_.count == 1) {
            of_still_ = moving_.count == 1;
            edge_ = of_still_ ? still_.edge() : -moving_.edge();
            return;
        }
        const WideVec own = still_.edge(), other = -moving_.edge();
        const Int128 turn = cross(own, other);
        // The way back along a segment is parallel to an edge of the other shape that must come first.
        of_still_ = (turn == 0 ? dot(own, other) : turn) >= 0;
        edge_ = {either(of_still_, own.x, other.x), either(of_still_, own.y, other.y)};
    }

    Cursor moving_, still_;
    std::int64_t radius_;
    Int128 clearance_;
    WideVec corner_, edge_;
    bool of_still_;
};

/// Returns the face that is nearest to the origin, from inside or out.
Face nearest_face(const Outline& moving, const Outline& still);

}  // namespace starwake::detail
