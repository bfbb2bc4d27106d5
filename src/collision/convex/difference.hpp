#pragma once
// Two shapes touch after the first has moved by an offset if, and only if, that offset lies in their
// Minkowski difference. So every test of two shapes is a test of the origin, or of a ray from it, against one
// convex polygon that is widened by both radii. The polygon is never stored: its edges are those of both
// shapes, in order of direction.

#include <starwake/collision/outline.hpp>

#include "exact.hpp"

namespace starwake::detail {

/// A Cursor stands on a corner of one outline.
struct Cursor {
    std::span<const Vec2> corners;
    std::size_t index = 0;

    std::size_t next() const { return index + 1 == corners.size() ? 0 : index + 1; }
    WideVec corner() const { return widened(corners[index]); }
    WideVec edge() const { return widened(corners[next()]) - corner(); }
};

/// A Rim walks clockwise round the difference. It stands on a corner, and knows the edge that leaves it.
class Rim {
public:
    /// Starts where the side that faces a ray along `heading` begins.
    Rim(const Outline& moving, const Outline& still, WideVec heading)
        : moving_{moving.corners()},
          still_{still.corners()},
          offset_{widened(still.origin()) - widened(moving.origin())},
          radius_{moving.radius().wide() + still.radius().wide()} {
        const Int128 aside = cross(offset_, heading);
        const Spread of_moving = start(moving_, -heading), of_still = start(still_, heading);
        clearance_ = std::max(aside + of_moving.low + of_still.low, -aside - of_moving.high - of_still.high);
        choose_edge();
    }

    std::int64_t radius() const { return radius_; }

    /// Gives how far the ray's line passes from the corners, times the length of its heading. It is negative
    /// if the line runs between them.
    Int128 clearance() const { return clearance_; }

    std::size_t edge_count() const { return edges_of(moving_) + edges_of(still_); }

    /// Says whether the widened difference has no inside, so that the shapes can never overlap.
    bool is_flat() const {
        return radius_ == 0 && std::max(moving_.corners.size(), still_.corners.size()) < 3 &&
               cross(moving_.edge(), still_.edge()) == 0;
    }

    WideVec corner() const { return offset_ + still_.corner() - moving_.corner(); }
    WideVec edge() const { return edge_; }

    /// The corner is made of these two, each measured from its shape's origin.
    WideVec moving_corner() const { return moving_.corner(); }
    WideVec still_corner() const { return still_.corner(); }
    bool edge_is_of_still() const { return of_still_; }

    void advance() {
        still_.index = of_still_ ? still_.next() : still_.index;
        moving_.index = of_still_ ? moving_.index : moving_.next();
        choose_edge();
    }

private:
    struct Spread {
        std::int64_t low, high;
    };

    static std::size_t edges_of(const Cursor& cursor) {
        return cursor.corners.size() == 1 ? 0 : cursor.corners.size();
    }

    /// Moves the cursor to the corner that is furthest to one side, and of two such to the nearer.
    static Spread start(Cursor& cursor, WideVec heading) {
        const auto aside = [&](Vec2 corner) { return cross(As<std::int64_t>{}, widened(corner), heading); };
        Spread spread{aside(cursor.corners[0]), aside(cursor.corners[0])};
        for (std::size_t i = 1; i != cursor.corners.size(); ++i) {
            const std::int64_t distance = aside(cursor.corners[i]);
            cursor.index = distance < spread.low ? i : cursor.index;
            spread = {std::min(spread.low, distance), std::max(spread.high, distance)};
        }
        if (aside(cursor.corners[cursor.next()]) == spread.low && dot(cursor.edge(), heading) < 0)
            cursor.index = cursor.next();
        return spread;
    }

    void choose_edge() {
        const WideVec own = still_.edge(), other = -moving_.edge();
        const Int128 turn = cross(own, other);
        // The way back along a segment is parallel to an edge of the other shape that must come first.
        of_still_ = turn == 0 ? still_.corners.size() != 1 && dot(own, other) >= 0 : turn > 0;
        edge_ = of_still_ ? own : other;
    }

    Cursor moving_, still_;
    WideVec offset_;
    std::int64_t radius_;
    Int128 clearance_;
    WideVec edge_;
    bool of_still_;
};

/// A Face is the line that bounds the difference at one of its edges or corners, before it is widened.
struct Face {
    Rim rim;         ///< This stands on the corner, or at the start of the edge.
    WideVec normal;  ///< This points outward, and has any length but zero.
    bool is_edge;

    static Face of_edge(const Rim& rim) { return {rim, {rim.edge().y, -rim.edge().x}, true}; }

    /// Gives how far the origin is outside the line, times the normal's length.
    template <class As>
    auto height(As as) const {
        return dot(as, normal, -rim.corner());
    }

    /// Returns the sign of the gap between the origin and the widened line.
    int gap_sign() const {
        return sign(
            [&](auto as) { return plus_root(height(as), as(-rim.radius()), dot(as, normal, normal)); });
    }
};

/// Returns the face that is nearest to the origin, from inside or out.
Face nearest_face(const Outline& moving, const Outline& still);

}  // namespace starwake::detail
