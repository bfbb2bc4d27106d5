#pragma once

#include <cstdint>
#include <vector>

#include "curves.hpp"

namespace starwake::view {

/// Returns a number from 0 to 1 that depends on its arguments alone.
constexpr float hash_noise(int x, int y, int salt = 0) {
    std::uint32_t bits = static_cast<std::uint32_t>(x) * 0x8DA6B343U +
                         static_cast<std::uint32_t>(y) * 0xD8163841U +
                         static_cast<std::uint32_t>(salt + 1) * 0xCB1AB31FU;
    bits = (bits ^ (bits >> 15U)) * 0x2C1B3C6DU;
    bits = (bits ^ (bits >> 13U)) * 0x297A2D39U;
    return real(bits >> 8U) / (1 << 24);
}

/// This is fractal noise from about -1 to 1, with a period of 1 each way. It is a table, so a sample costs
/// the same whatever its detail.
class FractalNoise {
public:
    static const FractalNoise& shared();

    float at(float u, float v) const {
        const int x = floor_int(u * side);
        const int y = floor_int(v * side);
        const float across = u * side - real(x);
        return lerp(lerp(cell(x, y), cell(x + 1, y), across),
                    lerp(cell(x, y + 1), cell(x + 1, y + 1), across), v * side - real(y));
    }

private:
    static constexpr int side = 256;

    FractalNoise();
    void add_octave(int cells, float weight);
    float cell(int x, int y) const { return table_[(y & (side - 1)) * side + (x & (side - 1))]; }

    std::vector<float> table_;
};

}  // namespace starwake::view
