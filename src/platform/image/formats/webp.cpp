#include "decoders.hpp"
#include "sdl.hpp"

#include <webp/demux.h>

#include <algorithm>
#include <utility>

namespace starwake::platform {

Animation decode_webp(std::string_view bytes, ImageLimits limits, Frames wanted) {
    const WebPData data{reinterpret_cast<const std::uint8_t*>(bytes.data()), bytes.size()};
    int width = 0, height = 0;
    if (!WebPGetInfo(data.bytes, data.size, &width, &height)) throw damaged("WebP", "it has no size");
    require_within(limits, width, height);
    // This decoder takes still pictures too, and by default gives whole frames in straight RGBA.
    const Owned<WebPAnimDecoder, WebPAnimDecoderDelete> decoder{WebPAnimDecoderNew(&data, nullptr)};
    WebPAnimInfo info{};
    if (!decoder || !WebPAnimDecoderGetInfo(decoder.get(), &info) ||
        std::cmp_not_equal(info.canvas_width, width) || std::cmp_not_equal(info.canvas_height, height)) {
        throw damaged("WebP", "it is cut short, or its parts do not fit");
    }
    Animation animation;
    std::chrono::milliseconds start{};
    do {
        std::uint8_t* pixels = nullptr;
        int end = 0;
        if (!WebPAnimDecoderGetNext(decoder.get(), &pixels, &end))
            throw damaged("WebP", "a frame cannot be read");
        gfx::Bitmap picture{width, height};
        std::copy_n(pixels, 4 * picture.pixels.size(),
                    reinterpret_cast<std::uint8_t*>(picture.pixels.data()));
        animation.add(std::move(picture), std::chrono::milliseconds{end} - start);
        start = std::chrono::milliseconds{end};
    } while (wanted == Frames::all && WebPAnimDecoderHasMoreFrames(decoder.get()));
    return animation;
}

}  // namespace starwake::platform
