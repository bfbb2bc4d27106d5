#include <starwake/math/trig.hpp>

#include <algorithm>
#include <array>
#include <cstdlib>

namespace starwake {
namespace {

using detail::Table;
using detail::table_steps;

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

/// This is Euler's series, which converges quickly up to a slope of 1.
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

constexpr Table arctangents = tabulate(Curve::arctangent);

}  // namespace

constexpr Table detail::sines = tabulate(Curve::sine);

std::int32_t sine(Angle angle) {
    const std::int32_t size = detail::size_of_sine(angle);
    return angle.raw() < half_turn.raw() ? size : -size;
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
    const auto slope = static_cast<std::uint32_t>((std::min(across, along) << detail::argument_bits) /
                                                  std::max(across, along));
    Angle angle = Angle::from_raw(static_cast<std::uint32_t>(detail::interpolate(arctangents, slope)));
    if (across > along) angle = quarter_turn - angle;
    if (v.y > 0) angle = half_turn - angle;
    return v.x < 0 ? -angle : angle;
}

}  // namespace starwake
