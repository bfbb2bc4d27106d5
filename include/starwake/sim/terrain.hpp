#pragma once
// These are the walls that change or move, and the queries that see them together with the stage's.

#include <optional>
#include <tuple>
#include <vector>

#include <starwake/content/content.hpp>
#include <starwake/sim/key.hpp>

namespace starwake::sim {

struct World;

/// Holds the stage's walls near the field, once they can change. Row r of the stage's mask is kept in row
/// r mod `rows`, and is replaced by one from above once it has scrolled away. So the memory stays the same,
/// however long the stage is.
struct LiveWalls {
    static constexpr int rows = 2048;
    /// The rows are right from this far above the field to this far below it.
    static constexpr int reach_above = 896, reach_below = 384;

    WallMask mask;
    std::int64_t first_row = 0;  ///< This is the topmost of the stage's rows that is held.
    /// Rock has been added only within these rows of the stage's mask and these columns.
    std::int64_t added_top = 0, added_bottom = 0;
    std::int32_t added_left = 0, added_right = 0;

    auto fields() const {
        return std::tie(mask, first_row, added_top, added_bottom, added_left, added_right);
    }
};

/// Holds the walls of one living monster. They are centred on it, and never turn.
struct CarriedWalls {
    Key owner;
    WallMask mask;

    auto fields() const { return std::tie(owner, mask); }
};

/// This is a mask where the last tick left it. `walls` has its left edge at x = 0, so a query on it takes a
/// shape that has been moved by `-shift()`.
struct MovingWalls {
    Walls walls;
    Fixed left;
    Vec2 motion;  ///< It moved this far in the last tick.
    Box bounds;

    Vec2 shift() const { return {left, 0}; }
    MaskView plane(Solid solid) const;
};

/// Gives the stage's walls as they now stand. If they are live, they repeat, and only the rows within
/// LiveWalls' reach of the field are right.
Walls walls_of(const World& world, const Content& content);
MovingWalls walls_of(const World& world, const CarriedWalls& carried);

// These see the stage's walls and those that monsters carry, where they are now.
bool overlaps_walls(const World& world, const Content& content, Box box, Solid solid);
std::optional<Contact> first_wall_contact(const World& world, const Content& content, Box box, Vec2 motion,
                                          Solid solid);
std::optional<Impact> cast_at_walls(const World& world, const Content& content, Box box, Vec2 motion,
                                    Solid solid);

}  // namespace starwake::sim
