#include "route.hpp"

#include <algorithm>

#include "reachable_set.hpp"

namespace starwake::load {
namespace {

constexpr Ticks longest_stage = 11 * 3600 * ticks_per_second;

int whole_px(std::int64_t raw) {
    return static_cast<int>(raw >> Fixed::fraction_bits);
}

/// Returns the scroll, in px, past which the stage has no new walls.
int scroll_to_follow(const StageDef& stage) {
    const int height = stage.walls->height();
    if (!stage.walls_repeat) return height + field_height;
    const Ticks settled =
        stage.scroll_changes.empty() ? 0 : stage.scroll_changes.back().at + stage.scroll_changes.back().ticks;
    return std::min(whole_px(scroll_at(stage, settled)), 2 * WallMask::max_height) +
           3 * (height + field_height);
}

Clearance clearance_for(const StageDef& stage, const WallMask& hard, Vec2 half_size, Box centres) {
    const int left = centres.left().floor();
    const int margin = stage.walls_repeat ? 0 : 2 * field_height + 2 * speed_limit;
    Clearance clearance;
    clearance.assign_snug(
        hard, stage.walls_repeat, half_size,
        {left, -margin, centres.right().ceil() - left + 1, stage.walls->height() + 2 * margin});
    return clearance;
}

/// Steps along both axes at once, which is a little more than a ship can do.
void fly_one_px(ReachableSet& reachable) {
    reachable.step(ReachableSet::sideways);
    reachable.step(ReachableSet::up);
    reachable.step(ReachableSet::down);
}

/// Returns a later tick, if there is one by which the stage has still scrolled no further. It does so in the
/// end.
Ticks skip_standstill(const StageDef& stage, Ticks clock, int scrolled) {
    for (Ticks leap = 1; whole_px(scroll_at(stage, clock + leap)) == scrolled; leap *= 2) clock += leap;
    return clock;
}

/// Returns the ticks at which a wave stops the clock on every difficulty, latest first.
std::vector<Ticks> holds_of(const StageDef& stage) {
    std::vector<Ticks> holds;
    for (const Arrival& arrival : stage.arrivals) {
        if (arrival.hold && std::ranges::count(arrival.present.values, false) == 0)
            holds.push_back(arrival.at);
    }
    std::ranges::reverse(holds);
    return holds;
}

}  // namespace

std::optional<DeadEnd> find_dead_end(const StageDef& stage, const ShipDef& ship) {
    const Vec2 half_size = ship.hull_half_size();
    const Box centres = inset(stage.area, half_size);
    const Walls walls = walls_at(stage, 0);
    const int top = centres.top().floor() - whole_px(walls.top);
    const int bottom = centres.bottom().ceil() - whole_px(walls.top);

    const Ticks end = stage.ticks == 0 ? longest_stage : stage.ticks;
    const int distance = std::min(scroll_to_follow(stage), whole_px(scroll_at(stage, end)));

    // Soft rock can be dug, so it never makes a dead end.
    const Clearance clearance = clearance_for(stage, stage.walls->without_soft(), half_size, centres);
    ReachableSet reachable{clearance, stage.walls_repeat ? stage.walls->height() : 0, top, bottom,
                           distance + speed_limit + 1};
    if (const std::optional<Vec2> start = nearest_open_place({stage.start, half_size}, stage.area, walls)) {
        for (const int x : {start->x.floor(), start->x.ceil()}) {
            for (const int y : {start->y.floor(), start->y.ceil()}) reachable.add(x, y - whole_px(walls.top));
        }
    }
    if (reachable.empty())
        return DeadEnd{0, stage.start.x.floor(), stage.start.y.floor() - whole_px(walls.top)};

    std::vector<Ticks> holds = holds_of(stage);
    int scrolled = 0;
    for (Ticks clock = 1; scrolled < distance; ++clock) {
        if (reachable.settled()) clock = skip_standstill(stage, clock, scrolled);
        const int now = whole_px(scroll_at(stage, clock));
        reachable.raise_top(top - now);
        // A ship that stays where it is in the field moves up the mask with the scroll.
        for (; scrolled < now; ++scrolled) reachable.step(ReachableSet::up);
        const int flown = whole_px(ship.speed.wide() * clock) - whole_px(ship.speed.wide() * (clock - 1));
        for (int px = 0; px < flown && !reachable.settled(); ++px) fly_one_px(reachable);
        reachable.raise_bottom(bottom - now);
        if (reachable.empty()) return DeadEnd{clock, reachable.highest_column(), reachable.highest_row()};
        for (; !holds.empty() && holds.back() <= clock; holds.pop_back()) {
            while (!reachable.settled()) fly_one_px(reachable);
        }
    }
    return std::nullopt;
}

}  // namespace starwake::load
