#include <starwake/collision/sweeps.hpp>

#include "box_entry.hpp"

namespace starwake {
namespace {

std::optional<Contact> sweep_boxes(Box moving, Vec2 motion, Box still, detail::Edge edge) {
    detail::require_sizes(moving, still);
    const auto axis = [&](Fixed Vec2::*part) {
        return detail::Axis{(still.centre.*part).wide() - (moving.centre.*part).wide(),
                            (still.half_size.*part).wide() + (moving.half_size.*part).wide(),
                            (motion.*part).wide()};
    };
    return detail::contact_of(detail::box_entry(axis(&Vec2::x), axis(&Vec2::y), edge));
}

}  // namespace

std::optional<Contact> first_overlap(Box moving, Vec2 motion, Box still) {
    return sweep_boxes(moving, motion, still, detail::edge_misses);
}

std::optional<Contact> first_touch(Box moving, Vec2 motion, Box still) {
    return sweep_boxes(moving, motion, still, detail::edge_hits);
}

}  // namespace starwake
