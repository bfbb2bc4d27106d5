#pragma once

#include <memory>
#include <optional>
#include <span>
#include <vector>

#include <starwake/collision/clearance.hpp>
#include <starwake/sim/queries.hpp>

#include "lattice.hpp"

namespace starwake::bots {

/// Where on a lattice a hull is clear of the walls, and which of those places lead on.
class WallMap {
public:
    /// The rest of the class speaks of this world and lattice. Rows are cached for as long as they hold.
    void observe(const sim::World& world, const Content& content, const Lattice& lattice,
                 Vec2 hull_half_size);

    /// For a row of the lattice, or one above or below it.
    Row open(int row);

    /// For each row of the lattice, the places that are no dead end. With `may_turn_back`, that includes
    /// those from which the way on starts downward. If nothing leads on, every open place.
    std::span<const Row> routes(bool may_turn_back);

private:
    Lattice lattice_;
    Vec2 half_size_;
    Walls walls_;
    std::shared_ptr<const WallMask> mask_;  ///< Held, so that its address stays its own.
    const StageDef* stage_ = nullptr;
    sim::StageState progress_;

    Clearance clearance_;
    std::vector<std::optional<Row>> sampled_;  ///< For each of the clearance's rows.
    std::vector<Row> ahead_, routes_;
};

}  // namespace starwake::bots
