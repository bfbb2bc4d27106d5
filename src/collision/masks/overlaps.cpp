// This file tests boxes, circles and masks against masks.

#include <starwake/collision/mask_queries.hpp>

#include "masks/overlay.hpp"

namespace starwake {
namespace {

using detail::Area;
using detail::Block;
using detail::PixelRange;

/// This is what the tiles say of the cells under an area. Each word is zero where there is no such cell.
struct Survey {
    std::uint64_t any_solid = 0, all_solid = 0, any_free = 0;

    void add(const detail::Tile& tile, std::uint64_t cells) {
        any_solid |= tile.any & cells;
        all_solid |= tile.all & cells;
        any_free |= ~tile.all & cells;
    }
};

/// The area is clipped, and not empty. Whether there is rock cannot be predicted, so no branch asks it.
Survey survey(const MaskView& view, Area area) {
    Survey found;
    const int first = area.columns.begin >> 6, last = (area.columns.end - 1) >> 6;
    const std::uint64_t first_cells = detail::cells_across(detail::part_in(area.columns, first));
    const std::uint64_t last_cells = detail::cells_across(detail::part_in(area.columns, last));
    for (int y = area.rows.begin; y != area.rows.end;) {
        const detail::BandPart part = detail::band_part_at(view, area.rows, y);
        const std::uint64_t cells = detail::cells_along(part.rows);
        found.add(part.band.tiles[first], cells & first_cells);
        found.add(part.band.tiles[last], cells & last_cells);
        for (int word = first + 1; word < last; ++word) found.add(part.band.tiles[word], cells);
        y = part.top + part.rows.end;
    }
    return found;
}

[[gnu::noinline]] bool any_pixel_in(Area area, const MaskView& mask) {
    return detail::any_block(mask, area, [](const Block& block) {
        std::uint64_t bits = 0;
        for (int y = block.rows.begin; y != block.rows.end; ++y) bits |= block.bits(y);
        return bits != 0;
    });
}

/// Returns how far a raw coordinate is from a pixel.
std::uint64_t gap_to(int pixel, std::int64_t from) {
    const std::int64_t near_edge = std::int64_t{pixel} * Fixed::one - from;
    return std::max({near_edge, -near_edge - Fixed::one, std::int64_t{0}});
}

[[gnu::noinline]] bool any_pixel_under(const detail::Overlay& overlay, Area area, const MaskView& mask) {
    return detail::any_block(mask, area, [&](const Block& block) {
        return overlay.any_row(
            block.left(), detail::shifted(block.rows, block.top),
            [&](int y, std::uint64_t bits) { return (block.bits(y - block.top) & bits) != 0; });
    });
}

}  // namespace

[[gnu::flatten]] bool overlaps(Box box, const MaskView& mask) {
    detail::require_sizes(box);
    const Area area = detail::clipped(detail::area_under(box, mask), mask);
    if (area.empty()) return false;
    const Survey found = survey(mask, area);
    const bool hit = found.all_solid != 0;
    return hit == (found.any_solid != 0) ? hit : any_pixel_in(area, mask);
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
    const std::int64_t x = sprite.corner.x.wide() - mask.left(), y = sprite.corner.y.wide() - mask.top();
    const detail::Overlay overlay{*sprite.mask, detail::pixels_over(x, x + Fixed::one),
                                  detail::pixels_over(y, y + Fixed::one)};
    const Area whole = overlay.area(), area = detail::clipped(whole, mask);
    if (area.empty()) return false;
    const Survey found = survey(mask, area);
    const bool buried = (found.any_free == 0) & (area == whole);
    return buried == (found.any_solid != 0) ? buried : any_pixel_under(overlay, area, mask);
}

}  // namespace starwake
