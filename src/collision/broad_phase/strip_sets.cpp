#include <starwake/collision/broad_phase/strip_sets.hpp>

namespace starwake::detail {
namespace {

/// Says, from a sample, whether over one pair in 64 touch. Then a query has about as many answers as a set
/// has words, and no tree would be quicker.
bool is_clump(std::span<const Edges> boxes) {
    const std::size_t half = boxes.size() / 2, samples = std::min<std::size_t>(half, 256);
    std::size_t touching = 0;
    for (std::size_t i = 0; i != samples; ++i)
        touching +=
            static_cast<std::size_t>(touch(boxes[i * (half / samples)], boxes[half + i * (half / samples)]));
    return touching > 1 + samples / 64;
}

}  // namespace

void StripSets::reserve(std::size_t boxes) {
    sets_.reserve((strips + 1) * set_count * ((boxes + 63) / 64));
}

bool StripSets::assign(std::span<const Edges> boxes, const Edges& extent) {
    constexpr std::int64_t all_strips = (std::int64_t{strips} << scale_bits) - 1;
    extent_ = extent;
    scale_x_ = all_strips / (std::int64_t{extent.right} - extent.left + 1);
    scale_y_ = all_strips / (std::int64_t{extent.bottom} - extent.top + 1);
    words_ = (boxes.size() + 63) / 64;
    if (words_ > 1 && is_too_coarse(boxes) && !is_clump(boxes)) return false;
    mark_edges(boxes);
    carry_marks_on();
    return true;
}

/// Judges by a sample. Boxes narrower than a strip that share a cell would be tried in vain, and very many
/// boxes make long sets with few bits.
bool StripSets::is_too_coarse(std::span<const Edges> boxes) const {
    constexpr std::size_t samples = 16, most_narrow_boxes = 2048, most_boxes = 16384;
    if (boxes.size() > most_boxes) return true;
    std::array<std::uint64_t, strips> corners{};
    std::size_t shared = 0, narrow = 0;
    for (std::size_t i = 0; i != samples; ++i) {
        const Cells cells = cells_of(boxes[i * boxes.size() / samples]);
        shared += (corners[cells.top] >> cells.left) & 1;
        corners[cells.top] |= std::uint64_t{1} << cells.left;
        narrow += static_cast<std::size_t>(cells.left == cells.right || cells.top == cells.bottom);
    }
    return narrow > samples / 2 && (shared > 1 || boxes.size() > most_narrow_boxes);
}

void StripSets::mark_edges(std::span<const Edges> boxes) {
    sets_.resize((strips + 1) * set_count * words_);
    std::ranges::fill(sets_, std::uint64_t{0});
    occupied_ = {};
    for (std::size_t i = 0; i != boxes.size(); ++i) {
        const Cells cells = cells_of(boxes[i]);
        const std::uint64_t bit = std::uint64_t{1} << (i % 64);
        for (const std::size_t set_start :
             {place_of(begun_across, cells.left), place_of(begun_along, cells.top),
              place_of(ended_across, cells.right + 1), place_of(ended_along, cells.bottom + 1)}) {
            sets_[set_start + i / 64] |= bit;
        }
        if (words_ == 1) continue;
        for (std::size_t row = cells.top; row <= cells.bottom; ++row) occupied_[row] |= cells.columns();
    }
}

/// What has begun or ended by one strip has done so by the next.
void StripSets::carry_marks_on() {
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

}  // namespace starwake::detail
