// This file tests boxes, circles and masks against masks.

#include <starwake/collision/mask_queries.hpp>

#include "masks/rows.hpp"
#include "masks/survey.hpp"

namespace starwake {
namespace {

using detail::Area;
using detail::Block;
using detail::PixelRange;

using detail::SmallArea;
using detail::Survey;
using BoxSurveyor = detail::Surveyor<detail::Sought::full_cell>;
using SpriteSurveyor = detail::Surveyor<detail::Sought::cell_with_room>;

[[gnu::noinline, gnu::flatten]] bool any_pixel_under(const Box& box, const MaskView& mask) {
    return detail::any_block(mask, detail::clipped(detail::area_under(box, mask), mask),
                             [](const Block& block) {
                                 std::uint64_t bits = 0;
                                 for (int y = block.rows.begin; y != block.rows.end; ++y)
                                     bits |= block.bits(y);
                                 return bits != 0;
                             });
}

bool settle_box(Survey found, const Box& box, const MaskView& mask) {
    return found.any_solid == found.any_sought ? found.any_solid : any_pixel_under(box, mask);
}

[[gnu::noinline, gnu::flatten]] bool overlaps_any_box(const Box& box, const MaskView& mask) {
    detail::require_sizes(box);
    const Area area = detail::clipped(detail::area_under(box, mask), mask);
    return !area.empty() && settle_box(BoxSurveyor::survey(mask, area), box, mask);
}

/// Returns how far a raw coordinate is from a pixel.
std::uint64_t gap_to(int pixel, std::int64_t from) {
    const std::int64_t near_edge = std::int64_t{pixel} * Fixed::one - from;
    return std::max({near_edge, -near_edge - Fixed::one, std::int64_t{0}});
}

/// Returns the pixels under a sprite whose first pixel is over those of `first`.
Area area_of(const Mask& sprite, Area first) {
    return {{first.columns.begin, first.columns.end + sprite.width() - 1},
            {first.rows.begin, first.rows.end + sprite.height() - 1}};
}

/// The sprite's corner lies on that of pixel `left`, `top`.
bool shares_a_pixel(const Mask& sprite, int left, int top, const MaskView& mask) {
    const Area area = detail::clipped(area_of(sprite, {{left, left + 1}, {top, top + 1}}), mask);
    return detail::any_block(mask, area, [&](const Block& block) {
        const detail::Window window{block.left() - left, words_for(sprite.width())};
        const int offset = block.top - top;
        return detail::any_row(sprite, detail::shifted(block.rows, offset), [&](int y, MaskRow row) {
            return (block.band.word(y - offset, block.word) & window.of(row)) != 0;
        });
    });
}

Area under_first_pixel(PlacedMask sprite, const MaskView& mask) {
    const std::int64_t x = sprite.corner.x.wide() - mask.left(), y = sprite.corner.y.wide() - mask.top();
    return {detail::pixels_over(x, x + Fixed::one), detail::pixels_over(y, y + Fixed::one)};
}

[[gnu::noinline, gnu::flatten]] bool any_pixel_under(PlacedMask sprite, const MaskView& mask) {
    return detail::any_pixel(under_first_pixel(sprite, mask),
                             [&](int x, int y) { return shares_a_pixel(*sprite.mask, x, y, mask); });
}

/// A sprite that is `buried` has only solid pixels under it.
bool settle_sprite(bool any_solid, bool buried, PlacedMask sprite, const MaskView& mask) {
    return any_solid == buried ? buried : any_pixel_under(sprite, mask);
}

[[gnu::noinline, gnu::flatten]] bool overlaps_any_sprite(PlacedMask sprite, const MaskView& mask) {
    const Area whole = area_of(*sprite.mask, under_first_pixel(sprite, mask)),
               area = detail::clipped(whole, mask);
    if (area.empty()) return false;
    const Survey found = SpriteSurveyor::survey(mask, area);
    return settle_sprite(found.any_solid, area == whole && !found.any_sought, sprite, mask);
}

}  // namespace

[[gnu::flatten]] bool overlaps(const Box& box, const MaskView& mask) {
    const std::int64_t half_x = box.half_size.x.wide(), half_y = box.half_size.y.wide();
    const SmallArea area{box.centre.x.wide() - mask.left() - half_x,
                         box.centre.y.wide() - mask.top() - half_y, 2 * half_x, 2 * half_y};
    const bool is_small = static_cast<std::uint64_t>((half_x - 1) | (half_y - 1)) < SmallArea::largest / 2;
    if (!is_small || !area.is_within(mask.mask())) return overlaps_any_box(box, mask);
    return settle_box(BoxSurveyor::survey(*mask.mask(), area), box, mask);
}

[[gnu::flatten]] bool overlaps(Circle circle, const MaskView& mask) {
    detail::require_sizes(circle);
    const std::int64_t x = circle.centre.x.wide() - mask.left(), y = circle.centre.y.wide() - mask.top();
    const std::uint64_t radius = detail::wall_reach(circle.radius);
    const Area area = detail::clipped(detail::area_under(bounds(circle), mask), mask);
    return detail::any_block(mask, area, [&](const Block& block) {
        // In each row, only the nearest pixel on either side of the centre can count.
        const int middle = std::clamp(detail::floor_pixel(x) - block.left(), 0, 63);
        for (int row = block.rows.begin; row != block.rows.end; ++row) {
            const std::uint64_t right = block.bits(row) >> middle, left = block.bits(row) << (63 - middle);
            const std::uint64_t rise = gap_to(block.top + row, y);
            const auto reaches = [&](int offset) {
                const std::uint64_t run = gap_to(block.left() + middle + offset, x);
                return run * run + rise * rise < radius * radius;
            };
            if (right != 0 && reaches(std::countr_zero(right))) return true;
            if (left != 0 && reaches(-std::countl_zero(left))) return true;
        }
        return false;
    });
}

[[gnu::flatten]] bool overlaps(PlacedMask sprite, const MaskView& mask) {
    if (!sprite.mask || sprite.mask->count() == 0) return false;
    const std::int64_t width = sprite.mask->width(), height = sprite.mask->height();
    const SmallArea area{sprite.corner.x.wide() - mask.left(), sprite.corner.y.wide() - mask.top(),
                         width * Fixed::one, height * Fixed::one};
    const bool is_small = ((width - 1) | (height - 1)) < SmallArea::largest / Fixed::one;
    if (!is_small || !area.is_within(mask.mask())) return overlaps_any_sprite(sprite, mask);
    const Survey found = SpriteSurveyor::survey(*mask.mask(), area);
    return settle_sprite(found.any_solid, !found.any_sought, sprite, mask);
}

}  // namespace starwake
