#pragma once

#include <initializer_list>
#include <string_view>

#include "support/geometry.hpp"

namespace starwake::test {

/// `#` is rock and `+` is fence; each letter is a square of `scale` pixels.
inline WallMask drawn_mask(std::initializer_list<std::string_view> rows, int scale = 1) {
    WallMask mask{static_cast<int>(rows.begin()->size()) * scale, static_cast<int>(rows.size()) * scale};
    for (int y = 0; y < mask.height(); ++y) {
        int x = 0;
        for (const char letter : rows.begin()[y / scale]) {
            if (letter != '.') mask.set_span(y, x, x + scale, letter == '#' ? Wall::rock : Wall::fence);
            x += scale;
        }
    }
    return mask;
}

/// Returns specks and short bars of rock and fence.
inline WallMask random_mask(Rng& rng, int width, int height, int marks) {
    WallMask mask{width, height};
    for (int i = 0; i < marks; ++i) {
        const int x = rng.between(-2, width);
        const int y = rng.between(0, height - 1);
        const int length = rng.between(1, 4);
        mask.set_span(y, x, x + length, i % 3 == 0 ? Wall::fence : Wall::rock);
    }
    return mask;
}

}  // namespace starwake::test
