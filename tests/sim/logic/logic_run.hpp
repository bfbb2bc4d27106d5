#pragma once

#include <bit>

#include <starwake/sim/logic.hpp>

#include "support/scenario.hpp"

namespace starwake::test {

struct LogicRun : Scenario {
    using Scenario::Scenario;

    double variable(std::string_view name) const {
        return std::bit_cast<double>(sim::variable_of(world, content, name).value().bits());
    }
    const std::string& stage_id() const { return content.stages[world.stage.id].id; }
    sim::Monster& only(std::string_view id) {
        REQUIRE(monsters(id).size() == 1);
        return world.monsters[monsters(id).front()];
    }
    bool is_rock(Vec2 point) const {
        return overlaps(Box{point, {1, 1}}, sim::walls_of(world, content), Solid::rock);
    }
};

}  // namespace starwake::test
