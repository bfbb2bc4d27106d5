#pragma once

#include <memory>
#include <optional>
#include <span>
#include <vector>

#include <starwake/collision/clearance.hpp>
#include <starwake/sim/queries.hpp>

#include "lattice.hpp"

namespace starwake::bots {

/// Holds where on a lattice a hull is clear of the walls, and which of those positions lead on.
class WallMap {
public:
    /// Later calls answer for this world and lattice. Rows that are still valid stay cached.
    void observe(const sim::World& world, const Content& content, const Lattice& lattice,
                 Vec2 hull_half_size);

    /// Gives the columns where the hull fits, in a row of the lattice or one above or below it.
    RowBits open(int row);

    /// Gives the positions in each row that are not dead ends. With `may_turn_back`, that includes those from
    /// which the way on starts downward. If nothing leads on, it gives every open position.
    std::span<const RowBits> routes(bool may_turn_back);

private:
    Lattice lattice_;
    Vec2 half_size_;
    Walls walls_;
    std::shared_ptr<const WallMask> mask_;  ///< Holding the mask keeps another from taking its address.
    const StageDef* stage_ = nullptr;
    sim::StageState progress_;

    Clearance clearance_;
    /// Each row of the clearance is sampled when first needed.
    std::vector<std::optional<RowBits>> sampled_;
    std::vector<RowBits> ahead_, routes_;
};

}  // namespace starwake::bots
