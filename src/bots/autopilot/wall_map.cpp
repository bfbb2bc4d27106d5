#include "wall_map.hpp"

#include <algorithm>

#include "gunnery.hpp"

namespace starwake::bots {
namespace {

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

/// Gives how far the stage has yet to scroll, in raw 16.16 px. Where logic steers the scroll, it is a guess.
std::int64_t scroll_to_come(const sim::World& world, const StageDef& stage) {
    const Ticks clock = world.stage.clock;
    const Ticks last = stage.ticks > 0 ? std::max(stage.ticks, clock) : clock + 60 * ticks_per_second;
    const std::int64_t planned = scroll_at(stage, last) - scroll_at(stage, clock);
    return world.logic.scroll ? std::max(planned, world.logic.scroll->to.wide() * (last - clock)) : planned;
}

}  // namespace

void WallMap::observe(const sim::World& world, const Content& content, sim::Slot ship, const Lattice& lattice,
                      bool thorough) {
    world_ = &world;
    content_ = &content;
    ship_ = ship;
    lattice_ = lattice;
    half_size_ = content.ships[world.ships[ship].kind].hull_half_size();
    near_.observe(sim::walls_of(world, content), 0, lattice, half_size_, thorough);
    observe_carried(world, thorough);
}

void WallMap::observe_carried(const sim::World& world, bool thorough) {
    carried_.clear();
    for (const sim::CarriedWalls& carried : world.carried_walls) {
        const sim::MovingWalls moving = sim::walls_of(world, carried);
        if (!overlaps(moving.bounds, sim::field_box)) continue;
        Footprint& footprint = footprints_[carried.owner.slot];
        footprint.observe(moving.walls, moving.left, lattice_, half_size_, thorough);
        const Vec2 reach = moving.bounds.half_size + half_size_ + Vec2{0, lattice_.step};
        carried_.push_back({&footprint, lattice_.nearest(moving.bounds.centre - reach).y,
                            lattice_.nearest(moving.bounds.centre + reach).y,
                            world.stage.scrolled > 0 && moving.motion == Vec2{0, world.stage.scrolled}});
    }
}

void WallMap::survey(bool with_riders) {
    // What must be reached is any position that will still be on the lattice when the scroll has gone that
    // far.
    const StageDef& stage = sim::stage_of(*world_, *content_);
    const bool has_walls = stage.walls || world_->live_walls || !carried_.empty();
    const std::int64_t left = has_walls ? scroll_to_come(*world_, stage) : 0;
    const auto scrolled =
        static_cast<int>(std::min(left, Fixed{route_length + field_height}.wide()) / lattice_.step.raw());
    above_ = std::max(scrolled - lattice_.rows + 1, 0);
    ahead_.resize(above_ + lattice_.rows);
    goals_ = above_ + lattice_.rows - scrolled;

    // Beyond the reach of live walls, nothing has changed what was painted.
    const Fixed live_top = half_size_.y + 2 - sim::LiveWalls::reach_above;
    if (world_->live_walls)
        far_.observe(walls_at(stage, world_->stage.scroll), 0, lattice_, half_size_, true);
    for (int row = -above_; row < lattice_.rows; ++row) {
        const bool is_far = world_->live_walls && lattice_.position_of({0, row}).y < live_top;
        ahead_[above_ + row] = (is_far ? far_ : near_).at(row);
    }
    for (const Carried& carried : carried_) {
        if (!with_riders || !carried.rides_scroll) continue;
        for (int row = carried.first_row; row <= carried.last_row; ++row)
            ahead_[above_ + row] |= carried.footprint->at(row);
    }
    if (can_dig(*world_, *content_, ship_)) return;
    for (Blocked& row : ahead_) row.hard = row.any;
}

void WallMap::flood(RowBits Blocked::*walls, bool may_turn_back) {
    const auto count = static_cast<int>(ahead_.size());
    const auto open_in = [&, all = lattice_.all_columns()](int row) { return all & ~(ahead_[row].*walls); };
    routes_.assign(count, 0);
    for (int i = 0; i < goals_; ++i) routes_[i] = open_in(i);
    for (bool grew = true; grew;) {
        for (int i = 1; i < count; ++i) flow_into(routes_[i], routes_[i - 1], open_in(i));
        grew = false;
        const int lowest = may_turn_back ? count - 1 - (bottom_allowance / lattice_.step).floor() : 0;
        for (int i = lowest; i > 0; --i) grew = flow_into(routes_[i - 1], routes_[i], open_in(i - 1)) || grew;
    }
}

std::span<const RowBits> WallMap::possible_routes() {
    survey(false);
    flood(&Blocked::hard, true);
    return routes_or_all();
}

std::span<const RowBits> WallMap::routes_or_all() {
    const std::span<RowBits> found = routes_on_lattice();
    if (std::ranges::any_of(found, [](RowBits row) { return row != 0; })) return found;
    for (int row = 0; row < lattice_.rows; ++row)
        found[row] = lattice_.all_columns() & ~ahead_[above_ + row].hard;
    return found;
}

bool WallMap::weigh_ways(Vec2 from) {
    survey(true);
    flood(&Blocked::any, false);
    const Cell cell = surveyed_cell(from);
    const int below = std::min(cell.y + 1, above_ + lattice_.rows - 1);
    const bool is_open = has_column(widened(routes_[cell.y]) | routes_[below], cell.x);
    const bool any_soft = std::ranges::any_of(ahead_, [](Blocked row) { return row.any != row.hard; });
    if (keep_ == Keep::neither && (is_open || !any_soft)) return false;

    const RowBits left = columns_between(0, lattice_.nearest({field_width / 2, 0}).x);
    const RowBits shunned = keep_ == Keep::left ? ~left : keep_ == Keep::right ? left : 0;
    costs_.solve(ahead_, goals_, lattice_.columns, shunned);
    return true;
}

std::span<const RowBits> WallMap::best_routes(Vec2 from) {
    if (weigh_ways(from)) {
        for (int row = above_; row < above_ + lattice_.rows; ++row) routes_[row] = costs_.best_of(row);
    }
    // A gate that shuts every way will open in time, or be opened.
    if (routes_[surveyed_cell(from).y] == 0 && std::ranges::any_of(carried_, &Carried::rides_scroll)) {
        survey(false);
        flood(&Blocked::hard, false);
    }
    return routes_or_all();
}

std::optional<Vec2> WallMap::place_to_dig(Vec2 from) {
    if ((!world_->live_walls && carried_.empty()) || !weigh_ways(from)) return std::nullopt;
    const std::optional<Cell> cell = costs_.first_dig(ahead_, surveyed_cell(from));
    if (!cell) return std::nullopt;
    return lattice_.position_of({cell->x, cell->y - above_}) - Vec2{0, half_size_.y};
}

}  // namespace starwake::bots
