#include <starwake/collision/broad_phase.hpp>

#include <bit>
#include <numeric>

namespace starwake {
namespace {

/// The grid is coarse enough that neither its cells nor their members number more than this for each box.
constexpr std::int64_t most_for_each_box = 8;

}  // namespace

BroadPhase::Edges BroadPhase::edges_of(Box box) {
    detail::require_sizes(box);
    return {box.centre.x.wide() - box.half_size.x.wide(), box.centre.y.wide() - box.half_size.y.wide(),
            box.centre.x.wide() + box.half_size.x.wide(), box.centre.y.wide() + box.half_size.y.wide()};
}

BroadPhase::Cells BroadPhase::cells_of(const Edges& edges) const {
    const auto cell = [&](std::int64_t edge, std::int64_t low, std::int64_t high) {
        return static_cast<int>((std::clamp(edge, low, high) - low) >> cell_bits_);
    };
    return {cell(edges.left, extent_.left, extent_.right), cell(edges.top, extent_.top, extent_.bottom),
            cell(edges.right, extent_.left, extent_.right), cell(edges.bottom, extent_.top, extent_.bottom)};
}

void BroadPhase::choose_grid() {
    const auto count = std::ssize(edges_);
    std::int64_t sizes = 0;
    extent_ = edges_.front();
    for (const Edges& edges : edges_) {
        extent_ = {std::min(extent_.left, edges.left), std::min(extent_.top, edges.top),
                   std::max(extent_.right, edges.right), std::max(extent_.bottom, edges.bottom)};
        sizes += edges.right - edges.left + edges.bottom - edges.top;
    }
    const auto covered = [&](const Edges& edges) {
        const Cells cells = cells_of(edges);
        return std::int64_t{cells.right - cells.left + 1} * (cells.bottom - cells.top + 1);
    };
    const auto fits = [&] {
        if (covered(extent_) > most_for_each_box * count) return false;
        std::int64_t members = 0;
        for (const Edges& edges : edges_) members += covered(edges);
        return members <= most_for_each_box * count;
    };
    cell_bits_ = static_cast<int>(std::bit_width(static_cast<std::uint64_t>(sizes / count / 2 + Fixed::one)));
    while (!fits()) ++cell_bits_;
    columns_ = cells_of(extent_).right + 1;
    cell_starts_.assign(covered(extent_) + 1, 0);
}

void BroadPhase::assign(std::span<const Box> boxes) {
    for (const Box& box : boxes) detail::require_sizes(box);
    edges_.resize(boxes.size());
    if (boxes.empty()) return;
    std::ranges::transform(boxes, edges_.begin(), edges_of);
    found_.resize(boxes.size());
    cell_starts_.reserve(most_for_each_box * boxes.size() + 1);
    members_.resize(most_for_each_box * boxes.size());
    choose_grid();
    const auto for_each_member = [&](auto visit) {
        for (std::uint32_t index = 0; index != edges_.size(); ++index) {
            const Cells cells = cells_of(edges_[index]);
            for (int y = cells.top; y <= cells.bottom; ++y) {
                for (int x = cells.left; x <= cells.right; ++x) visit(cell_starts_[y * columns_ + x], index);
            }
        }
    };
    for_each_member([](std::uint32_t& count, std::uint32_t) { ++count; });
    std::partial_sum(cell_starts_.begin(), cell_starts_.end(), cell_starts_.begin());
    for_each_member([&](std::uint32_t& start, std::uint32_t index) { members_[--start] = index; });
}

std::span<const std::uint32_t> BroadPhase::touching(Box box) {
    const Edges query = edges_of(box);
    if (edges_.empty()) return {};
    const Cells cells = cells_of(query);
    std::size_t count = 0;
    for (int y = cells.top; y <= cells.bottom; ++y) {
        for (int x = cells.left; x <= cells.right; ++x) {
            const int cell = y * columns_ + x;
            for (std::uint32_t i = cell_starts_[cell]; i != cell_starts_[cell + 1]; ++i) {
                const Edges& edges = edges_[members_[i]];
                const Edges shared{std::max(edges.left, query.left), std::max(edges.top, query.top),
                                   std::min(edges.right, query.right), std::min(edges.bottom, query.bottom)};
                if (shared.left > shared.right || shared.top > shared.bottom) continue;
                // A pair that shares several cells counts in the first of them.
                const Cells first = cells_of(shared);
                if (first.left == x && first.top == y) found_[count++] = members_[i];
            }
        }
    }
    return {found_.data(), count};
}

}  // namespace starwake
