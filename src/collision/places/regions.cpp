#include <starwake/collision/regions.hpp>

#include <utility>

namespace starwake::detail {

Regions::Regions() {
    constexpr std::size_t usual_rows = 1024, usual_runs_in_a_row = 8;
    runs_.reserve(usual_rows * usual_runs_in_a_row);
}

void Regions::clear() {
    runs_.clear();
    last_row_start_ = 0;
    rows_ = 0;
    largest_ = 0;
}

void Regions::add_row(ConstBitRow open, int width, int room) {
    const std::size_t above = std::exchange(last_row_start_, runs_.size());
    for (int begin = first_set(open, 0, width); begin != width;) {
        const int end = first_clear(open, begin, width);
        runs_.push_back({rows_, begin, end, runs_.size(), std::int64_t{end - begin} * room});
        largest_ = std::max(largest_, runs_.back().room);
        begin = first_set(open, end, width);
    }
    join_rows(above, last_row_start_);
    ++rows_;
}

bool Regions::is_pocket(const Run& run) {
    constexpr int pocket_share = 8;
    const Run& root = runs_[root_of(run.parent)];
    return root.row != 0 && root.room * pocket_share < largest_;
}

void Regions::join_rows(std::size_t upper, std::size_t lower) {
    const std::size_t upper_end = lower;
    while (upper != upper_end && lower != runs_.size()) {
        const int end = std::min(runs_[upper].end, runs_[lower].end);
        if (std::max(runs_[upper].begin, runs_[lower].begin) < end) join(upper, lower);
        ++(runs_[upper].end == end ? upper : lower);
    }
}

/// A region's root is always its topmost run.
void Regions::join(std::size_t a, std::size_t b) {
    const auto [root, other] = std::minmax({root_of(a), root_of(b)});
    if (root == other) return;
    runs_[other].parent = root;
    runs_[root].room += runs_[other].room;
    largest_ = std::max(largest_, runs_[root].room);
}

std::size_t Regions::root_of(std::size_t run) {
    while (runs_[run].parent != run) {
        runs_[run].parent = runs_[runs_[run].parent].parent;
        run = runs_[run].parent;
    }
    return run;
}

}  // namespace starwake::detail
