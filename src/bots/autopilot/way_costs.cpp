#include "way_costs.hpp"

#include <algorithm>

namespace starwake::bots {
namespace {

// A step sideways in the open costs 1, and one upward nothing.
constexpr std::int32_t dig_cost = 48;
/// Guns point upward, so that a tunnel is slow to turn.
constexpr std::int32_t sideways_dig_cost = 2 * dig_cost;
/// Soft rock beside hard rock costs this much more, so that a tunnel keeps room to turn.
constexpr std::int32_t cramped_cost = 12;
constexpr int cramped_columns = 7;
constexpr std::int32_t shunned_cost = 64;
constexpr std::int32_t nearly = Lattice::most_columns;
constexpr std::int32_t no_way = 1 << 28;

}  // namespace

void WayCosts::solve(std::span<const Blocked> rows, int goals, int columns, RowBits shunned) {
    goals_ = goals;
    columns_ = columns;
    costs_.resize(rows.size());
    for (int y = 0; y < std::ssize(rows); ++y) {
        Row& costs = costs_[y];
        const bool is_plain = rows[y].any == rows[y].hard && shunned == 0;
        if (y > 0 && is_plain && rows[y] == rows[y - 1]) {
            costs = costs_[y - 1];
            continue;
        }
        RowBits cramped = rows[y].hard;
        for (int i = 0; i < cramped_columns; ++i) cramped = widened(cramped);
        Row sideways;
        Blocked left = rows[y];
        RowBits unwanted = shunned;
        for (int x = 0; x < columns;
             ++x, left.any >>= 1U, left.hard >>= 1U, unwanted >>= 1U, cramped >>= 1U) {
            const bool hard = (left.hard & 1U) != 0, soft = (left.any & 1U) != 0;
            const std::int32_t own = (soft ? dig_cost + ((cramped & 1U) != 0 ? cramped_cost : 0) : 0) +
                                     ((unwanted & 1U) != 0 ? shunned_cost : 0);
            costs[x] = hard ? no_way : std::min((y < goals ? 0 : costs_[y - 1][x]) + own, no_way);
            sideways[x] = hard ? no_way : soft ? sideways_dig_cost : 1;
            if (x > 0) costs[x] = std::min(costs[x], costs[x - 1] + sideways[x]);
        }
        for (int x = columns - 2; x >= 0; --x) costs[x] = std::min(costs[x], costs[x + 1] + sideways[x]);
    }
}

RowBits WayCosts::best_of(int row) const {
    const std::span<const std::int32_t> costs = std::span{costs_[row]}.first(columns_);
    const std::int32_t most = std::min(std::ranges::min(costs) + nearly, no_way - 1);
    RowBits best = 0;
    for (int x = columns_ - 1; x >= 0; --x) best = best << 1U | (costs[x] <= most ? 1 : 0);
    return best;
}

std::optional<Cell> WayCosts::first_dig(std::span<const Blocked> rows, Cell from) const {
    const auto cost_of = [&](Cell cell) {
        return cell.x >= 0 && cell.x < columns_ ? costs_[cell.y][cell.x] : no_way;
    };
    for (Cell cell = from; cell.y >= goals_;) {
        Cell next{cell.x, cell.y - 1};
        const bool rises = cost_of(next) <= cost_of(cell);
        for (const Cell beside : {Cell{cell.x - 1, cell.y}, Cell{cell.x + 1, cell.y}}) {
            if (!rises && cost_of(beside) < std::min(cost_of(next), cost_of(cell))) next = beside;
        }
        if (cost_of(next) == no_way) break;
        if (next.y < cell.y && has_column(rows[next.y].any, next.x)) return next;
        cell = next;
    }
    return std::nullopt;
}

}  // namespace starwake::bots
