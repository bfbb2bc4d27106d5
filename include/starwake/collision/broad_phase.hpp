#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include <starwake/collision/shapes.hpp>

namespace starwake {

/// Finds which of many boxes touch another, without trying them all. For things that move, give it their
/// swept_bounds(). Keep one and assign() to it every tick: it allocates only when it needs more room than
/// ever before.
class BroadPhase {
public:
    /// Replaces the boxes, in time proportional to their number.
    void assign(std::span<const Box> boxes);

    /// The indices of exactly those boxes that touch `box`, each once, in an order that is the same on every
    /// machine. Valid until the next call.
    std::span<const std::uint32_t> touching(Box box);

private:
    struct Edges {
        std::int64_t left, top, right, bottom;
    };
    struct Cells {
        int left, top, right, bottom;
    };

    static Edges edges_of(Box box);
    Cells cells_of(const Edges& edges) const;
    void choose_grid();

    std::vector<Edges> edges_;
    Edges extent_{};
    int cell_bits_ = 0;
    int columns_ = 0;
    std::vector<std::uint32_t> cell_starts_;
    std::vector<std::uint32_t> members_;
    std::vector<std::uint32_t> found_;
};

}  // namespace starwake
