// This file tests and sweeps any shape against a mask, a rectangle of solid pixels at a time.

#include <starwake/collision/mask_queries.hpp>

#include <starwake/collision/impacts.hpp>
#include <starwake/collision/shape_tests.hpp>

#include "masks/path.hpp"
#include "masks/surface.hpp"

namespace starwake {
namespace {

using detail::Area;
using detail::Block;

constexpr Fixed least_radius = Fixed::from_raw(1);

Circle thickened(Circle circle) {
    detail::require_sizes(circle);
    return {circle.centre, std::max(circle.radius, least_radius)};
}

Capsule thickened(Capsule capsule) {
    return {capsule.from, capsule.to, thickened(Circle{{}, capsule.radius}).radius};
}

Capsule thickened(Segment segment) {
    return {segment.from, segment.to, least_radius};
}

/// Calls `use` with the shape, which has been given an area if it had none.
template <class Use>
auto with_thick_shape(const Shape& shape, Use use) {
    return detail::with_shape(shape, [&]<class Held>(const Held& held) {
        if constexpr (std::same_as<Held, Box>) {
            return use(held);
        } else if constexpr (std::same_as<Held, Polygon>) {
            const auto corners = held.corners();
            return corners.size() < 3 ? use(thickened(Segment{corners.front(), corners.back()})) : use(held);
        } else {
            return use(thickened(held));
        }
    });
}

/// Returns a rectangle of solid pixels that the shape overlaps.
template <class Thick>
std::optional<Area> overlapped_pixels(const Thick& shape, const MaskView& mask) {
    std::optional<Area> found;
    const auto search = [&](const Block& block) {
        if (!overlaps(shape, detail::box_of(block.area(), mask))) return false;
        detail::for_each_rectangle(block, [&](Area pixels) {
            if (!found && overlaps(shape, detail::box_of(pixels, mask))) found = pixels;
        });
        return found.has_value();
    };
    detail::any_block(mask, detail::clipped(detail::area_under(bounds(shape), mask), mask), search);
    return found;
}

template <class Thick>
bool is_inside(const Thick& shape, const MaskView& mask) {
    if constexpr (std::same_as<Thick, Box> || std::same_as<Thick, Circle>) {
        return overlaps(shape, mask);
    } else {
        return overlapped_pixels(shape, mask).has_value();
    }
}

/// This sweeps a shape that starts free.
template <class Thick>
class ShapeSweep {
public:
    ShapeSweep(const Thick& shape, Vec2 motion, const MaskView& mask)
        : shape_{shape}, motion_{motion}, mask_{mask} {}

    std::optional<Impact> first() {
        const Box box = bounds(shape_);
        const detail::PixelSweep swept{box, motion_, mask_.left(), mask_.top()};
        detail::Path path{box, motion_, mask_, detail::clipped({swept.columns(), swept.rows()}, mask_)};
        path.walk([&](const Block& block) {
            detail::for_each_rectangle(block, [&](Area pixels) { offer(pixels); });
            return first_ ? static_cast<double>(first_->moment.raw()) / Moment::one : 1.0;
        });
        if (!first_) return std::nullopt;
        close_seams();
        back_out();
        return first_;
    }

private:
    /// Of impacts that tie, the one offered last is kept.
    void offer(Area pixels) {
        if (const auto impact = first_impact(shape_, motion_, detail::box_of(pixels, mask_)))
            first_ = std::ranges::min(*impact, first_.value_or(*impact), {}, &Impact::moment);
    }

    /// Where two rectangles make one face, their corners are no part of the surface, and must not give the
    /// normal.
    void close_seams() {
        const int x = detail::floor_pixel(first_->point.x.wide() - mask_.left() + Fixed::one / 2);
        const int y = detail::floor_pixel(first_->point.y.wide() - mask_.top() + Fixed::one / 2);
        const auto solid = [&](int column, int row) { return detail::is_solid(mask_, column, row); };
        for (const int row : {y - 1, y})
            if (solid(x - 1, row) && solid(x, row)) offer({{x - 1, x + 1}, {row, row + 1}});
        for (const int column : {x - 1, x})
            if (solid(column, y - 1) && solid(column, y)) offer({{column, column + 1}, {y - 1, y + 1}});
    }

    /// Rounding takes the travel a little off the line of the motion, perhaps into a pixel that the line
    /// grazes.
    void back_out() {
        const Vec2 travel = first_->travel;
        const std::int64_t longest = std::max(std::abs(travel.x.wide()), std::abs(travel.y.wide()));
        for (std::int64_t back = 1; is_inside(moved(shape_, first_->travel), mask_); back *= 2) {
            const std::int64_t kept = std::max<std::int64_t>(longest - back, 0);
            first_->travel = {Fixed::from_wide(travel.x.wide() * kept / longest),
                              Fixed::from_wide(travel.y.wide() * kept / longest)};
        }
    }

    const Thick& shape_;
    Vec2 motion_;
    const MaskView& mask_;
    std::optional<Impact> first_;
};

std::optional<Impact> thick_impact(Box box, Vec2 motion, const MaskView& mask) {
    return first_impact(box, motion, mask);
}

template <class Thick>
std::optional<Impact> thick_impact(const Thick& shape, Vec2 motion, const MaskView& mask) {
    if (!is_inside(shape, mask)) return ShapeSweep{shape, motion, mask}.first();
    const Box box = bounds(shape);
    return Impact{Moment::start(),
                  {},
                  detail::nearest_solid_point(box.centre, detail::area_under(box, mask), mask),
                  detail::normal_against(detail::side_facing(motion.x.wide(), motion.y.wide()))};
}

}  // namespace

bool overlaps(const Shape& shape, const MaskView& mask) {
    return with_thick_shape(shape, [&](const auto& thick) { return is_inside(thick, mask); });
}

std::optional<Impact> first_impact(const Shape& moving, Vec2 motion, const MaskView& mask) {
    return with_thick_shape(moving, [&](const auto& thick) { return thick_impact(thick, motion, mask); });
}

}  // namespace starwake
