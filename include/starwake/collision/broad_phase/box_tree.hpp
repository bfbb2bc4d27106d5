#pragma once
// This file holds the broad phase's index for boxes that stay, and for casts. This is not part of the
// library's interface.

#include <array>
#include <atomic>
#include <cstdint>
#include <mutex>
#include <optional>
#include <span>
#include <vector>

#include <starwake/collision/broad_phase/edges.hpp>
#include <starwake/collision/contact.hpp>

namespace starwake::detail {

/// This is an R-tree: every leaf is as deep as the others, and a node has the bounds of up to eight children
/// side by side, to be tested at once.
class BoxTree {
public:
    static constexpr std::uint32_t lanes = 8;

    struct alignas(64) Node {
        std::array<std::int32_t, lanes> left, top, right, bottom;
        std::array<std::uint32_t, lanes> child;  ///< These are boxes in a leaf, and otherwise nodes.
        std::uint32_t place;  ///< This is its parent's number times `lanes`, plus its lane.
        std::uint32_t count;
        bool is_leaf;

        Edges edges(std::uint32_t lane) const { return {left[lane], top[lane], right[lane], bottom[lane]}; }
    };

    static constexpr std::size_t most_found = 1024;
    using Room = std::array<std::array<std::uint32_t, most_found + lanes>, 2>;

    /// This is told of each box in a cast's way, and returns the moment past which no more are wanted.
    struct Listener {
        Moment (*hear)(void* context, std::uint32_t index);
        void* context;
    };

    void reserve(std::size_t boxes);
    void build(std::span<const Edges> boxes);

    /// Returns whether changes have used up the spare nodes, so that it must be built again before the next.
    bool is_worn() const;

    /// The box takes the next index.
    void add(const Edges& edges);
    void move(std::uint32_t index, const Edges& edges);

    /// Lists the boxes that touch `query` in `room`, in no order. It gives up if there are more than `most`,
    /// or the room runs out.
    std::optional<std::span<std::uint32_t>> find(const Edges& query, std::size_t most, Room& room) const;

    /// `extent` holds all the boxes.
    void cast(Box moving, Vec2 motion, const Edges& extent, Listener listener) const;

private:
    struct Item {
        Edges edges;
        std::uint32_t child;
    };

    std::uint32_t make_node(bool is_leaf);
    std::uint32_t build_node(std::span<Item> items, std::size_t items_a_child);
    void build_children(std::uint32_t node, std::span<Item> items, std::size_t count,
                        std::size_t items_a_child);
    static void part(std::span<Item> items, std::size_t first_count);
    void put(std::uint32_t place, const Item& item);
    void append(std::uint32_t node, const Item& item);
    void insert(const Item& item, std::uint32_t node);
    void attach(std::uint32_t node, const Item& item);
    std::uint32_t erase(std::uint32_t place);
    void refit(std::uint32_t node);
    bool holds(std::uint32_t node, const Edges& edges) const;

    std::vector<Node> nodes_;
    std::uint32_t root_ = 0;
    std::size_t levels_ = 0;
    std::vector<std::uint32_t> places_;  ///< Each box has a place in a leaf.
    std::vector<Item> items_;            ///< This is room for build() to work in.
};

/// This builds a BoxTree when it is first wanted, which several threads may do at once.
class LazyBoxTree {
public:
    LazyBoxTree() = default;
    ~LazyBoxTree() = default;

    // A copy builds a tree of its own, since another thread may be building the original's.
    LazyBoxTree(const LazyBoxTree& /*other*/) {}
    LazyBoxTree(LazyBoxTree&& other) noexcept
        : tree_{std::move(other.tree_)}, is_built_{other.is_built_.exchange(false)} {}
    LazyBoxTree& operator=(LazyBoxTree other) noexcept {
        tree_ = std::move(other.tree_);
        is_built_ = other.is_built_.load();
        return *this;
    }

    void reserve(std::size_t boxes) { tree_.reserve(boxes); }
    void forget() { is_built_.store(false, std::memory_order_relaxed); }

    /// Returns the tree if it can take a change; if not, the next call of `of` builds it afresh.
    BoxTree* to_change();

    const BoxTree& of(std::span<const Edges> boxes) const {
        if (!is_built_.load(std::memory_order_acquire)) build(boxes);
        return tree_;
    }

private:
    void build(std::span<const Edges> boxes) const;

    mutable BoxTree tree_;
    mutable std::atomic<bool> is_built_ = false;
    mutable std::mutex building_;
};

}  // namespace starwake::detail
