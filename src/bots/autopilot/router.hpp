#pragma once

#include <array>
#include <optional>

#include "goal.hpp"
#include "threat_map.hpp"

namespace starwake::bots {

/// Holds one player's inputs for the ticks up to the horizon.
using Plan = std::array<sim::Input, horizon>;
/// The tick indexes these.
using Goals = std::array<Goal, horizon + 1>;

/// Finds ways through a threat map.
class Router {
public:
    /// Works back from the horizon to the cells from which it can be reached, in no dead end. The ship was
    /// last seen at `end`.
    void solve(ThreatMap& map, Vec2 end);

    /// When solve() finds no way, this settles for lasting as long as possible from this tick and cell.
    void solve_for_longest(const ThreatMap& map, int tick, Cell cell);

    bool can_go_on(const ThreatMap& map, int tick, Cell cell) const;

    /// Gives the inputs from this tick on: toward the goals as far as that is safe, with room to spare if
    /// there is any.
    Plan plan(const ThreatMap& map, int tick, Cell cell, const Goals& goals) const;

private:
    /// Gives the step to take into `tick`.
    std::optional<Cell> best_step(const ThreatMap& map, int tick, Cell cell, Cell goal, Cell last_step) const;

    CellLayers safe_, easy_;
    int last_tick_ = horizon;
    bool has_easy_ = false;
};

}  // namespace starwake::bots
