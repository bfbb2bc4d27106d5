// Terrain changes at the end of a tick, so that every pass of the tick sees the same walls.

#include "collide/path_bounds.hpp"
#include "mask_rows.hpp"
#include "systems.hpp"

namespace starwake::sim {
namespace {

Box bounds_of(const Brush& brush) {
    return std::visit([](const auto& shape) { return bounds(shape); }, brush);
}

bool is_within_reach(Box box) {
    return box.top() >= -LiveWalls::reach_above && box.bottom() <= field_height + LiveWalls::reach_below;
}

std::int64_t dig_in(WallMask& mask, const Brush& brush, Vec2 shift, std::int64_t left, std::int64_t top) {
    return std::visit(
        [&](auto shape) { return mask.dig(shape, left - shift.x.wide(), top - shift.y.wide()); }, brush);
}

/// Gives how far the walls have carried the hole since it was made.
Vec2 rest_of(Vec2 motion, const Dig& dig) {
    return motion - dig.moment.of(motion);
}

std::int64_t dig_stage(Tick& tick, const Dig& dig, Box bounds) {
    if (!tick.world.live_walls || !is_within_reach(bounds)) return 0;
    // The brush lies across at most two rounds of the rows.
    constexpr std::int64_t round = std::int64_t{LiveWalls::rows} * Fixed::one;
    const Vec2 shift = rest_of(tick.scrolled(), dig);
    const std::int64_t first = (bounds.top() + shift.y).wide() - Fixed::one;
    std::int64_t dug = 0;
    for (std::int64_t top = first - ((first - tick.walls.top) & (round - 1));
         top <= (bounds.bottom() + shift.y).wide(); top += round)
        dug += dig_in(tick.world.live_walls->mask, dig.brush, shift, 0, top);
    return dug;
}

std::int64_t dig_carried(Tick& tick, const Dig& dig, Box bounds) {
    World& world = tick.world;
    const Scratch& scratch = tick.scratch;
    std::int64_t dug = 0;
    for (std::size_t index = 1; index < scratch.walls.size(); ++index) {
        const MovingWalls& walls = scratch.walls[index];
        CarriedWalls& carried = world.carried_walls[index - 1];
        if (carried.mask.pixels(Solid::soft).count() == 0 ||
            !touches_unchecked(scratch.wall_bounds[index], bounds) || !world.monsters.contains(carried.owner))
            continue;
        dug +=
            dig_in(carried.mask, dig.brush, rest_of(walls.motion, dig), walls.left.wide(), walls.walls.top);
    }
    return dug;
}

Event change_event(EventType type, Box bounds, std::int64_t pixels) {
    const Fixed radius = std::min(bounds.half_size.x, bounds.half_size.y);
    return {.type = type,
            .position = bounds.centre,
            .kind = static_cast<std::uint16_t>(radius.ceil()),
            .value = pixels};
}

void apply_dig(Tick& tick, const Dig& dig) {
    const Box bounds = bounds_of(dig.brush);
    const std::int64_t pixels = dig_stage(tick, dig, bounds) + dig_carried(tick, dig, bounds);
    if (pixels == 0) return;
    Event event = change_event(EventType::rock_broken, bounds, pixels);
    if (dig.ship) {
        event.subject = dig.ship;
        event.player = tick.world.ships[dig.ship.slot].player;
        tick.player_of(dig.ship.slot).tally.dug += pixels;
        count_dug(tick, event.player, pixels);
    }
    tick.emit(event);
}

/// Gives the pixels to paint, as a mask whose top is at `top`.
Mask stencil_for(const Tick& tick, const Paint& paint, std::int64_t top, int rows) {
    Mask stencil{field_width, rows};
    const PaintOptions place{.top = top};
    std::visit([&](auto shape) { stencil.fill(shape, place); }, paint.brush);
    if (paint.wall == Wall::none) return stencil;
    for (const Slot ship : tick.world.ships.slots())
        stencil.carve(inset(hull_of(tick.world, tick.content, ship), {-1, -1}), place);
    return stencil;
}

/// Returns how many pixels changed.
std::int64_t paint_span(WallMask& mask, int y, int begin, int end, const Paint& paint) {
    std::int64_t pixels = 0;
    mask.for_each_run(y, begin, end, [&](int from, int to, Wall wall) {
        if (wall == paint.wall || (!paint.replaces && wall != Wall::none)) return;
        mask.set_span(y, from, to, paint.wall);
        pixels += to - from;
    });
    return pixels;
}

void note_added(LiveWalls& live, Box bounds, std::int64_t first_row, int rows) {
    const int left = std::max(bounds.left().floor(), 0),
              right = std::min(bounds.right().ceil() + 1, field_width);
    const bool any = live.added_top < live.added_bottom;
    live.added_top = any ? std::min(live.added_top, first_row) : first_row;
    live.added_bottom = any ? std::max(live.added_bottom, first_row + rows) : first_row + rows;
    live.added_left = std::max(any ? std::min(live.added_left, left - 1) : left - 1, 0);
    live.added_right = any ? std::max(live.added_right, right) : right;
}

void apply_paint(Tick& tick, const Paint& paint) {
    const Box bounds = bounds_of(paint.brush);
    if (!is_within_reach(bounds)) return;
    LiveWalls& live = make_walls_live(tick.world, tick.content);
    tick.walls = walls_of(tick.world, tick.content);
    const std::int64_t first_row = whole_px(bounds.top().wide() - tick.walls.top);
    const int rows = (bounds.half_size.y * 2).ceil() + 1;
    const Mask stencil = stencil_for(tick, paint, tick.walls.top + first_row * Fixed::one, rows);
    std::int64_t pixels = 0;
    for (int y = 0; y < rows; ++y) {
        const MaskRow row = stencil.row(y);
        for (int begin = first_set(row, 0, field_width), end = 0; begin < field_width;
             begin = first_set(row, end, field_width)) {
            end = first_clear(row, begin, field_width);
            pixels += paint_span(live.mask, wrapped_row(first_row + y, LiveWalls::rows), begin, end, paint);
        }
    }
    if (pixels == 0) return;
    if (paint.wall != Wall::none) note_added(live, bounds, first_row, rows);
    tick.emit(change_event(paint.wall == Wall::none ? EventType::rock_broken : EventType::rock_built, bounds,
                           pixels));
}

void uncover_monsters(Tick& tick) {
    Pool<Monster>& monsters = tick.world.monsters;
    for (const Slot slot : tick.scratch.monsters.buried) {
        if (!monsters.alive(slot) || !monsters[slot].buried || monsters[slot].ticks_away > 0) continue;
        const Vec2 position = monsters.position(slot);
        if (overlaps_walls(tick.world, tick.content, {position, {}}, Solid::soft)) continue;
        monsters[slot].buried = false;
        tick.emit({.type = EventType::monster_uncovered,
                   .position = position,
                   .kind = monsters[slot].kind.index,
                   .subject = monsters.key(slot)});
    }
}

}  // namespace

void change_terrain(Tick& tick) {
    Scratch& scratch = tick.scratch;
    for (const Dig& dig : scratch.digs) apply_dig(tick, dig);
    for (const Paint& paint : scratch.paints) apply_paint(tick, paint);
    scratch.digs.clear();
    scratch.paints.clear();
    uncover_monsters(tick);
}

}  // namespace starwake::sim
