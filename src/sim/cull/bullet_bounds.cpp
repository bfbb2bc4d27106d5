#include "cull.hpp"

namespace starwake::sim {
namespace {

BulletBounds bounds_of(const BulletDef& kind) {
    return {kind.is_laser() ? scaled(kind.size.x + kind.size.y, 1, 2) : kind.radius,
            scaled(std::min(kind.size.x, kind.size.y), 1, 2)};
}

}  // namespace

void include_in_bounds(World& world, const BulletDef& kind) {
    const BulletBounds own = bounds_of(kind);
    BulletBounds& all = world.bullet_bounds;
    all.max_reach = std::max(all.max_reach, own.max_reach);
    all.min_half_size =
        world.bullets.size() == 0 ? own.min_half_size : std::min(all.min_half_size, own.min_half_size);
}

void reset_bounds(World& world) {
    // The first bullet to join an empty pool resets min_half_size.
    world.bullet_bounds.max_reach = 0;
}

bool is_within_bounds(const World& world, const BulletDef& kind) {
    const BulletBounds own = bounds_of(kind);
    return own.max_reach <= world.bullet_bounds.max_reach &&
           own.min_half_size >= world.bullet_bounds.min_half_size;
}

}  // namespace starwake::sim
