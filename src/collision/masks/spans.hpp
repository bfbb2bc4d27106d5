#pragma once
// These shapes say which pixels of each row have their centres in them or on their rims. Points are in raw
// units, from the mask's corner.

#include <array>
#include <cstdint>

#include "exact.hpp"
#include "masks/bands.hpp"

namespace starwake::detail {

inline std::int64_t centre_of(int pixel) {
    return std::int64_t{pixel} * Fixed::one + Fixed::one / 2;
}

/// Returns the pixels whose centres are at most `reach` from `middle`.
inline PixelRange centres_within(std::int64_t middle, std::int64_t reach) {
    return {ceil_pixel(middle - reach - Fixed::one / 2), floor_pixel(middle + reach + Fixed::one / 2)};
}

struct BoxSpans {
    Area box;

    Area area() const { return box; }
    PixelRange span(int /*y*/) const { return box.columns; }
};

struct CircleSpans {
    WideVec centre;
    std::int64_t radius;

    Area area() const { return {centres_within(centre.x, radius), centres_within(centre.y, radius)}; }

    /// `y` is a row of the area.
    PixelRange span(int y) const {
        const std::int64_t rise = centre_of(y) - centre.y;
        return centres_within(centre.x, square_root(radius * radius - rise * rise));
    }
};

class CapsuleSpans {
public:
    CapsuleSpans(WideVec from, WideVec to, std::int64_t radius);

    Area area() const;
    PixelRange span(int y) const;

private:
    PixelRange shaft_span(int y) const;

    std::array<CircleSpans, 2> ends_;
    WideVec axis_;
    Int128 greatest_cross_;  ///< This is the radius times the axis's length, rounded down.
};

/// This is a stamp that is one word wide, with its corner on that of pixel `left`, `top`. Words can be read
/// to the ends of the cells that it lies in.
struct NarrowStamp {
    const std::uint64_t* rows;
    int left, top, width, height;

    Area area() const { return {{left, left + width}, {top, top + height}}; }
};

/// This is any mask, placed in the same way.
struct AnyStamp {
    const Mask& mask;
    int left, top;

    Area area() const { return {{left, left + mask.width()}, {top, top + mask.height()}}; }
};

}  // namespace starwake::detail
