#include "perception.hpp"

#include <algorithm>

#include <starwake/math/trig.hpp>

#include "autopilot/lanes.hpp"

namespace starwake::bots {
namespace {

constexpr std::size_t attention = 6;
constexpr Fixed sight = 260;
constexpr Fixed position_error = 6;
constexpr Fixed velocity_error = Fixed::ratio(1, 10);  ///< This is a share of the speed.

/// The result is within a twelfth of the true length.
Fixed rough_length(Fixed a, Fixed b) {
    return std::max(a, b) + scaled(std::min(a, b), 3, 8);
}

void notice(std::vector<PerceivedThreat>& seen, PerceivedThreat threat, Vec2 position) {
    if (distance_to(threat, position, 0) > sight) return;
    threat.urgency = std::min({distance_to(threat, position, 18), distance_to(threat, position, 28),
                               distance_to(threat, position, 38)});
    seen.push_back(threat);
}

/// A warning line or a beam is seen as the stretch of it that passes nearest.
void notice_beams(std::vector<PerceivedThreat>& seen, const sim::World& world, const Content& content,
                  Vec2 position) {
    for (const sim::GunState& state : world.guns) {
        if (state.activity != sim::GunActivity::warning && state.activity != sim::GunActivity::firing)
            continue;
        const Gun& gun = sim::gun_of(world, content, state);
        if (!gun.has_barrel() || !content.bullets[gun.bullet].is_laser()) continue;
        const Vec2 pivot = sim::pivot_of(world, content, state);
        const Fixed along = -rotated(position - pivot, -state.aim).y;
        const Fixed radius = content.bullets[gun.bullet].size.x / 2 + 6;
        for (const int shift : {-24, 0, 24}) {
            const Vec2 nearest = pivot + polar(state.aim, std::max(along + shift, Fixed{}));
            notice(seen, {{nearest, {}}, radius, world.monsters.motion(state.owner.slot)}, position);
        }
    }
}

Vec2 error_within(Fixed reach, Rng& rng) {
    const Fixed x = rng.between(-reach, reach);
    return {x, rng.between(-reach, reach)};
}

}  // namespace

Fixed distance_to(const PerceivedThreat& threat, Vec2 position, int ticks) {
    const Vec2 apart = position - threat.box.centre - threat.velocity * ticks;
    return rough_length(std::max(abs(apart.x) - threat.box.half_size.x, Fixed{}),
                        std::max(abs(apart.y) - threat.box.half_size.y, Fixed{})) -
           threat.radius;
}

void perceive_threats(std::vector<PerceivedThreat>& seen, const sim::World& world, const Content& content,
                      Vec2 position, Rng& rng) {
    seen.clear();
    for (const sim::Slot slot : world.bullets.slots()) {
        const BulletDef& kind = content.bullets[world.bullets[slot].kind];
        notice(seen,
               {{world.bullets.position(slot), {}},
                kind.is_laser() ? kind.size.x / 2 : kind.radius,
                world.bullets.motion(slot)},
               position);
    }
    for (const sim::Slot slot : world.monsters.slots()) {
        const Box box = sim::monster_box(world, slot);
        if (!hits_ships(content, world.monsters[slot]) || !overlaps(box, sim::field_box)) continue;
        const Vec2 motion = world.monsters.motion(slot);
        const auto plausible = [](Fixed speed) {
            return std::clamp<Fixed>(speed, -speed_limit, speed_limit);
        };
        notice(seen, {box, 0, {plausible(motion.x), plausible(motion.y)}}, position);
    }
    notice_beams(seen, world, content, position);

    std::ranges::stable_sort(seen, {}, &PerceivedThreat::urgency);
    seen.resize(std::min(seen.size(), attention));
    for (PerceivedThreat& threat : seen) {
        threat.box.centre += error_within(position_error, rng);
        threat.velocity +=
            error_within(rough_length(abs(threat.velocity.x), abs(threat.velocity.y)) * velocity_error, rng);
    }
}

}  // namespace starwake::bots
