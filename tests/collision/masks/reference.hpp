#pragma once
// This file makes masks for tests, and reads them a pixel at a time.

#include <initializer_list>
#include <string_view>
#include <vector>

#include "support/catch.hpp"
#include "support/geometry.hpp"

namespace starwake::test {

/// `#` is solid.
inline Mask mask_of(std::initializer_list<std::string_view> rows) {
    std::vector<std::uint8_t> letters;
    for (const std::string_view row : rows)
        for (const char letter : row) letters.push_back(letter == '#' ? 255 : 0);
    return Mask::from_alpha(letters, static_cast<int>(rows.begin()->size()), static_cast<int>(rows.size()));
}

/// Returns rectangles of up to `largest` pixels each way.
inline Mask strewn_mask(Rng& rng, int width, int height, int marks, int largest) {
    Mask mask{width, height};
    for (int i = 0; i < marks; ++i) {
        const int x = rng.between(-1, width - 1), y = rng.between(-1, height - 1);
        const int right = x + rng.between(1, largest), bottom = y + rng.between(1, largest);
        for (int row = y; row < bottom; ++row) mask.set_span(row, x, right, true);
    }
    return mask;
}

inline std::vector<Box> boxes_of(PlacedMask placed) {
    const Vec2 half{Fixed::ratio(1, 2), Fixed::ratio(1, 2)};
    std::vector<Box> boxes;
    for (int y = 0; y < placed.mask->height(); ++y) {
        for (int x = 0; x < placed.mask->width(); ++x)
            if (placed.mask->at(x, y)) boxes.push_back({placed.corner + Vec2{x, y} + half, half});
    }
    return boxes;
}

/// Returns each kind of shape in turn.
inline Shape random_shape(RandomShapes& random, int index) {
    switch (index % 5) {
        case 0:
            return random.box();
        case 1:
            return random.circle();
        case 2:
            return Segment{random.vec(), random.vec()};
        case 3:
            return Capsule{random.vec(), random.vec(), random.size()};
        default:
            return Polygon{random.vec(), random.vec(), random.vec()};
    }
}

/// Returns the shape as a mask sees it, with 1/65536 px for a thickness of zero.
inline Shape thick(const Shape& shape) {
    const auto some = [](Fixed size) { return std::max(size, raw(1)); };
    if (const auto* box = std::get_if<Box>(&shape))
        return Box{box->centre, {some(box->half_size.x), some(box->half_size.y)}};
    if (const auto* circle = std::get_if<Circle>(&shape)) return Circle{circle->centre, some(circle->radius)};
    if (const auto* segment = std::get_if<Segment>(&shape))
        return Capsule{segment->from, segment->to, raw(1)};
    if (const auto* capsule = std::get_if<Capsule>(&shape))
        return Capsule{capsule->from, capsule->to, some(capsule->radius)};
    const auto corners = std::get<Polygon>(shape).corners();
    return corners.size() < 3 ? Capsule{corners.front(), corners.back(), raw(1)} : shape;
}

/// Checks the count and every cell of every tile against the pixels.
inline void check_summary(const Mask& mask) {
    std::int64_t total = 0, wrong = 0;
    for (int y = 0; y < mask.height(); y += 8) {
        for (int x = 0; x < mask.width(); x += 8) {
            int solid = 0;
            for (int i = 0; i < 64; ++i) solid += mask.at(x + i % 8, y + i / 8);
            const detail::Tile tile = mask.band(y / 64).tiles.at(x / 64);
            const int bit = y % 64 + x % 64 / 8;
            wrong += (tile.any >> bit & 1) != (solid > 0) || (tile.all >> bit & 1) != (solid == 64);
            total += solid;
        }
    }
    REQUIRE(wrong == 0);
    REQUIRE(mask.count() == total);
}

}  // namespace starwake::test
