// This file holds how ships met walls under the first rules, which never changes.

#include <starwake/sim/compat.hpp>

#include <starwake/collision/box_tests.hpp>
#include <starwake/collision/clearance.hpp>
#include <starwake/collision/pixel_sweep.hpp>
#include <starwake/collision/regions.hpp>

namespace starwake::sim::version_1 {

Slide glide(Box moving, Vec2 motion, Walls walls, Solid solid) {
    return starwake::detail::glide_within(UINT64_MAX, moving, motion, walls, solid);
}

std::optional<Vec2> nearest_open_place(Box hull, Box area, Walls walls) {
    using namespace starwake::detail;
    const Box centres{area.centre, area.half_size - hull.half_size};
    if (size_bits(centres) < 0) return std::nullopt;
    const Vec2 inside = closest_point(centres, hull.centre);
    if (!overlaps(area, walls, Solid::rock_and_fence)) return inside;

    if (walls.repeats) walls.top %= std::int64_t{walls.mask->height()} * Fixed::one;
    const int left = centres.left().ceil(), top = ceil_pixel(centres.top().wide() - walls.top);
    const PixelRect places{left, top, centres.right().floor() + 1 - left,
                           floor_pixel(centres.bottom().wide() - walls.top) + 1 - top};
    const Clearance clearance{*walls.mask, walls.repeats, hull.half_size, places};
    Regions regions;
    for (int y = top; y < top + places.height; ++y) regions.add_row(clearance.row(y), places.width);

    std::optional<Vec2> best;
    const int column = ceil_pixel(hull.centre.x.wide() - Fixed::one / 2);
    for (const Regions::Run& run : regions.runs()) {
        const Vec2 place{std::clamp(column, left + run.begin, left + run.end - 1),
                         Fixed::from_wide(walls.top + std::int64_t{top + run.row} * Fixed::one)};
        if (regions.is_pocket(run)) continue;
        if (!best || length_squared(place - hull.centre) < length_squared(*best - hull.centre)) best = place;
    }
    if (overlaps(Box{inside, hull.half_size}, walls, Solid::rock_and_fence)) return best;
    return !best || overlaps(Box{*best, {1, 1}}, Box{inside, {}}) ? inside : best;
}

}  // namespace starwake::sim::version_1
