// These are the bullets that are more than one thing: curved lasers, and those that change their kind.

#include <starwake/math/trig.hpp>

#include "systems.hpp"

namespace starwake::sim {
namespace {

/// Returns false once the laser is gone.
bool steer_ribbon(Pool<Bullet>& bullets, Ribbon& ribbon) {
    std::vector<RibbonLink>& links = ribbon.links;
    bool living = bullets.contains(links[0].bullet);
    const Vec2 lead = living ? bullets.motion(links[0].bullet.slot) : ribbon.onward;
    if (lead != Vec2{}) ribbon.onward = lead;
    Vec2 motion = std::exchange(links[0].motion, lead);
    for (RibbonLink& link : std::span{links}.subspan(1)) {
        std::swap(link.motion, motion);
        if (!bullets.contains(link.bullet)) continue;
        living = true;
        if (link.motion == bullets.motion(link.bullet.slot)) continue;
        bullets.set_motion(link.bullet.slot, link.motion);
        if (link.motion != Vec2{}) bullets[link.bullet.slot].direction = direction_of(link.motion);
    }
    return living || ribbon.to_come > 0;
}

}  // namespace

[[gnu::noinline]] bool begin_form(World& world, const BulletDef& kind, Key key) {
    Arms& arms = world.arms;
    Pool<Bullet>& bullets = world.bullets;
    if (const auto* plain = std::get_if<PlainBullet>(&kind.form); plain != nullptr && plain->becomes)
        arms.changes.push_back({key, plain->after});
    const auto* curved = std::get_if<CurvedLaser>(&kind.form);
    if (curved == nullptr) return true;
    if (arms.ribbons.size() == ribbon_limit) {
        bullets.remove(key.slot);
        bullets.refuse();
        return false;
    }
    Bullet& head = bullets[key.slot];
    head.head = true;
    arms.ribbons.push_back(
        {head.kind, bullets.position(key.slot), curved->segments, polar(head.direction, 1)});
    arms.ribbons.back().links.reserve(curved->segments + 1);
    arms.ribbons.back().links.push_back({key, bullets.motion(key.slot)});
    return true;
}

void change_bullets(Tick& tick) {
    World& world = tick.world;
    std::vector<BulletChange>& changes = world.arms.changes;
    // A bullet that will change again is added behind those that are counted here.
    // NOLINTNEXTLINE(modernize-loop-convert)
    for (std::size_t i = 0, count = changes.size(); i < count; ++i) {
        const Key key = changes[i].bullet;
        if (!world.bullets.contains(key)) {
            changes[i].wait = 0;
        } else if (--changes[i].wait == 0) {
            BulletId& kind = world.bullets[key.slot].kind;
            kind = std::get<PlainBullet>(tick.content.bullets[kind].form).becomes;
            include_in_bounds(world, tick.content.bullets[kind]);
            begin_form(world, tick.content.bullets[kind], key);
        }
    }
    std::erase_if(changes, [](const BulletChange& change) { return change.wait == 0; });
}

void steer_ribbons(Tick& tick) {
    update_and_prune(tick.world.arms.ribbons,
                     [&](Ribbon& ribbon) { return steer_ribbon(tick.world.bullets, ribbon); });
}

void grow_ribbons(Tick& tick) {
    World& world = tick.world;
    for (Ribbon& ribbon : world.arms.ribbons) {
        if (ribbon.to_come == 0) continue;
        const Vec2 motion = ribbon.links.back().motion;
        include_in_bounds(world, tick.content.bullets[ribbon.kind]);
        const Key link =
            world.bullets.spawn(ribbon.muzzle, motion,
                                {direction_of(motion), ribbon.kind, static_cast<std::uint16_t>(world.tick)});
        ribbon.links.push_back({link, motion});
        --ribbon.to_come;
    }
}

}  // namespace starwake::sim
