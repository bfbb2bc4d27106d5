#include "puffs.hpp"

#include "noise.hpp"

namespace starwake::view {
namespace {

constexpr float puff_rung = 1.12f;
constexpr float largest_puff = 280;  ///< This is in pixels.
constexpr int puff_variants = 3;
/// No common explosion has a cloud of a larger radius than this, in units.
constexpr float common_puff_radius = 40;
constexpr int rare_puff_frames = 120;

Bitmap paint_puff(int side, int variant) {
    const FractalNoise& noise = FractalNoise::shared();
    Bitmap bitmap{side, side};
    const float pitch = 2 / real(side);
    for (int y = 0; y < side; ++y) {
        for (int x = 0; x < side; ++x) {
            const Point p{(real(x) + 0.5f) * pitch - 1, (real(y) + 0.5f) * pitch - 1};
            const float distance = magnitude(p);
            if (distance >= 1) continue;
            const float billow =
                noise.at(p.x * 0.3f + 0.27f * real(variant), p.y * 0.3f + 0.41f * real(variant));
            const float body = smooth_ramp(distance - 0.4f * billow, 0.9f, 0.35f) * ramp(distance, 1, 0.85f);
            bitmap.at(x, y) = {255, 255, 255, channel(255 * body * (0.8f + 0.6f * billow))};
        }
    }
    return bitmap;
}

}  // namespace

void Puffs::draw(const Canvas& canvas, Point centre, float radius, int variant, Colour colour, Blend blend) {
    const float wanted = std::max(2.0f, 2 * radius * canvas.scale());
    const float rung = std::round(std::log(std::min(wanted, largest_puff)) / std::log(puff_rung));
    const int side = static_cast<int>(std::pow(puff_rung, rung));
    const int shape = wrapped(variant, puff_variants);
    Puff& puff = puffs_[{side, shape}];
    if (!puff.image) puff.image = OwnedImage{canvas.art(), paint_puff(side, shape)};
    puff.idle_frames = radius > common_puff_radius ? std::optional{0} : std::nullopt;
    const float half = real(side) / 2 / canvas.scale();
    const float stretch = wanted > 1.5f * largest_puff ? wanted / real(side) : 1;
    canvas.blit(puff.image.image(), centre - Point{half, half},
                {.scale = stretch, .tint = colour, .blend = blend});
}

void Puffs::age() {
    for (auto& [key, puff] : puffs_) {
        if (puff.idle_frames) ++*puff.idle_frames;
    }
    std::erase_if(puffs_, [](const auto& entry) { return entry.second.idle_frames > rare_puff_frames; });
}

}  // namespace starwake::view
