// A hull's block is the least rectangle of whole pixels that can hold it. Wherever the hull is, it lies
// within one block or straddles neighbouring ones, and it is free exactly when all of those are. So a grid of
// blocks answers for every centre, whole or not.

#include <starwake/collision/clearance.hpp>

#include <vector>

#include <starwake/collision/box_tests.hpp>
#include <starwake/collision/regions.hpp>

#include "box_entry.hpp"
#include "mask_space.hpp"

namespace starwake {
namespace {

/// This is one axis of the blocks that a hull can be in. Centres are raw field coordinates, and blocks count
/// from the first.
class BlockAxis {
public:
    BlockAxis(Fixed half_size, Fixed low, Fixed high, std::int64_t mask_edge)
        : reach_{detail::wall_reach(half_size)},
          size_{detail::ceil_pixel(2 * reach_)},
          low_{low.wide()},
          high_{high.wide()},
          first_pixel_{detail::floor_pixel(low_ - reach_ - mask_edge)},
          origin_{mask_edge + std::int64_t{first_pixel_} * Fixed::one} {}

    int count() const { return last_at(high_) + 1; }

    /// Returns the first block's position in a Clearance.
    int first_place() const { return first_pixel_ + size_ / 2; }

    /// These give the blocks that a hull at `centre` is in: one, or two neighbours.
    int first_at(std::int64_t centre) const { return detail::floor_pixel(centre - reach_ - origin_); }
    int last_at(std::int64_t centre) const { return detail::ceil_pixel(centre + reach_ - origin_) - size_; }

    /// Returns the allowed centre nearest to `from` within the blocks from `begin` up to `end`.
    std::int64_t nearest(Fixed from, int begin, int end) const {
        const std::int64_t least = origin_ + std::int64_t{begin} * Fixed::one + reach_;
        const std::int64_t most = origin_ + std::int64_t{end - 1 + size_} * Fixed::one - reach_;
        return std::clamp(std::clamp(from.wide(), least, most), low_, high_);
    }

    /// The edge of the area may keep the hull from lying wholly within the first or last block, which is then
    /// only as open as its neighbour.
    void close_straddled_ends(BitRow open) const {
        const int inner_first = last_at(low_), inner_last = first_at(high_);
        if (!is_set(open, inner_first)) clear_bits(open, 0, inner_first);
        if (!is_set(open, inner_last)) clear_bits(open, inner_last, count());
    }

private:
    std::int64_t reach_;
    int size_;
    std::int64_t low_, high_;
    int first_pixel_;
    std::int64_t origin_;
};

/// It starts with room for a screenful, so that a respawn in the middle of a game allocates nothing.
class PlaceFinder {
public:
    PlaceFinder() {
        heights_.reserve(usual_size);
        open_.reserve(words_for(usual_size));
    }

    std::optional<Vec2> find(Box hull, Box centres, Walls walls) {
        const BlockAxis across{hull.half_size.x, centres.left(), centres.right(), 0};
        const BlockAxis down{hull.half_size.y, centres.top(), centres.bottom(), detail::near_top(walls)};
        blocks_.assign_snug(*walls.mask, walls.repeats, hull.half_size,
                            {across.first_place(), down.first_place(), across.count(), down.count()});
        regions_.clear();
        heights_.clear();
        const std::int64_t own = down.nearest(hull.centre.y, 0, down.count());
        for (int row = 0; row != down.count(); ++row) {
            add_row(across, down, down.nearest(hull.centre.y, row, row + 1), 1);
            // The hull's own height may lie between two rows. What is a pocket must not depend on that.
            if (row == down.first_at(own)) add_row(across, down, own, 0);
        }
        return nearest_outside_pockets(across, hull.centre);
    }

private:
    static constexpr int usual_size = 1024;

    void add_row(const BlockAxis& across, const BlockAxis& down, std::int64_t height, int room) {
        const ConstBitRow upper = blocks_.row(down.first_place() + down.first_at(height));
        const ConstBitRow lower = blocks_.row(down.first_place() + down.last_at(height));
        open_.resize(upper.size());
        for (std::size_t i = 0; i != open_.size(); ++i) open_[i] = upper[i] & lower[i];
        across.close_straddled_ends(open_);
        regions_.add_row(open_, across.count(), room);
        heights_.push_back(Fixed::from_wide(height));
    }

    /// Of equally near positions, it takes the topmost and then the leftmost.
    std::optional<Vec2> nearest_outside_pockets(const BlockAxis& across, Vec2 from) {
        std::optional<Vec2> best;
        detail::Uint128 least = ~detail::Uint128{0};
        for (const detail::Regions::Run& run : regions_.runs()) {
            const Vec2 place{Fixed::from_wide(across.nearest(from.x, run.begin, run.end)), heights_[run.row]};
            const auto x = static_cast<detail::Uint128>(detail::distance(place.x, from.x));
            const auto y = static_cast<detail::Uint128>(detail::distance(place.y, from.y));
            if (x * x + y * y < least && !regions_.is_pocket(run)) {
                least = x * x + y * y;
                best = place;
            }
        }
        return best;
    }

    Clearance blocks_{{}, false, {}, {0, 0, usual_size, usual_size}};
    detail::Regions regions_;
    std::vector<Fixed> heights_;  ///< This has the y of the centres in each row of the regions.
    std::vector<std::uint64_t> open_;
};

}  // namespace

std::optional<Vec2> nearest_open_place(Box hull, Box area, Walls walls) {
    // Only its memory outlives the call.
    thread_local PlaceFinder finder;
    detail::require_sizes(hull, area);
    const Box centres{area.centre, area.half_size - hull.half_size};
    if (detail::size_bits(centres) < 0) return std::nullopt;
    const Box nearest{closest_point(centres, hull.centre), hull.half_size};
    // A hull of no size reaches just past the area when it is on its edge.
    if (!overlaps(area, walls, Solid::rock_and_fence) && !overlaps(nearest, walls, Solid::rock_and_fence))
        return nearest.centre;
    return finder.find(hull, centres, walls);
}

}  // namespace starwake
