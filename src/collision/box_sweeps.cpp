#include <starwake/collision/sweeps.hpp>

#include "box_entry.hpp"

namespace starwake::detail {

std::optional<Contact> sweep(Box moving, Vec2 motion, Box still, Edge edge) {
    return contact_of(
        box_entry(axis_of(moving, motion, still, &Vec2::x), axis_of(moving, motion, still, &Vec2::y), edge));
}

}  // namespace starwake::detail
