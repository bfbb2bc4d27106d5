#include "router.hpp"

#include <algorithm>
#include <cstdlib>

namespace starwake::bots {
namespace {

constexpr std::array<Cell, 5> lattice_steps{{{0, 0}, {-1, 0}, {1, 0}, {0, 1}, {0, -1}}};

/// Sets `to` to the open cells within a step of `from`, and clears the row on each side. Returns false if
/// none is.
bool spread(RowBits* to, const RowBits* from, const RowBits* open, RowRange rows) {
    RowBits any = 0;
    for (int row = rows.first; row <= rows.last; ++row) {
        to[row] = open[row] & (widened(from[row]) | from[row - 1] | from[row + 1]);
        any |= to[row];
    }
    to[rows.first - 1] = to[rows.last + 1] = 0;
    return any != 0;
}

void work_back(CellLayers& lasting, const CellLayers& open, const ThreatMap& map, int last_tick) {
    for (int tick = last_tick - 1; tick > 0; --tick) {
        spread(lasting[tick], lasting[tick + 1], open[tick], map.rows_at(tick));
    }
}

void clear_layer(RowBits* layer) {
    std::fill_n(layer - 1, Lattice::most_rows + 2, 0);
}

void work_back_from_routes(CellLayers& lasting, const CellLayers& open, std::span<const RowBits> routes,
                           const ThreatMap& map) {
    clear_layer(lasting[horizon]);
    const RowRange rows = map.rows_at(horizon);
    for (int row = rows.first; row <= rows.last; ++row)
        lasting[horizon][row] = open[horizon][row] & routes[row];
    work_back(lasting, open, map, horizon);
}

}  // namespace

void Router::solve(ThreatMap& map, Vec2 end) {
    last_tick_ = horizon;
    has_easy_ = true;
    work_back_from_routes(safe_, map.open(), map.walls().possible_routes(), map);
    work_back_from_routes(easy_, map.roomy(), map.walls().best_routes(end), map);
}

void Router::solve_for_longest(const ThreatMap& map, int tick, Cell cell) {
    has_easy_ = false;
    clear_layer(safe_[tick]);
    safe_[tick][cell.y] = RowBits{1} << cell.x;
    for (last_tick_ = tick; last_tick_ < horizon; ++last_tick_) {
        const int next = last_tick_ + 1;
        clear_layer(safe_[next]);
        if (!spread(safe_[next], safe_[last_tick_], map.open()[next], map.rows_at(next))) break;
    }
    work_back(safe_, map.open(), map, last_tick_);
}

std::optional<Cell> Router::best_step(const ThreatMap& map, int tick, Cell cell, Cell goal,
                                      Cell last_step) const {
    // A goal one cell away is not worth a move, nor a turn worth a cell: the ship would tremble.
    constexpr int cramped = 1000;
    const auto beyond = [](int distance, int slack) { return std::max(std::abs(distance) - slack, 0); };
    const RowRange rows = map.rows_at(tick);
    std::optional<Cell> best;
    int least = 0;
    for (const Cell step : lattice_steps) {
        const Cell to = cell + step;
        if (to.y < rows.first || to.y > rows.last || !safe_.has(tick, to)) continue;
        int cost = 4 * beyond(goal.x - to.x, 1) + 3 * beyond(goal.y - to.y, 2);
        if (step.x != 0 || step.y != 0) cost += step.x == last_step.x && step.y == last_step.y ? 1 : 2;
        if (!has_easy_ || !easy_.has(tick, to)) cost += map.roomy().has(tick, to) ? cramped : 2 * cramped;
        if (!best || cost < least) {
            best = step;
            least = cost;
        }
    }
    return best;
}

bool Router::can_go_on(const ThreatMap& map, int tick, Cell cell) const {
    return best_step(map, tick + 1, cell, cell, {}).has_value();
}

Plan Router::plan(const ThreatMap& map, int tick, Cell cell, const Goals& goals) const {
    Plan plan;
    plan.fill(sim::Input{}.hold(sim::Button::fire));
    Cell step;
    for (int next = tick + 1; next <= last_tick_; ++next) {
        const Goal& goal = goals[next];
        step = best_step(map, next, cell, map.lattice().nearest(goal.position), step).value_or(Cell{});
        cell = cell + step;
        sim::Input& input = plan[next - tick - 1] = buttons_for(step);
        // Focus slows the ship, which only matters when it moves.
        if (goal.focus && input.buttons == 0) input.hold(sim::Button::focus);
        input.hold(sim::Button::fire);
    }
    return plan;
}

}  // namespace starwake::bots
