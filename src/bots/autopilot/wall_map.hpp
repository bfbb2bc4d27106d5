#pragma once

#include <algorithm>
#include <span>
#include <unordered_map>
#include <vector>

#include <starwake/bots/autopilot.hpp>
#include <starwake/sim/queries.hpp>

#include "footprint.hpp"
#include "way_costs.hpp"

namespace starwake::bots {

/// Holds where on a lattice a hull is clear of the walls, and which of those positions lead on.
class WallMap {
public:
    explicit WallMap(Keep keep = Keep::neither) : keep_{keep} {}

    /// Later calls answer for this world, ship and lattice, and the world must stay as it is for them. Rows
    /// that are still valid stay cached. Unless it is `thorough`, it may overlook what has just been dug or
    /// built.
    void observe(const sim::World& world, const Content& content, sim::Slot ship, const Lattice& lattice,
                 bool thorough = true);

    /// Gives the columns where the hull is clear of the stage's walls.
    RowBits open(int row) { return lattice_.all_columns() & ~near_.at(row).any; }

    /// Calls `mark(row, columns)` where the hull meets walls that monsters carry, in rows `first` to `last`.
    template <class Mark>
    void for_each_carried(int first, int last, Mark mark) {
        for (const Carried& carried : carried_) {
            for (int row = std::max(carried.first_row, first); row <= std::min(carried.last_row, last); ++row)
                mark(row, carried.footprint->at(row).any);
        }
    }

    /// Gives the positions in each row that are not dead ends, even if the way on starts downward or must be
    /// dug. If nothing leads on, it gives every position outside hard rock.
    std::span<const RowBits> possible_routes();

    /// Gives the positions in each row from which the way on is plainest: upward, on the side to keep to,
    /// and with the least digging.
    std::span<const RowBits> best_routes(Vec2 from);

    /// Gives where the ship first meets soft rock on the plainest way on, if it does.
    std::optional<Vec2> place_to_dig(Vec2 from);

private:
    struct Carried {
        Footprint* footprint;
        int first_row, last_row;
        bool rides_scroll;
    };

    void observe_carried(const sim::World& world, bool thorough);
    /// Fills `ahead_` with the walls of the lattice and of the route above it.
    void survey(bool with_riders);
    /// Fills `routes_` with the cells that lead on, outside those that the member blocks.
    void flood(RowBits Blocked::*walls, bool may_turn_back);
    std::span<const RowBits> routes_or_all();
    /// Returns false, with the open ways in `routes_`, if they leave nothing to weigh.
    bool weigh_ways(Vec2 from);
    Cell surveyed_cell(Vec2 position) const { return lattice_.nearest(position) + Cell{0, above_}; }
    std::span<RowBits> routes_on_lattice() { return std::span{routes_}.last(lattice_.rows); }

    Keep keep_;
    const sim::World* world_ = nullptr;
    const Content* content_ = nullptr;
    sim::Slot ship_ = 0;
    Lattice lattice_;
    Vec2 half_size_;

    Footprint near_, far_;
    std::unordered_map<sim::Slot, Footprint> footprints_;  ///< The owner's slot indexes these.
    std::vector<Carried> carried_;

    std::vector<Blocked> ahead_;
    int above_ = 0;  ///< This many rows of `ahead_` lie above the lattice.
    int goals_ = 0;  ///< To reach one of the first so many rows is to get on.
    std::vector<RowBits> routes_;
    WayCosts costs_;
};

}  // namespace starwake::bots
