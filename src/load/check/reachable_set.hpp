#pragma once

#include <cstdint>
#include <vector>

#include <starwake/collision/clearance.hpp>

namespace starwake::load {

/// This holds the positions that a hull can have got to, within a band of a mask's rows that moves up as the
/// stage scrolls. A step looks only at the rows that have changed since the last such step, so open space
/// costs next to nothing.
class ReachableSet {
public:
    enum Way : std::uint8_t { sideways, up, down };

    /// With a `period`, row y is row y modulo that of the clearance; otherwise the band stays within it.
    /// It will move up by at most `travel` rows.
    ReachableSet(const Clearance& clearance, int period, int top, int bottom, int travel);

    /// Adds one position of the band, if the hull fits there.
    void add(int x, int y);

    /// The band is less than 1024 rows tall, and its edges only move up.
    void raise_top(int top);
    void raise_bottom(int bottom) { bottom_ = bottom; }

    /// Adds the positions that lie 1 px further that way.
    void step(Way way);
    /// Returns whether no step can add anything.
    bool settled() const;

    bool empty() const { return highest_ > bottom_; }
    /// These give the highest row that was ever reached, and the middle of the first run of positions in it.
    int highest_row() const { return highest_; }
    int highest_column() const;

private:
    static constexpr int ring_rows = 1024;
    static int slot(int y) { return y & (ring_rows - 1); }

    ConstBitRow open_row(int y) const;
    void changed(int y);
    void queue(int y, Way way);
    void step_from(int y, Way way);
    void spread_sideways(int y);
    void spread_vertically(int from, int to);

    const Clearance& clearance_;
    int period_;
    int top_;
    int bottom_;
    int final_top_;  ///< The band's top never rises above this row.
    int highest_;
    BitGrid positions_;
    /// For each direction, this has a bit for each row from `final_top_` that has changed since the last step
    /// that way.
    BitGrid waiting_;
    std::vector<std::uint64_t> before_;
};

}  // namespace starwake::load
