#include <starwake/collision/sweeps.hpp>

#include "box_entry.hpp"

namespace starwake::detail {

std::optional<Contact> sweep(Box moving, Vec2 motion, Box still, Edge edge) {
    const auto axis = [&](Fixed Vec2::*part) {
        return Axis{(still.centre.*part).wide() - (moving.centre.*part).wide(),
                    (still.half_size.*part).wide() + (moving.half_size.*part).wide(), (motion.*part).wide()};
    };
    return contact_of(box_entry(axis(&Vec2::x), axis(&Vec2::y), edge));
}

}  // namespace starwake::detail
