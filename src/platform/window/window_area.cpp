#include "window_area.hpp"

#include <algorithm>

namespace starwake::platform {
namespace {

gfx::PixelSize size_to_suit(SDL_Rect usable) {
    const int height = usable.h * 85 / 100, widest = usable.w * 95 / 100;
    // On an upright display, side panels would leave the field a third of the size that it can be.
    if (usable.h > usable.w) return {widest, std::min(height, widest * 7 / 6)};
    // 8:5 is wide enough for the side panels.
    return {std::min(widest, height * 16 / 9), std::min(height, widest * 5 / 8)};
}

gfx::PixelSize shrunk_to_fit(gfx::PixelSize size, SDL_Rect room) {
    if (size.width > room.w) size = {room.w, size.height * room.w / size.width};
    if (size.height > room.h) size = {size.width * room.h / size.height, room.h};
    return size;
}

gfx::PixelSize at_least_smallest(gfx::PixelSize size) {
    return {std::max(size.width, smallest_window.width), std::max(size.height, smallest_window.height)};
}

}  // namespace

SDL_Rect window_area(gfx::PixelSize size, std::optional<SDL_Point> position, SDL_Rect usable,
                     WindowFrame frame) {
    const SDL_Rect room{usable.x + frame.left, usable.y + frame.top, usable.w - frame.left - frame.right,
                        usable.h - frame.top - frame.bottom};
    if (size == gfx::PixelSize{}) size = size_to_suit(usable);
    size = at_least_smallest(shrunk_to_fit(at_least_smallest(size), room));
    const int spare_x = std::max(0, room.w - size.width), spare_y = std::max(0, room.h - size.height);
    const SDL_Point corner = position.value_or(SDL_Point{room.x + spare_x / 2, room.y + spare_y / 2});
    return {std::clamp(corner.x, room.x, room.x + spare_x), std::clamp(corner.y, room.y, room.y + spare_y),
            size.width, size.height};
}

}  // namespace starwake::platform
