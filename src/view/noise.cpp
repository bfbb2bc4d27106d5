#include "noise.hpp"

namespace starwake::view {

const FractalNoise& FractalNoise::shared() {
    static const FractalNoise noise;
    return noise;
}

FractalNoise::FractalNoise() : table_(std::size_t{side} * side) {
    float weight = 1.3f;
    for (int cells = 4; cells <= side / 4; cells *= 2) {
        add_octave(cells, weight);
        weight *= 0.56f;
    }
}

void FractalNoise::add_octave(int cells, float weight) {
    const int span = side / cells;
    const auto slope = [cells](int x, int y) {
        return Point{hash_noise(x % cells, y % cells, cells) * 2 - 1,
                     hash_noise(x % cells, y % cells, -cells) * 2 - 1};
    };
    for (int cell_index = 0; cell_index < cells * cells; ++cell_index) {
        const int column = cell_index % cells;
        const int row = cell_index / cells;
        const Point a = slope(column, row);
        const Point b = slope(column + 1, row);
        const Point c = slope(column, row + 1);
        const Point d = slope(column + 1, row + 1);
        for (int y = 0; y < span; ++y) {
            const float v = (real(y) + 0.5f) / real(span);
            float* out = &table_[(row * span + y) * side + column * span];
            for (int x = 0; x < span; ++x) {
                const float u = (real(x) + 0.5f) / real(span);
                const float across = u * u * (3 - 2 * u);
                const float top = lerp(a.x * u + a.y * v, b.x * (u - 1) + b.y * v, across);
                const float bottom = lerp(c.x * u + c.y * (v - 1), d.x * (u - 1) + d.y * (v - 1), across);
                out[x] += weight * lerp(top, bottom, v * v * (3 - 2 * v));
            }
        }
    }
}

}  // namespace starwake::view
