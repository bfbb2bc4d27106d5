#include <starwake/math/vec2.hpp>

namespace starwake {
namespace {

__extension__ using Int128 = __int128;

Int128 wide_dot(Vec2 a, Vec2 b) {
    return Int128{a.x.wide() * b.x.wide()} + a.y.wide() * b.y.wide();
}

/// Rounds to the nearest, and at a tie away from zero. The denominator is positive.
std::int64_t rounded_quotient(Int128 numerator, Int128 denominator) {
    const Int128 half = numerator < 0 ? -denominator : denominator;
    return static_cast<std::int64_t>((2 * numerator + half) / (2 * denominator));
}

}  // namespace

Fixed component(Vec2 v, Vec2 unit) {
    return Fixed::from_wide(rounded_quotient(wide_dot(v, unit), Fixed::one));
}

Vec2 reflected(Vec2 v, Vec2 normal) {
    if (normal == Vec2{}) return v;
    const Int128 twice = 2 * wide_dot(v, normal);
    const auto part = [&](Fixed own, Fixed normals) {
        return Fixed::from_wide(own.wide() -
                                rounded_quotient(twice * normals.wide(), length_squared(normal)));
    };
    return {part(v.x, normal.x), part(v.y, normal.y)};
}

}  // namespace starwake
