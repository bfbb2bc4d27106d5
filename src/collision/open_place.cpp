#include <starwake/collision/clearance.hpp>

#include <vector>

#include <starwake/collision/box_tests.hpp>

#include "box_entry.hpp"
#include "mask_space.hpp"

namespace starwake {
namespace {

constexpr int usual_size = 1024;

/// This holds the connected regions of a Clearance, found by joining the runs of open positions in
/// neighbouring rows.
class Regions {
public:
    struct Run {
        int y, begin, end;
        std::size_t parent;
        std::int64_t room;  ///< The root run holds the area of the whole region.
    };

    Regions() { runs_.reserve(std::size_t{usual_runs_in_a_row} * usual_size); }

    void assign(const Clearance& clearance) {
        const PixelRect places = clearance.places();
        top_ = places.top;
        largest_ = 0;
        runs_.clear();
        std::size_t above = 0;
        for (int y = places.top; y != places.top + places.height; ++y) {
            const std::size_t first = runs_.size();
            add_runs(clearance, y);
            join_rows(above, first);
            above = first;
        }
        for (const Run& run : runs_) largest_ = std::max(largest_, run.room);
    }

    std::span<const Run> runs() const { return runs_; }

    bool is_pocket(const Run& run) {
        const Run& root = runs_[root_of(run.parent)];
        return root.y != top_ && root.room * pocket_share < largest_;
    }

private:
    static constexpr int pocket_share = 8;
    static constexpr int usual_runs_in_a_row = 8;

    void add_runs(const Clearance& clearance, int y) {
        const auto [left, top, width, height] = clearance.places();
        const ConstBitRow row = clearance.row(y);
        for (int begin = first_set(row, 0, width); begin != width;) {
            const int end = first_clear(row, begin, width);
            runs_.push_back({y, left + begin, left + end, runs_.size(), end - begin});
            begin = first_set(row, end, width);
        }
    }

    void join_rows(std::size_t upper, std::size_t lower) {
        const std::size_t upper_end = lower;
        while (upper != upper_end && lower != runs_.size()) {
            const int end = std::min(runs_[upper].end, runs_[lower].end);
            if (std::max(runs_[upper].begin, runs_[lower].begin) < end) join(upper, lower);
            ++(runs_[upper].end == end ? upper : lower);
        }
    }

    /// A region's root is always its topmost run.
    void join(std::size_t a, std::size_t b) {
        const auto [root, other] = std::minmax({root_of(a), root_of(b)});
        if (root == other) return;
        runs_[other].parent = root;
        runs_[root].room += runs_[other].room;
    }

    std::size_t root_of(std::size_t run) {
        while (runs_[run].parent != run) {
            runs_[run].parent = runs_[runs_[run].parent].parent;
            run = runs_[run].parent;
        }
        return run;
    }

    std::vector<Run> runs_;
    int top_ = 0;
    std::int64_t largest_ = 0;
};

/// Returns the whole-pixel positions of a mask whose top edge is at `top` that lie in `box`.
PixelRect places_in(Box box, std::int64_t top) {
    const int left = box.left().ceil();
    const int first_row = detail::ceil_pixel(box.top().wide() - top);
    return {left, first_row, box.right().floor() + 1 - left,
            detail::floor_pixel(box.bottom().wide() - top) + 1 - first_row};
}

/// Of equally near positions, it takes the topmost and then the leftmost.
std::optional<Vec2> nearest_outside_pockets(Regions& regions, Vec2 from, std::int64_t top) {
    std::optional<Vec2> best;
    detail::Uint128 least = ~detail::Uint128{0};
    const int column = detail::ceil_pixel(from.x.wide() - Fixed::one / 2);
    for (const Regions::Run& run : regions.runs()) {
        const Vec2 position{std::clamp(column, run.begin, run.end - 1),
                            Fixed::from_wide(top + std::int64_t{run.y} * Fixed::one)};
        const auto x = static_cast<detail::Uint128>(detail::distance(position.x, from.x));
        const auto y = static_cast<detail::Uint128>(detail::distance(position.y, from.y));
        if (x * x + y * y < least && !regions.is_pocket(run)) {
            least = x * x + y * y;
            best = position;
        }
    }
    return best;
}

}  // namespace

std::optional<Vec2> nearest_open_place(Box hull, Box area, Walls walls) {
    // Only their memory outlives the call. It starts with room for a screenful, so that a respawn in the
    // middle of a game allocates nothing.
    thread_local Clearance clearance{{}, false, {}, {0, 0, usual_size, usual_size}};
    thread_local Regions regions;
    detail::require_sizes(hull, area);
    const Box centres{area.centre, area.half_size - hull.half_size};
    if (detail::size_bits(centres) < 0) return std::nullopt;
    const Vec2 inside = closest_point(centres, hull.centre);
    if (!overlaps(area, walls, Solid::rock_and_fence)) return inside;

    const std::int64_t top = detail::near_top(walls);
    clearance.assign(*walls.mask, walls.repeats, hull.half_size, places_in(centres, top));
    regions.assign(clearance);
    const auto nearest = nearest_outside_pockets(regions, hull.centre, top);

    // Whole-pixel positions stand for the fractions around them.
    if (overlaps(Box{inside, hull.half_size}, walls, Solid::rock_and_fence)) return nearest;
    return !nearest || overlaps(Box{*nearest, {1, 1}}, Box{inside, {}}) ? inside : nearest;
}

}  // namespace starwake
