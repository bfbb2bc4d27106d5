#include <algorithm>
#include <cstdlib>

#include <starwake/collision/broad_phase/box_tree.hpp>

#include "lanes.hpp"

namespace starwake::detail {
namespace {

/// This is one axis of a cast. It tells when the moving box is level with others, in floats, and errs only
/// toward too soon and too long.
class CastAxis {
public:
    /// In raw units, this is more than all the rounding of a cast: a few times 2^-24 of a place under 2^34,
    /// and 2^-20 of the motion in a key.
    static constexpr std::int64_t margin = 8192;

    CastAxis(Fixed centre, Fixed half_size, Fixed motion, bool has_cut_edges) : is_backward_{motion < 0} {
        // An edge that was cut off may really lie as far out as the motion goes.
        const std::int64_t end = centre.wide() + motion.wide();
        const std::int64_t beyond = std::abs(end - std::clamp<std::int64_t>(end, Edges::least, Edges::most));
        const std::int64_t half = half_size.wide() + margin + (has_cut_edges ? beyond : 0);
        const std::int64_t ahead = is_backward_ ? -half : half;
        front_ = all<Floats>(static_cast<float>(centre.wide() + ahead));
        back_ = all<Floats>(static_cast<float>(centre.wide() - ahead));
        const std::int32_t speed = motion == 0 ? 1 : motion.raw();
        moments_a_unit_ = all<Floats>(float{Moment::one} / static_cast<float>(speed));
    }

    Floats enters(const LaneEdges& low, const LaneEdges& high, std::uint32_t first) const {
        return (floats_at(is_backward_ ? high : low, first) - front_) * moments_a_unit_;
    }

    Floats leaves(const LaneEdges& low, const LaneEdges& high, std::uint32_t first) const {
        return (floats_at(is_backward_ ? low : high, first) - back_) * moments_a_unit_;
    }

private:
    bool is_backward_;
    Floats front_, back_, moments_a_unit_;
};

/// Copies the children that have a bit, with no branch to guess wrong, and returns how many. It may write one
/// more.
std::size_t copy_children(const BoxTree::Node& node, std::uint32_t bits, std::uint32_t* to) {
    std::size_t count = 0;
    for (std::uint32_t lane = 0; lane != BoxTree::lanes; ++lane) {
        to[count] = node.child[lane];
        count += (bits >> lane) & 1;
    }
    return count;
}

/// This walks down the tree, and takes each node's children in the order in which the motion meets them.
class Cast {
public:
    Cast(std::span<const BoxTree::Node> nodes, CastAxis x, CastAxis y, BoxTree::Listener listener)
        : nodes_{nodes}, x_{x}, y_{y}, listener_{listener} {}

    void visit(const BoxTree::Node& node) {
        std::array keys{keys_of(node, 0), keys_of(node, 4)};
        while (true) {
            Floats least = lower(keys[0], keys[1]);
            least = lower(least, __builtin_shufflevector(least, least, 2, 3, 0, 1));
            least = lower(least, __builtin_shufflevector(least, least, 1, 0, 3, 2));
            if (least[0] > limit_) return;
            for (Floats& left : keys) left = above(left, least) ? left : all<Floats>(never);
            const std::uint32_t child = node.child[std::bit_cast<std::uint32_t>(least[0]) % BoxTree::lanes];
            if (node.is_leaf) {
                limit_ = static_cast<float>(listener_.hear(listener_.context, child).raw()) + 2 * soonest;
            } else {
                visit(nodes_[child]);
            }
        }
    }

private:
    /// No key is less, since those near 0 would be subnormal, which some programs have the processor flush.
    static constexpr float soonest = 1;
    static constexpr float never = 2.0F * Moment::one;

    /// A child's key is the moment at which it is met, with its lane in the lowest bits.
    Floats keys_of(const BoxTree::Node& node, std::uint32_t first) const {
        const Floats enters =
            higher(x_.enters(node.left, node.right, first), y_.enters(node.top, node.bottom, first));
        const Floats leaves =
            lower(x_.leaves(node.left, node.right, first), y_.leaves(node.top, node.bottom, first));
        const Floats met = higher(enters, all<Floats>(soonest));
        const Ints lane = Ints{0, 1, 2, 3} + static_cast<std::int32_t>(first);
        const Ints is_met =
            above(all<Ints>(static_cast<std::int32_t>(node.count)), lane) & ~above(met, leaves);
        return is_met ? std::bit_cast<Floats>((std::bit_cast<Ints>(met) & ~7) | lane) : all<Floats>(never);
    }

    std::span<const BoxTree::Node> nodes_;
    CastAxis x_, y_;
    BoxTree::Listener listener_;
    float limit_ = Moment::one;
};

}  // namespace

/// It goes a level at a time, so that no node has to wait for another to be fetched.
std::optional<std::span<std::uint32_t>> BoxTree::find(const Edges& query, std::size_t most,
                                                      Room& room) const {
    const Ints left = all<Ints>(query.left), top = all<Ints>(query.top);
    const Ints right = all<Ints>(query.right), bottom = all<Ints>(query.bottom);
    std::uint32_t* level = room[0].data();
    std::uint32_t* next = room[1].data();
    level[0] = root_;
    std::size_t count = 1;
    for (std::size_t levels = levels_; levels != 0; --levels) {
        const std::size_t limit = levels == 1 ? std::min(most, most_found) : most_found;
        std::size_t next_count = 0;
        for (const std::uint32_t number : std::span{level, count}) {
            const Node& node = nodes_[number];
            const std::uint32_t bits = lanes_left(node, [&](std::uint32_t first) {
                return above(ints_at(node.left, first), right) | above(ints_at(node.top, first), bottom) |
                       above(left, ints_at(node.right, first)) | above(top, ints_at(node.bottom, first));
            });
            next_count += copy_children(node, bits, next + next_count);
            if (next_count > limit) return std::nullopt;
        }
        std::swap(level, next);
        count = next_count;
    }
    return std::span{level, count};
}

void BoxTree::cast(Box moving, Vec2 motion, const Edges& extent, Listener listener) const {
    const bool has_cut_edges = std::min(extent.left, extent.top) == Edges::least ||
                               std::max(extent.right, extent.bottom) == Edges::most;
    const CastAxis x{moving.centre.x, moving.half_size.x, motion.x, has_cut_edges};
    const CastAxis y{moving.centre.y, moving.half_size.y, motion.y, has_cut_edges};
    Cast{nodes_, x, y, listener}.visit(nodes_[root_]);
}

}  // namespace starwake::detail
