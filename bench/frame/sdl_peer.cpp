#include "sdl_peer.hpp"

#include "placement.hpp"

#include <bit>

namespace starwake::bench {
namespace {

using view::Shape;

bool is_fade(const view::Stamp& stamp) {
    return stamp.shape == Shape::fade_down || stamp.shape == Shape::fade_right;
}

SDL_BlendMode blend_mode(const view::Stamp& stamp, bool opaque) {
    if (stamp.blend == view::Blend::add) return SDL_BLENDMODE_ADD;
    return opaque && stamp.tint.a == 255 ? SDL_BLENDMODE_NONE : SDL_BLENDMODE_BLEND;
}

/// A shape's colour at a place from its centre. Only a fade has its tint baked in.
view::Colour shape_colour(const view::Stamp& stamp, view::Point at) {
    const view::Point share{at.x / stamp.size.width, at.y / stamp.size.height};
    const float distance = std::hypot(at.x, at.y);
    const float hole = stamp.size.height > 0 ? distance - stamp.size.height / 2 + 0.5f : 1;
    const float light = std::max(0.0f, 1 - 4 * (share.x * share.x + share.y * share.y));
    switch (stamp.shape) {
        case Shape::fade_down:
            return view::mix(stamp.tint, stamp.end_tint, share.y + 0.5f);
        case Shape::fade_right:
            return view::mix(stamp.tint, stamp.end_tint, share.x + 0.5f);
        case Shape::ring:
            return view::faded(view::white, std::min(stamp.size.width / 2 + 0.5f - distance, hole));
        case Shape::glow:
            return view::faded(view::white, light * light);
        default:
            return view::white;
    }
}

/// SDL's renderers want straight alpha.
view::Bitmap straight_bitmap(const platform::Texels& texels) {
    view::Bitmap bitmap{texels.width, texels.height};
    for (int y = 0; y < texels.height; ++y) {
        std::transform(
            texels.row(y), texels.row(y) + texels.width, &bitmap.at(0, y), [](platform::Pixel pixel) {
                const auto alpha = static_cast<float>(pixel >> 24);
                return view::faded(view::shaded(view::rgb(pixel), 255 / std::max(alpha, 1.0f)), alpha / 255);
            });
    }
    return bitmap;
}

}  // namespace

SdlPeer::SdlPeer(const char* driver, view::PixelSize size, int left, const platform::ArtStore& art)
    : art_(&art) {
    SDL_SetHint(SDL_HINT_RENDER_DRIVER, driver);
    SDL_SetHint(SDL_HINT_RENDER_BATCHING, "1");
    window_.reset(platform::checked(SDL_CreateWindow(driver, left, 0, size.width, size.height, 0), driver));
    renderer_.reset(platform::checked(SDL_CreateRenderer(window_.get(), -1, 0), driver));
    SDL_ResetHint(SDL_HINT_RENDER_DRIVER);
}

view::Bitmap SdlPeer::pixels_of(const view::Stamp& stamp) const {
    if (stamp.shape == Shape::image) {
        view::Bitmap bitmap = straight_bitmap(*art_->texels(stamp.image));
        for (view::Colour& colour : bitmap.pixels)
            colour = view::mix(colour, {255, 255, 255, colour.a}, stamp.whiten / 255.0f);
        return bitmap;
    }
    const auto whole = [](float length) { return static_cast<int>(std::ceil(length)); };
    view::Bitmap bitmap{whole(stamp.size.width),
                        whole(stamp.shape == Shape::ring ? stamp.size.width : stamp.size.height)};
    const auto from_middle = [](int at, int length) { return static_cast<float>(2 * at + 1 - length) / 2; };
    for (int y = 0; y < bitmap.height; ++y) {
        for (int x = 0; x < bitmap.width; ++x) {
            bitmap.at(x, y) =
                shape_colour(stamp, {from_middle(x, bitmap.width), from_middle(y, bitmap.height)});
        }
    }
    return bitmap;
}

const SdlPeer::Texture& SdlPeer::texture_of(const view::Stamp& stamp) {
    const view::Size baked = stamp.shape == Shape::image ? view::Size{} : stamp.size;
    const auto colours =
        is_fade(stamp) ? std::bit_cast<std::uint64_t>(std::array{stamp.tint, stamp.end_tint}) : 0;
    Texture& made = textures_[{stamp.shape, stamp.image, stamp.whiten, baked.width, baked.height, colours}];
    if (made.texture) return made;
    view::Bitmap bitmap = pixels_of(stamp);
    made.size = {static_cast<float>(bitmap.width), static_cast<float>(bitmap.height)};
    made.opaque =
        stamp.angle == 0 && std::ranges::all_of(bitmap.pixels, [](view::Colour c) { return c.a == 255; });
    const platform::OwnedSurface loaded{SDL_CreateRGBSurfaceWithFormatFrom(
        bitmap.pixels.data(), bitmap.width, bitmap.height, 32, 4 * bitmap.width, SDL_PIXELFORMAT_RGBA32)};
    // The screen's own order of channels has SDL's fastest blitters.
    const platform::OwnedSurface converted{SDL_ConvertSurfaceFormat(
        loaded.get(), made.opaque ? SDL_PIXELFORMAT_RGB888 : SDL_PIXELFORMAT_ARGB8888, 0)};
    made.texture.reset(SDL_CreateTextureFromSurface(renderer_.get(), converted.get()));
    return made;
}

void SdlPeer::fill(const view::Stamp& stamp, std::span<const view::Point> centres) {
    SDL_SetRenderDrawBlendMode(renderer_.get(), blend_mode(stamp, true));
    SDL_SetRenderDrawColor(renderer_.get(), stamp.tint.r, stamp.tint.g, stamp.tint.b, stamp.tint.a);
    for (const view::Point centre : centres) {
        const view::PixelRect box = platform::snapped_box(centre, stamp.size);
        const SDL_Rect area{box.left, box.top, box.width(), box.height()};
        SDL_RenderFillRect(renderer_.get(), &area);
    }
}

void SdlPeer::copy(const view::Stamp& stamp, std::span<const view::Point> centres) {
    const Texture& source = texture_of(stamp);
    SDL_Texture* const texture = source.texture.get();
    const view::Colour tint = is_fade(stamp) ? view::white : stamp.tint;
    SDL_SetTextureColorMod(texture, tint.r, tint.g, tint.b);
    SDL_SetTextureAlphaMod(texture, tint.a);
    SDL_SetTextureBlendMode(texture, blend_mode(stamp, source.opaque));
    const auto flip = stamp.flip_x ? SDL_FLIP_HORIZONTAL : SDL_FLIP_NONE;
    for (const view::Point centre : centres) {
        const view::PixelRect box =
            platform::snapped_box(centre, stamp.shape == Shape::image ? stamp.size : source.size);
        const SDL_Rect area{box.left, box.top, box.width(), box.height()};
        if (stamp.angle == 0 && flip == SDL_FLIP_NONE) {
            SDL_RenderCopy(renderer_.get(), texture, nullptr, &area);
        } else {
            SDL_RenderCopyEx(renderer_.get(), texture, nullptr, &area, stamp.angle, nullptr, flip);
        }
    }
}

void SdlPeer::draw(const view::DrawList& list) {
    SDL_SetRenderDrawColor(renderer_.get(), list.background.r, list.background.g, list.background.b, 255);
    SDL_RenderClear(renderer_.get());
    for (const view::Stamp& stamp : list.stamps) {
        const SDL_Rect clip{stamp.clip.left, stamp.clip.top, stamp.clip.width(), stamp.clip.height()};
        SDL_RenderSetClipRect(renderer_.get(), &clip);
        if (stamp.shape == Shape::box && stamp.angle == 0) {
            fill(stamp, list.centres_of(stamp));
        } else {
            copy(stamp, list.centres_of(stamp));
        }
    }
}

void SdlPeer::present(const view::DrawList& list) {
    draw(list);
    SDL_RenderPresent(renderer_.get());
}

view::Bitmap SdlPeer::picture(const view::DrawList& list) {
    draw(list);
    view::Bitmap bitmap{list.size.width, list.size.height};
    SDL_RenderReadPixels(renderer_.get(), nullptr, SDL_PIXELFORMAT_RGBA32, bitmap.pixels.data(),
                         4 * bitmap.width);
    return bitmap;
}

}  // namespace starwake::bench
