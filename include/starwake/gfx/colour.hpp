#pragma once

#include <algorithm>
#include <cstdint>

namespace starwake::gfx {

/// This is an sRGB colour with straight (not premultiplied) alpha.
struct Colour {
    std::uint8_t r = 0, g = 0, b = 0, a = 255;

    friend constexpr bool operator==(Colour, Colour) = default;
};

inline constexpr Colour white{255, 255, 255};
inline constexpr Colour black{0, 0, 0};
inline constexpr Colour transparent{0, 0, 0, 0};

/// Returns an opaque colour from 0xRRGGBB.
constexpr Colour rgb(std::uint32_t hex) {
    return {static_cast<std::uint8_t>(hex >> 16), static_cast<std::uint8_t>(hex >> 8),
            static_cast<std::uint8_t>(hex)};
}

/// Returns the nearest channel value; anything outside 0 to 255 is clamped, and NaN gives 0.
constexpr std::uint8_t channel(float value) {
    return static_cast<std::uint8_t>(std::min(255.0f, std::max(0.0f, value + 0.5f)));
}

/// Returns the colour with its alpha multiplied by `opacity`.
constexpr Colour faded(Colour colour, float opacity) {
    return {colour.r, colour.g, colour.b, channel(colour.a * opacity)};
}

/// Returns the colour with red, green and blue multiplied by `brightness`.
constexpr Colour shaded(Colour colour, float brightness) {
    return {channel(colour.r * brightness), channel(colour.g * brightness), channel(colour.b * brightness),
            colour.a};
}

/// Returns `from` at 0 and `to` at 1, alpha included.
constexpr Colour mix(Colour from, Colour to, float amount) {
    const auto between = [amount](float a, float b) { return channel(a + (b - a) * amount); };
    return {between(from.r, to.r), between(from.g, to.g), between(from.b, to.b), between(from.a, to.a)};
}

}  // namespace starwake::gfx
