#pragma once
// A lattice holds the positions that a ship can reach by holding one direction at a time. It is a grid whose
// step is the ship's speed.

#include <cstdint>

#include <starwake/collision/shapes.hpp>
#include <starwake/sim/input.hpp>

namespace starwake::bots {

/// Holds a bit for each column of a lattice.
__extension__ using RowBits = unsigned __int128;

inline bool has_column(RowBits row, int column) {
    return column >= 0 && column < 128 && ((row >> column) & 1U) != 0;
}

/// Both ends are included, and must be valid columns.
inline RowBits columns_between(int first, int last) {
    return (~RowBits{} << first) & (~RowBits{} >> (127 - last));
}

inline RowBits widened(RowBits row) {
    return row | row << 1U | row >> 1U;
}

struct Cell {
    int x = 0, y = 0;

    friend Cell operator+(Cell a, Cell b) { return {a.x + b.x, a.y + b.y}; }
};

/// Gives the buttons for a step, or for a direction.
inline sim::Input buttons_for(Cell step) {
    sim::Input input;
    if (step.x != 0) input.hold(step.x < 0 ? sim::Button::left : sim::Button::right);
    if (step.y != 0) input.hold(step.y < 0 ? sim::Button::up : sim::Button::down);
    return input;
}

/// At the usual speeds a lattice covers the whole area. For a slow ship, it covers the part around the ship.
struct Lattice {
    static constexpr int most_columns = 128;
    static constexpr int most_rows = 176;

    Lattice() = default;
    /// One of its cells is the hull's centre, and the hull is inside the area at all of them.
    Lattice(Box hull, Box area, Fixed speed);

    Vec2 position_of(Cell cell) const { return origin + Vec2{step * cell.x, step * cell.y}; }
    Cell nearest(Vec2 position) const;
    RowBits all_columns() const { return columns_between(0, columns - 1); }

    Vec2 origin;
    Fixed step = 1;
    int columns = 1, rows = 1;
};

}  // namespace starwake::bots
