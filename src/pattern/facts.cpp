#include <starwake/pattern/facts.hpp>

#include <starwake/math/trig.hpp>

namespace starwake::pattern {

std::optional<Number> fact_of_place(NameKey key, Viewpoint viewpoint) {
    const auto [position, ship] = viewpoint;
    switch (key) {
        // clang-format off
        case name_key("x"):        return Number{position.x};
        case name_key("y"):        return Number{position.y};
        case name_key("ship_x"):   return Number{ship.x};
        case name_key("ship_y"):   return Number{ship.y};
        case name_key("distance"): return Number{length(ship - position)};
        case name_key("angle"):    return Number::scaled(std::int64_t{direction_of(ship - position).raw()} * 360, -32);
        default:                   return std::nullopt;
            // clang-format on
    }
}

Number fact_at_rest(NameKey key) {
    const auto* fact = std::ranges::find(facts, key, [](const Fact& each) { return name_key(each.name); });
    return Number::scaled(fact != facts.end() ? fact->at_rest : 0);
}

}  // namespace starwake::pattern
