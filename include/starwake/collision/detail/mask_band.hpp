#pragma once
// This file holds what a Mask is made of. This is not part of the library's interface.

#include <array>
#include <atomic>
#include <cstddef>
#include <cstdint>
#include <memory>
#include <utility>
#include <vector>

#include <starwake/collision/mask_row.hpp>

namespace starwake::detail {

/// This holds a value that copies share until one of them writes. Unlike std::shared_ptr's, its count orders
/// a write after the reads that other threads made through copies that they have dropped.
template <class Value>
class CopyOnWrite {
public:
    CopyOnWrite() = default;
    explicit CopyOnWrite(Value value) : node_{new Node{1, std::move(value)}} {}
    CopyOnWrite(const CopyOnWrite& other) noexcept : node_{other.node_} {
        if (node_) node_->owners.fetch_add(1, std::memory_order_relaxed);
    }
    CopyOnWrite(CopyOnWrite&& other) noexcept : node_{std::exchange(other.node_, nullptr)} {}
    CopyOnWrite& operator=(CopyOnWrite other) noexcept {
        std::swap(node_, other.node_);
        return *this;
    }
    ~CopyOnWrite() {
        if (node_ && node_->owners.fetch_sub(1, std::memory_order_acq_rel) == 1) delete node_;
    }

    const Value& operator*() const { return node_->value; }
    const Value* operator->() const { return &node_->value; }

    /// Returns the value if no copy shares it, and otherwise null.
    Value* unshared() { return node_->owners.load(std::memory_order_acquire) == 1 ? &node_->value : nullptr; }

private:
    struct Node {
        std::atomic<std::size_t> owners;
        Value value;
    };

    Node* node_ = nullptr;
};

/// A Tile sums up 64 by 64 pixels. Bit 8 * row + column of each word stands for a cell of 8 by 8 of them.
struct Tile {
    std::uint64_t any = 0;  ///< These cells have a solid pixel.
    std::uint64_t all = 0;  ///< These cells have no free pixel.
};

/// A Band is 64 rows of a mask. Pixels past the mask's edges are free.
struct Band {
    static constexpr int rows = 64;

    /// Its own words have this many clear ones before and after them, so that any eight can be read at once.
    static constexpr int margin = 8;

    bool is_pooled() const { return step == 1; }
    std::uint64_t word(int y, std::size_t index) const { return words[starts[y] + index * step]; }
    MaskRow row(int y) const { return {words.get() + starts[y], step, tiles.size()}; }
    /// Returns the 64 words of a tile, from the top. The band is not pooled.
    std::uint64_t* column(std::size_t index) const { return words.get() + index * rows; }

    /// There is a tile for each word of a row.
    std::vector<Tile> tiles;
    /// These are the band's own words, tile by tile, so that a hole lies in few cache lines. If it is pooled,
    /// they are whole rows, which others use too and none writes.
    std::shared_ptr<std::uint64_t[]> words;
    std::size_t word_count = 0;
    /// This is how far apart the words of a row are.
    std::size_t step = 1;
    std::array<std::uint32_t, rows> starts{};
};

/// Grouping the bands keeps the cost of copying a mask, and of its first change, small at any height.
constexpr int bands_in_group = 32;
using BandGroup = std::array<CopyOnWrite<Band>, bands_in_group>;

}  // namespace starwake::detail
