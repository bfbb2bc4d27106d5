#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>
#include <span>
#include <vector>

#include <starwake/collision/shapes.hpp>

namespace starwake {

/// Finds which of many boxes touch another, without trying them all. For things that move, give it their
/// swept_bounds(). Keep one and assign() to it every tick: it allocates only for more boxes than ever before.
///
/// It cuts the boxes' extent into 64 strips each way, and keeps for each strip the set of boxes that begin by
/// it and the set that end by it, as bits. A query combines four such sets, 64 boxes at a time, however large
/// or crowded the boxes are; one in an empty part of the extent costs the same for any number of boxes.
class BroadPhase {
public:
    void reserve(std::size_t boxes);

    /// Replaces the boxes, in time proportional to their number.
    void assign(std::span<const Box> boxes);

    /// Leaves one of the boxes out of the queries that follow.
    void remove(std::uint32_t index);

    /// Calls `visit(index)` for exactly those boxes that touch `box`, in rising order, until it returns
    /// false.
    template <class Visit>
    void for_each_touching(Box box, Visit visit) const {
        const Edges query = edges_of(box);
        if (!touch(query, extent_)) return;
        const auto visit_word = [&](std::uint32_t word, std::uint64_t bits) {
            for (bits &= ~removed_[word]; bits != 0; bits &= bits - 1) {
                const std::uint32_t index = word * 64 + static_cast<std::uint32_t>(std::countr_zero(bits));
                if (touch(query, edges_[index]) && !visit(index)) return false;
            }
            return true;
        };
        if (has_few()) {
            std::uint64_t bits = 0;
            for (std::size_t i = edges_.size(); i-- != 0;) bits = 2 * bits + touch(query, edges_[i]);
            visit_word(0, bits);
            return;
        }
        const Cells cells = cells_of(query);
        if (words_ != 1 && !is_occupied(cells)) return;
        const std::uint64_t* begun_x = &sets_[place_of(begun_across, cells.right)];
        const std::uint64_t* begun_y = &sets_[place_of(begun_along, cells.bottom)];
        const std::uint64_t* ended_x = &sets_[place_of(ended_across, cells.left)];
        const std::uint64_t* ended_y = &sets_[place_of(ended_along, cells.top)];
        for (std::uint32_t word = 0; word != words_; ++word) {
            const std::uint64_t bits = begun_x[word] & begun_y[word] & ~(ended_x[word] | ended_y[word]);
            if (bits != 0 && !visit_word(word, bits)) [[unlikely]]
                return;
        }
    }

    /// Returns the same indices as a list, which is valid until the next call.
    std::span<const std::uint32_t> touching(Box box);

private:
    static constexpr std::size_t strips = 64;

    /// A strip has two sets: the boxes that begin in it or before it, and those that end before it.
    enum Set : std::uint8_t { begun_across, begun_along, ended_across, ended_along, set_count };

    struct Edges {
        std::int64_t left, top, right, bottom;
    };
    struct Cells {
        std::size_t left, top, right, bottom;

        std::uint64_t columns() const { return (std::uint64_t{2} << right) - (std::uint64_t{1} << left); }
    };

    /// Touches nothing.
    static constexpr Edges no_extent{1LL << 40, 1LL << 40, -(1LL << 40), -(1LL << 40)};

    static Edges edges_of(Box box) {
        detail::require_sizes(box);
        return {box.centre.x.wide() - box.half_size.x.wide(), box.centre.y.wide() - box.half_size.y.wide(),
                box.centre.x.wide() + box.half_size.x.wide(), box.centre.y.wide() + box.half_size.y.wide()};
    }

    static bool touch(const Edges& a, const Edges& b) {
        return ((a.right - b.left) | (b.right - a.left) | (a.bottom - b.top) | (b.bottom - a.top)) >= 0;
    }

    /// Returns whether there are so few boxes that trying each is quicker than making the sets.
    bool has_few() const { return edges_.size() <= 12; }

    void make_sets();

    /// The edges must touch the extent.
    Cells cells_of(const Edges& edges) const {
        const auto strip = [](std::int64_t offset, std::int64_t scale) {
            return static_cast<std::size_t>((offset * scale) >> scale_bits);
        };
        return {strip(std::max(edges.left, extent_.left) - extent_.left, scale_x_),
                strip(std::max(edges.top, extent_.top) - extent_.top, scale_y_),
                strip(std::min(edges.right, extent_.right) - extent_.left, scale_x_),
                strip(std::min(edges.bottom, extent_.bottom) - extent_.top, scale_y_)};
    }

    bool is_occupied(const Cells& cells) const {
        std::uint64_t columns = 0;
        for (std::size_t row = cells.top; row <= cells.bottom; ++row) columns |= occupied_[row];
        return (columns & cells.columns()) != 0;
    }

    std::size_t place_of(Set set, std::size_t strip) const { return (strip * set_count + set) * words_; }

    static constexpr int scale_bits = 48;

    std::vector<Edges> edges_;
    Edges extent_ = no_extent;
    std::int64_t scale_x_ = 0, scale_y_ = 0;
    std::size_t words_ = 0;  ///< One set has this many words.
    std::vector<std::uint64_t> sets_;
    std::vector<std::uint64_t> removed_;
    std::array<std::uint64_t, strips>
        occupied_{};  ///< This has a bit for each cell, and is kept only when a set is many words.
    std::vector<std::uint32_t> found_;
};

}  // namespace starwake
