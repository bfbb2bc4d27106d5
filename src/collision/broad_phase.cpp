#include <starwake/collision/broad_phase.hpp>

namespace starwake {

void BroadPhase::reserve(std::size_t boxes) {
    const std::size_t words = (boxes + 63) / 64;
    edges_.reserve(boxes);
    found_.reserve(boxes);
    removed_.reserve(words);
    sets_.reserve((strips + 1) * set_count * words);
}

void BroadPhase::assign(std::span<const Box> boxes) {
    extent_ = no_extent;
    reserve(std::bit_ceil(boxes.size()));
    edges_.resize(boxes.size());
    Edges extent = no_extent;
    for (std::size_t i = 0; i != boxes.size(); ++i) {
        const Edges edges = edges_of(boxes[i]);
        edges_[i] = edges;
        extent = {std::min(extent.left, edges.left), std::min(extent.top, edges.top),
                  std::max(extent.right, edges.right), std::max(extent.bottom, edges.bottom)};
    }
    extent_ = extent;
    words_ = (boxes.size() + 63) / 64;
    removed_.assign(words_, 0);
    if (!has_few()) make_sets();
}

void BroadPhase::make_sets() {
    constexpr std::int64_t all_strips = (std::int64_t{strips} << scale_bits) - 1;
    scale_x_ = all_strips / (extent_.right - extent_.left + 1);
    scale_y_ = all_strips / (extent_.bottom - extent_.top + 1);

    sets_.resize((strips + 1) * set_count * words_);
    std::ranges::fill(sets_, std::uint64_t{0});
    occupied_ = {};
    for (std::size_t i = 0; i != edges_.size(); ++i) {
        const Cells cells = cells_of(edges_[i]);
        const std::uint64_t bit = std::uint64_t{1} << (i % 64);
        for (const std::size_t set_start :
             {place_of(begun_across, cells.left), place_of(begun_along, cells.top),
              place_of(ended_across, cells.right + 1), place_of(ended_along, cells.bottom + 1)}) {
            sets_[set_start + i / 64] |= bit;
        }
        if (words_ == 1) continue;
        for (std::size_t row = cells.top; row <= cells.bottom; ++row) occupied_[row] |= cells.columns();
    }
    // What has begun or ended by one strip has done so by the next.
    const std::size_t stride = set_count * words_;
    for (std::size_t first = 0; first != stride; first += set_count) {
        std::array<std::uint64_t, set_count> so_far{};
        for (std::size_t strip = 0; strip != strips; ++strip) {
            std::uint64_t* words = &sets_[first + strip * stride];
            so_far = {so_far[0] | words[0], so_far[1] | words[1], so_far[2] | words[2], so_far[3] | words[3]};
            std::ranges::copy(so_far, words);
        }
    }
}

void BroadPhase::remove(std::uint32_t index) {
    removed_.at(index / 64) |= std::uint64_t{1} << (index % 64);
}

std::span<const std::uint32_t> BroadPhase::touching(Box box) {
    found_.clear();
    for_each_touching(box, [&](std::uint32_t index) {
        found_.push_back(index);
        return true;
    });
    return found_;
}

}  // namespace starwake
