#pragma once

#include <starwake/bots/bot_run.hpp>
#include <starwake/load/pattern_file.hpp>

#include "support/catch.hpp"

namespace starwake::bots {

/// Holds one ship and one empty stage of twenty seconds, to which a test adds its dangers.
struct TestStage {
    TestStage() {
        const BulletId shot = content.bullets.add({.id = "shot", .speed = 20});
        content.rules.bullet = content.bullets.add({.id = "orb"});
        content.campaign.ships = {
            content.ships.add({.id = "ship", .inset = {2, 2}, .weapons = {{.fires = ShotWeapon{shot}}}})};
        setup.stages = content.campaign.stages = {content.stages.add({.id = "test", .ticks = 1200})};
    }

    StageDef& stage() { return content.stages.all[0]; }

    Phase& add_monster(Vec2 position, Role role) {
        const MonsterId id = content.monsters.add({.id = "gun", .role = role, .phases = {{}}});
        stage().arrivals.push_back(
            {.at = 1, .monster = id, .x = {position.x, position.x}, .y = {position.y, position.y}});
        return content.monsters[id].phases[0];
    }

    void add_gun(Vec2 position, std::string_view pattern) {
        load::Diagnostics diagnostics;
        const auto program = load::read_toml_pattern(pattern, "pattern", diagnostics);
        INFO(diagnostics.text());
        REQUIRE(program);
        const PatternId id = content.patterns.add({.id = "pattern", .program = *program});
        add_monster(position, Role::obstacle).guns = {{.pattern = id, .bullet = content.rules.bullet}};
    }

    struct Block {
        int left, right, bottom, top;  ///< These are in px, upward from the field's bottom edge at the start.
    };

    void add_walls(Fixed scroll, const std::vector<Block>& blocks) {
        WallMask mask{field_width, 4000};
        for (const auto& [left, right, bottom, top] : blocks) {
            for (int y = bottom; y < top; ++y) mask.set_span(mask.height() - 1 - y, left, right, Wall::fence);
        }
        stage().walls = std::make_shared<WallMask>(std::move(mask));
        stage().scroll_speed = scroll;
    }

    template <class Bot>
    BotRun played_by(Bot bot) const {
        return fly(
            content, setup, [&](const sim::World& world) { return bot.next(world); }, 6000);
    }

    Content content;
    sim::Setup setup;
};

}  // namespace starwake::bots
