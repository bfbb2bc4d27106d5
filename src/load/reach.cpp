#include "reach.hpp"

#include <algorithm>
#include <utility>

namespace starwake::load {

Reach::Reach(const Clearance& clearance, int period, int top, int bottom)
    : clearance_{clearance},
      period_{period},
      top_{top},
      bottom_{bottom},
      highest_{bottom + 1},
      places_{clearance.places().width, ring_rows} {}

ConstBitRow Reach::open_row(int y) const {
    return clearance_.row(period_ == 0 ? y : (y % period_ + period_) % period_);
}

void Reach::queue(int y, Way way) {
    if (!std::exchange(queued_[way][slot(y)], true)) waiting_[way].push_back(y);
}

void Reach::changed(int y) {
    highest_ = std::min(highest_, y);
    for (const Way way : {sideways, up, down}) queue(y, way);
}

void Reach::add(int x, int y) {
    const int column = x - clearance_.places().left;
    if (y < top_ || y > bottom_ || column < 0 || column >= places_.width()) return;
    if (first_set(open_row(y), column, column + 1) != column) return;
    set_bits(places_.row(slot(y)), column, column + 1);
    changed(y);
}

void Reach::raise_top(int top) {
    if (top < top_) queue(top_, up);
    while (top < top_) {
        const int fresh = slot(--top_);
        std::ranges::fill(places_.row(fresh), 0);
        for (auto& queued : queued_) queued[fresh] = false;
    }
}

void Reach::widen(int y) {
    const BitRow row = places_.row(slot(y));
    before_.assign(row.begin(), row.end());
    spread_row(row, open_row(y), 1);
    if (!std::ranges::equal(row, before_)) changed(y);
}

void Reach::pour(int from, int to) {
    if (to < top_ || to > bottom_) return;
    const ConstBitRow source = places_.row(slot(from));
    const ConstBitRow open = open_row(to);
    const BitRow target = places_.row(slot(to));
    std::uint64_t gained = 0;
    for (std::size_t i = 0; i < target.size(); ++i) {
        gained |= source[i] & open[i] & ~target[i];
        target[i] |= source[i] & open[i];
    }
    if (gained != 0) changed(to);
}

void Reach::step(Way way) {
    batch_.clear();
    batch_.swap(waiting_[way]);
    // Each row is poured on before it is poured into, so that no place travels two rows in one step.
    std::ranges::sort(batch_);
    if (way == down) std::ranges::reverse(batch_);
    for (const int y : batch_) {
        if (y > bottom_) continue;
        queued_[way][slot(y)] = false;
        if (way == sideways) {
            widen(y);
        } else {
            pour(y, way == up ? y - 1 : y + 1);
        }
    }
}

bool Reach::settled() const {
    return std::ranges::all_of(waiting_, [](const std::vector<int>& rows) { return rows.empty(); });
}

int Reach::highest_column() const {
    const ConstBitRow row = places_.row(slot(highest_));
    const int begin = first_set(row, 0, places_.width());
    return clearance_.places().left + (begin + first_clear(row, begin, places_.width())) / 2;
}

}  // namespace starwake::load
