#pragma once

#include <starwake/collision/wall_mask.hpp>
#include <starwake/content/scenery.hpp>

#include <cstdint>
#include <span>
#include <vector>

namespace starwake::view {

/// A RockPixel is one pixel of a rock texture, already lit.
struct RockPixel {
    std::uint8_t shade = 0;  ///< 128 is the rock's own colour.
    std::int8_t lift = 0;    ///< This moves the steps of a cliff in or out, in eighths of a px.
    std::uint8_t gleam = 0;  ///< This is the light that the rock itself gives.
};

/// A RockSurface is a rock texture at the display's resolution, which repeats both ways. A row is worked out
/// when it is first wanted, so the cost is spread over the scroll.
class RockSurface {
public:
    /// `kind` is hard or soft rock.
    RockSurface(RockTexture texture, Wall kind, float scale);

    std::span<const RockPixel> row(std::int64_t y);
    /// Works out at most this many rows before they are wanted, and returns how many.
    int prepare(int rows);

private:
    RockTexture texture_;
    Wall kind_;
    int width_;
    std::vector<std::vector<RockPixel>> rows_;
    int prepared_ = 0;  ///< The rows before this one are worked out.
};

}  // namespace starwake::view
