#pragma once
// This file simulates how colours look with each kind of colour blindness.

#include <starwake/gfx/colour.hpp>

#include <array>
#include <cmath>

namespace starwake::test {

using Triple = std::array<double, 3>;
using Matrix = std::array<Triple, 3>;

struct Vision {
    const char* name;
    Matrix matrix;  ///< The matrix acts on linear RGB.
};

/// The matrices are those for full severity, from Machado, Oliveira and Fernandes (2009).
inline constexpr std::array<Vision, 4> visions{{
    {"typical", {{{1, 0, 0}, {0, 1, 0}, {0, 0, 1}}}},
    {"protanopia",
     {{{0.152286, 1.052583, -0.204868}, {0.114503, 0.786281, 0.099216}, {-0.003882, -0.048116, 1.051998}}}},
    {"deuteranopia",
     {{{0.367322, 0.860646, -0.227968}, {0.280085, 0.672501, 0.047413}, {-0.011820, 0.042940, 0.968881}}}},
    {"tritanopia",
     {{{1.255528, -0.076749, -0.178779}, {-0.078411, 0.930809, 0.147602}, {0.004733, 0.691367, 0.303900}}}},
}};

inline Triple transformed(const Matrix& matrix, const Triple& v) {
    Triple result{};
    for (int i = 0; i < 3; ++i) {
        result[i] = std::clamp(matrix[i][0] * v[0] + matrix[i][1] * v[1] + matrix[i][2] * v[2], 0.0, 1.0);
    }
    return result;
}

/// Returns the colour in CIE XYZ, with white at 1.
inline Triple seen(const Vision& vision, gfx::Colour colour) {
    constexpr Matrix to_xyz{{{0.4339, 0.3762, 0.1899}, {0.2126, 0.7152, 0.0722}, {0.0177, 0.1095, 0.8728}}};
    const auto linear = [](double value) {
        value /= 255;
        return value <= 0.04045 ? value / 12.92 : std::pow((value + 0.055) / 1.055, 2.4);
    };
    return transformed(to_xyz,
                       transformed(vision.matrix, {linear(colour.r), linear(colour.g), linear(colour.b)}));
}

/// Returns the contrast ratio that WCAG defines.
inline double contrast(const Vision& vision, gfx::Colour light, gfx::Colour dark) {
    return (seen(vision, light)[1] + 0.05) / (seen(vision, dark)[1] + 0.05);
}

/// Returns the CIE 1976 difference of two colours that are not near black; about 2.3 can just be noticed.
inline double difference(const Vision& vision, gfx::Colour a, gfx::Colour b) {
    Triple d{};
    for (int i = 0; i < 3; ++i) d[i] = std::cbrt(seen(vision, a)[i]) - std::cbrt(seen(vision, b)[i]);
    return std::hypot(116 * d[1], 500 * (d[0] - d[1]), 200 * (d[1] - d[2]));
}

}  // namespace starwake::test
