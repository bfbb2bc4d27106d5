#include "workload.hpp"

#include <starwake/content/basics.hpp>
#include <starwake/math/rng.hpp>

namespace starwake::bench {
namespace {

constexpr int mask_height = 1024;

std::shared_ptr<const WallMask> make_walls(Layout layout) {
    WallMask mask{field_width, mask_height};
    const auto wave = [](int y, int count, int size) {
        return polar(Angle::degrees(Fixed::ratio(y * count * 360 % (360 * mask_height), mask_height)), size)
            .x.floor();
    };
    const Wall bank = layout == Layout::living ? Wall::soft : Wall::rock;
    for (int y = 0; y < mask_height; ++y) {
        mask.set_span(y, 0, 50 + wave(y, 3, 18) + wave(y, 11, 6), bank);
        mask.set_span(y, 550 + wave(y, 2, 18) + wave(y, 13, 6), field_width, bank);
        if (layout != Layout::boulders || y % 64 >= 8) continue;
        // These leave a lane for the ship.
        for (int x = 8; x < field_width; x += 64) mask.set_span(y, x, x + 8, Wall::rock);
    }
    mask.compact();
    return std::make_shared<const WallMask>(std::move(mask));
}

template <class SetVelocity>
Supply make_supply(std::uint32_t alive, Box area, Rng& rng, SetVelocity set_velocity) {
    // Long enough that a processor cannot learn what comes next.
    std::vector<Spawn> spawns(alive + 16381);
    for (Spawn& spawn : spawns) {
        spawn.position = {rng.between(area.left(), area.right()), rng.between(area.top(), area.bottom())};
        set_velocity(spawn);
    }
    return Supply{std::move(spawns)};
}

}  // namespace

std::vector<Vec2> monster_velocities() {
    std::vector<Vec2> velocities;
    for (int degrees = 10; degrees < 360; degrees += 20)
        velocities.push_back(polar(Angle::degrees(degrees), 1));
    return velocities;
}

Workload make_workload(Load load) {
    Rng rng{1};
    const auto area = [&](Box usual) {
        return load.layout == Layout::clump ? Box{{300, 350}, {32, 32}} : usual;
    };
    const std::vector<Vec2> velocities = monster_velocities();
    const auto rise = [&](Spawn& shot) {
        shot.velocity = polar(Angle::degrees(rng.between(Fixed{-10}, Fixed{10})), 4);
    };
    const auto drift = [&](Spawn& monster) {
        monster.path = static_cast<std::uint16_t>(rng.next() % velocities.size());
        monster.velocity = velocities[monster.path];
    };
    const auto scatter = [&](Spawn& bullet) {
        const Angle direction = Angle::from_raw(rng.next());
        bullet.velocity = polar(direction, rng.between(Fixed::ratio(3, 2), Fixed::ratio(7, 2)));
    };
    return {load, make_walls(load.layout), make_supply(load.shots, area({{300, 670}, {215, 20}}), rng, rise),
            make_supply(load.monsters, area({{300, 210}, {215, 210}}), rng, drift),
            make_supply(load.bullets, area({{300, 350}, {215, 350}}), rng, scatter)};
}

}  // namespace starwake::bench
