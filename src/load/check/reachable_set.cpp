#include "reachable_set.hpp"

#include <algorithm>
#include <array>

namespace starwake::load {

ReachableSet::ReachableSet(const Clearance& clearance, int period, int top, int bottom, int travel)
    : clearance_{clearance},
      period_{period},
      top_{top},
      bottom_{bottom},
      final_top_{top - travel},
      highest_{bottom + 1},
      positions_{clearance.places().width, ring_rows},
      waiting_{bottom - final_top_ + 1, 3} {}

ConstBitRow ReachableSet::open_row(int y) const {
    return clearance_.row(period_ == 0 ? y : (y % period_ + period_) % period_);
}

void ReachableSet::queue(int y, Way way) {
    const int bit = y - final_top_;
    waiting_.row(way)[bit / 64] |= std::uint64_t{1} << (bit % 64);
}

void ReachableSet::changed(int y) {
    highest_ = std::min(highest_, y);
    for (const Way way : {sideways, up, down}) queue(y, way);
}

void ReachableSet::add(int x, int y) {
    const int column = x - clearance_.places().left;
    if (y < top_ || y > bottom_ || column < 0 || column >= positions_.width()) return;
    if (first_set(open_row(y), column, column + 1) != column) return;
    set_bits(positions_.row(slot(y)), column, column + 1);
    changed(y);
}

void ReachableSet::raise_top(int top) {
    if (top < top_) queue(top_, up);
    while (top < top_) std::ranges::fill(positions_.row(slot(--top_)), 0);
}

void ReachableSet::spread_sideways(int y) {
    const BitRow row = positions_.row(slot(y));
    before_.assign(row.begin(), row.end());
    spread_row(row, open_row(y), 1);
    if (!std::ranges::equal(row, before_)) changed(y);
}

void ReachableSet::spread_vertically(int from, int to) {
    if (to < top_ || to > bottom_) return;
    const ConstBitRow source = positions_.row(slot(from));
    const ConstBitRow open = open_row(to);
    const BitRow target = positions_.row(slot(to));
    std::uint64_t gained = 0;
    for (std::size_t i = 0; i < target.size(); ++i) {
        gained |= source[i] & open[i] & ~target[i];
        target[i] |= source[i] & open[i];
    }
    if (gained != 0) changed(to);
}

void ReachableSet::step_from(int y, Way way) {
    const int bit = y - final_top_;
    waiting_.row(way)[bit / 64] &= ~(std::uint64_t{1} << (bit % 64));
    if (way == sideways) return spread_sideways(y);
    spread_vertically(y, way == up ? y - 1 : y + 1);
}

void ReachableSet::step(Way way) {
    const ConstBitRow waiting = waiting_.row(way);
    int begin = top_ - final_top_;
    int end = bottom_ - final_top_ + 1;
    // Each row spreads onward before another spreads into it, so that no position travels two rows in one
    // step.
    if (way == down) {
        while ((end = last_set(waiting, begin, end)) >= begin) step_from(final_top_ + end, way);
    } else {
        while ((begin = first_set(waiting, begin, end)) < end) step_from(final_top_ + begin++, way);
    }
}

bool ReachableSet::settled() const {
    const int end = bottom_ - final_top_ + 1;
    return std::ranges::all_of(std::array{sideways, up, down}, [&](Way way) {
        return first_set(waiting_.row(way), top_ - final_top_, end) == end;
    });
}

int ReachableSet::highest_column() const {
    const ConstBitRow row = positions_.row(slot(highest_));
    const int begin = first_set(row, 0, positions_.width());
    return clearance_.places().left + (begin + first_clear(row, begin, positions_.width())) / 2;
}

}  // namespace starwake::load
