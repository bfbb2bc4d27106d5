#pragma once
// The tick benchmarks give both sides this workload. Bullets fly every way from all over the field, shots
// rise from its bottom, monsters drift in its upper part, one ship stands still, and the walls scroll.
// Whatever dies is replaced at the end of the tick.

#include <cstdint>
#include <memory>
#include <vector>

#include <starwake/collision.hpp>

namespace starwake::bench {

inline constexpr Fixed bullet_radius = 4;
inline constexpr Vec2 bullet_half_size{8, 8};
inline constexpr Vec2 shot_half_size{2, 6};
inline constexpr Vec2 monster_half_size{8, 8};
inline constexpr Circle ship_core{{300, 600}, 3};
inline constexpr Fixed graze_range = 20;
inline constexpr Fixed scroll_speed = 1;

enum class Layout : std::uint8_t {
    cave,      ///< Rough rock runs down both sides.
    boulders,  ///< The cave has rock scattered all over it.
    clump,     ///< Everything spawns in the cave within 32 px of one point.
    living,    ///< The cave is of soft rock, which is dug all the time, and walls move about in it.
};

struct Load {
    std::uint32_t shots, monsters, bullets;
    std::int32_t monster_health;
    Layout layout = Layout::cave;
};

struct Spawn {
    Vec2 position, velocity;
    std::uint16_t path = 0;  ///< A monster's path indexes monster_velocities().
};

/// Holds an endless, repeating list of things to spawn.
class Supply {
public:
    explicit Supply(std::vector<Spawn> spawns) : spawns_{std::move(spawns)} {}

    const Spawn& next() {
        if (next_ == spawns_.size()) next_ = 0;
        return spawns_[next_++];
    }

private:
    std::vector<Spawn> spawns_;
    std::size_t next_ = 0;
};

struct Workload {
    Load load;
    std::shared_ptr<const WallMask> walls;  ///< The walls repeat.
    Supply shots, monsters, bullets;
};

std::vector<Vec2> monster_velocities();
Workload make_workload(Load load);

/// Holds what happened so far. Both sides must agree on all of it.
struct Counts {
    std::int64_t shot_hits = 0, kills = 0, shots_blocked = 0, bullets_blocked = 0, ship_hits = 0, grazes = 0;
    std::int64_t spawns = 0, craters = 0, pixels_dug = 0;

    friend bool operator==(const Counts&, const Counts&) = default;
};

}  // namespace starwake::bench
