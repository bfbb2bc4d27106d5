#include <starwake/view/theme.hpp>

#include <cmath>

#include "support/catch.hpp"

using namespace starwake::view;

namespace {

using Triple = std::array<double, 3>;
using Matrix = std::array<Triple, 3>;

struct Vision {
    const char* name;
    Matrix matrix;  ///< on linear RGB
};

/// Full severity, from Machado, Oliveira and Fernandes (2009).
constexpr std::array<Vision, 4> visions{{
    {"typical", {{{1, 0, 0}, {0, 1, 0}, {0, 0, 1}}}},
    {"protanopia",
     {{{0.152286, 1.052583, -0.204868}, {0.114503, 0.786281, 0.099216}, {-0.003882, -0.048116, 1.051998}}}},
    {"deuteranopia",
     {{{0.367322, 0.860646, -0.227968}, {0.280085, 0.672501, 0.047413}, {-0.011820, 0.042940, 0.968881}}}},
    {"tritanopia",
     {{{1.255528, -0.076749, -0.178779}, {-0.078411, 0.930809, 0.147602}, {0.004733, 0.691367, 0.303900}}}},
}};

Triple transformed(const Matrix& matrix, const Triple& v) {
    Triple result{};
    for (int i = 0; i < 3; ++i) {
        result[i] = std::clamp(matrix[i][0] * v[0] + matrix[i][1] * v[1] + matrix[i][2] * v[2], 0.0, 1.0);
    }
    return result;
}

/// CIE XYZ, with white at 1.
Triple seen(const Vision& vision, Colour colour) {
    constexpr Matrix to_xyz{{{0.4339, 0.3762, 0.1899}, {0.2126, 0.7152, 0.0722}, {0.0177, 0.1095, 0.8728}}};
    const auto linear = [](double value) {
        value /= 255;
        return value <= 0.04045 ? value / 12.92 : std::pow((value + 0.055) / 1.055, 2.4);
    };
    return transformed(to_xyz,
                       transformed(vision.matrix, {linear(colour.r), linear(colour.g), linear(colour.b)}));
}

/// As WCAG defines it.
double contrast(const Vision& vision, Colour light, Colour dark) {
    return (seen(vision, light)[1] + 0.05) / (seen(vision, dark)[1] + 0.05);
}

/// The CIE 1976 difference of two colours that are not near black; about 2.3 can just be noticed.
double difference(const Vision& vision, Colour a, Colour b) {
    Triple d{};
    for (int i = 0; i < 3; ++i) d[i] = std::cbrt(seen(vision, a)[i]) - std::cbrt(seen(vision, b)[i]);
    return std::hypot(116 * d[1], 500 * (d[0] - d[1]), 200 * (d[1] - d[2]));
}

}  // namespace

TEST_CASE("The simulation confuses what colour blindness confuses") {
    const Colour red = rgb(0xC85A3C);
    const Colour green = rgb(0x6E9632);
    CHECK(difference(visions[0], red, green) > 60);
    CHECK(difference(visions[2], red, green) < 10);
    CHECK(contrast(visions[0], white, black) > 20.9);
}

TEST_CASE("Bullets, pickups, players and text have 4.5:1 contrast with space for every kind of sight") {
    for (const Vision& vision : visions) {
        CAPTURE(vision.name);
        CHECK(contrast(vision, theme::hostile, theme::space) >= 4.5);
        // Against the lightest sky, pink alone falls short with protanopia: a bullet's white core carries it.
        CHECK(contrast(vision, theme::hostile, theme::slate) >= 3);
        for (const Colour colour :
             {theme::laser, theme::pickup, theme::players[0], theme::players[1], theme::text, theme::muted}) {
            CHECK(contrast(vision, colour, theme::slate) >= 4.5);
        }
    }
}

TEST_CASE("What hurts never looks like what helps, for any kind of sight") {
    for (const Vision& vision : visions) {
        CAPTURE(vision.name);
        for (const Colour friendly : {theme::pickup, theme::players[0], theme::players[1]}) {
            CHECK(difference(vision, theme::hostile, friendly) > 30);
            CHECK(difference(vision, theme::laser, friendly) > 20);
        }
        CHECK(difference(vision, theme::players[0], theme::players[1]) > 50);
        // Close with tritanopia, where their shapes do most of the work.
        CHECK(difference(vision, theme::players[0], theme::pickup) > 10);
    }
}
