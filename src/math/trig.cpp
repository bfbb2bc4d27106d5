#include <starwake/math/trig.hpp>

#include <algorithm>
#include <array>
#include <cstdlib>

namespace starwake {
namespace {

constexpr int table_bits = 10;
constexpr int table_steps = 1 << table_bits;
constexpr int argument_bits = 30;

/// Samples of a rising function on [0, 1], with one spare so that interpolating at 1 stays inside.
using Table = std::array<std::int32_t, table_steps + 2>;

// The tables are summed by the compiler from + - * / alone, whose results IEEE 754 fixes; a test pins them.
constexpr double pi = 3.14159265358979323846;

consteval double sine_of_quarters(double quarters) {
    const double x = quarters * pi / 2;
    double sum = 0;
    double term = x;
    for (int n = 1; n < 24; n += 2) {
        sum += term;
        term *= -x * x / ((n + 1) * (n + 2));
    }
    return sum;
}

/// Euler's series, which converges quickly up to a slope of 1.
consteval double quarters_of_slope(double slope) {
    const double shrink = slope * slope / (1 + slope * slope);
    double sum = 0;
    double term = slope / (1 + slope * slope);
    for (int n = 2; n < 90; n += 2) {
        sum += term;
        term *= shrink * n / (n + 1);
    }
    return sum * 2 / pi;
}

enum class Curve { sine, arctangent };

consteval Table tabulate(Curve curve) {
    Table table{};
    for (int i = 0; i <= table_steps; ++i) {
        const double x = static_cast<double>(i) / table_steps;
        const double y = curve == Curve::sine ? sine_of_quarters(x) : quarters_of_slope(x);
        table[i] = static_cast<std::int32_t>((static_cast<std::int64_t>(y * trig_one * 2) + 1) / 2);
    }
    table.back() = table[table_steps];
    return table;
}

constexpr Table sines = tabulate(Curve::sine);
constexpr Table arctangents = tabulate(Curve::arctangent);

/// `argument` runs from 0 to 2^30.
std::int32_t interpolate(const Table& table, std::uint32_t argument) {
    constexpr int rest_bits = argument_bits - table_bits;
    const std::uint32_t index = argument >> rest_bits;
    const std::int64_t rest = argument & ((1U << rest_bits) - 1);
    return table[index] + static_cast<std::int32_t>(((table[index + 1] - table[index]) * rest) >> rest_bits);
}

inline std::int32_t table_sine(Angle angle) {
    const std::uint32_t in_half = angle.raw() % half_turn.raw();
    const std::int32_t size = interpolate(sines, std::min(in_half, half_turn.raw() - in_half));
    return angle.raw() < half_turn.raw() ? size : -size;
}

}  // namespace

std::int32_t sine(Angle angle) {
    return table_sine(angle);
}

Vec2 polar(Angle direction, Fixed distance) {
    return {scaled(distance, table_sine(direction), trig_one),
            scaled(distance, -table_sine(direction + quarter_turn), trig_one)};
}

Vec2 rotated(Vec2 v, Angle turn) {
    const std::int64_t s = sine(turn);
    const std::int64_t c = cosine(turn);
    return {Fixed::from_wide((v.x.wide() * c - v.y.wide() * s) / trig_one),
            Fixed::from_wide((v.x.wide() * s + v.y.wide() * c) / trig_one)};
}

Angle direction_of(Vec2 v) {
    const std::int64_t across = std::abs(v.x.wide());
    const std::int64_t along = std::abs(v.y.wide());
    if (across == 0 && along == 0) return half_turn;
    const auto slope =
        static_cast<std::uint32_t>((std::min(across, along) << argument_bits) / std::max(across, along));
    Angle angle = Angle::from_raw(static_cast<std::uint32_t>(interpolate(arctangents, slope)));
    if (across > along) angle = quarter_turn - angle;
    if (v.y > 0) angle = half_turn - angle;
    return v.x < 0 ? -angle : angle;
}

}  // namespace starwake
