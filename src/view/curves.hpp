#pragma once
// This file holds small arithmetic for pictures.

#include <starwake/gfx/geometry.hpp>
#include <starwake/math/angle.hpp>
#include <starwake/math/rng.hpp>
#include <starwake/view/gfx_names.hpp>

#include <cmath>
#include <numbers>

namespace starwake::view {

inline constexpr float radians_per_degree = std::numbers::pi_v<float> / 180;

template <typename Number>
constexpr float real(Number value) {
    return static_cast<float>(value);
}

constexpr int floor_int(float value) {
    const int whole = static_cast<int>(value);
    return whole - (value < real(whole) ? 1 : 0);
}

/// Returns the remainder that is never negative.
template <typename Whole>
constexpr Whole wrapped(Whole value, Whole period) {
    return (value % period + period) % period;
}

constexpr float saturate(float value) {
    return std::min(1.0f, std::max(0.0f, value));
}

constexpr float lerp(float from, float to, float amount) {
    return from + (to - from) * amount;
}

/// Returns 0 at `from` and 1 at `to`, which may be the lower, and level beyond them.
constexpr float ramp(float value, float from, float to) {
    return saturate((value - from) / (to - from));
}

constexpr float smooth_ramp(float value, float from, float to) {
    const float t = ramp(value, from, to);
    return t * t * (3 - 2 * t);
}

constexpr float ease_out(float t) {
    return 1 - (1 - t) * (1 - t) * (1 - t);
}

/// Returns how far through its period `time` is, 0 to 1. Time is a double because a run may last for days.
inline float cycle(double time, double period) {
    return real(time / period - std::floor(time / period));
}

/// Returns a sine wave, -1 to 1.
inline float sine_wave(double time, double period) {
    return std::sin(cycle(time, period) * 360 * radians_per_degree);
}

constexpr float to_degrees(Angle angle) {
    return real(angle.signed_raw()) * (360.0f / 4294967296.0f);
}

/// Returns where something that turns by `rate` in each tick has got to.
inline float spin_angle(Angle rate, double ticks) {
    return 360 * cycle(ticks * to_degrees(rate), 360);
}

/// Returns the unit vector this many degrees clockwise from up.
inline Point toward(float degrees) {
    return {std::sin(degrees * radians_per_degree), -std::cos(degrees * radians_per_degree)};
}

inline float bearing(Point direction) {
    return std::atan2(direction.x, -direction.y) / radians_per_degree;
}

inline float magnitude(Point p) {
    return std::sqrt(p.x * p.x + p.y * p.y);
}

inline Point turned(Point p, float degrees) {
    const Point up = toward(degrees);
    return {-p.x * up.y - p.y * up.x, p.x * up.x - p.y * up.y};
}

/// Returns a cosmetic random number.
inline float uniform(Rng& rng, float low, float high) {
    return lerp(low, high, real(rng.next() >> 8U) / (1 << 24));
}

}  // namespace starwake::view
