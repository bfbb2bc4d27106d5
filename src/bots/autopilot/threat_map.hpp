#pragma once

#include <vector>

#include "lattice.hpp"
#include "wall_map.hpp"

namespace starwake::bots {

/// The autopilot looks this many ticks ahead.
inline constexpr int horizon = 112;

/// With this many bullets, mapping them all would be slower than the game.
inline bool is_crowded(const sim::World& world) {
    return world.bullets.size() > 8000;
}

/// Holds a set of cells for each tick up to the horizon.
class CellLayers {
public:
    /// Gives row 0 of that tick. The rows just outside the lattice may be read too.
    RowBits* operator[](int tick) { return &rows_[tick * stride + 1]; }
    const RowBits* operator[](int tick) const { return &rows_[tick * stride + 1]; }

    bool has(int tick, Cell cell) const { return has_column((*this)[tick][cell.y], cell.x); }

private:
    static constexpr std::size_t stride = Lattice::most_rows + 2;
    std::vector<RowBits> rows_ = std::vector<RowBits>((horizon + 1) * stride);
};

/// Both ends are included.
struct RowRange {
    int first, last;
};

/// Holds where one ship could be, at each tick of one future, without being hit.
class ThreatMap {
public:
    explicit ThreatMap(Keep keep = Keep::neither) : walls_{keep} {}

    /// Takes the world as tick 0.
    void start(const sim::World& world, const Content& content, sim::Slot ship);

    /// Fills in a tick from the world as it is after that tick.
    void record(int tick, const sim::World& world, const Content& content, sim::Slot ship);

    /// What was tried outranks the map, which errs on the safe side.
    void set_open(int tick, Cell cell, bool open);

    const Lattice& lattice() const { return lattice_; }
    Cell start_cell() const { return start_; }
    /// Gives the rows that the ship can reach by this tick. The layers' other rows hold stale data.
    RowRange rows_at(int tick) const;

    const CellLayers& open() const { return open_; }
    /// Gives the open cells that have no threat beside them.
    const CellLayers& roomy() const { return roomy_; }
    /// The walls are those of the last tick recorded.
    WallMap& walls() { return walls_; }

private:
    Lattice lattice_;
    Cell start_;
    WallMap walls_;
    CellLayers open_, roomy_;
    std::vector<Fixed> reaches_;  ///< Each kind of bullet hits the ship from this far.
    const ShipDef* reaches_of_ = nullptr;
};

}  // namespace starwake::bots
