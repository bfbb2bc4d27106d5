#pragma once
// This file computes the distance field and blurred coverage by which walls are lit.

#include <starwake/collision/wall_mask.hpp>

#include <cstdint>
#include <vector>

namespace starwake::view {

/// A Relief is the shape of one kind of wall at one point.
struct Relief {
    float cover = 0;   ///< This is 1 in the wall and 0 outside it.
    float depth = 0;   ///< This is the distance inward from the outline in px, up to ReliefBand::deepest.
    float facing = 0;  ///< This is 1 where the nearest edge faces the light, and -1 where it faces away.
    float spread = 0;  ///< This is the cover, blurred.
};

/// This holds some rows of a mask, with the shape that lighting needs. Bands of one mask agree wherever they
/// overlap.
class ReliefBand {
public:
    static constexpr int deepest = 40;

    /// Takes the rows from `first` up to but not including `first + rows`. Returns false if no wall of this
    /// kind is in or near them.
    bool measure(const WallMask& mask, bool repeats, Wall kind, std::int64_t first, int rows);

    /// Fills `row` with one Relief for each column, blended between two rows; `y` counts from the first row's
    /// middle.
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
