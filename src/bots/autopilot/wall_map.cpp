#include "wall_map.hpp"

#include <algorithm>

namespace starwake::bots {
namespace {

/// Covers the rounding of positions to whole pixels.
constexpr Vec2 wall_margin{1, 1};
/// A route must lead this many px above the lattice.
constexpr int route_length = 1000;
/// A way back that runs this near to the bottom edge is about to scroll off.
constexpr int bottom_allowance = 120;

/// Gives the runs of `open` that hold a bit of `seeds`.
RowBits flooded(RowBits seeds, RowBits open) {
    seeds &= open;
    RowBits rising = open;
    RowBits falling = open;
    for (unsigned shift = 1; shift < 128; shift *= 2) {
        seeds |= (seeds << shift & rising) | (seeds >> shift & falling);
        rising &= rising << shift;
        falling &= falling >> shift;
    }
    return seeds;
}

/// Says whether `row` gained from its neighbour.
bool flow_into(RowBits& row, RowBits neighbour, RowBits open) {
    if ((neighbour & open & ~row) == 0) return false;
    row = (open & ~neighbour) == 0 ? open : flooded(row | neighbour, open);
    return true;
}

}  // namespace

void WallMap::observe(const sim::World& world, const Content& content, const Lattice& lattice,
                      Vec2 hull_half_size) {
    stage_ = &sim::stage_of(world, content);
    progress_ = world.stage;
    walls_ = sim::walls_of(world, content);
    if (mask_ != stage_->walls || half_size_ != hull_half_size) {
        mask_ = stage_->walls;
        half_size_ = hull_half_size;
        sampled_.clear();
    }
    if (lattice.origin.x != lattice_.origin.x || lattice.step != lattice_.step ||
        lattice.columns != lattice_.columns) {
        std::ranges::fill(sampled_, std::nullopt);
    }
    lattice_ = lattice;
}

RowBits WallMap::open(int row) {
    if (walls_.mask == nullptr) return lattice_.all_columns();
    const std::int64_t raw = lattice_.origin.y.wide() + lattice_.step.wide() * row - walls_.top;
    const auto y = static_cast<int>((raw + Fixed::one / 2) >> Fixed::fraction_bits);
    if (static_cast<std::size_t>(y - clearance_.places().top) >= sampled_.size()) {
        const PixelRect positions{0, y - 3 * route_length, field_width + 1, 5 * route_length + field_height};
        clearance_.assign(*walls_.mask, walls_.repeats, half_size_ + wall_margin, positions);
        sampled_.assign(positions.height, std::nullopt);
    }
    std::optional<RowBits>& sampled = sampled_[y - clearance_.places().top];
    if (!sampled) {
        sampled = 0;
        for (int column = lattice_.columns - 1; column >= 0; --column) {
            const int x = (lattice_.origin.x.raw() + lattice_.step.raw() * column + Fixed::one / 2) >>
                          Fixed::fraction_bits;
            sampled = *sampled << 1U | (clearance_.fits(x, y) ? 1 : 0);
        }
    }
    return *sampled;
}

std::span<const RowBits> WallMap::routes(bool may_turn_back) {
    // What must be reached is any position that will still be on the lattice when the scroll has gone that
    // far.
    const Ticks last = stage_->ticks > 0 ? std::max(stage_->ticks, progress_.clock)
                                         : progress_.clock + 60 * ticks_per_second;
    const std::int64_t left = walls_.mask != nullptr ? scroll_at(*stage_, last) - progress_.scroll : 0;
    const auto scrolled =
        static_cast<int>(std::min(left, Fixed{route_length + field_height}.wide()) / lattice_.step.raw());
    const int above = std::max(scrolled - lattice_.rows + 1, 0);
    const int count = above + lattice_.rows;

    ahead_.resize(count);
    for (int i = 0; i < count; ++i) ahead_[i] = open(i - above);
    routes_ = ahead_;
    std::fill(routes_.end() - scrolled, routes_.end(), 0);
    for (bool grew = true; grew;) {
        for (int i = 1; i < count; ++i) flow_into(routes_[i], routes_[i - 1], ahead_[i]);
        grew = false;
        const int lowest = may_turn_back ? count - 1 - (bottom_allowance / lattice_.step).floor() : 0;
        for (int i = lowest; i > 0; --i) grew = flow_into(routes_[i - 1], routes_[i], ahead_[i - 1]) || grew;
    }
    const std::span<const RowBits> found = std::span{routes_}.last(lattice_.rows);
    const bool any = std::ranges::any_of(found, [](RowBits row) { return row != 0; });
    return any ? found : std::span{ahead_}.last(lattice_.rows);
}

}  // namespace starwake::bots
