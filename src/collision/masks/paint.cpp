// This file carves and fills shapes.

#include <starwake/collision/mask.hpp>

#include "masks/press_avx512.hpp"
#include "masks/press_plain.hpp"
#include "masks/rows.hpp"

namespace starwake {
namespace detail {

bool paints_with_avx512 = has_avx512();

namespace {

WideVec in_mask(Vec2 point, std::int64_t left, std::int64_t top) {
    return {point.x.wide() - near_edge(left), point.y.wide() - near_edge(top)};
}

template <class Pressed>
std::int64_t press(const Painter& painter, const Pressed& shape) {
    return paints_with_avx512 ? avx512::press(painter, shape) : plain::press(painter, shape);
}

/// Paints a mask whose corner lies on that of pixel `left`, `top`.
std::int64_t paint_mask(const Painter& painter, const Mask& stamp, int left, int top) {
    const Band& band = stamp.band(0);
    if (std::max(stamp.width(), stamp.height()) > 64 || band.is_pooled())
        return press(painter, AnyStamp{stamp, left, top});
    return press(painter, NarrowStamp{band.column(0), left, top, stamp.width(), stamp.height()});
}

/// Paints a stamp whose corner is at a raw place in the mask, whatever it is and wherever that lies.
[[gnu::noinline]] std::int64_t paint_any_stamp(const Painter& painter, const Mask& stamp, WideVec corner) {
    // The stamp may be one of the masks that change.
    const Mask unchanging = stamp;  // NOLINT(performance-unnecessary-copy-initialization)
    constexpr int half = Fixed::one / 2;
    // Where the centres lie on its seams, the stamp's first pixel takes two of them each way.
    const Area first{centres_within(corner.x + half, half), centres_within(corner.y + half, half)};
    std::int64_t changed = 0;
    any_pixel(first, [&](int x, int y) {
        changed += paint_mask(painter, unchanging, x, y);
        return false;
    });
    return changed;
}

}  // namespace

std::int64_t Painter::paint(const Box& box, std::int64_t left, std::int64_t top) const {
    require_sizes(box);
    const WideVec centre = in_mask(box.centre, left, top);
    return press(*this, BoxSpans{{centres_within(centre.x, box.half_size.x.wide()),
                                  centres_within(centre.y, box.half_size.y.wide())}});
}

std::int64_t Painter::paint(const Circle& circle, std::int64_t left, std::int64_t top) const {
    require_sizes(circle);
    return press(*this, CircleSpans{in_mask(circle.centre, left, top), circle.radius.wide()});
}

std::int64_t Painter::paint(const Capsule& capsule, std::int64_t left, std::int64_t top) const {
    require_sizes(Circle{{}, capsule.radius});
    return press(*this, CapsuleSpans{in_mask(capsule.from, left, top), in_mask(capsule.to, left, top),
                                     capsule.radius.wide()});
}

std::int64_t Painter::paint(PlacedMask stamp, std::int64_t left, std::int64_t top) const {
    if (!stamp.mask || stamp.mask->count() == 0) return 0;
    const WideVec corner = in_mask(stamp.corner, left, top);
    const std::int64_t x = corner.x + Fixed::one / 2, y = corner.y + Fixed::one / 2;
    const bool is_on_seams = x % Fixed::one == 0 || y % Fixed::one == 0;
    if (is_on_seams || stamp.mask == &mask_ || !covers_.empty())
        return paint_any_stamp(*this, *stamp.mask, corner);
    return paint_mask(*this, *stamp.mask, floor_pixel(x), floor_pixel(y));
}

void Painter::paint_tile(const std::array<std::uint64_t, Band::rows>& bits, int left, int top) const {
    press(*this, NarrowStamp{bits.data(), left, top, 64, Band::rows});
}

}  // namespace detail

void Mask::set_span(int y, int begin, int end, bool solid) {
    const detail::PixelRange columns = detail::PixelRange{begin, end}.within(width_);
    if (y < 0 || y >= height_) return;
    detail::Painter{*this, solid}.paint_row(y, columns);
}

[[gnu::flatten]] std::int64_t Mask::carve(const Box& box, const PaintOptions& options) {
    return detail::Painter{*this, false, options.only}.paint(box, options.left, options.top);
}

[[gnu::flatten]] std::int64_t Mask::carve(const Circle& circle, const PaintOptions& options) {
    return detail::Painter{*this, false, options.only}.paint(circle, options.left, options.top);
}

[[gnu::flatten]] std::int64_t Mask::carve(const Capsule& capsule, const PaintOptions& options) {
    return detail::Painter{*this, false, options.only}.paint(capsule, options.left, options.top);
}

[[gnu::flatten]] std::int64_t Mask::carve(PlacedMask stamp, const PaintOptions& options) {
    return detail::Painter{*this, false, options.only}.paint(stamp, options.left, options.top);
}

[[gnu::flatten]] std::int64_t Mask::fill(const Box& box, const PaintOptions& options) {
    return detail::Painter{*this, true, options.only}.paint(box, options.left, options.top);
}

[[gnu::flatten]] std::int64_t Mask::fill(const Circle& circle, const PaintOptions& options) {
    return detail::Painter{*this, true, options.only}.paint(circle, options.left, options.top);
}

[[gnu::flatten]] std::int64_t Mask::fill(const Capsule& capsule, const PaintOptions& options) {
    return detail::Painter{*this, true, options.only}.paint(capsule, options.left, options.top);
}

[[gnu::flatten]] std::int64_t Mask::fill(PlacedMask stamp, const PaintOptions& options) {
    return detail::Painter{*this, true, options.only}.paint(stamp, options.left, options.top);
}

}  // namespace starwake
