#include "sky.hpp"

#include <starwake/view/layout.hpp>

#include <array>

#include "noise.hpp"

namespace starwake::view {
namespace {

struct FloatColour {
    float r = 0, g = 0, b = 0;

    friend FloatColour operator+(FloatColour p, FloatColour q) { return {p.r + q.r, p.g + q.g, p.b + q.b}; }
    friend FloatColour operator*(FloatColour p, float factor) {
        return {p.r * factor, p.g * factor, p.b * factor};
    }
    float luma() const { return 0.3f * r + 0.59f * g + 0.11f * b; }
};

FloatColour to_float_colour(Rgb colour) {
    return {real(colour.red), real(colour.green), real(colour.blue)};
}

/// This paints clouds lit from within, and crossed by lanes of dust.
class Nebula {
public:
    explicit Nebula(const Background& look) : base_{to_float_colour(look.colour)} {
        // However bright the colours given, bullets must stand out against the clouds.
        constexpr float brightest = 39;
        int seed = 0;
        for (std::size_t i = 0; i < hues_.size(); ++i) {
            const Rgb colour = look.nebula[i % look.nebula.size()];
            hues_[i] =
                to_float_colour(colour) * std::min(1.2f, brightest / (to_float_colour(colour).luma() + 1));
            seed += colour.red + 3 * colour.green + 7 * colour.blue;
        }
        shift_ = {hash_noise(seed, 1), hash_noise(seed, 2)};
    }

    /// Repeats when `v` grows by 1.
    FloatColour at(float u, float v) const {
        u += shift_.x;
        v += shift_.y;
        const float bend = noise_.at(u + 0.37f, v + 0.11f);
        const float twist = noise_.at(u + 0.71f, v + 0.58f);
        const float body = noise_.at(u + v + 0.09f * bend, v + 0.09f * twist);
        const float detail = noise_.at(3 * u + 0.16f * twist, 3 * v + 0.16f * bend);
        const float vein = noise_.at(2 * u - v + 0.1f * body, u + 2 * v + 0.04f * detail);

        const float density = smooth_ramp(body + 0.3f * detail, -0.55f, 0.75f);
        const float second = smooth_ramp(bend, -0.25f, 0.35f);
        const float wisp = ramp(std::abs(vein), 0.3f, 0);
        const float dust = smooth_ramp(twist + 0.45f * vein + 0.25f * detail, 0.1f, 0.6f);
        const FloatColour cloud = (hues_[0] * (1 - second) + hues_[1] * second) * (density * 0.85f) +
                                  hues_[2] * (wisp * wisp * density * 0.45f);
        return base_ * (1 - 0.3f * dust) + cloud * (1 - 0.8f * dust);
    }

private:
    const FractalNoise& noise_ = FractalNoise::shared();
    FloatColour base_;
    std::array<FloatColour, 3> hues_;
    Point shift_;
};

/// Packs three channels in lanes of 16 bits, with four bits of fraction: one multiplication blends them all.
std::uint64_t lanes_of(FloatColour light) {
    const auto lane = [](float value) { return static_cast<std::uint64_t>(std::min(value, 254.0f) * 16); };
    return lane(light.r) | lane(light.g) << 16U | lane(light.b) << 32U;
}

/// Samples at every fourth pixel, blends between the samples, and dithers so that dark slopes show no bands.
void paint_nebula(Bitmap& bitmap, const Background& look, const SkyWindow& window, int first_row) {
    constexpr int step = 4;
    constexpr std::array<std::uint64_t, 16> bayer{0, 8, 2, 10, 12, 4, 14, 6, 3, 11, 1, 9, 15, 7, 13, 5};
    constexpr std::uint64_t each_lane = 0x10'0010'0010;
    const Nebula nebula{look};
    std::vector<std::uint64_t> above(bitmap.width / step + 2);
    std::vector<std::uint64_t> below(above.size());
    std::vector<std::uint64_t> row(above.size());
    const auto sample = [&](int y) {
        std::swap(above, below);
        const float v = real(window.area.top + first_row + y) / real(window.period);
        for (int i = 0; i < std::ssize(below); ++i) {
            const float u = real(window.area.left + i * step) / real(window.period);
            below[i] = lanes_of(nebula.at(u, v) * window.brightness);
        }
    };
    sample(0);
    for (int y = 0; y < bitmap.height; ++y) {
        const int down = y % step;
        if (down == 0) sample(y + step);
        for (std::size_t i = 0; i < row.size(); ++i) row[i] = above[i] * (step - down) + below[i] * down;
        Colour* out = &bitmap.at(0, y);
        const std::uint64_t* blend = row.data();
        for (unsigned x = 0, width = bitmap.width; x < width; ++x) {
            const unsigned across = x % step;
            const std::uint64_t lanes = blend[x / step] * (step - across) + blend[x / step + 1] * across +
                                        bayer[down * step + across] * each_lane;
            out[x] = {static_cast<std::uint8_t>(lanes >> 8U), static_cast<std::uint8_t>(lanes >> 24U),
                      static_cast<std::uint8_t>(lanes >> 40U)};
        }
    }
}

void paint_far_stars(Bitmap& bitmap, const Background& look, const SkyWindow& window, int first_row) {
    const int height = window.area.height();
    const float radius = std::max(1.0f, 0.95f * window.scale);
    const int extent = static_cast<int>(radius) + 1;
    if (std::min(bitmap.width, height) <= 2 * extent + 2) return;
    const float fields =
        real(bitmap.width * height) / (window.scale * window.scale * field_width * field_height);
    const int stars = static_cast<int>(real(look.stars) * 0.6f * fields);
    const int specks = look.nebula.empty() ? 0 : stars * 7;
    Rng rng{static_cast<std::uint64_t>(window.area.top * 31 + window.area.left)};
    for (int i = 0; i < stars + specks; ++i) {
        const float x = uniform(rng, real(extent), real(bitmap.width - extent - 1));
        const float y = uniform(rng, real(extent), real(height - extent - 1));
        const float strength = uniform(rng, 0.3f, 0.65f) * (i < stars ? 1 : 0.4f) * window.brightness;
        const Colour colour = star_colour(uniform(rng, 0, 1));
        const int last_row = std::min(floor_int(y) + extent, first_row + bitmap.height - 1);
        for (int row = std::max(floor_int(y) - extent, first_row); row <= last_row; ++row) {
            for (int column = floor_int(x) - extent; column <= floor_int(x) + extent; ++column) {
                const float cover = ramp(magnitude({real(column) - x, real(row) - y}), radius, 0);
                Colour& pixel = bitmap.at(column, row - first_row);
                pixel = mix(pixel, colour, cover * strength);
            }
        }
    }
}

}  // namespace

Bitmap paint_sky(const Background& look, const SkyWindow& window) {
    return paint_sky_rows(look, window, 0, window.area.height());
}

Bitmap paint_sky_rows(const Background& look, const SkyWindow& window, int first, int count) {
    Bitmap bitmap{window.area.width(), count, shaded(to_colour(look.colour), window.brightness)};
    if (!look.nebula.empty()) paint_nebula(bitmap, look, window, first);
    paint_far_stars(bitmap, look, window, first);
    return bitmap;
}

bool is_plain_sky(const Background& look) {
    return look.nebula.empty() && look.stars == 0;
}

bool same_sky(const Background& a, const Background& b) {
    return a.colour == b.colour && a.nebula == b.nebula && a.stars == b.stars && a.tile == b.tile;
}

Colour star_colour(float kind) {
    return mix(rgb(0xFFE6CC), rgb(0xA8C4FF), saturate(kind * 1.6f));
}

}  // namespace starwake::view
