#pragma once

#include <memory>
#include <optional>
#include <string>
#include <vector>

#include <starwake/collision/wall_mask.hpp>
#include <starwake/content/logic.hpp>
#include <starwake/content/look.hpp>
#include <starwake/content/scenery.hpp>

namespace starwake {

/// A gun runs a pattern, or is a barrel that fires aimed shots or a laser, or launches a monster.
struct Gun {
    PatternId pattern;
    BulletId bullet;  ///< It is always set if `pattern` is.
    MonsterId launch;

    Vec2 offset;
    bool mirrored = false;
    Ticks delay = 30;
    ByDifficulty<Ticks> every{60};
    std::int32_t times = 0;  ///< With 0 it fires without end.
    ByDifficulty<bool> present{true};
    std::uint32_t parent_phases = ~0U;  ///< Bit 0 stands for the parent's first phase.
    Expression when;                    ///< It begins to fire only while this is true.

    // These apply to a barrel.
    std::optional<Angle> direction;  ///< Without one, the barrel aims at the nearest ship.
    Angle sweep;
    Fixed length;
    std::string sprite;
    Vec2 size{48, 48};

    bool has_barrel() const { return bullet && !pattern; }
};

/// A monster that is carried by another and dies with it. Its own path moves it on its parent.
struct Part {
    MonsterId monster;
    Vec2 offset;
    Angle turn;
    Angle orbit;
    bool mirrored = false;
    bool shields = false;
    bool below = false;
    ByDifficulty<bool> present{true};
    Angle swing;
    Ticks swing_ticks = 240;
};

/// One stretch of a monster's life, with its own health, path and guns.
struct Phase {
    std::string name;
    ByDifficulty<std::int32_t> health{1};
    Ticks time_limit = 0;  ///< With 0 there is no limit.
    Ticks guard = 0;
    PathId path;  ///< With none, it keeps the path that it is on.
    std::vector<Gun> guns;
    std::vector<Part> parts;   ///< These are lost when the phase ends.
    std::optional<Look> look;  ///< This replaces the monster's look.
    std::int32_t score = 100;
    std::optional<std::int32_t> bonus;  ///< Without one, BossRules::bonus_percent decides.
    std::vector<PickupId> drops;
    std::optional<Background> background;  ///< This replaces the stage's while the phase lasts.
    std::optional<CutIn> cut_in;
};

enum class Role : std::uint8_t {
    normal,
    obstacle,  ///< It stops shots and cannot be destroyed.
    scenery,   ///< It hits nothing and is hit by nothing, but may carry guns and parts.
    midboss,
    boss,
};

/// A kind of monster.
struct MonsterDef {
    std::string id;
    std::string name;
    Look look;
    Vec2 size{40, 40};
    Vec2 inset;
    Role role = Role::normal;
    bool rides_scroll = false;
    std::vector<Phase> phases;  ///< There are 1 to 32.
    std::vector<Part> parts;    ///< These stay through all phases.
    PatternId last_words;
    std::vector<MonsterId> splits_into;
    TerrainChanges terrain;
    std::string music;
    std::string death_sound;
    Logic logic;  ///< This has the triggers of its phases too.
    bool ground = false;
    bool buried = false;
    /// It carries these walls, or the second if it is mirrored. Both are null, or neither is.
    std::shared_ptr<const WallMask> walls, mirrored_walls;

    /// Returns a size that covers both its picture and its walls.
    Vec2 extent() const {
        if (!walls) return size;
        return {std::max<Fixed>(size.x, walls->width()), std::max<Fixed>(size.y, walls->height())};
    }

    bool is_boss() const { return role == Role::midboss || role == Role::boss; }
};

}  // namespace starwake
