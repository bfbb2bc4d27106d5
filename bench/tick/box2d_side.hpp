#pragma once

#include <box2d/b2_dynamic_tree.h>

#include "workload.hpp"

namespace starwake::bench {

/// Runs the workload as a user of Box2D would write it: monsters in a dynamic tree, and a plain loop over an
/// array of bullets, with cheap tests for the ship and for rock before the exact ones. The exact tests are
/// the collision library's, so that both sides find the same hits. It keeps no score, keys or events.
class Box2dSide {
public:
    enum class RockTest : bool {
        after_grid,  ///< A look in a widened grid of the rock spares most things the sweep.
        always,
    };

    Box2dSide(Workload workload, RockTest rock_test);

    void tick();
    const Counts& counts() const { return counts_; }

private:
    struct Flyer {
        std::int32_t x, y, dx, dy;
        bool alive = false;
        bool grazed = false;

        Vec2 position() const { return {Fixed::from_raw(x), Fixed::from_raw(y)}; }
        Vec2 motion() const { return {Fixed::from_raw(dx), Fixed::from_raw(dy)}; }
        Vec2 origin() const { return {Fixed::from_raw(x - dx), Fixed::from_raw(y - dy)}; }
    };
    struct Monster : Flyer {
        std::int32_t health = 0;
        std::int32_t ticks_away = 0;
        std::int32_t proxy = b2_nullNode;
    };
    struct Hit {
        enum class Kind : std::uint8_t { shot_wall, shot_monster, monster_ship };
        Moment moment;
        Kind kind;
        std::uint32_t shot, monster;

        friend auto operator<=>(const Hit&, const Hit&) = default;
    };

    bool near_rock(std::int32_t x, std::int32_t y) const;
    std::optional<Contact> sweep_rock(const Flyer& flyer, Vec2 half_size) const;
    void move_monsters();
    void move_shots();
    bool move_bullets();
    bool apply_hits();
    void count_grazes();
    void refill();

    Workload workload_;
    Walls walls_;
    std::vector<std::uint8_t> near_rock_;
    b2DynamicTree tree_;
    std::vector<Flyer> shots_, bullets_;
    std::vector<Monster> monsters_;
    std::vector<Hit> hits_;
    std::vector<std::uint32_t> near_ship_, dead_bullets_;
    Counts counts_;
};

}  // namespace starwake::bench
