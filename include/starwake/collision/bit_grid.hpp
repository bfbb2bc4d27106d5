#pragma once

#include <algorithm>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

namespace starwake {

/// A BitRow is a row of bits: column x is bit x % 64 of word x / 64.
using BitRow = std::span<std::uint64_t>;
using ConstBitRow = std::span<const std::uint64_t>;

/// Returns how many words a row of this width has.
constexpr std::size_t words_for(int width) {
    return (static_cast<std::size_t>(width) + 63) / 64;
}

/// `x` is a column of the row.
inline bool is_set(ConstBitRow row, int x) {
    return ((row[x / 64] >> (x % 64)) & 1U) != 0;
}

// The ranges below run from `begin` up to but not including `end`. They lie inside the row, or are empty.

void set_bits(BitRow row, int begin, int end);
void clear_bits(BitRow row, int begin, int end);

namespace detail {

constexpr int next_word_start(int column) {
    return (column | 63) + 1;
}

/// Returns the bits from `begin` to the end of its word or of the range, which is not empty.
constexpr std::uint64_t bits_in_word(int begin, int end) {
    const int count = std::min(next_word_start(begin), end) - begin;
    return (~std::uint64_t{0} >> (64 - count)) << (begin & 63);
}

template <class Row>
int first_unlike(Row row, int begin, int end, std::uint64_t background) {
    for (int x = begin; x < end; x = next_word_start(x)) {
        const std::uint64_t found = (row[x >> 6] ^ background) >> (x & 63);
        if (found != 0) return std::min(x + std::countr_zero(found), end);
    }
    return end;
}

}  // namespace detail

/// Returns the first set column of the range, or `end`.
inline int first_set(ConstBitRow row, int begin, int end) {
    return detail::first_unlike(row, begin, end, 0);
}

/// Returns the first clear column of the range, or `end`.
inline int first_clear(ConstBitRow row, int begin, int end) {
    return detail::first_unlike(row, begin, end, ~std::uint64_t{0});
}

/// Returns the last set column of the range, or `begin - 1`.
inline int last_set(ConstBitRow row, int begin, int end) {
    for (int x = end - 1; x >= begin; x -= (x & 63) + 1) {
        const std::uint64_t found = row[x >> 6] << (63 - (x & 63));
        if (found != 0) return std::max(x - std::countl_zero(found), begin - 1);
    }
    return begin - 1;
}

/// Keeps the bits of `reached` that are in `open`, and extends each over its whole run of `open` bits.
void flood_row(BitRow reached, ConstBitRow open);

/// Does the same, but by at most `steps` columns each way.
void spread_row(BitRow reached, ConstBitRow open, int steps);

/// A BitGrid is a rectangle of bits, all clear at first. The spare bits at the end of each row must stay
/// clear.
class BitGrid {
public:
    BitGrid() = default;
    BitGrid(int width, int height) { reset(width, height); }

    /// Takes a new size and clears every bit, keeping the memory.
    void reset(int width, int height);

    /// Drops the rows from `height` on, which is at most height().
    void crop(int height);

    int width() const { return width_; }
    int height() const { return height_; }

    /// `y` is a row of the grid.
    BitRow row(int y) { return {words_.data() + y * stride_, stride_}; }
    ConstBitRow row(int y) const { return {words_.data() + y * stride_, stride_}; }

    /// Returns false outside the grid.
    bool at(int x, int y) const { return x >= 0 && x < width_ && y >= 0 && y < height_ && is_set(row(y), x); }

    friend bool operator==(const BitGrid&, const BitGrid&) = default;

private:
    int width_ = 0;
    int height_ = 0;
    std::size_t stride_ = 0;
    std::vector<std::uint64_t> words_;
};

}  // namespace starwake
