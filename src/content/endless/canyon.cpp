#include "canyon.hpp"

#include <algorithm>
#include <vector>

#include <starwake/content/basics.hpp>
#include <starwake/math/trig.hpp>

namespace starwake {
namespace {

constexpr int bend_rows = 520;
constexpr int crag_rows = 44;
constexpr int crag_depth = 22;
constexpr int mouth_rows = 420;
constexpr int fence_rows = 12;
constexpr int least_island = 40;

/// A smooth line through random values from 0 to `most`, one every `step` rows.
class Wander {
public:
    Wander(int rows, int step, int most, Rng& rng) : step_{step}, knots_(rows / step + 2) {
        for (int& knot : knots_) knot = rng.between(0, most);
    }

    int at(int row) const {
        const std::int64_t part = row % step_;
        const std::int64_t whole = step_;
        const int from = knots_[row / step_];
        const int rise = knots_[row / step_ + 1] - from;
        return from + static_cast<int>(rise * part * part * (3 * whole - 2 * part) / (whole * whole * whole));
    }

private:
    int step_;
    std::vector<int> knots_;
};

struct Banks {
    int left = 0, right = field_width;
};

/// Both sides close in from nothing at the canyon's two mouths.
std::vector<Banks> lay_banks(const CanyonShape& shape, Rng& rng) {
    const int rock = std::max(field_width - shape.passage, 0);
    const Wander bend{shape.length, bend_rows, rock, rng};
    const Wander left_crags{shape.length, crag_rows, crag_depth, rng};
    const Wander right_crags{shape.length, crag_rows, crag_depth, rng};
    std::vector<Banks> banks(shape.length);
    for (int y = field_height; y < shape.length - field_height; ++y) {
        const int inside = std::min({y - field_height, shape.length - field_height - y, mouth_rows});
        const int left = std::max(bend.at(y) - left_crags.at(y), 0);
        const int right = std::max(rock - bend.at(y) - right_crags.at(y), 0);
        banks[y] = {left * inside / mouth_rows, field_width - right * inside / mouth_rows};
    }
    return banks;
}

void paint_fence(WallMask& mask, int row, Banks banks, int gate, Rng& rng) {
    if (banks.right - banks.left <= gate) return;
    const int opening = rng.between(banks.left, banks.right - gate);
    for (int y = row; y < row + fence_rows; ++y) {
        mask.set_span(y, 0, opening, Wall::fence);
        mask.set_span(y, opening + gate, field_width, Wall::fence);
    }
}

/// Paints a rough, lens-shaped island down the middle of the canyon.
void paint_island(WallMask& mask, int row, const std::vector<Banks>& banks, int width, Rng& rng) {
    const int rows = width + 2 * crag_rows;
    const Wander crags{2 * rows, crag_rows / 2, width / 6, rng};
    for (int i = 0; i < rows; ++i) {
        const int y = row - rows / 2 + i;
        const int middle = (banks[y].left + banks[y].right) / 2;
        const auto chord = static_cast<int>(square_root(static_cast<std::uint64_t>(i) * (rows - i)));
        const int left = (width - 2 * crags.at(i)) * chord / rows;
        const int right = (width - 2 * crags.at(rows + i)) * chord / rows;
        mask.set_span(y, middle - left, middle + right, Wall::rock);
    }
}

/// Paints soft rock from bank to bank, with ragged faces.
void paint_plug(WallMask& mask, int row, Rng& rng) {
    constexpr int half_rows = 36, cell = 2;
    const Wander upper{field_width, crag_rows, crag_depth, rng},
        lower{field_width, crag_rows, crag_depth, rng};
    for (int x = 0; x < field_width; x += cell) {
        for (int y = row - half_rows - upper.at(x); y < row + half_rows + lower.at(x); ++y)
            mask.set_span(y, x, x + cell, Wall::soft);
    }
}

}  // namespace

WallMask carve_canyon(const CanyonShape& shape, Rng& rng) {
    WallMask mask{field_width, shape.length};
    const std::vector<Banks> banks = lay_banks(shape, rng);
    const int clear_rows = field_height + mouth_rows;
    const int island = std::min(shape.passage - 2 * shape.gate, shape.spacing / 4);
    for (int y = clear_rows; y < shape.length - clear_rows; y += shape.spacing) {
        if (shape.plugs && rng.between(0, 2) == 0) {
            paint_plug(mask, y, rng);
        } else if (rng.between(0, 1) == 0 && island >= least_island) {
            paint_island(mask, y, banks, std::min(island, mouth_rows), rng);
        } else {
            paint_fence(mask, y, banks[y], shape.gate, rng);
        }
    }
    for (int y = 0; y < shape.length; ++y) {
        mask.set_span(y, 0, banks[y].left, Wall::rock);
        mask.set_span(y, banks[y].right, field_width, Wall::rock);
    }
    return mask;
}

}  // namespace starwake
