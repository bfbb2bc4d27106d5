#include "atlas.hpp"

#include "image/filters.hpp"

#include <algorithm>
#include <utility>

namespace starwake::platform {
namespace {

constexpr std::uint64_t idle_frames_before_freeing = 30;

gfx::Bitmap glow_falloff() {
    constexpr int side = 128;
    gfx::Bitmap bitmap{side, side};
    const auto squared_offset = [](int pixel) {
        const float offset = (2 * static_cast<float>(pixel) + 1) / side - 1;
        return offset * offset;
    };
    for (int y = 0; y < side; ++y) {
        for (int x = 0; x < side; ++x) {
            const float light = std::max(0.0f, 1 - squared_offset(x) - squared_offset(y));
            bitmap.at(x, y) = gfx::faded(gfx::white, light * light);
        }
    }
    return bitmap;
}

int largest_texture_side(SDL_Renderer& renderer) {
    SDL_RendererInfo info{};
    SDL_GetRendererInfo(&renderer, &info);
    const int side = std::min(info.max_texture_width, info.max_texture_height);
    return side > 0 ? side : 8192;
}

}  // namespace

SDL_BlendMode premultiplied_blending() {
    return SDL_ComposeCustomBlendMode(SDL_BLENDFACTOR_ONE, SDL_BLENDFACTOR_ONE_MINUS_SRC_ALPHA,
                                      SDL_BLENDOPERATION_ADD, SDL_BLENDFACTOR_ONE,
                                      SDL_BLENDFACTOR_ONE_MINUS_SRC_ALPHA, SDL_BLENDOPERATION_ADD);
}

Atlas::Atlas(SDL_Renderer& renderer, std::function<void()> before_reuse)
    : renderer_(&renderer),
      before_reuse_(std::move(before_reuse)),
      solid_({4, 4, gfx::white}, EdgeMode::soft),
      glow_(glow_falloff(), EdgeMode::soft),
      largest_side_(largest_texture_side(renderer)) {}

AtlasRegion Atlas::region_of(const PremultipliedImage& image, bool silhouette) {
    const std::uint64_t key = 2 * image.serial + (silhouette ? 1 : 0);
    auto found = entries_.find(key);
    if (found == entries_.end()) found = entries_.emplace(key, upload_to_fit(image, silhouette)).first;
    found->second.last_used = frame_;
    return found->second.region;
}

AtlasRegion Atlas::solid() {
    const AtlasRegion region = region_of(solid_);
    return {region.texture, gfx::Rect::around(region.area.centre(), {})};
}

void Atlas::begin_frame(gfx::PixelSize screen) {
    ++frame_;
    const int side = std::min(largest_side_, std::min(screen.width, screen.height) > 900 ? 4096 : 2048);
    if (side != side_) forget_everything();
    side_ = side;
    std::erase_if(entries_, [this](const auto& entry) {
        return entry.second.own && frame_ - entry.second.last_used > idle_frames_before_freeing;
    });
}

void Atlas::forget_everything() {
    entries_.clear();
    shelves_.clear();
    shared_.reset();
}

OwnedTexture Atlas::make_texture(int width, int height) const {
    OwnedTexture texture{
        SDL_CreateTexture(renderer_, SDL_PIXELFORMAT_ARGB8888, SDL_TEXTUREACCESS_STATIC, width, height)};
    if (texture) {
        SDL_SetTextureBlendMode(texture.get(), premultiplied_blending());
        SDL_SetTextureScaleMode(texture.get(), SDL_ScaleModeLinear);
    }
    return texture;
}

SDL_Point Atlas::allocate(int width, int height) {
    for (Shelf& shelf : shelves_) {
        if (height > shelf.height || 2 * height + 8 < shelf.height || shelf.used + width > side_) continue;
        return {std::exchange(shelf.used, shelf.used + width), shelf.top};
    }
    int top = shelves_.empty() ? 0 : shelves_.back().top + shelves_.back().height;
    const int shelf_height = (height + 7) / 8 * 8;
    if (top + shelf_height > side_) {
        // The texture is full, so it starts again, and what is still wanted comes back as it is drawn.
        before_reuse_();
        std::erase_if(entries_, [](const auto& entry) { return !entry.second.own; });
        shelves_.clear();
        top = 0;
    }
    shelves_.push_back({top, shelf_height, width});
    return {0, top};
}

Atlas::UploadedImage Atlas::upload_to_fit(const PremultipliedImage& image, bool silhouette) {
    const int room = largest_side_ - (image.edge == EdgeMode::soft ? 2 : 0);
    if (std::max(image.width, image.height) <= room) return upload(image, silhouette);
    const gfx::PixelSize size{std::min(image.width, room), std::min(image.height, room)};
    return upload({resized(straight_bitmap(image), size), image.edge}, silhouette);
}

Atlas::UploadedImage Atlas::upload(const PremultipliedImage& image, bool silhouette) {
    const int border = image.edge == EdgeMode::soft ? 1 : 0;
    SDL_Rect rect{0, 0, image.width + 2 * border, image.height + 2 * border};
    UploadedImage entry;
    gfx::Size extent{static_cast<float>(rect.w), static_cast<float>(rect.h)};
    if (image.edge == EdgeMode::soft && std::max(rect.w, rect.h) <= side_ / 4) {
        if (!shared_) shared_ = make_texture(side_, side_);
        const SDL_Point corner = allocate(rect.w, rect.h);
        rect.x = corner.x;
        rect.y = corner.y;
        extent = {static_cast<float>(side_), static_cast<float>(side_)};
        entry.region.texture = shared_.get();
    } else {
        entry.own = make_texture(rect.w, rect.h);
        entry.region.texture = entry.own.get();
    }
    const auto fringe = static_cast<float>(border);
    entry.region.fringe = fringe;
    entry.region.area = {(static_cast<float>(rect.x) + fringe / 2) / extent.width,
                         (static_cast<float>(rect.y) + fringe / 2) / extent.height,
                         (static_cast<float>(image.width) + fringe) / extent.width,
                         (static_cast<float>(image.height) + fringe) / extent.height};

    std::vector<Pixel> whitened;
    if (silhouette) {
        whitened = image.pixels;
        for (Pixel& pixel : whitened) pixel = (pixel >> 24) * 0x01010101;
    }
    const Pixel* pixels = silhouette ? whitened.data() : image.pixels.data();
    SDL_UpdateTexture(entry.region.texture, &rect,
                      pixels + (image.row(-border) - border - image.pixels.data()),
                      image.stride * static_cast<int>(sizeof(Pixel)));
    return entry;
}

}  // namespace starwake::platform
