#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <compare>
#include <cstdint>
#include <optional>
#include <span>
#include <type_traits>
#include <utility>
#include <vector>

#include <starwake/collision/broad_phase/box_tree.hpp>
#include <starwake/collision/broad_phase/strip_sets.hpp>
#include <starwake/collision/contact.hpp>
#include <starwake/collision/shapes.hpp>

namespace starwake {

/// These are the indices of two boxes, the lower first.
struct IndexPair {
    std::uint32_t first, second;

    friend constexpr auto operator<=>(IndexPair, IndexPair) = default;
};

/// This says which box a cast hits first, and what is known of the hit.
template <class Hit>
struct Indexed {
    std::uint32_t index;
    Hit hit;

    friend constexpr bool operator==(const Indexed&, const Indexed&) = default;
};

/// Finds which of many boxes touch another, touch each other, or lie along a motion, without trying them all.
/// Keep one, and either assign() to it every tick or move() the boxes that have moved. It allocates only for
/// more boxes than ever before, and as its lists of pairs grow. Several threads may call its const functions
/// at once, and a function that it calls back may remove() boxes, but must not change it otherwise.
///
/// Boxes that were just assigned are indexed by strips, which are quick to make. A tree is made when those
/// will not do: for casts, after a move() or an add(), and for boxes that the strips cannot tell apart.
class BroadPhase {
public:
    void reserve(std::size_t boxes);

    /// Replaces the boxes, in time proportional to their number.
    void assign(std::span<const Box> boxes);

    /// Adds a box, and returns its index, which is the next after all the others.
    std::uint32_t add(Box box);

    /// Gives a box a new place and size, and brings it back if it was removed. Throws std::out_of_range if
    /// there is no such index.
    void move(std::uint32_t index, Box box);

    /// Leaves one of the boxes out of the queries that follow. The others keep their indices.
    void remove(std::uint32_t index);

    /// Returns how many indices there are, those of removed boxes included.
    std::size_t size() const { return edges_.size(); }

    /// Calls `visit(index)` for exactly those boxes that touch `box`, in rising order, until it returns
    /// false.
    template <class Visit>
    void for_each_touching(Box box, Visit visit) const {
        visit_touching(detail::edges_of(box), edges_, visit);
    }

    /// Returns the same indices as a list, which is valid until the next call.
    std::span<const std::uint32_t> touching(Box box);

    /// Returns every two boxes that touch, in rising order, as a list that is valid until the next call. It
    /// searches only round the boxes that have moved far since the last.
    std::span<const IndexPair> touching_pairs();

    /// Finds what `moving` hits first along its motion; for a ray, give it no size. `hit_on(index)` says
    /// whether and when the thing in that box is hit, as a std::optional of a Moment, a Contact, an Impact or
    /// anything else with a `moment`. The earliest wins, and of several the one with the lowest index.
    ///
    /// It is asked once about each box that is touched by the winner's moment, roughly from near to far, and
    /// may be asked about others. So a hit must come no sooner than its box is touched.
    template <class HitOn>
    auto first_along(Box moving, Vec2 motion, HitOn hit_on) const {
        detail::require_sizes(moving);
        std::optional<Indexed<typename std::invoke_result_t<HitOn&, std::uint32_t>::value_type>> first;
        std::pair best{Moment::end(), ~std::uint32_t{0}};
        auto hear = [&](std::uint32_t index) {
            const auto hit = is_removed(index) ? std::nullopt : hit_on(index);
            if (hit && std::pair{moment_of(*hit), index} < best) {
                best = {moment_of(*hit), index};
                first = {index, *hit};
            }
            return best.first;
        };
        const auto call = [](void* context, std::uint32_t index) {
            return (*static_cast<decltype(hear)*>(context))(index);
        };
        tree_.of(padded()).cast(moving, motion, extent_, {call, &hear});
        return first;
    }

private:
    /// This is how the boxes that touch a query are found.
    enum class Method : std::uint8_t { try_each, strips, tree };

    /// Up to this many boxes, trying each is quicker than any index.
    static constexpr std::size_t few = 12;

    using Boxes = std::vector<detail::Edges>;

    static Moment moment_of(Moment moment) { return moment; }
    static Moment moment_of(const auto& hit) { return hit.moment; }

    static std::uint64_t bit_in(const std::vector<std::uint64_t>& set, std::uint32_t index) {
        return (set[index / 64] >> (index % 64)) & 1;
    }

    bool is_removed(std::uint32_t index) const { return bit_in(removed_, index) != 0; }

    /// Returns what the tree holds. A box that has moved has room there to move some more.
    const Boxes& padded() const { return padded_.empty() ? edges_ : padded_; }

    /// `boxes` is either `edges_` or `padded()`.
    template <class Visit>
    void visit_touching(const detail::Edges& query, const Boxes& boxes, Visit& visit) const {
        if (!touch(query, extent_)) return;
        const auto visit_word = [&](std::uint32_t word, std::uint64_t bits) {
            for (bits &= ~removed_[word]; bits != 0; bits &= bits - 1) {
                const std::uint32_t index = word * 64 + static_cast<std::uint32_t>(std::countr_zero(bits));
                if (touch(query, boxes[index]) && !visit(index)) return false;
            }
            return true;
        };
        if (method_ == Method::strips) return strips_.for_each_word(query, visit_word);
        if (method_ == Method::tree && visit_from_tree(query, boxes, visit)) return;
        for (std::uint32_t word = 0; word != removed_.size(); ++word) {
            std::uint64_t bits = 0;
            const std::size_t first = std::size_t{word} * 64;
            for (std::size_t i = std::min(first + 64, size()); i-- != first;)
                bits = 2 * bits + touch(query, boxes[i]);
            if (!visit_word(word, bits)) return;
        }
    }

    /// Returns false, having visited none, if so many touch that trying each is quicker than sorting them.
    template <class Visit>
    bool visit_from_tree(const detail::Edges& query, const Boxes& boxes, Visit& visit) const {
        detail::BoxTree::Room room;
        const auto found = find_in_tree(query, boxes, room);
        if (!found) return false;
        for (const std::uint32_t index : *found) {
            if (!is_removed(index) && !visit(index)) break;
        }
        return true;
    }

    std::optional<std::span<const std::uint32_t>> find_in_tree(const detail::Edges& query, const Boxes& boxes,
                                                               detail::BoxTree::Room& room) const;
    void make_room(std::size_t boxes);
    void note_change(std::uint32_t index);
    void find_new_pairs();
    void sort_new_pairs();
    std::span<const IndexPair> merge_new_pairs();

    Boxes edges_;
    Boxes padded_;                             ///< This is empty until a box moves.
    detail::Edges extent_ = detail::no_edges;  ///< This holds every box, and may have room to spare.
    std::vector<std::uint64_t> removed_;
    Method method_ = Method::try_each;
    detail::StripSets strips_;
    detail::LazyBoxTree tree_;
    std::vector<std::uint32_t> found_;

    std::vector<IndexPair> near_pairs_;   ///< These touched, as padded, when pairs were last listed.
    std::vector<std::uint64_t> changed_;  ///< These boxes have since been padded anew, or removed.
    std::vector<IndexPair> new_pairs_, merged_pairs_, pairs_;
    std::vector<std::uint32_t> pair_starts_;
};

}  // namespace starwake
