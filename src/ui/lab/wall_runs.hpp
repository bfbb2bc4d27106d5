#pragma once

#include <starwake/collision.hpp>

namespace starwake::ui::lab {

/// Calls visit(y, begin, end, wall) for each run of like pixels of the walls in `area`, in field coordinates.
/// The lab's walls lie on whole pixels and do not repeat.
template <class Visit>
void for_each_wall_run(Walls walls, Box area, Visit visit) {
    const WallMask& mask = *walls.mask;
    const auto top = static_cast<int>(walls.top / Fixed::one);
    const int left = std::clamp(area.left().floor(), 0, mask.width());
    const int right = std::clamp(area.right().ceil(), 0, mask.width());
    const int bottom = std::min(area.bottom().ceil() - top, mask.height());
    for (int y = std::max(area.top().floor() - top, 0); y < bottom; ++y) {
        const MaskRow solid = mask.pixels(Solid::rock_and_fence).row(y);
        const MaskRow rock = mask.pixels(Solid::rock).row(y);
        for (int begin = first_set(solid, left, right); begin != right;) {
            const Wall wall = mask.at(begin, y);
            const int end = wall == Wall::rock ? first_clear(rock, begin, right)
                                               : first_set(rock, begin, first_clear(solid, begin, right));
            visit(y + top, begin, end, wall);
            begin = first_set(solid, end, right);
        }
    }
}

}  // namespace starwake::ui::lab
