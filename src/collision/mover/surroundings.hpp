#pragma once

#include <vector>

#include <starwake/collision/mover.hpp>

namespace starwake::detail {

struct ObstacleHit {
    std::size_t index;
    Impact impact;
};

/// This answers the mover's questions about a body at some offset from its start. Obstacles of equal motion
/// make a group, which is either at its start or at its end.
class Surroundings {
public:
    enum class Among : std::uint8_t { all, group, solid_group, others };

    Surroundings(const Shape& body, std::span<const Obstacle> obstacles, const MoveOptions& options);

    const MoveOptions& options() const { return options_; }
    const Obstacle& obstacle(std::size_t index) const { return obstacles_[index]; }
    Box body_bounds() const { return bounds(body_); }

    /// Limits the questions that follow.
    void look(Among among, Vec2 group = {}) {
        among_ = among;
        group_ = group;
    }
    void arrive(Vec2 group) { arrived_.push_back(group); }
    bool has_arrived(Vec2 group) const;

    /// Returns the first obstacle that the body overlaps, of those that are not one-way.
    std::optional<std::size_t> overlapped(Vec2 at) const;
    /// Returns the shortest way out of an obstacle, unless it is a mask.
    std::optional<Vec2> way_out(Vec2 at, std::size_t index) const;

    /// The impact's travel is clear of every obstacle.
    std::optional<ObstacleHit> cast(Vec2 at, Vec2 motion) const;
    Vec2 reach(Vec2 at, Vec2 motion) const;

    /// Says whether a body that has come to `at` can stand on what it hit.
    bool supports(Vec2 at, const ObstacleHit& hit) const;
    /// Returns what the body would stand on if it were lowered by at most `depth`.
    std::optional<ObstacleHit> floor_under(Vec2 at, Fixed depth) const;
    /// Returns how far the steepest floor falls over a distance.
    Fixed steepest_fall(Fixed distance) const;

private:
    bool counts(const Obstacle& obstacle) const;
    Vec2 shift_of(const Obstacle& obstacle) const;
    bool is_floor(Vec2 normal) const;
    bool is_ledge(Vec2 at, const ObstacleHit& hit) const;
    std::optional<Impact> impact_on(const Obstacle& obstacle, Vec2 at, Vec2 motion) const;
    std::optional<ObstacleHit> earliest(Vec2 at, Vec2 motion) const;

    const Shape& body_;
    std::span<const Obstacle> obstacles_;
    const MoveOptions& options_;
    Vec2 steepest_normal_;
    std::vector<Vec2> arrived_;
    Among among_ = Among::all;
    Vec2 group_;
};

/// A body this near to a floor stands on it.
inline constexpr Fixed standing_gap = Fixed::ratio(1, 256);

/// Returns `size` with the sign of `way`.
constexpr Fixed toward(Fixed way, Fixed size) {
    return way < 0 ? -size : size;
}

}  // namespace starwake::detail
