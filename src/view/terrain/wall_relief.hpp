#pragma once

#include <starwake/collision/wall_mask.hpp>

#include <cstdint>
#include <vector>

namespace starwake::view {

/// The lie of one kind of wall at one place.
struct Relief {
    float cover = 0;   ///< 1 in the wall and 0 outside it
    float depth = 0;   ///< px from the outline, inward, up to ReliefBand::deepest
    float facing = 0;  ///< 1 where the nearest edge faces the light, and -1 where it faces away
    float spread = 0;  ///< the cover, blurred
};

/// Some rows of a mask, with the shape that lighting needs. Bands of one mask agree wherever they overlap.
class ReliefBand {
public:
    static constexpr int deepest = 40;

    /// Takes the rows from `first` up to but not including `first + rows`. False if no wall of this kind is
    /// in or near them.
    bool measure(const WallMask& mask, bool repeats, Wall kind, std::int64_t first, int rows);

    /// One Relief for each column, blended between two rows; `y` counts from the first row's middle.
    void sample_row(float y, std::vector<Relief>& row) const;

private:
    static constexpr int margin = deepest + 5;

    bool read_cover(const WallMask& mask, bool repeats, Wall kind, std::int64_t first);
    void measure_depth();
    void blur(std::vector<float>& plane, int radius, int spare_rows);

    int width_ = 0, height_ = 0;
    Wall kind_ = Wall::none;
    std::vector<float> cover_, depth_, smooth_depth_, spread_, scratch_;
};

}  // namespace starwake::view
