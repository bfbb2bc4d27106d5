// A hull among walls that move in several ways must end where each of them lets it go. Each wall sweeps the
// hull in its own frame and amends the travel, until all of them leave it alone.

#include <starwake/math/trig.hpp>

#include "collide/path_bounds.hpp"
#include "systems.hpp"

namespace starwake::sim {
namespace {

/// Walls that still disagree after this many turns each are pinning the hull.
constexpr std::size_t most_turns = 4;

/// Gives the hull in the frame of the walls, as it was at the start of the tick.
Box start_among(const MovingWalls& walls, Box hull) {
    return {hull.centre + walls.motion - walls.shift(), hull.half_size};
}

/// Gives where one wall lets the hull end, and adds the sides on which it is blocked.
Vec2 amended(const Tick& tick, std::size_t index, Box hull, Slide& move) {
    const MovingWalls& walls = tick.scratch.walls[index];
    const Vec2 travel = move.centre - hull.centre;
    if (index > 0 &&
        !touches(tick.scratch.wall_bounds[index], path_bounds(move.centre, travel, hull.half_size)))
        return move.centre;
    const Slide slid =
        glide(start_among(walls, hull), travel - walls.motion, walls.walls, Solid::rock_and_fence);
    for (const Side side : {Side::left, Side::right, Side::top, Side::bottom}) {
        if (slid.sides.has(side)) move.sides.add(side);
    }
    return slid.centre + walls.shift();
}

std::optional<Slide> settle(const Tick& tick, Box hull, Vec2 travel, Box room) {
    // The edge of the area has a turn after the walls.
    const std::size_t turns = tick.scratch.walls.size() + 1;
    Slide move{closest_point(room, hull.centre + travel), {}};
    for (std::size_t turn = 0, agreed = 0; turn < most_turns * turns; ++turn) {
        const std::size_t index = turn % turns;
        const Vec2 end =
            index + 1 == turns ? closest_point(room, move.centre) : amended(tick, index, hull, move);
        agreed = std::exchange(move.centre, end) == end ? agreed + 1 : 1;
        if (agreed < turns) continue;
        const bool stuck =
            overlaps_walls(tick.world, tick.content, {end, hull.half_size}, Solid::rock_and_fence);
        return stuck ? std::nullopt : std::optional{move};
    }
    return std::nullopt;
}

}  // namespace

bool is_near_carried_walls(const Tick& tick, Box hull, Fixed speed) {
    if (tick.scratch.walls.size() == 1) return false;
    const Fixed reach = speed + 2 * tick.scrolled().y + 2;
    return std::ranges::any_of(std::span{tick.scratch.wall_bounds}.subspan(1), [&](Box bounds) {
        return touches(bounds, inset(hull, {-reach, -reach}));
    });
}

bool starts_in_carried_walls(const Tick& tick, Box hull) {
    return std::ranges::any_of(std::span{tick.scratch.walls}.subspan(1), [&](const MovingWalls& walls) {
        return overlaps(start_among(walls, hull), walls.walls, Solid::rock_and_fence);
    });
}

std::optional<Slide> move_among_walls(const Tick& tick, Box hull, Vec2 wanted, Box room, Fixed speed) {
    for (const Vec2 travel : {wanted, Vec2{wanted.x, 0}, Vec2{0, wanted.y}, Vec2{}}) {
        if (const auto move = settle(tick, hull, travel, room)) return move;
    }
    // A ship that could have flown out of the way is squeezed out instead.
    constexpr int directions = 8;
    for (Fixed aside = 1; aside <= speed; aside += 1) {
        for (int direction = 0; direction < directions; ++direction) {
            const Vec2 travel = polar(Angle::degrees(360 / directions * direction), aside);
            if (const auto move = settle(tick, hull, travel, room)) return move;
        }
    }
    return std::nullopt;
}

}  // namespace starwake::sim
