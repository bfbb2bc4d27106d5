#include "rotation.hpp"

namespace starwake::platform {

void copy_turned(const FrameBuffer& picture, Rotation rotation, const FrameBuffer& screen) {
    const ScreenTransform back = ScreenTransform{rotation, {screen.width, screen.height}}.inverse();
    const auto offset_of = [&](gfx::Point on_screen) {
        const gfx::Point at = back.to_screen(on_screen);
        return static_cast<std::ptrdiff_t>(at.y - 0.5f) * picture.stride +
               static_cast<std::ptrdiff_t>(at.x - 0.5f);
    };
    const std::ptrdiff_t first = offset_of({0.5f, 0.5f});
    const std::ptrdiff_t across = offset_of({1.5f, 0.5f}) - first;
    const std::ptrdiff_t down = offset_of({0.5f, 1.5f}) - first;
    // Narrow strips keep the picture's columns in the cache.
    constexpr int strip = 64;
    for (int left = 0; left < screen.width; left += strip) {
        const int right = std::min(screen.width, left + strip);
        for (int y = 0; y < screen.height; ++y) {
            Pixel* const row = screen.row(y);
            const Pixel* const source = picture.pixels + first + y * down;
            for (int x = left; x < right; ++x) row[x] = source[x * across];
        }
    }
}

gfx::Bitmap upright_bitmap(const FrameBuffer& screen, Rotation rotation) {
    const ScreenTransform back = ScreenTransform{rotation, {screen.width, screen.height}}.inverse();
    std::vector<Pixel> pixels(static_cast<std::size_t>(screen.width) * screen.height);
    const FrameBuffer picture{pixels.data(), back.screen.width, back.screen.height, back.screen.width};
    copy_turned(screen, back.rotation, picture);
    return opaque_bitmap(picture);
}

}  // namespace starwake::platform
