#include "sdl_peer.hpp"

#include "render/placement.hpp"

#include <bit>

namespace starwake::bench {
namespace {

using gfx::Shape;

bool is_fade(const gfx::DrawCommand& command) {
    return command.shape == Shape::fade_down || command.shape == Shape::fade_right;
}

SDL_BlendMode blend_mode(const gfx::DrawCommand& command, bool opaque) {
    if (command.blend == gfx::Blend::add) return SDL_BLENDMODE_ADD;
    return opaque && command.tint.a == 255 ? SDL_BLENDMODE_NONE : SDL_BLENDMODE_BLEND;
}

/// Returns a shape's colour at a position from its centre. Only a fade has its tint baked in.
gfx::Colour shape_colour(const gfx::DrawCommand& command, gfx::Point at) {
    const gfx::Point share{at.x / command.size.width, at.y / command.size.height};
    const float distance = std::hypot(at.x, at.y);
    const float hole = command.size.height > 0 ? distance - command.size.height / 2 + 0.5f : 1;
    const float light = std::max(0.0f, 1 - 4 * (share.x * share.x + share.y * share.y));
    switch (command.shape) {
        case Shape::fade_down:
            return gfx::mix(command.tint, command.end_tint, share.y + 0.5f);
        case Shape::fade_right:
            return gfx::mix(command.tint, command.end_tint, share.x + 0.5f);
        case Shape::ring:
            return gfx::faded(gfx::white, std::min(command.size.width / 2 + 0.5f - distance, hole));
        case Shape::glow:
            return gfx::faded(gfx::white, light * light);
        default:
            return gfx::white;
    }
}

}  // namespace

SdlPeer::SdlPeer(const char* driver, gfx::PixelSize size, int left, const platform::ArtStore& art)
    : art_(&art) {
    SDL_SetHint(SDL_HINT_RENDER_DRIVER, driver);
    SDL_SetHint(SDL_HINT_RENDER_BATCHING, "1");
    window_.reset(platform::checked(SDL_CreateWindow(driver, left, 0, size.width, size.height, 0), driver));
    renderer_.reset(platform::checked(SDL_CreateRenderer(window_.get(), -1, 0), driver));
    SDL_ResetHint(SDL_HINT_RENDER_DRIVER);
}

gfx::Bitmap SdlPeer::pixels_of(const gfx::DrawCommand& command) const {
    if (command.shape == Shape::image) {
        gfx::Bitmap bitmap = straight_bitmap(*art_->find_image(command.image));
        for (gfx::Colour& colour : bitmap.pixels)
            colour = gfx::mix(colour, {255, 255, 255, colour.a}, command.whiten / 255.0f);
        return bitmap;
    }
    const auto whole = [](float length) { return static_cast<int>(std::ceil(length)); };
    gfx::Bitmap bitmap{whole(command.size.width),
                       whole(command.shape == Shape::ring ? command.size.width : command.size.height)};
    const auto from_middle = [](int at, int length) { return static_cast<float>(2 * at + 1 - length) / 2; };
    for (int y = 0; y < bitmap.height; ++y) {
        for (int x = 0; x < bitmap.width; ++x) {
            bitmap.at(x, y) =
                shape_colour(command, {from_middle(x, bitmap.width), from_middle(y, bitmap.height)});
        }
    }
    return bitmap;
}

const SdlPeer::Texture& SdlPeer::texture_of(const gfx::DrawCommand& command) {
    const gfx::Size baked = command.shape == Shape::image ? gfx::Size{} : command.size;
    const auto colours =
        is_fade(command) ? std::bit_cast<std::uint64_t>(std::array{command.tint, command.end_tint}) : 0;
    Texture& made =
        textures_[{command.shape, command.image, command.whiten, baked.width, baked.height, colours}];
    if (made.texture) return made;
    gfx::Bitmap bitmap = pixels_of(command);
    made.size = {static_cast<float>(bitmap.width), static_cast<float>(bitmap.height)};
    made.opaque =
        command.angle == 0 && std::ranges::all_of(bitmap.pixels, [](gfx::Colour c) { return c.a == 255; });
    const platform::OwnedSurface loaded{SDL_CreateRGBSurfaceWithFormatFrom(
        bitmap.pixels.data(), bitmap.width, bitmap.height, 32, 4 * bitmap.width, SDL_PIXELFORMAT_RGBA32)};
    // The screen's own order of channels has SDL's fastest blitters.
    const platform::OwnedSurface converted{SDL_ConvertSurfaceFormat(
        loaded.get(), made.opaque ? SDL_PIXELFORMAT_RGB888 : SDL_PIXELFORMAT_ARGB8888, 0)};
    made.texture.reset(SDL_CreateTextureFromSurface(renderer_.get(), converted.get()));
    return made;
}

void SdlPeer::fill(const gfx::DrawCommand& command, std::span<const gfx::Point> centres) {
    SDL_SetRenderDrawBlendMode(renderer_.get(), blend_mode(command, true));
    SDL_SetRenderDrawColor(renderer_.get(), command.tint.r, command.tint.g, command.tint.b, command.tint.a);
    for (const gfx::Point centre : centres) {
        const gfx::PixelBounds box = platform::snapped_box(centre, command.size);
        const SDL_Rect area{box.left, box.top, box.width(), box.height()};
        SDL_RenderFillRect(renderer_.get(), &area);
    }
}

void SdlPeer::copy(const gfx::DrawCommand& command, std::span<const gfx::Point> centres) {
    const Texture& source = texture_of(command);
    SDL_Texture* const texture = source.texture.get();
    const gfx::Colour tint = is_fade(command) ? gfx::white : command.tint;
    SDL_SetTextureColorMod(texture, tint.r, tint.g, tint.b);
    SDL_SetTextureAlphaMod(texture, tint.a);
    SDL_SetTextureBlendMode(texture, blend_mode(command, source.opaque));
    const auto flip = command.flip_x ? SDL_FLIP_HORIZONTAL : SDL_FLIP_NONE;
    for (const gfx::Point centre : centres) {
        const gfx::PixelBounds box =
            platform::snapped_box(centre, command.shape == Shape::image ? command.size : source.size);
        const SDL_Rect area{box.left, box.top, box.width(), box.height()};
        if (command.angle == 0 && flip == SDL_FLIP_NONE) {
            SDL_RenderCopy(renderer_.get(), texture, nullptr, &area);
        } else {
            SDL_RenderCopyEx(renderer_.get(), texture, nullptr, &area, command.angle, nullptr, flip);
        }
    }
}

void SdlPeer::draw(const gfx::DrawList& list) {
    SDL_SetRenderDrawColor(renderer_.get(), list.background.r, list.background.g, list.background.b, 255);
    SDL_RenderClear(renderer_.get());
    for (const gfx::DrawCommand& command : list.commands) {
        const SDL_Rect clip{command.clip.left, command.clip.top, command.clip.width(), command.clip.height()};
        SDL_RenderSetClipRect(renderer_.get(), &clip);
        if (command.shape == Shape::box && command.angle == 0) {
            fill(command, list.centres_of(command));
        } else {
            copy(command, list.centres_of(command));
        }
    }
}

void SdlPeer::present(const gfx::DrawList& list) {
    draw(list);
    SDL_RenderPresent(renderer_.get());
}

gfx::Bitmap SdlPeer::picture(const gfx::DrawList& list) {
    draw(list);
    gfx::Bitmap bitmap{list.size.width, list.size.height};
    SDL_RenderReadPixels(renderer_.get(), nullptr, SDL_PIXELFORMAT_RGBA32, bitmap.pixels.data(),
                         4 * bitmap.width);
    return bitmap;
}

}  // namespace starwake::bench
