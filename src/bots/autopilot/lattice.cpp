#include "lattice.hpp"

#include <algorithm>

namespace starwake::bots {
namespace {

struct Extent {
    int before, count;
};

Extent extent_of(Fixed room_before, Fixed room_after, Fixed step, int most) {
    const int before = std::max(room_before.raw() / step.raw(), 0);
    const int after = std::max(room_after.raw() / step.raw(), 0);
    const int kept = std::min(before, std::max(most / 2, most - 1 - after));
    return {kept, std::min(kept + 1 + after, most)};
}

}  // namespace

Lattice::Lattice(Box hull, Box area, Fixed speed) : step{std::max(speed, Fixed::ratio(1, 2))} {
    const Extent across =
        extent_of(hull.left() - area.left(), area.right() - hull.right(), step, most_columns);
    const Extent down = extent_of(hull.top() - area.top(), area.bottom() - hull.bottom(), step, most_rows);
    origin = hull.centre - Vec2{step * across.before, step * down.before};
    columns = across.count;
    rows = down.count;
}

Cell Lattice::nearest(Vec2 position) const {
    const auto index = [this](Fixed offset, int count) {
        return std::clamp((offset.raw() + step.raw() / 2) / step.raw(), 0, count - 1);
    };
    return {index(position.x - origin.x, columns), index(position.y - origin.y, rows)};
}

}  // namespace starwake::bots
