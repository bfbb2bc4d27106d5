#pragma once
// These shapes say which pixels of each row have their centres in them or on their rims.

#include <cmath>
#include <cstdint>

#include "masks/bands.hpp"

namespace starwake::detail {

/// This is a point in raw units, from a mask's corner.
struct MaskPoint {
    std::int64_t x, y;
};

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
    MaskPoint centre;
    std::int64_t radius;

    Area area() const { return {centres_within(centre.x, radius), centres_within(centre.y, radius)}; }

    /// `y` is a row of the area.
    PixelRange span(int y) const {
        const std::int64_t rise = centre_of(y) - centre.y, room = radius * radius - rise * rise;
        // The guess is the root, or one more when rounding carried it up to a whole number.
        const auto guess = static_cast<std::int64_t>(std::sqrt(static_cast<double>(room)) + 0.25);
        return centres_within(centre.x, guess - (guess * guess > room));
    }
};

}  // namespace starwake::detail
