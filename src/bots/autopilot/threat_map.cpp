#include "threat_map.hpp"

#include <algorithm>
#include <array>
#include <cstdlib>
#include <utility>

#include <starwake/math/trig.hpp>
#include <starwake/sim/logic.hpp>

#include "lanes.hpp"

namespace starwake::bots {
namespace {

/// A bullet's path is marked with discs at most this many px apart.
constexpr int disc_spacing = 6;
/// Changes to the walls are looked for this often. The flight itself shows whether that missed any that
/// matter.
constexpr int ticks_per_survey = 4;
/// In a crowd, only this much around the ship is mapped, and the rest counts as closed.
constexpr Vec2 sight_in_a_crowd{60, 60};

constexpr std::array<RowBits, 129> columns_from = [] {
    std::array<RowBits, 129> rows{};
    for (unsigned first = 0; first < 128; ++first) rows[first] = ~RowBits{} << first;
    return rows;
}();

/// Holds the cells of one tick at which the ship would be hit.
class Stencil {
public:
    Stencil(const Lattice& lattice, RowRange rows)
        : origin_{lattice.origin}, per_pixel_{(Fixed{1} / lattice.step).wide()}, range_{rows} {}

    RowBits operator[](int row) const { return rows_[row + 1]; }

    /// Marks the octagon around the disc.
    void mark_disc(std::int64_t raw_x, std::int64_t raw_y, Fixed radius) {
        const std::int64_t x = in_cells(raw_x - origin_.x.raw());
        const std::int64_t y = in_cells(raw_y - origin_.y.raw());
        const std::int64_t reach = in_cells(radius.raw());
        const std::int64_t corner = reach * 181 / 128;
        const RowRange rows = rows_between(y - reach, y + reach);
        for (int row = rows.first; row <= rows.last; ++row) {
            const std::int64_t half = std::min(reach, corner - std::abs(std::int64_t{row} * Fixed::one - y));
            rows_[row + 1] |= span_between(x - half, x + half);
        }
    }

    /// Marks discs all along a line, which is given by its middle and its extent.
    void mark_line(Vec2 middle, Vec2 extent, Fixed radius) {
        const std::int64_t dx = extent.x.raw();
        const std::int64_t dy = extent.y.raw();
        const std::int64_t longest = std::max(std::abs(dx), std::abs(dy));
        const std::int64_t count = longest / (disc_spacing * Fixed::one) + 1;
        if (count == 1) return mark_disc(middle.x.raw(), middle.y.raw(), radius);
        for (std::int64_t i = 1 - count; i < count; i += 2) {
            mark_disc(middle.x.raw() + dx * i / (2 * count), middle.y.raw() + dy * i / (2 * count), radius);
        }
    }

    void mark_box(Box box) {
        const Vec2 centre = box.centre - origin_;
        const RowBits span = span_between(in_cells(centre.x.wide() - box.half_size.x.raw()),
                                          in_cells(centre.x.wide() + box.half_size.x.raw()));
        const RowRange rows = rows_between(in_cells(centre.y.wide() - box.half_size.y.raw()),
                                           in_cells(centre.y.wide() + box.half_size.y.raw()));
        for (int row = rows.first; row <= rows.last; ++row) rows_[row + 1] |= span;
    }

    void mark_row(int row, RowBits columns) { rows_[row + 1] |= columns; }

    void mark_outside(Box box) {
        Stencil inside = *this;
        inside.rows_ = {};
        inside.mark_box(box);
        for (int row = range_.first; row <= range_.last; ++row) rows_[row + 1] |= ~inside[row];
    }

private:
    /// Converts raw px to 16.16 cells.
    std::int64_t in_cells(std::int64_t raw) const { return raw * per_pixel_ >> Fixed::fraction_bits; }

    /// Gives the first cell past this position.
    static int after(std::int64_t cells) { return static_cast<int>(cells >> Fixed::fraction_bits) + 1; }

    RowRange rows_between(std::int64_t top, std::int64_t bottom) const {
        return {std::max(after(top), range_.first), std::min(after(bottom) - 1, range_.last)};
    }

    static RowBits span_between(std::int64_t left, std::int64_t right) {
        return columns_from[std::clamp(after(left), 0, 128)] ^ columns_from[std::clamp(after(right), 0, 128)];
    }

    Vec2 origin_;
    std::int64_t per_pixel_;
    RowRange range_;
    std::array<RowBits, Lattice::most_rows + 2> rows_{};
};

void mark_bullets(Stencil& stencil, const sim::World& world, const Content& content,
                  std::span<const Fixed> reaches, Box within) {
    for (const sim::Slot slot : world.bullets.slots()) {
        if (!touches(within, Box{world.bullets.position(slot), {}})) continue;
        const sim::Bullet& bullet = world.bullets[slot];
        const BulletDef& kind = content.bullets[bullet.kind];
        const Vec2 extent = kind.is_laser() ? polar(bullet.direction, kind.size.y + kind.top_speed)
                                            : world.bullets.motion(slot);
        stencil.mark_line(world.bullets.position(slot), extent, reaches[bullet.kind.index]);
    }
}

void mark_monsters(Stencil& stencil, const sim::World& world, const Content& content, Fixed margin) {
    for (const sim::Slot slot : world.monsters.slots()) {
        if (!hits_ships(content, world.monsters[slot])) continue;
        const Vec2 motion = world.monsters.motion(slot);
        stencil.mark_box(
            inset(sim::monster_box(world, slot), {-margin - abs(motion.x), -margin - abs(motion.y)}));
    }
}

}  // namespace

void ThreatMap::start(const sim::World& world, const Content& content, sim::Slot ship) {
    const ShipDef& kind = content.ships[world.ships[ship].kind];
    lattice_ = Lattice{sim::hull_of(world, content, ship), sim::stage_of(world, content).area, kind.speed};
    start_ = lattice_.nearest(world.ships.position(ship));
    walls_.observe(world, content, ship, lattice_);

    // Ship and bullet both move between two ticks. If they are this far apart at each, they miss in between.
    const Fixed half_chord = (lattice_.step + disc_spacing) * Fixed::ratio(2, 5);
    if (std::exchange(reaches_of_, &kind) == &kind) return;
    reaches_.clear();
    for (const BulletDef& bullet : content.bullets.all) {
        reaches_.push_back(
            length({kind.core_radius + (bullet.is_laser() ? bullet.size.x / 2 : bullet.radius), half_chord}));
    }
}

RowRange ThreatMap::rows_at(int tick) const {
    return {std::max(start_.y - tick, 0), std::min(start_.y + tick, lattice_.rows - 1)};
}

void ThreatMap::record(int tick, const sim::World& world, const Content& content, sim::Slot ship) {
    const sim::Ship& state = world.ships[ship];
    const ShipDef& kind = content.ships[state.kind];
    const RowRange rows = rows_at(tick);
    Stencil threats{lattice_, rows};
    walls_.observe(world, content, ship, lattice_, tick % ticks_per_survey == 0);
    if (state.state == sim::ShipState::flying && world.outcome == sim::Outcome::running &&
        !sim::is_sheltered(world, state.player)) {
        const Fixed fringe = world.bullet_bounds.max_reach + kind.core_radius + 2 * lattice_.step;
        const Box seen =
            is_crowded(world) ? Box{world.ships.position(ship), sight_in_a_crowd} : sim::field_box;
        mark_bullets(threats, world, content, reaches_, inset(seen, {-fringe, -fringe}));
        if (is_crowded(world)) threats.mark_outside(seen);
        mark_monsters(threats, world, content, kind.core_radius + lattice_.step / 2);
        walls_.for_each_carried(rows.first, rows.last,
                                [&](int row, RowBits columns) { threats.mark_row(row, columns); });
    }
    const bool is_flown = world.logic.moves[state.player].has_value();
    RowBits* const open = open_[tick];
    RowBits* const roomy = roomy_[tick];
    for (int row = rows.first; row <= rows.last; ++row) {
        const RowBits fits = is_flown ? lattice_.all_columns() : walls_.open(row);
        open[row] = fits & ~threats[row];
        roomy[row] = fits & ~widened(threats[row - 1] | threats[row] | threats[row + 1]);
    }
}

void ThreatMap::set_open(int tick, Cell cell, bool open) {
    const RowBits bit = RowBits{1} << cell.x;
    if (open) {
        open_[tick][cell.y] |= bit;
    } else {
        open_[tick][cell.y] &= ~bit;
        roomy_[tick][cell.y] &= ~bit;
    }
}

}  // namespace starwake::bots
