#include "box2d_side.hpp"

#include <algorithm>
#include <cstdlib>
#include <utility>

#include <starwake/content/basics.hpp>

namespace starwake::bench {
namespace {

/// Box2D's margins are tuned for things about a metre across.
constexpr float metres_per_raw_unit = 1.0F / (16 * Fixed::one);

constexpr float look_ahead = 3;

constexpr int cell_size = 4;
constexpr int grid_columns = 256;
constexpr int grid_rows = 256;

/// No shot or bullet covers more than this from where it ends a tick, in the frame of the walls.
constexpr Vec2 widest_sweep{8, 11};

b2AABB swept_aabb(Vec2 position, Vec2 motion, Vec2 half_size) {
    const auto in_metres = [](Vec2 v) {
        return metres_per_raw_unit * b2Vec2{static_cast<float>(v.x.raw()), static_cast<float>(v.y.raw())};
    };
    const b2Vec2 to = in_metres(position);
    const b2Vec2 from = to - in_metres(motion);
    return {b2Min(from, to) - in_metres(half_size), b2Max(from, to) + in_metres(half_size)};
}

template <class Visit>
void query(const b2DynamicTree& tree, const b2AABB& aabb, Visit visit) {
    struct Callback {
        const b2DynamicTree& tree;
        Visit& visit;
        bool QueryCallback(std::int32_t proxy) {
            visit(tree.GetUserData(proxy));
            return true;
        }
    } callback{tree, visit};
    tree.Query(&callback, aabb);
}

bool is_outside(std::int32_t x, std::int32_t y, Vec2 half_size, int margin) {
    const auto beyond = [&](std::int32_t position, int size, Fixed half) {
        return std::abs(position - size / 2 * Fixed::one) > (size / 2 + margin) * Fixed::one + half.raw();
    };
    return beyond(x, field_width, half_size.x) || beyond(y, field_height, half_size.y);
}

constexpr int exit_margin = 10;

}  // namespace

Box2dSide::Box2dSide(Workload workload, RockTest rock_test)
    : workload_{std::move(workload)},
      walls_{workload_.walls.get(), 0, true},
      near_rock_(std::size_t{grid_columns} * grid_rows),
      shots_(workload_.load.shots),
      bullets_(workload_.load.bullets),
      monsters_(workload_.load.monsters) {
    if (walls_.mask->height() != grid_rows * cell_size)
        throw std::logic_error{"the grid does not fit the walls"};
    const Vec2 half_cell{cell_size / 2, cell_size / 2};
    for (int i = 0; i < grid_columns * grid_rows; ++i) {
        // Positions to the left of the field wrap round to the grid's last columns.
        const int column = (i + grid_columns / 8) % grid_columns - grid_columns / 8;
        const Vec2 corner{column * cell_size, i / grid_columns * cell_size};
        near_rock_[i] = rock_test == RockTest::always ||
                        overlaps({corner + half_cell, widest_sweep + half_cell}, walls_, Solid::rock);
    }
    walls_.top = std::int64_t{field_height - walls_.mask->height()} * Fixed::one;
    for (std::uint32_t i = 0; i < bullets_.size(); ++i) dead_bullets_.push_back(i);
    refill();
}

bool Box2dSide::near_rock(std::int32_t x, std::int32_t y) const {
    const auto cell = [](std::int64_t raw) {
        return static_cast<std::uint32_t>(raw) / (cell_size * Fixed::one);
    };
    return near_rock_[cell(y - walls_.top) % grid_rows * grid_columns + cell(x) % grid_columns] != 0;
}

std::optional<Contact> Box2dSide::sweep_rock(const Flyer& flyer, Vec2 half_size) const {
    const Vec2 motion = flyer.motion() - Vec2{0, scroll_speed};
    return first_contact({flyer.position() - motion, half_size}, motion, walls_, Solid::rock);
}

[[gnu::flatten]] void Box2dSide::move_monsters() {
    constexpr Box field{{field_width / 2, field_height / 2}, {field_width / 2, field_height / 2}};
    for (Monster& monster : monsters_) {
        monster.x += monster.dx;
        monster.y += monster.dy;
        monster.ticks_away =
            overlaps({monster.position(), monster_half_size}, field) ? 0 : monster.ticks_away + 1;
        const b2AABB aabb = swept_aabb(monster.position(), monster.motion(), monster_half_size);
        if (monster.proxy == b2_nullNode) {
            monster.proxy = tree_.CreateProxy(aabb, &monster);
        } else {
            // Looking further ahead than a b2World does makes for fewer reinsertions, and was faster.
            const b2Vec2 motion{static_cast<float>(monster.dx), static_cast<float>(monster.dy)};
            tree_.MoveProxy(monster.proxy, aabb, look_ahead * metres_per_raw_unit * motion);
        }
    }
    query(tree_, swept_aabb(ship_core.centre, {}, bounds(ship_core).half_size), [&](void* found) {
        const auto* monster = static_cast<const Monster*>(found);
        const auto contact =
            first_touch(ship_core, -monster->motion(), Box{monster->origin(), monster_half_size});
        const auto index = static_cast<std::uint32_t>(monster - monsters_.data());
        if (contact) hits_.push_back({contact->moment, Hit::Kind::monster_ship, 0, index});
    });
}

[[gnu::flatten]] void Box2dSide::move_shots() {
    for (std::uint32_t i = 0; i < shots_.size(); ++i) {
        Flyer& shot = shots_[i];
        shot.x += shot.dx;
        shot.y += shot.dy;
        query(tree_, swept_aabb(shot.position(), shot.motion(), shot_half_size), [&](void* found) {
            const auto* monster = static_cast<const Monster*>(found);
            if (monster->ticks_away > 1) return;
            const auto contact =
                first_overlap({shot.origin(), shot_half_size}, shot.motion() - monster->motion(),
                              {monster->origin(), monster_half_size});
            const auto index = static_cast<std::uint32_t>(monster - monsters_.data());
            if (contact) hits_.push_back({contact->moment, Hit::Kind::shot_monster, i, index});
        });
        if (!near_rock(shot.x, shot.y)) continue;
        if (const auto contact = sweep_rock(shot, shot_half_size)) {
            hits_.push_back({contact->moment, Hit::Kind::shot_wall, i, 0});
        }
    }
}

[[gnu::flatten]] bool Box2dSide::move_bullets() {
    constexpr std::int32_t zone = (ship_core.radius + graze_range + bullet_radius + 4).raw();
    bool ship_hit = false;
    std::uint32_t index = 0;
    for (Flyer& bullet : bullets_) {
        const std::int32_t x = bullet.x += bullet.dx;
        const std::int32_t y = bullet.y += bullet.dy;
        std::optional<Contact> rock;
        if (near_rock(x, y)) [[unlikely]]
            rock = sweep_rock(bullet, {bullet_radius, bullet_radius});
        const std::int32_t apart =
            std::max(std::abs(x - ship_core.centre.x.raw()), std::abs(y - ship_core.centre.y.raw()));
        if (apart <= zone) [[unlikely]] {
            const auto contact = first_touch(Circle{ship_core.centre, ship_core.radius + bullet_radius},
                                             -bullet.motion(), Box{bullet.origin(), {}});
            ship_hit = ship_hit || (contact && (!rock || contact->moment < rock->moment));
            if (!rock) near_ship_.push_back(index);
        }
        if (rock || is_outside(x, y, bullet_half_size, exit_margin)) [[unlikely]] {
            counts_.bullets_blocked += rock.has_value();
            dead_bullets_.push_back(index);
        }
        ++index;
    }
    return ship_hit;
}

bool Box2dSide::apply_hits() {
    bool ship_hit = false;
    std::ranges::sort(hits_);
    for (const Hit& hit : hits_) {
        Flyer& shot = shots_[hit.shot];
        Monster& monster = monsters_[hit.monster];
        if (hit.kind == Hit::Kind::monster_ship) {
            ship_hit = ship_hit || monster.alive;
        } else if (hit.kind == Hit::Kind::shot_wall) {
            counts_.shots_blocked += std::exchange(shot.alive, false);
        } else if (shot.alive && monster.alive) {
            shot.alive = false;
            monster.alive = --monster.health > 0;
            ++counts_.shot_hits;
            counts_.kills += !monster.alive;
        }
    }
    hits_.clear();
    return ship_hit;
}

void Box2dSide::count_grazes() {
    constexpr Circle range{ship_core.centre, ship_core.radius + graze_range + bullet_radius};
    for (const std::uint32_t index : near_ship_) {
        Flyer& bullet = bullets_[index];
        if (bullet.grazed || !touches_along(range, -bullet.motion(), Box{bullet.origin(), {}})) continue;
        bullet.grazed = true;
        ++counts_.grazes;
    }
}

[[gnu::flatten]] void Box2dSide::refill() {
    const auto launch = [&](Supply& supply) {
        const Spawn& spawn = supply.next();
        ++counts_.spawns;
        return Flyer{spawn.position.x.raw(), spawn.position.y.raw(), spawn.velocity.x.raw(),
                     spawn.velocity.y.raw(), true};
    };
    for (const std::uint32_t index : dead_bullets_) bullets_[index] = launch(workload_.bullets);
    dead_bullets_.clear();
    for (Flyer& shot : shots_) {
        if (!shot.alive || is_outside(shot.x, shot.y, shot_half_size, exit_margin))
            shot = launch(workload_.shots);
    }
    for (Monster& monster : monsters_) {
        if (monster.alive && !is_outside(monster.x, monster.y, monster_half_size, exit_margin)) continue;
        if (monster.proxy != b2_nullNode) tree_.DestroyProxy(monster.proxy);
        monster = {launch(workload_.monsters), workload_.load.monster_health};
    }
}

void Box2dSide::tick() {
    walls_.top += scroll_speed.wide();
    move_monsters();
    move_shots();
    const bool hit_by_bullet = move_bullets();
    if (apply_hits() || hit_by_bullet) {
        ++counts_.ship_hits;
    } else {
        count_grazes();
    }
    near_ship_.clear();
    refill();
}

}  // namespace starwake::bench
