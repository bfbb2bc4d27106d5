#include <starwake/collision/print.hpp>

#include <vector>

namespace starwake::detail {
namespace {

enum class Rounding : std::uint8_t { nearest, down };

/// Returns the shortest decimal that rounds to `value / one`, among numbers that lie `step / one` apart.
std::string shortest_decimal(std::uint64_t value, std::uint64_t step, std::uint64_t one, Rounding rounding) {
    const bool nearest = rounding == Rounding::nearest;
    std::uint64_t digits = value / one, rest = value % one;
    for (std::uint64_t scale = 1;; scale *= 10, step *= 10) {
        const bool up = nearest ? rest >= one / 2 : rest != 0;
        if ((up ? one - rest : rest) * (nearest ? 2 : 1) < step) {
            digits += up ? 1 : 0;
            const std::string fraction = std::to_string(scale + digits % scale).substr(1);
            return std::to_string(digits / scale) + (fraction.empty() ? "" : ".") + fraction;
        }
        digits = digits * 10 + rest * 10 / one;
        rest = rest * 10 % one;
    }
}

std::string braced(std::string name, const std::vector<std::string>& parts) {
    name += '{';
    for (const std::string& part : parts) name.append(name.back() == '{' ? "" : ", ").append(part);
    return name + '}';
}

}  // namespace

std::string describe(const Fixed& value) {
    return std::string{value < 0 ? "-" : ""} +
           shortest_decimal(std::abs(value.wide()), 1, Fixed::one, Rounding::nearest);
}

/// Angle::degrees() rounds toward zero, so of the two ways round, the shorter text is how it was written.
std::string describe(const Angle& angle) {
    const auto degrees = [](Angle turn) {
        return shortest_decimal(turn.raw() * std::uint64_t{360}, 360, std::uint64_t{1} << 32, Rounding::down);
    };
    const std::string clockwise = degrees(angle), anticlockwise = '-' + degrees(-angle);
    return (anticlockwise.size() + 1 < clockwise.size() ? anticlockwise : clockwise) + " deg";
}

std::string describe(const Moment& moment) {
    return shortest_decimal(moment.raw(), 1, Moment::one, Rounding::down);
}

std::string describe(const Vec2& v) {
    return braced("", {describe(v.x), describe(v.y)});
}

std::string describe(const Box& box) {
    return braced("Box", {describe(box.centre), describe(box.half_size)});
}

std::string describe(const Circle& circle) {
    return braced("Circle", {describe(circle.centre), describe(circle.radius)});
}

std::string describe(const RotatedBox& turned) {
    return braced("RotatedBox", {describe(turned.box), describe(turned.angle)});
}

std::string describe(const Segment& segment) {
    return braced("Segment", {describe(segment.from), describe(segment.to)});
}

std::string describe(const Capsule& capsule) {
    return braced("Capsule", {describe(capsule.from), describe(capsule.to), describe(capsule.radius)});
}

std::string describe(const Polygon& polygon) {
    std::vector<std::string> corners;
    for (const Vec2 corner : polygon.corners()) corners.push_back(describe(corner));
    return braced("Polygon", corners);
}

std::string describe(const Shape& shape) {
    return std::visit([](const auto& held) { return describe(held); }, shape);
}

std::string describe(const PixelRect& places) {
    return braced("PixelRect", {std::to_string(places.left), std::to_string(places.top),
                                std::to_string(places.width), std::to_string(places.height)});
}

std::string describe(const RowRange& rows) {
    return braced("RowRange", {std::to_string(rows.begin), std::to_string(rows.end)});
}

std::string describe(const Mask& mask) {
    return braced("Mask", {std::to_string(mask.width()), std::to_string(mask.height()),
                           std::to_string(mask.count()) + " solid"});
}

std::string describe(const PlacedMask& placed) {
    return braced("PlacedMask", {placed.mask ? describe(*placed.mask) : "none", describe(placed.corner)});
}

std::string describe(const WallMask& mask) {
    return braced("WallMask", {std::to_string(mask.width()), std::to_string(mask.height())});
}

std::string describe(const Side& side) {
    return std::string{name_of(side)};
}

std::string describe(const Sides& sides) {
    std::vector<std::string> names;
    for (const Side side : {Side::left, Side::right, Side::top, Side::bottom}) {
        if (sides.has(side)) names.push_back(describe(side));
    }
    return braced("", names);
}

std::string describe(const Wall& wall) {
    constexpr const char* names[] = {"none", "rock", "fence"};
    return names[static_cast<int>(wall)];
}

std::string describe(const Solid& solid) {
    return solid == Solid::rock ? "rock" : "rock_and_fence";
}

std::string describe(const Contact& contact) {
    return braced("Contact", {describe(contact.moment), describe(contact.side)});
}

std::string describe(const Impact& impact) {
    return braced("Impact", {"moment " + describe(impact.moment), "travel " + describe(impact.travel),
                             "point " + describe(impact.point), "normal " + describe(impact.normal)});
}

std::string describe(const Slide& slid) {
    return braced("Slide", {describe(slid.centre), describe(slid.sides)});
}

std::string describe(const Floor& floor) {
    return braced("Floor", {std::to_string(floor.index), "point " + describe(floor.point),
                            "normal " + describe(floor.normal)});
}

std::string describe(const Move& move) {
    return braced("Move", {describe(move.travel), describe(move.sides), to_string(move.floor),
                           move.crushed ? "crushed" : "free"});
}

}  // namespace starwake::detail
