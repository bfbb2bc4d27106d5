#pragma once
// These casts find the first of many shapes. Each takes a BroadPhase and a vector, array or span of shapes,
// in which every shape lies within the box that has its index. Of shapes that are hit at the same moment, the
// one with the lowest index wins. They throw std::invalid_argument if there are fewer shapes than boxes.

#include <cstdint>
#include <optional>
#include <ranges>
#include <stdexcept>

#include <starwake/collision/broad_phase.hpp>
#include <starwake/collision/impacts.hpp>

namespace starwake {

template <class T>
concept ShapeList = std::ranges::contiguous_range<T> && AnyShape<std::ranges::range_value_t<T>>;

namespace detail {

template <class Shapes, class ImpactOn>
std::optional<Indexed<Impact>> first_of(Box moving, Vec2 motion, const BroadPhase& broad_phase,
                                        const Shapes& shapes, ImpactOn impact_on) {
    if (std::size(shapes) < broad_phase.size())
        throw std::invalid_argument{"starwake: a broad phase has more boxes than there are shapes"};
    return broad_phase.first_along(moving, motion,
                                   [&](std::uint32_t index) { return impact_on(std::data(shapes)[index]); });
}

}  // namespace detail

template <ShapeList Shapes>
std::optional<Indexed<Impact>> cast_ray(Vec2 from, Vec2 motion, const BroadPhase& broad_phase,
                                        const Shapes& shapes) {
    return detail::first_of(Box{from, {}}, motion, broad_phase, shapes,
                            [&](const auto& shape) { return cast_ray(from, motion, shape); });
}

template <AnyShape Moving, ShapeList Shapes>
std::optional<Indexed<Impact>> first_impact(const Moving& moving, Vec2 motion, const BroadPhase& broad_phase,
                                            const Shapes& shapes) {
    return detail::first_of(bounds(moving), motion, broad_phase, shapes,
                            [&](const auto& shape) { return first_impact(moving, motion, shape); });
}

}  // namespace starwake
