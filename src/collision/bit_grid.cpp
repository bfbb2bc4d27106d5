#include <starwake/collision/bit_grid.hpp>

#include <algorithm>
#include <bit>
#include <stdexcept>

namespace starwake {
namespace {

constexpr int word_bits = 64;

using detail::bits_in_word;
using detail::next_word_start;

/// Extends `seeds`, which are among `open`, toward bit 0 over the runs of `open`.
std::uint64_t fill_down(std::uint64_t seeds, std::uint64_t open) {
    for (const int step : {1, 2, 4, 8, 16, 32}) {
        seeds |= open & (seeds >> step);
        open &= open >> step;
    }
    return seeds;
}

/// Does the same toward bit 63: adding a seed sends a carry along its run.
std::uint64_t fill_up(std::uint64_t seeds, std::uint64_t open) {
    return seeds | (((open + seeds) ^ open) & open);
}

}  // namespace

void set_bits(BitRow row, int begin, int end) {
    for (int x = begin; x < end; x = next_word_start(x)) row[x / word_bits] |= bits_in_word(x, end);
}

void clear_bits(BitRow row, int begin, int end) {
    for (int x = begin; x < end; x = next_word_start(x)) row[x / word_bits] &= ~bits_in_word(x, end);
}

void flood_row(BitRow reached, ConstBitRow open) {
    std::uint64_t carry = 0;
    for (std::size_t i = 0; i != reached.size(); ++i) {
        reached[i] = fill_up((reached[i] | carry) & open[i], open[i]);
        carry = reached[i] >> (word_bits - 1);
    }
    carry = 0;
    for (std::size_t i = reached.size(); i-- != 0;) {
        reached[i] = fill_down((reached[i] | carry) & open[i], open[i]);
        carry = reached[i] << (word_bits - 1);
    }
}

void spread_row(BitRow reached, ConstBitRow open, int steps) {
    for (std::size_t i = 0; i != reached.size(); ++i) reached[i] &= open[i];
    for (int step = 0; step < steps; ++step) {
        std::uint64_t before = 0;
        for (std::size_t i = 0; i != reached.size(); ++i) {
            const std::uint64_t word = reached[i];
            const std::uint64_t after = i + 1 == reached.size() ? 0 : reached[i + 1];
            const std::uint64_t from_left = (word << 1U) | (before >> (word_bits - 1));
            const std::uint64_t from_right = (word >> 1U) | (after << (word_bits - 1));
            reached[i] = (word | from_left | from_right) & open[i];
            before = word;
        }
    }
}

void BitGrid::reset(int width, int height) {
    if (std::min(width, height) < 0) throw std::length_error{"starwake::BitGrid: a negative size"};
    const std::size_t stride = words_for(width);
    words_.assign(stride * height, 0);
    width_ = width;
    height_ = height;
    stride_ = stride;
}

void BitGrid::crop(int height) {
    words_.resize(stride_ * height);
    height_ = height;
}

}  // namespace starwake
