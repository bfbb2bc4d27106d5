#pragma once

#include <optional>
#include <vector>

#include <starwake/collision/walls.hpp>

#include "lattice.hpp"

namespace starwake::bots {

/// Holds the columns of one row at which a hull meets walls.
struct Blocked {
    RowBits any = 0;
    RowBits hard = 0;  ///< These would stay blocked with all the soft rock gone.

    friend bool operator==(Blocked, Blocked) = default;

    Blocked& operator|=(Blocked other) {
        any |= other.any;
        hard |= other.hard;
        return *this;
    }
};

/// Says where on a lattice a hull meets one mask, which may move and change. It works a row out when first
/// asked, and again only if pixels near it have changed.
class Footprint {
public:
    /// Later calls answer for these walls, with their left edge at `left`. Unless it is `thorough`, it may
    /// overlook pixels that have changed.
    void observe(Walls walls, Fixed left, const Lattice& lattice, Vec2 hull_half_size, bool thorough);

    /// The row may lie above or below the lattice.
    Blocked at(int row);

private:
    struct Run {
        int begin, end;
    };
    /// Holds the walls that a hull would meet with its centre on an even row of the mask, or on the next.
    struct Strip {
        std::optional<int> y;
        std::vector<Run> any, hard;
        int placing = -1;  ///< `blocked` is right while this equals `placing_`.
        Blocked blocked;
    };

    void follow(const WallMask& mask, bool repeats, int reach, bool thorough);
    int wrapped(int y) const;
    Strip& strip_for(int y) { return strips_[static_cast<std::size_t>(y >> 1) & (strips_.size() - 1)]; }
    void scan(Strip& strip, int y);
    RowBits columns_of(const std::vector<Run>& runs) const;

    WallMask mask_;
    bool repeats_ = false;
    int reach_ = 0;  ///< The hull covers this many rows above its centre, and as many below.
    std::vector<Strip> strips_;
    std::vector<std::uint64_t> any_, hard_;

    std::int64_t first_row_ = 0;  ///< This is the lattice's origin in the mask, in raw 16.16 px.
    Fixed first_column_, step_, half_width_;
    std::int64_t per_pixel_ = 0;  ///< A px is this many columns, in 16.16.
    int placing_ = 0;
};

}  // namespace starwake::bots
