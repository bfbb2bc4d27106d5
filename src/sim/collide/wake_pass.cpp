// This pass sweeps hostile bullets against the links of the wakes.

#include <starwake/math/trig.hpp>

#include "path_bounds.hpp"
#include "systems.hpp"

namespace starwake::sim {
namespace {

/// Indexes the links, and gives a box that holds them all.
Box index_links(Tick& tick) {
    // The spare pixel covers the rounding of a rotated box.
    const Fixed reach = tick.rules.wake.radius + 1;
    std::vector<Box>& bounds = tick.scratch.wake_bounds;
    bounds.clear();
    Vec2 low = tick.world.wake.front().to, high = low;
    for (const WakeLink& link : tick.world.wake) {
        const Box box = bounds.emplace_back(path_bounds(link.to, link.to - link.from, {reach, reach}));
        low = {std::min(low.x, box.left()), std::min(low.y, box.top())};
        high = {std::max(high.x, box.right()), std::max(high.y, box.bottom())};
    }
    tick.scratch.wake_broad_phase.assign(bounds);
    return path_bounds(high, high - low, {});
}

/// A link is a box of no width, and the wake's radius is added to the bullet's.
RotatedBox spine_of(const WakeLink& link) {
    const Vec2 run = link.to - link.from;
    return {{link.from + scaled(run, 1, 2), {0, scaled(length(run), 1, 2)}}, direction_of(run)};
}

/// A laser's segment counts as a disc as wide as its beam.
Fixed radius_of(const BulletDef& kind) {
    return kind.is_laser() ? scaled(kind.size.x, 1, 2) : kind.radius;
}

void sweep_against_links(Tick& tick, Slot slot, Fixed radius) {
    const Pool<Bullet>& bullets = tick.world.bullets;
    const Circle bullet{bullets.origin(slot), radius + tick.rules.wake.radius};
    std::optional<Hit> first;
    tick.scratch.wake_broad_phase.for_each_touching(
        path_bounds(bullets, slot, {radius, radius}), [&](std::uint32_t index) {
            const WakeLink& link = tick.world.wake[index];
            if (const auto contact = first_touch(bullet, bullets.motion(slot), spine_of(link))) {
                const Hit hit{contact->moment, Hit::Kind::bullet_wake, slot, link.player};
                if (!first || hit < *first) first = hit;
            }
            return true;
        });
    if (first) tick.scratch.hits.push_back(*first);
}

}  // namespace

void run_wake_pass(Tick& tick) {
    if (tick.world.wake.empty()) return;
    const Box all = index_links(tick);
    const Pool<Bullet>& bullets = tick.world.bullets;
    for (const Slot slot : bullets.slots()) {
        const Fixed radius = radius_of(tick.content.bullets[bullets[slot].kind]);
        if (touches_unchecked(all, path_bounds(bullets, slot, {radius, radius})))
            sweep_against_links(tick, slot, radius);
    }
}

}  // namespace starwake::sim
