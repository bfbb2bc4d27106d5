// This file builds and changes the tree. Its shape decides how long a query takes, and never the answer.

#include <starwake/collision/broad_phase/box_tree.hpp>

#include <algorithm>

#include "lanes.hpp"

namespace starwake::detail {
namespace {

/// A new node is left a lane to spare, so that the first box to move in does not split it.
constexpr std::size_t new_node_count = BoxTree::lanes - 1;

/// One change makes at most a node for each level and a root, and there are never this many levels.
constexpr std::size_t nodes_a_change = 24;

/// A new tree has about a node for every six boxes; the rest are for splits. Emptied nodes are not reused.
std::size_t most_nodes(std::size_t boxes) {
    return boxes / 2 + 2 * nodes_a_change;
}

Edges bounds_of(const BoxTree::Node& node) {
    Edges bounds = no_edges;
    for (std::uint32_t lane = 0; lane != node.count; ++lane) bounds = joined(bounds, node.edges(lane));
    return bounds;
}

/// Returns the child that grows least by taking `edges`, or the smallest of those that need not grow.
std::uint32_t best_child(const BoxTree::Node& node, const Edges& edges) {
    const auto size = [](Floats left, Floats top, Floats right, Floats bottom) {
        constexpr float pixel = Fixed::one;  // Lines and points get some area too.
        return (right - left + pixel) * (bottom - top + pixel);
    };
    const auto each = [](std::int32_t edge) { return all<Floats>(static_cast<float>(edge)); };
    std::array<Floats, BoxTree::lanes / 4> costs{};
    for (std::uint32_t first = 0; first != BoxTree::lanes; first += 4) {
        const Floats left = floats_at(node.left, first), top = floats_at(node.top, first);
        const Floats right = floats_at(node.right, first), bottom = floats_at(node.bottom, first);
        costs[first / 4] = size(lower(left, each(edges.left)), lower(top, each(edges.top)),
                                higher(right, each(edges.right)), higher(bottom, each(edges.bottom))) -
                           size(left, top, right, bottom) * 0.99F;
    }
    // Positive floats sort as their bits do, and the lowest bits can carry the lane.
    const auto bits = std::bit_cast<std::array<std::uint32_t, BoxTree::lanes>>(costs);
    std::uint32_t best = ~0U;
    for (std::uint32_t lane = 0; lane != node.count; ++lane)
        best = std::min(best, (bits[lane] & ~(BoxTree::lanes - 1)) | lane);
    return node.child[best % BoxTree::lanes];
}

/// This is std::nth_element, after some rounds that have no branch to guess wrong and so do most of its work
/// in less time.
template <class Item, class Key>
void select(std::span<Item> items, std::size_t rank, Key key) {
    for (int round = 0; round != 16 && items.size() > 3; ++round) {
        const std::int32_t a = key(items.front()), b = key(items[items.size() / 2]), c = key(items.back());
        const std::int32_t pivot = std::clamp(c, std::min(a, b), std::max(a, b));
        std::size_t lesser = 0;
        for (Item& item : items) {
            const bool is_less = key(item) < pivot;
            std::swap(item, items[lesser]);
            lesser += static_cast<std::size_t>(is_less);
        }
        if (lesser == 0) break;
        if (lesser == rank) return;
        items = rank < lesser ? items.first(lesser) : items.subspan(lesser);
        rank -= rank < lesser ? 0 : lesser;
    }
    std::ranges::nth_element(items, items.begin() + static_cast<std::ptrdiff_t>(rank), {}, key);
}

}  // namespace

void BoxTree::reserve(std::size_t boxes) {
    nodes_.reserve(most_nodes(boxes));
    places_.reserve(boxes);
    items_.reserve(boxes);
}

void BoxTree::build(std::span<const Edges> boxes) {
    nodes_.clear();
    items_.clear();
    places_.resize(boxes.size());
    for (std::uint32_t index = 0; index != boxes.size(); ++index) items_.push_back({boxes[index], index});
    std::size_t items_a_child = 1;
    for (levels_ = 1; items_a_child * new_node_count < boxes.size(); ++levels_)
        items_a_child *= new_node_count;
    root_ = build_node(items_, items_a_child);
}

std::uint32_t BoxTree::make_node(bool is_leaf) {
    nodes_.emplace_back().is_leaf = is_leaf;
    return static_cast<std::uint32_t>(nodes_.size() - 1);
}

std::uint32_t BoxTree::build_node(std::span<Item> items, std::size_t items_a_child) {
    const std::uint32_t node = make_node(items_a_child == 1);
    if (nodes_[node].is_leaf) {
        for (const Item& item : items) append(node, item);
    } else {
        build_children(node, items, (items.size() + items_a_child - 1) / items_a_child, items_a_child);
    }
    return node;
}

/// Shares the items evenly among `count` new children of `node`.
void BoxTree::build_children(std::uint32_t node, std::span<Item> items, std::size_t count,
                             std::size_t items_a_child) {
    if (count == 1) {
        const std::uint32_t child = build_node(items, items_a_child / new_node_count);
        append(node, {bounds_of(nodes_[child]), child});
        return;
    }
    const std::size_t first_count = items.size() * (count / 2) / count;
    part(items, first_count);
    build_children(node, items.first(first_count), count / 2, items_a_child);
    build_children(node, items.subspan(first_count), count - count / 2, items_a_child);
}

/// Parts the items by whichever edge varies most. Going by edges and not centres also parts large boxes from
/// small, and wide from tall; going by rank makes a far box cost no more than a near one.
void BoxTree::part(std::span<Item> items, std::size_t first_count) {
    constexpr std::array sides{&Edges::left, &Edges::top, &Edges::right, &Edges::bottom};
    Ints least = all<Ints>(Edges::most), most = all<Ints>(Edges::least);
    for (const Item& item : items) {
        least = lower(least, std::bit_cast<Ints>(item.edges));
        most = higher(most, std::bit_cast<Ints>(item.edges));
    }
    std::array<std::int64_t, sides.size()> spreads{};
    for (std::size_t i = 0; i != sides.size(); ++i) spreads[i] = gap(least[i], most[i]);
    const auto side = sides[std::ranges::max_element(spreads) - spreads.begin()];
    select(items, first_count, [side](const Item& item) { return item.edges.*side; });
}

void BoxTree::put(std::uint32_t place, const Item& item) {
    Node& node = nodes_[place / lanes];
    const std::uint32_t lane = place % lanes;
    node.left[lane] = item.edges.left;
    node.top[lane] = item.edges.top;
    node.right[lane] = item.edges.right;
    node.bottom[lane] = item.edges.bottom;
    node.child[lane] = item.child;
    (node.is_leaf ? places_[item.child] : nodes_[item.child].place) = place;
}

void BoxTree::append(std::uint32_t node, const Item& item) {
    put(node * lanes + nodes_[node].count++, item);
}

bool BoxTree::is_worn() const {
    return nodes_.size() + nodes_a_change > most_nodes(places_.size());
}

void BoxTree::add(const Edges& edges) {
    places_.emplace_back();
    insert({edges, static_cast<std::uint32_t>(places_.size() - 1)}, root_);
}

void BoxTree::move(std::uint32_t index, const Edges& edges) {
    const std::uint32_t place = places_[index];
    if (holds(place / lanes, edges)) {
        put(place, {edges, index});
        return;
    }
    std::uint32_t node = erase(place);
    while (!holds(node, edges)) node = nodes_[node].place / lanes;
    insert({edges, index}, node);
}

/// Returns whether the node's bounds take in `edges` as they are.
bool BoxTree::holds(std::uint32_t node, const Edges& edges) const {
    if (node == root_) return true;
    const std::uint32_t place = nodes_[node].place;
    return contains(nodes_[place / lanes].edges(place % lanes), edges);
}

/// Puts a box in the best leaf under `node`.
void BoxTree::insert(const Item& item, std::uint32_t node) {
    while (!nodes_[node].is_leaf) node = best_child(nodes_[node], item.edges);
    attach(node, item);
}

/// Makes the item a child of `node`, which is split in two if it is full.
void BoxTree::attach(std::uint32_t node, const Item& item) {
    if (nodes_[node].count != lanes) {
        append(node, item);
        refit(node);
        return;
    }
    std::array<Item, lanes + 1> items{item};
    for (std::uint32_t lane = 0; lane != lanes; ++lane)
        items[lane + 1] = {nodes_[node].edges(lane), nodes_[node].child[lane]};
    part(items, lanes / 2);
    const std::uint32_t sibling = make_node(nodes_[node].is_leaf);
    nodes_[node].count = 0;
    for (const Item& kept : std::span{items}.first(lanes / 2)) append(node, kept);
    for (const Item& given : std::span{items}.subspan(lanes / 2)) append(sibling, given);
    if (node == root_) {
        root_ = make_node(false);
        ++levels_;
        append(root_, {no_edges, node});
    }
    refit(node);
    attach(nodes_[node].place / lanes, {bounds_of(nodes_[sibling]), sibling});
}

/// Takes out a child, and any node that this empties. Returns the lowest node that is left above it.
std::uint32_t BoxTree::erase(std::uint32_t place) {
    const std::uint32_t number = place / lanes;
    Node& node = nodes_[number];
    const std::uint32_t last = --node.count;
    put(place, {node.edges(last), node.child[last]});
    if (last == 0) return erase(node.place);
    refit(number);
    return number;
}

/// Makes the bounds of a node, and of those above it, fit what they hold.
void BoxTree::refit(std::uint32_t node) {
    while (node != root_) {
        const std::uint32_t place = nodes_[node].place;
        const Edges bounds = bounds_of(nodes_[node]);
        if (bounds == nodes_[place / lanes].edges(place % lanes)) return;
        put(place, {bounds, node});
        node = place / lanes;
    }
}

BoxTree* LazyBoxTree::to_change() {
    if (tree_.is_worn()) forget();
    return is_built_ ? &tree_ : nullptr;
}

void LazyBoxTree::build(std::span<const Edges> boxes) const {
    const std::scoped_lock lock{building_};
    if (is_built_) return;
    tree_.build(boxes);
    is_built_ = true;
}

}  // namespace starwake::detail
