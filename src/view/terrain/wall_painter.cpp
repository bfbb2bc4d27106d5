#include "wall_painter.hpp"

#include <starwake/view/layout.hpp>

#include "noise.hpp"

namespace starwake::view {
namespace {

/// Returns 1 between `from` and `to`, with edges half a pixel soft.
float within(float value, float from, float to) {
    return ramp(value, from - 0.4f, from + 0.4f) * ramp(value, to + 0.4f, to - 0.4f);
}

}  // namespace

WallPainter::WallPainter(const TerrainLook& look, float scale)
    : look_{look}, scale_{scale}, surface_{look.texture, scale} {
    for (std::size_t i = 0; i < profile_.size(); ++i)
        profile_[i] = ledge_at(look.texture, real(i) / ledges_per_px);
    const Colour rock = to_colour(look.rock);
    const Colour shade = mix(rgb(0x04050E), rock, 0.04f);
    for (int i = 0; i < 128; ++i) {
        tones_[i] = mix(shade, rock, real(i) / 128);
        tones_[128 + i] = mix(rock, to_colour(look.edge), real(i) / 127);
    }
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

const Bitmap* WallPainter::paint(const WallMask& mask, bool repeats, Wall kind, std::int64_t first,
                                 int rows) {
    const auto mask_row = [&](int y) { return (static_cast<double>(first + y) + 0.5) / scale_ - 0.5; };
    const double top = std::floor(mask_row(0));
    const int band_rows = static_cast<int>(mask_row(rows) - top) + 2;
    if (!band_.measure(mask, repeats, kind, static_cast<std::int64_t>(top), band_rows)) return nullptr;
    bitmap_.width = std::max(1, static_cast<int>(std::lround(real(mask.width()) * scale_)));
    bitmap_.height = rows;
    bitmap_.pixels.assign(static_cast<std::size_t>(bitmap_.width) * rows, transparent);
    for (int y = 0; y < rows; ++y) {
        band_.sample_row(real(mask_row(y) - top), row_);
        if (kind == Wall::rock) {
            paint_rock_row(&bitmap_.at(0, y), first + y);
        } else {
            paint_fence_row(&bitmap_.at(0, y), first + y);
        }
    }
    return &bitmap_;
}

inline Relief WallPainter::relief_at(int x) const {
    const float column = std::max(0.0f, (real(x) + 0.5f) / scale_ - 0.5f);
    const int last = static_cast<int>(row_.size()) - 1;
    const int left = std::min(static_cast<int>(column), last);
    const Relief& a = row_[left];
    const Relief& b = row_[std::min(left + 1, last)];
    if (a.cover + b.cover == 0) return {.spread = a.spread};
    const float t = column - real(left);
    // The coverage is sharpened, so that an enlarged outline is smoothed over one of the display's pixels
    // only.
    const float cover = saturate((lerp(a.cover, b.cover, t) - 0.5f) * std::max(1.0f, scale_ * 0.75f) + 0.5f);
    return {cover, lerp(a.depth, b.depth, t), lerp(a.facing, b.facing, t), a.spread};
}

void WallPainter::paint_rock_row(Colour* out, std::int64_t y) {
    const std::span<const RockPixel> grains = surface_.row(y);
    const Colour gleam = to_colour(look_.edge);
    const float v = cycle(static_cast<double>(y) / scale_, 1900);
    const FractalNoise& noise = FractalNoise::shared();
    float stain = 0;
    std::size_t grain_index = 0;
    for (int x = 0; x < bitmap_.width; ++x) {
        const RockPixel grain = grains[grain_index];
        if (++grain_index == grains.size()) grain_index = 0;
        if (x % 4 == 0) stain = 1 + 0.3f * noise.at(real(x) / (scale_ * 1900), v);
        const Relief relief = relief_at(x);
        if (relief.cover == 0) {
            out[x].a = channel(relief.spread * 118);
            continue;
        }
        const float depth = relief.depth + real(grain.lift) / 8 * ramp(relief.depth, 0, 8);
        const Ledge ledge = profile_[std::clamp(static_cast<int>(depth * ledges_per_px), 0,
                                                static_cast<int>(profile_.size()) - 1)];
        const float surface = lerp(1, real(grain.shade) / 128, ledge.texture);
        const float body = (ledge.tone * stain + ledge.slope * relief.facing) * surface;
        const float rim = ramp(relief.depth, 2.6f, 1.2f);
        Colour colour = tones_[channel(128 * lerp(body, 1.68f + 0.32f * relief.facing, rim))];
        if (grain.gleam != 0) colour = mix(colour, gleam, real(grain.gleam) / 255 * ledge.texture);
        colour.a = channel(255 * relief.cover);
        out[x] = colour;
    }
}

void WallPainter::paint_fence_row(Colour* out, std::int64_t y) const {
    constexpr float mesh = 12;
    const Colour energy = to_colour(look_.fence);
    const float down = cycle((static_cast<double>(y) + 0.5) / scale_, mesh);
    const auto wire = [](float phase) {
        return ramp(std::abs(phase - real(floor_int(phase)) - 0.5f), 0.11f, 0.02f);
    };
    for (int x = 0; x < bitmap_.width; ++x) {
        const Relief relief = relief_at(x);
        const float glow = std::min(0.8f * relief.spread, 0.38f);
        if (relief.cover == 0) {
            if (glow > 0.004f) out[x] = faded(energy, glow);
            continue;
        }
        const float across = (real(x) + 0.5f) / (scale_ * mesh);
        const float wires = std::max(wire(across + down), wire(across - down));
        const float rim = ramp(relief.depth, 2.6f, 1.3f);
        const float inside = 0.13f + 0.42f * ramp(relief.depth, 10, 1) + 0.34f * wires;
        out[x] = faded(mix(energy, white, (0.55f * rim + 0.15f * wires) * relief.cover),
                       lerp(glow, lerp(inside, 0.95f, rim), relief.cover));
    }
}

}  // namespace starwake::view
