#include <starwake/replay/snapshots.hpp>

#include <algorithm>

#include <starwake/content/stage.hpp>

namespace starwake::replay {
namespace {

template <typename T>
std::size_t bytes_of(const std::vector<T>& entries) {
    return entries.size() * sizeof(T);
}

/// A copy shares its sector's walls with the snapshot before it, unless the sector has changed in between.
std::size_t added_bytes(const sim::World& world, const sim::World* previous) {
    std::size_t bytes = sizeof(world) + world.ships.bytes() + world.shots.bytes() + world.bullets.bytes() +
                        world.monsters.bytes() + world.pickups.bytes() + bytes_of(world.guns) +
                        bytes_of(world.scripts) + bytes_of(world.accelerations);
    if (world.sector && (previous == nullptr || previous->sector != world.sector)) {
        bytes += bytes_of(world.sector->arrivals) + world.sector->walls->bytes();
    }
    // Digging touches no more than the bands on the field, and the rest are shared.
    if (world.live_walls) bytes += world.live_walls->mask.bytes() / 2;
    for (const sim::CarriedWalls& carried : world.carried_walls) bytes += carried.mask.bytes();
    return bytes;
}

}  // namespace

Snapshots::Snapshots(const sim::World& first, std::size_t budget) : worlds_{first}, budget_{budget} {
    recount();
}

void Snapshots::offer(const sim::World& world) {
    if (world.tick % interval_ != 0) return;
    bytes_ += added_bytes(world, &worlds_.back());
    worlds_.push_back(world);
    while (bytes_ > budget_ && worlds_.size() > 1) {
        interval_ *= 2;
        std::erase_if(worlds_, [&](const sim::World& kept) { return kept.tick % interval_ != 0; });
        recount();
    }
}

void Snapshots::forget_after(std::int64_t tick) {
    if (std::erase_if(worlds_, [&](const sim::World& kept) { return kept.tick > tick; }) > 0) recount();
}

const sim::World& Snapshots::latest_by(std::int64_t tick) const {
    return *std::prev(std::ranges::upper_bound(worlds_, tick, {}, &sim::World::tick));
}

void Snapshots::recount() {
    bytes_ = 0;
    const sim::World* previous = nullptr;
    for (const sim::World& world : worlds_) bytes_ += added_bytes(world, std::exchange(previous, &world));
}

}  // namespace starwake::replay
