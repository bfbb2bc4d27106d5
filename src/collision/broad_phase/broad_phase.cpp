#include <starwake/collision/broad_phase.hpp>

#include <cstdlib>

namespace starwake {
namespace {

std::size_t words_for(std::size_t boxes) {
    return (boxes + 63) / 64;
}

std::uint64_t bit_of(std::uint32_t index) {
    return std::uint64_t{1} << (index % 64);
}

std::int64_t width_and_height(const detail::Edges& edges) {
    return detail::gap(edges.left, edges.right) + detail::gap(edges.top, edges.bottom);
}

/// Returns a box with room for six more such steps, and a little to swerve. One that has jumped gets none.
detail::Edges padded_for_steps(const detail::Edges& before, const detail::Edges& now) {
    const std::int64_t x = detail::gap(before.left, now.left), y = detail::gap(before.top, now.top);
    const std::int64_t step = std::abs(x) + std::abs(y);
    if (2 * step > width_and_height(now)) return now;
    const auto room = [&](std::int64_t toward) { return 6 * std::max<std::int64_t>(toward, 0) + step / 4; };
    return detail::cut_edges(now.left - room(-x), now.top - room(-y), now.right + room(x),
                             now.bottom + room(y));
}

/// Padding no longer suits a box that has left it, or has shrunk to a small part of it.
bool suits(const detail::Edges& padded, const detail::Edges& edges) {
    return contains(padded, edges) && width_and_height(padded) <= 8 * width_and_height(edges);
}

}  // namespace

void BroadPhase::reserve(std::size_t boxes) {
    edges_.reserve(boxes);
    padded_.reserve(boxes);
    removed_.reserve(words_for(boxes));
    strips_.reserve(boxes);
    tree_.reserve(boxes);
    found_.reserve(boxes);
    changed_.reserve(words_for(boxes));
    pair_starts_.reserve(boxes + 1);
}

void BroadPhase::make_room(std::size_t boxes) {
    reserve(boxes > edges_.capacity() ? std::bit_ceil(boxes) : edges_.capacity());
}

void BroadPhase::assign(std::span<const Box> boxes) {
    make_room(boxes.size());
    // It stays empty if a box is refused.
    edges_.clear();
    padded_.clear();
    extent_ = detail::no_edges;
    removed_.clear();
    method_ = Method::try_each;
    tree_.forget();
    near_pairs_.clear();
    changed_.clear();
    std::int32_t size_bits = 0;
    for (const Box& box : boxes) size_bits |= detail::size_bits(box);
    if (size_bits < 0) detail::refuse_negative_size();

    edges_.resize(boxes.size());
    detail::Edges extent = detail::no_edges;
    for (std::size_t i = 0; i != boxes.size(); ++i) {
        edges_[i] = detail::edges_of(boxes[i]);
        extent = joined(extent, edges_[i]);
    }
    extent_ = extent;
    removed_.resize(words_for(size()));
    changed_.resize(words_for(size()), ~std::uint64_t{0});
    if (size() > few) method_ = strips_.assign(edges_, extent_) ? Method::strips : Method::tree;
}

std::uint32_t BroadPhase::add(Box box) {
    const detail::Edges edges = detail::edges_of(box);
    const auto index = static_cast<std::uint32_t>(size());
    make_room(size() + 1);
    edges_.push_back(edges);
    if (!padded_.empty()) padded_.push_back(edges);
    removed_.resize(words_for(size()));
    changed_.resize(words_for(size()));
    if (detail::BoxTree* tree = tree_.to_change()) tree->add(edges);
    note_change(index);
    return index;
}

void BroadPhase::move(std::uint32_t index, Box box) {
    const detail::Edges edges = detail::edges_of(box);
    const detail::Edges before = edges_.at(index);
    if (padded_.empty()) padded_ = edges_;
    edges_[index] = edges;
    if (suits(padded_[index], edges) && !is_removed(index)) return;
    padded_[index] = padded_for_steps(before, edges);
    if (detail::BoxTree* tree = tree_.to_change()) tree->move(index, padded_[index]);
    note_change(index);
}

/// Takes account of a box's new padded edges.
void BroadPhase::note_change(std::uint32_t index) {
    extent_ = joined(extent_, padded()[index]);
    removed_[index / 64] &= ~bit_of(index);
    changed_[index / 64] |= bit_of(index);
    if (size() > few) method_ = Method::tree;
}

void BroadPhase::remove(std::uint32_t index) {
    removed_.at(index / 64) |= bit_of(index);
    changed_[index / 64] |= bit_of(index);
}

std::span<const std::uint32_t> BroadPhase::touching(Box box) {
    found_.clear();
    for_each_touching(box, [&](std::uint32_t index) {
        found_.push_back(index);
        return true;
    });
    return found_;
}

std::optional<std::span<const std::uint32_t>> BroadPhase::find_in_tree(const detail::Edges& query,
                                                                       const Boxes& boxes,
                                                                       detail::BoxTree::Room& room) const {
    // Sorting one box takes about as long as trying 32.
    const auto near = tree_.of(padded()).find(query, 24 + size() / 32, room);
    if (!near) return std::nullopt;
    std::span<std::uint32_t> found = *near;
    if (&boxes != &padded()) {
        const auto misses = [&](std::uint32_t index) { return !touch(query, boxes[index]); };
        found = {found.begin(), std::remove_if(found.begin(), found.end(), misses)};
    }
    if (found.size() > 1) std::ranges::sort(found);
    return found;
}

}  // namespace starwake
