#include <starwake/collision/walls.hpp>

#include "mask_space.hpp"

namespace starwake {

Wall Walls::at(Vec2 point) const {
    if (!detail::has_pixels(mask)) return Wall::none;
    const int y = detail::floor_pixel(point.y.wide() - detail::near_top(*this));
    return mask->at(point.x.floor(), repeats ? detail::wrapped(y, mask->height()) : y);
}

MaskView Walls::plane(Solid solid) const {
    MaskView view{PlacedMask{}};
    if (!detail::has_pixels(mask)) return view;
    view.mask_ = &mask->pixels(solid);
    view.top_ = detail::near_top(*this);
    view.repeats_ = repeats;
    return view;
}

bool overlaps(Box box, Walls walls, Solid solid) {
    return overlaps(box, walls.plane(solid));
}

std::optional<Contact> first_contact(Box moving, Vec2 motion, Walls walls, Solid solid) {
    return first_contact(moving, motion, walls.plane(solid));
}

Slide slide(Box moving, Vec2 motion, Walls walls, Solid solid) {
    return slide(moving, motion, walls.plane(solid));
}

}  // namespace starwake
