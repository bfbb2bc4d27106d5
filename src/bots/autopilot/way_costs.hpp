#pragma once

#include <array>
#include <optional>
#include <span>
#include <vector>

#include "footprint.hpp"

namespace starwake::bots {

/// Holds what it costs to fly on from each cell, never downward, where soft rock can be dug through.
class WayCosts {
public:
    /// Row 0 is the top one, and the first `goals` rows are to be reached. Each cell that is flown through in
    /// the `shunned` columns costs more than digging does.
    void solve(std::span<const Blocked> rows, int goals, int columns, RowBits shunned);

    /// Gives the cells of a row that are nearly as good as its best; none if no way leads on from it.
    RowBits best_of(int row) const;

    /// Gives the first cell that must be dug on the cheapest way from this one, if any must.
    std::optional<Cell> first_dig(std::span<const Blocked> rows, Cell from) const;

private:
    using Row = std::array<std::int32_t, Lattice::most_columns>;

    std::vector<Row> costs_;
    int goals_ = 0, columns_ = 0;
};

}  // namespace starwake::bots
