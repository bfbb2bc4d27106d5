// The pairs whose padded boxes touch are kept between calls, and only those of a box that has left its
// padding are dropped and found again. The pairs that really touch are picked from them.

#include <numeric>

#include <starwake/collision/broad_phase.hpp>

#include "lanes.hpp"

namespace starwake {
namespace {

std::uint64_t rank_of(IndexPair pair) {
    return std::uint64_t{pair.first} << 32 | pair.second;
}

}  // namespace

std::span<const IndexPair> BroadPhase::touching_pairs() {
    find_new_pairs();
    sort_new_pairs();
    const std::span<const IndexPair> pairs = merge_new_pairs();
    std::ranges::fill(changed_, std::uint64_t{0});
    return pairs;
}

/// It lists them in `pairs_`. Those with the same first index come in rising order of their second.
void BroadPhase::find_new_pairs() {
    pairs_.clear();
    for (std::uint32_t word = 0; word != changed_.size(); ++word) {
        for (std::uint64_t bits = changed_[word] & ~removed_[word]; bits != 0; bits &= bits - 1) {
            const std::uint32_t index = word * 64 + static_cast<std::uint32_t>(std::countr_zero(bits));
            if (index >= size()) return;
            const auto pair_with = [&](std::uint32_t other) {
                // When both have changed, the pair is left to the lower.
                if (other > index || bit_in(changed_, other) == 0)
                    pairs_.push_back({std::min(index, other), std::max(index, other)});
                return true;
            };
            visit_touching(padded()[index], padded(), pair_with);
        }
    }
}

/// This is a counting sort by the first index, which keeps the order of the second.
void BroadPhase::sort_new_pairs() {
    pair_starts_.assign(size() + 1, 0);
    for (const IndexPair pair : pairs_) ++pair_starts_[pair.first + 1];
    std::partial_sum(pair_starts_.begin(), pair_starts_.end(), pair_starts_.begin());
    new_pairs_.resize(pairs_.size());
    for (const IndexPair pair : pairs_) new_pairs_[pair_starts_[pair.first]++] = pair;
}

/// Brings the near pairs up to date, and returns those that touch. Each pair is written whether it is wanted
/// or not, and only then counted, which leaves no branch to guess wrong.
std::span<const IndexPair> BroadPhase::merge_new_pairs() {
    merged_pairs_.resize(near_pairs_.size() + new_pairs_.size());
    pairs_.resize(std::max(pairs_.size(), merged_pairs_.size()));
    std::size_t near = 0, touching = 0;
    const auto take = [&](IndexPair pair, std::size_t is_near) {
        merged_pairs_[near] = pair;
        pairs_[touching] = pair;
        near += is_near;
        touching +=
            is_near & static_cast<std::size_t>(touch_in_lanes(edges_[pair.first], edges_[pair.second]));
    };
    new_pairs_.push_back({~0U, ~0U});
    const IndexPair* next = new_pairs_.data();
    for (const IndexPair pair : near_pairs_) {
        while (rank_of(*next) < rank_of(pair)) take(*next++, 1);
        take(pair, 1 - (bit_in(changed_, pair.first) | bit_in(changed_, pair.second)));
    }
    while (next != &new_pairs_.back()) take(*next++, 1);
    merged_pairs_.resize(near);
    near_pairs_.swap(merged_pairs_);
    return std::span{pairs_}.first(touching);
}

}  // namespace starwake
