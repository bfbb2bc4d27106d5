#pragma once
// This file calls the C functions inside pygame's mask module directly, so that Python's cost does not count.

#include <memory>

#include <starwake/collision/mask.hpp>

extern "C" {
/// This is the start of pygame's bitmask_t. Its words follow, in upright stripes that are 64 px wide.
struct Bitmask {
    int width, height;
};
Bitmask* bitmask_create(int width, int height);
Bitmask* bitmask_copy(const Bitmask* mask);
void bitmask_free(Bitmask* mask);
unsigned bitmask_count(const Bitmask* mask);
int bitmask_overlap(const Bitmask* mask, const Bitmask* other, int x, int y);
void bitmask_draw(Bitmask* mask, const Bitmask* other, int x, int y);
void bitmask_erase(Bitmask* mask, const Bitmask* other, int x, int y);
}

namespace starwake::bench {

using PygameMask = std::unique_ptr<Bitmask, decltype(&bitmask_free)>;

inline PygameMask pygame_mask(const Mask& mask) {
    PygameMask copy{bitmask_create(mask.width(), mask.height()), bitmask_free};
    auto* word = reinterpret_cast<std::uint64_t*>(copy.get() + 1);
    for (std::size_t stripe = 0; stripe != words_for(mask.width()); ++stripe)
        for (int y = 0; y != mask.height(); ++y) *word++ = mask.row(y)[stripe];
    return copy;
}

}  // namespace starwake::bench
