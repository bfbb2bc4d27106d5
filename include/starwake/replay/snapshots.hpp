#pragma once

#include <vector>

#include <starwake/sim/world.hpp>

namespace starwake::replay {

inline constexpr std::size_t default_snapshot_budget = std::size_t{3} << 20U;

/// Copies of a world at even intervals, within a budget of bytes. When they outgrow it, every second one goes
/// and the interval doubles; the first always stays.
class Snapshots {
public:
    Snapshots(const sim::World& first, std::size_t budget);

    /// Keeps a copy if one is due at the world's tick, which is later than any offered and not forgotten.
    void offer(const sim::World& world);
    void forget_after(std::int64_t tick);
    const sim::World& latest_by(std::int64_t tick) const;
    std::size_t bytes() const { return bytes_; }

private:
    void recount();

    std::vector<sim::World> worlds_;
    std::size_t budget_;
    std::size_t bytes_ = 0;
    std::int64_t interval_ = 2 * ticks_per_second;
};

}  // namespace starwake::replay
