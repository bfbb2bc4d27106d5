// This file sweeps boxes and rays over masks.

#include <starwake/collision/mask_queries.hpp>

#include <array>
#include <cstdlib>

#include "masks/path.hpp"
#include "masks/surface.hpp"

namespace starwake {
namespace {

using detail::Area;
using detail::Block;
using detail::Entry;
using detail::PixelRange;
using detail::PixelSweep;

void add_block(PixelSweep& sweep, const Block& block) {
    if (block.is_full())
        return sweep.add(block.wanted, block.left(), block.top + block.rows.begin,
                         block.top + block.rows.end - 1);
    detail::for_each_stretch(block, [&](std::uint64_t bits, PixelRange rows) {
        sweep.add(bits, block.left(), rows.begin, rows.end - 1);
    });
}

Area swept_area(const PixelSweep& sweep, const MaskView& mask) {
    return detail::clipped({sweep.columns(), sweep.rows()}, mask);
}

std::optional<Entry> entry_along_path(PixelSweep sweep, const Box& moving, Vec2 motion,
                                      const MaskView& mask) {
    detail::Path{moving, motion, mask, swept_area(sweep, mask)}.walk([&](const Block& block) {
        add_block(sweep, block);
        return sweep.fraction_made();
    });
    return sweep.first_entry();
}

[[gnu::flatten, gnu::noinline]] std::optional<Entry> far_entry(const Box& moving, Vec2 motion,
                                                               const MaskView& mask) {
    return entry_along_path({moving, motion, mask.left(), mask.top()}, moving, motion, mask);
}

[[gnu::flatten]] std::optional<Entry> mask_entry(const Box& moving, Vec2 motion, const MaskView& mask) {
    detail::require_sizes(moving);
    // For a short motion it is quicker to read all that lies under its bounds than to follow it.
    constexpr std::int64_t short_motion = 64 * Fixed::one;
    if (std::abs(motion.x.wide()) + std::abs(motion.y.wide()) > short_motion)
        return far_entry(moving, motion, mask);
    PixelSweep sweep{moving, motion, mask.left(), mask.top()};
    detail::any_block(mask, swept_area(sweep, mask), [&](const Block& block) {
        add_block(sweep, block);
        return sweep.starts_inside();
    });
    return sweep.first_entry();
}

/// The move is exact on the blocked axis. On the other, rounding to a raw unit cannot cross a pixel's edge.
Vec2 travel_to(const Entry& entry, Vec2 motion) {
    return {Fixed::from_wide(motion.x.wide() * entry.distance / entry.speed),
            Fixed::from_wide(motion.y.wide() * entry.distance / entry.speed)};
}

Fixed least_step(Fixed toward) {
    return Fixed::from_raw((toward > 0) - (toward < 0));
}

/// This says which pixels are solid just beside a point, in each of its four quarters.
struct Quarters {
    Quarters(Vec2 point, const MaskView& mask) {
        const Area area = detail::area_under({point, {}}, mask);
        top_left = detail::is_solid(mask, area.columns.begin, area.rows.begin);
        top_right = detail::is_solid(mask, area.columns.end - 1, area.rows.begin);
        bottom_left = detail::is_solid(mask, area.columns.begin, area.rows.end - 1);
        bottom_right = detail::is_solid(mask, area.columns.end - 1, area.rows.end - 1);
    }

    bool is_pinch() const {
        return top_left == bottom_right && top_right == bottom_left && top_left != top_right;
    }

    /// Returns the side of the point that is against a face, preferring one that stops the motion.
    std::optional<Side> face(Vec2 motion) const {
        const int right = top_right + bottom_right - top_left - bottom_left;
        const int below = bottom_left + bottom_right - top_left - top_right;
        const std::int64_t into_level = below * motion.y.wide(), into_upright = right * motion.x.wide();
        if (into_level > 0 || (below != 0 && into_level >= into_upright)) return detail::side_along(below);
        if (right != 0) return detail::side_across(right);
        return std::nullopt;
    }

    bool top_left, top_right, bottom_left, bottom_right;
};

bool is_on_a_corner(Vec2 point, const MaskView& mask) {
    return ((point.x.wide() - mask.left()) | (point.y.wide() - mask.top())) % Fixed::one == 0;
}

}  // namespace

[[gnu::flatten]] std::optional<Contact> first_contact(const Box& moving, Vec2 motion, const MaskView& mask) {
    return detail::contact_of(mask_entry(moving, motion, mask));
}

[[gnu::flatten]] std::int32_t detail::raw_moment_of_contact(const Box& moving, Vec2 motion,
                                                            const MaskView& mask) {
    const std::optional<Entry> entry = mask_entry(moving, motion, mask);
    return entry ? entry->contact().moment.raw() : -1;
}

Slide slide(Box moving, Vec2 motion, const MaskView& mask) {
    Sides sides;
    while (const auto entry = mask_entry(moving, motion, mask)) {
        const Vec2 made = travel_to(*entry, motion);
        moving.centre += made;
        motion -= made;
        (detail::is_across(entry->side) ? motion.x : motion.y) = 0;
        sides.add(entry->side);
        if (motion == Vec2{}) break;
    }
    return {moving.centre + motion, sides};
}

std::optional<Impact> first_impact(Box moving, Vec2 motion, const MaskView& mask) {
    const auto entry = mask_entry(moving, motion, mask);
    if (!entry) return std::nullopt;
    const Vec2 travel = travel_to(*entry, motion), normal = detail::normal_against(entry->side);
    const Box stopped{moving.centre + travel, moving.half_size};
    Area touched = detail::area_under(stopped, mask);
    if (!overlaps(stopped, mask)) {
        // The pixels that stop the box are in the line just past its side, where one more step would take it.
        const Area next = detail::area_under(
            {stopped.centre + Vec2{least_step(motion.x), least_step(motion.y)}, stopped.half_size}, mask);
        const bool across = detail::is_across(entry->side);
        PixelRange& line = across ? touched.columns : touched.rows;
        const int past = normal.x + normal.y < 0 ? line.end : line.begin - 1;
        line = {past, past + 1};
        PixelRange& along = across ? touched.rows : touched.columns;
        along = detail::hull_of(along, across ? next.rows : next.columns);
    }
    return Impact{entry->contact().moment, travel, detail::nearest_solid_point(stopped.centre, touched, mask),
                  normal};
}

[[gnu::flatten]] std::optional<Impact> cast_ray(Vec2 from, Vec2 motion, const MaskView& mask) {
    auto entry =
        entry_along_path(PixelSweep::of_ray(from, motion, mask.left(), mask.top()), {from, {}}, motion, mask);
    if (!entry) return std::nullopt;
    if (entry->distance == 0) entry->side = Quarters{from, mask}.face(motion).value_or(entry->side);
    Vec2 travel = travel_to(*entry, motion);
    const Vec2 point = from + travel;
    // A ray that started where two diagonal pixels meet could leave on their far side.
    if (is_on_a_corner(point, mask) && Quarters{point, mask}.is_pinch())
        travel -= {least_step(travel.x), least_step(travel.y)};
    return Impact{entry->contact().moment, travel, point, detail::normal_against(entry->side)};
}

}  // namespace starwake
