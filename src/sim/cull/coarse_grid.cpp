#include "coarse_grid.hpp"

namespace starwake::sim {
namespace {

static_assert(1 << (CoarseGrid::cell_bits + CoarseGrid::band_bits) == WallCache::band_rows
                                                                          << WallCache::row_bits);

constexpr int grid_cell = 1 << CoarseGrid::cell_bits;

CoarseGrid::CellRange cells_between(int first, int last) {
    return {static_cast<std::uint8_t>(first), static_cast<std::uint8_t>(std::min(last - first, 255))};
}

/// Gives the cells that hold any position within `reach` of `centre`.
CoarseGrid::CellRange cells_around(Fixed centre, Fixed reach, int origin) {
    const int first = ((centre - reach).floor() - origin) >> CoarseGrid::cell_bits;
    const int last = ((centre + reach).floor() - origin) >> CoarseGrid::cell_bits;
    return cells_between(first < 0 ? CoarseGrid::far_cell - 256 : std::min(first, CoarseGrid::far_cell),
                         std::clamp(last, -1, CoarseGrid::far_cell));
}

/// Gives the gaps in which a centre that ends the tick cannot have touched rock.
WallCache::Gaps gaps_for_centres(const CullParams& params, Vec2 fastest) {
    // Something of no size meets walls as the smallest box would.
    const Vec2 reach =
        params.reach + fastest + Vec2{Fixed::from_raw(1), Fixed::from_raw(1) + abs(params.scrolled)};
    WallCache::Gaps gaps = params.rock.gaps(CoarseGrid::first_y, reach.y.ceil());
    const auto across = static_cast<std::int16_t>(std::min(reach.x.ceil(), field_width));
    for (std::int16_t& left : gaps.left) left = static_cast<std::int16_t>(left + across);
    for (std::int16_t& right : gaps.right) right = static_cast<std::int16_t>(right - across);
    return gaps;
}

}  // namespace

CoarseGrid::CoarseGrid(const CullParams& params, Vec2 fastest) : ships{params.ship_zones.size()} {
    for (std::size_t i = 0; i != ships; ++i) {
        const Circle zone = params.ship_zones[i];
        zones[i] = {cells_around(zone.centre.x, zone.radius + fastest.x, first_x),
                    cells_around(zone.centre.y, zone.radius + fastest.y, first_y)};
    }
    const int exit = std::min(params.min_half_size.floor() + exit_margin, -first_y);
    rows = cells_between((-exit - first_y + grid_cell - 1) >> cell_bits,
                         ((field_height + exit - first_y) >> cell_bits) - 1);

    const WallCache::Gaps gaps =
        params.rock.cache == nullptr ? WallCache::Gaps::open() : gaps_for_centres(params, fastest);
    const auto low = static_cast<std::int16_t>(-exit);
    const auto high = static_cast<std::int16_t>(field_width + exit);
    // A closed gap comes out with its left beyond its right.
    const auto to_cells = [low, high](const auto& ends, int rounding) {
        std::array<std::uint8_t, bands> cells{};
        for (int band = 0; band != bands; ++band) {
            const std::int16_t end = std::min(std::max(std::int16_t{ends[band]}, low), high);
            cells[band] =
                static_cast<std::uint8_t>(static_cast<std::int16_t>(end - first_x + rounding) >> cell_bits);
        }
        return cells;
    };
    left = to_cells(gaps.left, grid_cell - 1);
    right = to_cells(gaps.right, -grid_cell);
}

}  // namespace starwake::sim
