// This file finds points and normals on the surface of a mask.

#include "masks/surface.hpp"

#include <limits>

#include <starwake/collision/box_tests.hpp>

#include "masks/spans.hpp"

namespace starwake {
namespace {

/// Returns the middle of the pixel that holds a raw coordinate, or the seam that it is on. A disc about such
/// a point is symmetric, so a flat wall has an exact normal.
std::int64_t snapped(std::int64_t raw) {
    return (std::int64_t{detail::floor_pixel(raw)} + detail::ceil_pixel(raw)) * (Fixed::one / 2);
}

}  // namespace

Vec2 detail::nearest_solid_point(Vec2 target, Area area, const MaskView& mask) {
    Vec2 nearest;
    std::uint64_t least = std::numeric_limits<std::uint64_t>::max();
    any_block(mask, clipped(area, mask), [&](const Block& block) {
        for_each_rectangle(block, [&](Area rectangle) {
            const Vec2 point = closest_point(box_of(rectangle, mask), target);
            const std::uint64_t distance = length_squared(point - target);
            if (distance < least) nearest = point;
            least = std::min(least, distance);
        });
        return least == 0;
    });
    return nearest;
}

std::optional<Vec2> surface_normal(const MaskView& mask, Vec2 point, Fixed radius) {
    detail::require_sizes(Circle{point, radius});
    const detail::CircleSpans disc{
        {snapped(point.x.wide() - mask.left()), snapped(point.y.wide() - mask.top())}, radius.wide()};
    // These are in half pixels.
    const detail::WideVec centre{2 * disc.centre.x / Fixed::one, 2 * disc.centre.y / Fixed::one};
    detail::WideVec away{0, 0};
    detail::any_block(mask, detail::clipped(disc.area(), mask), [&](const detail::Block& block) {
        detail::for_each_rectangle(block, [&](detail::Area solid) {
            for (int y = solid.rows.begin; y != solid.rows.end; ++y) {
                const detail::PixelRange run = detail::shared_part(solid.columns, disc.span(y));
                away.x += run.size() * (centre.x - run.begin - run.end);
                away.y += run.size() * (centre.y - 2 * y - 1);
            }
        });
        return false;
    });
    if ((away.x | away.y) == 0) return std::nullopt;
    return detail::unit_vector(away.x, away.y);
}

}  // namespace starwake
