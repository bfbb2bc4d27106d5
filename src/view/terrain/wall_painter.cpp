#include "wall_painter.hpp"

#include <starwake/view/layout.hpp>

#include "noise.hpp"

namespace starwake::view {
namespace {

/// Returns 1 between `from` and `to`, with edges half a pixel soft.
float within(float value, float from, float to) {
    return ramp(value, from - 0.4f, from + 0.4f) * ramp(value, to + 0.4f, to - 0.4f);
}

Relief between(const Relief& a, const Relief& b, float t) {
    return {lerp(a.inside, b.inside, t), lerp(a.depth, b.depth, t), lerp(a.facing, b.facing, t),
            lerp(a.spread, b.spread, t)};
}

float luma_of(Colour colour) {
    return 0.3f * real(colour.r) + 0.59f * real(colour.g) + 0.11f * real(colour.b);
}

}  // namespace

Colour soft_colour(const TerrainLook& look) {
    if (look.soft) return to_colour(*look.soft);
    const Colour rock = to_colour(look.rock);
    const Colour hue = mix(mix(rock, to_colour(look.edge), 0.25f), rgb(0xD89858), 0.45f);
    return shaded(hue, std::clamp(1.3f * luma_of(rock), 128.0f, 200.0f) / luma_of(hue));
}

thread_local ReliefPatch WallPainter::patch_;
thread_local int WallPainter::idle_frames_ = 0;

WallPainter::WallPainter(const TerrainLook& look, float scale)
    : look_{look},
      scale_{scale},
      surface_{look.texture, Wall::rock, scale},
      soft_surface_{look.texture, Wall::soft, scale},
      tones_{tones_of(to_colour(look.rock), to_colour(look.edge))},
      soft_tones_{tones_of(soft_colour(look), mix(soft_colour(look), rgb(0xFFF4DC), 0.8f))} {
    for (std::size_t i = 0; i < profile_.size(); ++i)
        profile_[i] = ledge_at(look.texture, real(i) / ledges_per_px);
}

WallPainter::Tones WallPainter::tones_of(Colour body, Colour edge) {
    const Colour shade = mix(rgb(0x04050E), body, 0.04f);
    Tones tones;
    for (int i = 0; i < 128; ++i) {
        tones[i] = mix(shade, body, real(i) / 128);
        tones[128 + i] = mix(body, edge, real(i) / 127);
    }
    return tones;
}

/// The rock is bright at the outline and darker within, by steps, so that the eye stays on the passage.
WallPainter::Ledge WallPainter::ledge_at(RockTexture texture, float depth) {
    const float inner = smooth_ramp(depth, 4, 36);
    if (texture == RockTexture::plating) {
        const float groove = within(depth, 10, 12.5f);
        const float cast = depth > 12.5f ? 0.22f * ramp(depth, 18, 12.5f) + 0.2f * ramp(depth, 22, 38) : 0;
        return {lerp(1.12f, 0.95f, ramp(depth, 10, 12)) - 0.5f * groove - cast,
                0.5f * within(depth, -1, 4.5f) - 0.3f * within(depth, 8.5f, 10), ramp(depth, 10, 12)};
    }
    if (texture == RockTexture::comb) {
        return {lerp(1.12f, 0.62f, inner), 0.5f * ramp(depth, 14, 0), ramp(depth, 3, 8)};
    }
    const float lips = within(depth, 10, 11) + 0.7f * within(depth, 27, 28);
    const float foot = depth < 20 ? ramp(depth, 14, 20) : ramp(depth, 21.5f, 20);
    return {lerp(1.16f, 0.58f, inner) + 0.2f * lips - 0.26f * foot,
            0.46f * within(depth, -1, 10) + 0.26f * within(depth, 20, 27) + 0.16f * ramp(depth, 38, 20),
            lerp(0.7f, 1, inner)};
}

int WallPainter::prepare(const WallMask& mask, int rows) {
    const std::int64_t soft = mask.pixels(Solid::soft).count();
    const int made = mask.pixels(Solid::rock).count() > soft ? surface_.prepare(rows) : 0;
    return made + (soft > 0 ? soft_surface_.prepare(rows - made) : 0);
}

void WallPainter::age() {
    constexpr int most_idle_frames = 90;
    if (idle_frames_ < most_idle_frames && ++idle_frames_ == most_idle_frames) patch_ = {};
}

const Bitmap* WallPainter::paint(const WallMask& mask, Beyond beyond, Wall kind, Patch area) {
    idle_frames_ = 0;
    const auto in_mask = [this](std::int64_t pixel) {
        return (static_cast<double>(pixel) + 0.5) / scale_ - 0.5;
    };
    const double left = std::floor(in_mask(area.left));
    const double top = std::floor(in_mask(area.top));
    const Patch patch{static_cast<int>(left), static_cast<std::int64_t>(top),
                      static_cast<int>(in_mask(area.left + area.width - 1) - left) + 2,
                      static_cast<int>(in_mask(area.top + area.height - 1) - top) + 2};
    if (!patch_.measure(mask, beyond, kind, patch)) return nullptr;
    taps_.clear();
    for (int x = 0; x < area.width; ++x) {
        const double column = in_mask(area.left + x) - left;
        taps_.push_back({static_cast<int>(column), real(column - std::floor(column))});
    }
    bitmap_.width = area.width;
    bitmap_.height = area.height;
    bitmap_.pixels.assign(static_cast<std::size_t>(area.width) * area.height, transparent);
    for (int y = 0; y < area.height; ++y) {
        sample_row(std::min(real(in_mask(area.top + y) - top), real(patch.height) - 1.001f), patch.width);
        Colour* out = &bitmap_.at(0, y);
        if (kind == Wall::rock) paint_rock_row(out, area.left, area.top + y);
        if (kind == Wall::soft) paint_soft_row(out, area.left, area.top + y);
        if (kind == Wall::fence) paint_fence_row(out, area.left, area.top + y);
    }
    return &bitmap_;
}

void WallPainter::sample_row(float y, int columns) {
    const Relief* upper = patch_.row(floor_int(y));
    const Relief* lower = patch_.row(floor_int(y) + 1);
    const float down = y - real(floor_int(y));
    row_.resize(columns);
    for (int x = 0; x < columns; ++x) row_[x] = between(upper[x], lower[x], down);
}

inline Relief WallPainter::relief_at(int x) const {
    const Tap tap = taps_[x];
    return between(row_[tap.column], row_[tap.column + 1], tap.along);
}

/// The outline is smoothed over one of the display's pixels only.
inline float WallPainter::cover_of(const Relief& relief) const {
    return saturate(0.5f + relief.inside * std::max(1.0f, scale_));
}

/// Paints rock in the colours that `shade` gives, over the rock's shadow.
template <typename Shade>
void WallPainter::paint_solid_row(Colour* out, int left, std::span<const RockPixel> grains,
                                  Shade shade) const {
    auto grain_index = wrapped<std::ptrdiff_t>(left, std::ssize(grains));
    for (int x = 0, width = bitmap_.width; x < width; ++x) {
        const RockPixel grain = grains[grain_index];
        if (++grain_index == std::ssize(grains)) grain_index = 0;
        const Relief relief = relief_at(x);
        const float cover = cover_of(relief);
        const float shadow = 0.46f * relief.spread;
        if (cover == 0) {
            out[x].a = channel(255 * shadow);
            continue;
        }
        out[x] = shade(x, relief, grain);
        if (cover == 1) continue;
        const float alpha = lerp(shadow, 1, cover);
        out[x] = faded(shaded(out[x], cover / alpha), alpha);
    }
}

void WallPainter::paint_rock_row(Colour* out, int left, std::int64_t y) {
    const Colour gleam = to_colour(look_.edge);
    const float v = cycle(static_cast<double>(y) / scale_, 1900);
    const FractalNoise& noise = FractalNoise::shared();
    float stain = 0;
    int stained = -1;
    paint_solid_row(out, left, surface_.row(y), [&](int x, const Relief& relief, RockPixel grain) {
        if (std::exchange(stained, x / 4) != x / 4)
            stain = 1 + 0.3f * noise.at(real(left + stained * 4) / (scale_ * 1900), v);
        const float depth = relief.depth + real(grain.lift) / 8 * ramp(relief.depth, 0, 8);
        const Ledge ledge = profile_[std::clamp(static_cast<int>(depth * ledges_per_px), 0,
                                                static_cast<int>(profile_.size()) - 1)];
        const float surface = lerp(1, real(grain.shade) / 128, ledge.texture);
        const float body = (ledge.tone * stain + ledge.slope * relief.facing) * surface;
        const float rim = ramp(relief.depth, 2.6f, 1.2f);
        const Colour colour = tones_[channel(128 * lerp(body, 1.68f + 0.32f * relief.facing, rim))];
        return grain.gleam == 0 ? colour : mix(colour, gleam, real(grain.gleam) / 255 * ledge.texture);
    });
}

/// Soft rock is a low, rounded bank of crumbs, as light in its middle as hard rock is dark.
void WallPainter::paint_soft_row(Colour* out, int left, std::int64_t y) {
    const Colour vein = mix(to_colour(look_.edge), white, 0.55f);
    paint_solid_row(out, left, soft_surface_.row(y), [&](int, const Relief& relief, RockPixel grain) {
        float tone = real(grain.shade);
        if (relief.depth < 9.5f) {
            const float bank = ramp(relief.depth + real(grain.lift) / 8, 8, 2) * ramp(relief.depth, 9.5f, 8);
            tone *= 1 + bank * (0.5f * relief.facing - 0.04f);
            tone = lerp(tone, 176 + 64 * relief.facing, 0.8f * ramp(relief.depth, 2.2f, 1));
        }
        const Colour colour = soft_tones_[channel(tone)];
        return grain.gleam == 0 ? colour : mix(colour, vein, real(grain.gleam) / 255);
    });
}

void WallPainter::paint_fence_row(Colour* out, int left, std::int64_t y) const {
    constexpr float mesh = 12;
    const Colour energy = to_colour(look_.fence);
    const float down = cycle((static_cast<double>(y) + 0.5) / scale_, mesh);
    const auto wire = [](float phase) {
        return ramp(std::abs(phase - real(floor_int(phase)) - 0.5f), 0.11f, 0.02f);
    };
    for (int x = 0; x < bitmap_.width; ++x) {
        const Relief relief = relief_at(x);
        const float cover = cover_of(relief);
        const float glow = std::min(0.8f * relief.spread, 0.38f);
        if (cover == 0) {
            if (glow > 0.004f) out[x] = faded(energy, glow);
            continue;
        }
        const float across = (real(left + x) + 0.5f) / (scale_ * mesh);
        const float wires = std::max(wire(across + down), wire(across - down));
        const float rim = ramp(relief.depth, 2.6f, 1.3f);
        const float inside = 0.13f + 0.42f * ramp(relief.depth, 10, 1) + 0.34f * wires;
        out[x] = faded(mix(energy, white, (0.55f * rim + 0.15f * wires) * cover),
                       lerp(glow, lerp(inside, 0.95f, rim), cover));
    }
}

}  // namespace starwake::view
