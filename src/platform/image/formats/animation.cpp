#include "animation.hpp"

#include <starwake/base/failure.hpp>

#include <fmt/format.h>

#include <algorithm>

namespace starwake::platform {
namespace {

gfx::Colour laid_over(gfx::Colour top, gfx::Colour bottom) {
    if (top.a == 255) return top;
    if (top.a == 0) return bottom;
    const int upper = top.a * 255;
    const int lower = bottom.a * (255 - top.a);
    const int both = upper + lower;
    const auto part = [&](int above, int below) {
        return static_cast<std::uint8_t>((above * upper + below * lower + both / 2) / both);
    };
    return {part(top.r, bottom.r), part(top.g, bottom.g), part(top.b, bottom.b),
            static_cast<std::uint8_t>((both + 127) / 255)};
}

}  // namespace

void Animation::add(gfx::Bitmap picture, FrameTime duration) {
    pixels_ += std::ssize(picture.pixels);
    if (std::ssize(pictures_) == most_frames || (!empty() && pixels_ > most_pixels)) {
        throw Failure{fmt::format(
            "the animation is over the limit of {} frames and {} pixels in all; make it shorter or smaller",
            most_frames, most_pixels)};
    }
    if (duration <= FrameTime{}) duration = std::chrono::milliseconds{100};
    ends_.push_back(empty() ? duration : ends_.back() + duration);
    pictures_.push_back(std::move(picture));
}

int Animation::frame_at(FrameTime time) const {
    return static_cast<int>(std::ranges::upper_bound(ends_, std::max(time, FrameTime{}) % ends_.back()) -
                            ends_.begin());
}

gfx::Bitmap apply_patch(gfx::Bitmap& canvas, const FramePatch& patch) {
    gfx::Bitmap shown = canvas;
    for (int y = 0; y < std::min(patch.pixels.height, canvas.height - patch.top); ++y) {
        for (int x = 0; x < std::min(patch.pixels.width, canvas.width - patch.left); ++x) {
            gfx::Colour& next = canvas.at(patch.left + x, patch.top + y);
            const gfx::Colour now =
                patch.blends ? laid_over(patch.pixels.at(x, y), next) : patch.pixels.at(x, y);
            shown.at(patch.left + x, patch.top + y) = now;
            if (patch.disposal == FramePatch::Disposal::keep) next = now;
            if (patch.disposal == FramePatch::Disposal::clear) next = gfx::transparent;
        }
    }
    return shown;
}

}  // namespace starwake::platform
