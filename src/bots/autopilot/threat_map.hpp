#pragma once

#include <vector>

#include "lattice.hpp"
#include "wall_map.hpp"

namespace starwake::bots {

/// How many ticks ahead the autopilot looks.
inline constexpr int horizon = 112;

/// With this many bullets, mapping them all would be slower than the game.
inline bool is_crowded(const sim::World& world) {
    return world.bullets.size() > 8000;
}

/// A set of cells for each tick up to the horizon.
class Layers {
public:
    /// Row 0 of that tick. The rows just outside the lattice may be read too.
    Row* operator[](int tick) { return &rows_[tick * stride + 1]; }
    const Row* operator[](int tick) const { return &rows_[tick * stride + 1]; }

    bool has(int tick, Cell cell) const { return has_column((*this)[tick][cell.y], cell.x); }

private:
    static constexpr std::size_t stride = Lattice::most_rows + 2;
    std::vector<Row> rows_ = std::vector<Row>((horizon + 1) * stride);
};

/// From `first` to `last`, both included.
struct RowRange {
    int first, last;
};

/// Where one ship could be, at each tick of one future, without being hit.
class ThreatMap {
public:
    /// The world is tick 0.
    void start(const sim::World& world, const Content& content, sim::Slot ship);

    /// Fills in a tick from the world as it is after that tick.
    void record(int tick, const sim::World& world, const Content& content, sim::Slot ship);

    /// What was tried outranks the map, which errs on the safe side.
    void set_open(int tick, Cell cell, bool open);

    const Lattice& lattice() const { return lattice_; }
    Cell start_cell() const { return start_; }
    /// Those that the ship can reach by this tick; layers hold nothing of worth in any others.
    RowRange rows_at(int tick) const;

    const Layers& open() const { return open_; }
    /// The open cells that have no threat beside them.
    const Layers& roomy() const { return roomy_; }
    /// As of the last tick recorded.
    WallMap& walls() { return walls_; }

private:
    Lattice lattice_;
    Cell start_;
    WallMap walls_;
    Layers open_, roomy_;
    std::vector<Fixed> reaches_;  ///< For each kind of bullet.
    const ShipDef* reaches_of_ = nullptr;
};

}  // namespace starwake::bots
