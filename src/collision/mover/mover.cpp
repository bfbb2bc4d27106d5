// This file frees a body, and lets moving obstacles carry and push it, before it makes its own motion.

#include "mover/walker.hpp"

namespace starwake {
namespace {

using detail::Surroundings;
using detail::Walker;
using Among = Surroundings::Among;

/// Follows the shortest ways out of shapes, one after another.
std::optional<Vec2> out_of_shapes(const Surroundings& around, Vec2 at) {
    for (int tries = 0; tries != 8; ++tries) {
        const auto inside = around.overlapped(at);
        if (!inside) return at;
        const auto way = around.way_out(at, *inside);
        if (!way) break;
        at += *way;
    }
    return std::nullopt;
}

/// Returns a free place that is at most `range` px away on each axis.
std::optional<Vec2> freed(const Surroundings& around, Vec2 at, int range) {
    const auto out = out_of_shapes(around, at);
    if (out && std::max(abs(out->x - at.x), abs(out->y - at.y)) <= range) return out;
    constexpr Vec2 ways[] = {{0, -1}, {-1, 0}, {1, 0}, {0, 1}, {-1, -1}, {1, -1}, {-1, 1}, {1, 1}};
    for (int distance = 1; distance <= range; ++distance) {
        for (const Vec2 way : ways) {
            const Vec2 place = at + way * distance;
            if (!around.overlapped(place)) return place + around.reach(place, -way);
        }
    }
    return std::nullopt;
}

/// Takes a group from its start to its end. The body has one place among the other obstacles and one in the
/// group's frame, and each slides toward the other until they agree.
void move_group(Surroundings& around, Vec2 group, bool carries, Move& move) {
    Vec2& at = move.travel;
    Vec2 relative = at;
    const auto shove = [&](Among among, Vec2 from, Vec2 to) {
        around.look(among, group);
        return Walker{around, from, move.sides}.shoved(to - from);
    };
    if (carries) at = shove(Among::others, at, at + group);
    for (int turns = 0; turns != 8 && at != relative + group; ++turns) {
        relative = shove(Among::group, relative, at - group);
        at = shove(Among::others, at, relative + group);
    }
    const Vec2 apart = at - group - relative;
    around.look(Among::solid_group, group);
    const bool squeezed = around.cast(relative, apart).has_value();
    around.look(Among::all);
    around.arrive(group);
    if (!squeezed) return;
    // Out of a wedge, the two places near each other but never quite agree.
    const auto place = length(apart) < 1 ? freed(around, at, 1) : std::nullopt;
    at = place.value_or(at);
    move.crushed = !place;
}

void move_obstacles(Surroundings& around, std::span<const Obstacle> obstacles, Move& move) {
    if (std::ranges::all_of(obstacles, [](const Obstacle& other) { return other.motion == Vec2{}; })) return;
    const auto floor =
        around.options().gravity ? around.floor_under(move.travel, detail::standing_gap) : std::nullopt;
    const Vec2 carrier = floor ? obstacles[floor->index].motion : Vec2{};
    // Those that miss the body go first, so that it is not crushed against one that is making way.
    for (const Obstacle& other : obstacles) {
        if (other.motion == carrier || around.has_arrived(other.motion)) continue;
        around.look(Among::group, other.motion);
        if (!around.cast(move.travel, -other.motion)) around.arrive(other.motion);
    }
    around.look(Among::all);
    if (!around.has_arrived(carrier)) move_group(around, carrier, true, move);
    for (const Obstacle& other : obstacles) {
        if (!move.crushed && !around.has_arrived(other.motion)) move_group(around, other.motion, false, move);
    }
}

}  // namespace

Move move_and_slide(const Shape& body, Vec2 motion, std::span<const Obstacle> obstacles,
                    const MoveOptions& options) {
    Surroundings around{body, obstacles, options};
    const Vec2 half = around.body_bounds().half_size;
    const auto start = freed(around, {}, 2 * std::max(half.x, half.y).ceil() + 1);
    Move move{.travel = start.value_or(Vec2{}), .crushed = !start};
    if (!move.crushed) move_obstacles(around, obstacles, move);
    if (move.crushed) return move;

    move.travel = Walker{around, move.travel, move.sides}.steered(motion);
    if (!options.gravity || motion.y < 0) return move;
    if (const auto floor = around.floor_under(move.travel, detail::standing_gap)) {
        move.floor = Floor{floor->index, floor->impact.point, floor->impact.normal};
        move.sides.add(Side::bottom);
    }
    return move;
}

}  // namespace starwake
