#pragma once

#include <starwake/content/scenery.hpp>

#include <cstdint>
#include <span>
#include <vector>

namespace starwake::view {

/// One pixel of a rock texture, already lit.
struct RockPixel {
    std::uint8_t shade = 0;  ///< 128 is the rock's own colour
    std::int8_t lift = 0;    ///< in eighths of a px: moves the steps of a cliff in or out
    std::uint8_t gleam = 0;  ///< its own light
};

/// A rock texture at the display's resolution, which repeats both ways. A row is worked out when it is first
/// wanted, so the cost is spread over the scroll.
class RockSurface {
public:
    RockSurface(RockTexture texture, float scale);

    std::span<const RockPixel> row(std::int64_t y);

private:
    RockTexture texture_;
    int width_;
    std::vector<std::vector<RockPixel>> rows_;
};

}  // namespace starwake::view
