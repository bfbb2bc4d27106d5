#include "quad_batch.hpp"

namespace starwake::platform {
namespace {

constexpr int most_quads_in_a_call = 8192;

}  // namespace

QuadBatch::QuadBatch(SDL_Renderer& renderer) : renderer_(&renderer) {
    vertices_.reserve(std::size_t{4} * most_quads_in_a_call);
    for (int quad = 0; quad < most_quads_in_a_call; ++quad) {
        for (const int corner : {0, 1, 2, 0, 2, 3}) indices_.push_back(4 * quad + corner);
    }
}

void QuadBatch::begin(ScreenTransform transform) {
    transform_ = transform;
    clip_ = {};
}

void QuadBatch::set_clip(gfx::PixelBounds clip) {
    if (clip == clip_) return;
    flush();
    clip_ = clip;
    const gfx::Point from =
        transform_.to_screen({static_cast<float>(clip.left), static_cast<float>(clip.top)});
    const gfx::Point to =
        transform_.to_screen({static_cast<float>(clip.right), static_cast<float>(clip.bottom)});
    const SDL_Rect area{static_cast<int>(std::min(from.x, to.x)), static_cast<int>(std::min(from.y, to.y)),
                        static_cast<int>(std::abs(to.x - from.x)), static_cast<int>(std::abs(to.y - from.y))};
    SDL_RenderSetClipRect(renderer_, &area);
}

void QuadBatch::add(const AtlasRegion& region, const Quad& quad) {
    if (region.texture != texture_ || vertices_.size() == std::size_t{4} * most_quads_in_a_call) flush();
    texture_ = region.texture;
    const gfx::Rect area = region.area;
    const std::array<SDL_FPoint, 4> sources{
        {{area.x, area.y}, {area.right(), area.y}, {area.right(), area.bottom()}, {area.x, area.bottom()}}};
    for (std::size_t i = 0; i < quad.size(); ++i) {
        const gfx::Point at = transform_.to_screen(quad[i].at);
        const gfx::Colour ink = quad[i].ink;
        vertices_.push_back({{at.x, at.y}, {ink.r, ink.g, ink.b, ink.a}, sources[i]});
    }
}

void QuadBatch::flush() {
    const auto count = static_cast<int>(vertices_.size());
    if (count > 0 && texture_) {
        SDL_RenderGeometry(renderer_, texture_, vertices_.data(), count, indices_.data(), count / 4 * 6);
    }
    vertices_.clear();
}

}  // namespace starwake::platform
