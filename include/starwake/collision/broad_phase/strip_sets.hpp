#pragma once
// This file holds the broad phase's index for boxes that are replaced every tick. This is not part of the
// library's interface.

#include <algorithm>
#include <array>
#include <cstdint>
#include <span>
#include <vector>

#include <starwake/collision/broad_phase/edges.hpp>

namespace starwake::detail {

/// This cuts the boxes' extent into 64 strips each way, and keeps for each strip the set of boxes that begin
/// by it and the set that end by it, as bits. It is made with no sorting, and gives boxes in rising order, 64
/// at a time, however large or crowded they are.
class StripSets {
public:
    void reserve(std::size_t boxes);

    /// Returns false, and must not be queried, if the strips cannot tell these boxes apart: there are too
    /// many, or a few far ones squeeze the rest together. `extent` joins them all.
    bool assign(std::span<const Edges> boxes, const Edges& extent);

    /// Calls `visit(word, bits)` with the boxes that share a cell with `query`, until it returns false. The
    /// query must touch the extent.
    template <class Visit>
    void for_each_word(const Edges& query, Visit visit) const {
        const Cells cells = cells_of(query);
        if (words_ != 1 && !is_occupied(cells)) return;
        const std::uint64_t* begun_x = &sets_[place_of(begun_across, cells.right)];
        const std::uint64_t* begun_y = &sets_[place_of(begun_along, cells.bottom)];
        const std::uint64_t* ended_x = &sets_[place_of(ended_across, cells.left)];
        const std::uint64_t* ended_y = &sets_[place_of(ended_along, cells.top)];
        for (std::uint32_t word = 0; word != words_; ++word) {
            const std::uint64_t bits = begun_x[word] & begun_y[word] & ~(ended_x[word] | ended_y[word]);
            if (bits != 0 && !visit(word, bits)) [[unlikely]]
                return;
        }
    }

private:
    static constexpr std::size_t strips = 64;
    static constexpr int scale_bits = 48;

    /// A strip has two sets: the boxes that begin in it or before it, and those that end before it.
    enum Set : std::uint8_t { begun_across, begun_along, ended_across, ended_along, set_count };

    struct Cells {
        std::size_t left, top, right, bottom;

        std::uint64_t columns() const { return (std::uint64_t{2} << right) - (std::uint64_t{1} << left); }
    };

    Cells cells_of(const Edges& edges) const {
        const auto strip = [](std::int64_t edge, std::int64_t start, std::int64_t scale) {
            return static_cast<std::size_t>(((edge - start) * scale) >> scale_bits);
        };
        return {strip(std::max(edges.left, extent_.left), extent_.left, scale_x_),
                strip(std::max(edges.top, extent_.top), extent_.top, scale_y_),
                strip(std::min(edges.right, extent_.right), extent_.left, scale_x_),
                strip(std::min(edges.bottom, extent_.bottom), extent_.top, scale_y_)};
    }

    bool is_occupied(const Cells& cells) const {
        std::uint64_t columns = 0;
        for (std::size_t row = cells.top; row <= cells.bottom; ++row) columns |= occupied_[row];
        return (columns & cells.columns()) != 0;
    }

    std::size_t place_of(Set set, std::size_t strip) const { return (strip * set_count + set) * words_; }

    bool is_too_coarse(std::span<const Edges> boxes) const;
    void mark_edges(std::span<const Edges> boxes);
    void carry_marks_on();

    Edges extent_ = no_edges;
    std::int64_t scale_x_ = 0, scale_y_ = 0;
    std::size_t words_ = 0;  ///< One set has this many words.
    std::vector<std::uint64_t> sets_;
    /// This has a bit for each cell, and is kept only when a set is many words.
    std::array<std::uint64_t, strips> occupied_{};
};

}  // namespace starwake::detail
