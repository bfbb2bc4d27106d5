#include "corridor.hpp"

namespace starwake::sim {

Corridor::Corridor(const Sieve& sieve) {
    const int exit = std::min(sieve.body.floor() + exit_margin, overhang);
    top = -exit;
    bottom = field_height + exit - 1;

    const int reach = sieve.reach.ceil() + 2;
    const int spread = reach + pace + abs(sieve.scrolled).ceil();
    for (int band = 1; band < bands; ++band) {
        RockMap::Gap gap{-exit, field_width + exit - 1};
        if (sieve.rock.cells != nullptr) {
            const int y = first_y + band * band_height;
            const RockMap::Gap open = sieve.rock.gap_between(y - spread, y + band_height + spread);
            gap = gap & RockMap::Gap{open.left + reach, open.right - reach};
        }
        const auto column = [](int x) {
            return static_cast<std::uint8_t>(std::clamp((x + RockMap::margin) >> RockMap::cell_bits, 0, 255));
        };
        const bool closed = gap.left > gap.right;
        left[band] = closed ? 1 : column(gap.left + RockMap::cell_size - 1);
        right[band] = closed ? 0 : column(gap.right);
    }
}

}  // namespace starwake::sim
