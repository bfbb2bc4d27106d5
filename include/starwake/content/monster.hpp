#pragma once

#include <optional>
#include <string>
#include <vector>

#include <starwake/content/look.hpp>

namespace starwake {

/// `[[gun]]`. It runs `pattern` (with `bullet` as the bullet wherever the pattern names none); or, with
/// `bullet` alone, is a barrel that fires aimed shots or a laser; or launches the monster `launch`. In place
/// of a
/// `[[gun]]`, a monster or phase may give just `pattern = "ID"`, or `bullet = "ID"`, or both.
struct Gun {
    PatternId pattern;
    BulletId bullet;  ///< always set with a pattern: by default to Rules::bullet
    MonsterId launch;

    Vec2 offset;            ///< `both_sides = true` adds a twin, mirrored
    bool mirrored = false;  ///< `mirror`: flips the offset, the directions and the pattern left to right
    Ticks delay = 30;       ///< on the field before the first firing
    /// From the start of one firing to the start of the next, which also waits for the last to finish.
    ByDifficulty<Ticks> every{60};
    std::int32_t times = 0;            ///< firings in all; 0 is without end
    ByDifficulty<bool> present{true};  ///< `difficulties = ["normal", "hard"]`
    /// `phases = [1, 3]`: on a part, fires only in those phases of its parent. Bit 0 is the first phase.
    std::uint32_t parent_phases = ~0U;

    // A barrel.
    std::optional<Angle> direction;  ///< fixed, and turning only with an orbiting part, instead of aimed
    Angle sweep;                     ///< turning while a laser fires
    Fixed length;                    ///< from the pivot to the muzzle
    std::string sprite;              ///< of the barrel, painted pointing up, with the pivot at its centre
    Vec2 size{48, 48};               ///< of that sprite

    bool has_barrel() const { return bullet && !pattern; }
};

/// `[[part]]`: a monster that is carried by another and dies with it. Its own path moves it on its parent.
/// `both_sides = true` adds a mirrored twin, and `ring = N` spreads N copies round the parent.
struct Part {
    MonsterId monster;
    Vec2 offset;
    Angle turn;  ///< where on its orbit it starts; the offset, the sprite and the guns turn with it
    Angle orbit;
    bool mirrored = false;  ///< `mirror`: flips the offset, the turn, the orbit, its path and its guns
    bool shields = false;   ///< the parent takes no damage while this part lives
    bool below = false;     ///< drawn under its parent
    ByDifficulty<bool> present{true};  ///< `difficulties`
};

/// `[[phase]]`. A monster with no such table has one phase, made of the same keys at the top of its file.
struct Phase {
    std::string name;
    ByDifficulty<std::int32_t> health{1};
    Ticks time_limit = 0;  ///< `seconds`: the phase then ends unrewarded; 0 is no limit
    Ticks guard = 0;       ///< takes no damage for this long from the phase's start
    PathId path;           ///< none keeps the path that it is on
    std::vector<Gun> guns;
    std::vector<Part> parts;   ///< lost when the phase ends
    std::optional<Look> look;  ///< replaces the monster's, if the phase has a `sprite`
    std::int32_t score = 100;
    std::vector<PickupId> drops;
};

enum class Role : std::uint8_t {
    normal,
    obstacle,  ///< stops shots and cannot be destroyed
    scenery,   ///< hits nothing and is hit by nothing, but may carry guns and parts
    midboss,
    boss,
};

/// monsters/ID.toml.
struct MonsterDef {
    std::string id;
    std::string name;
    Look look;
    Vec2 size{40, 40};
    Vec2 inset;
    Role role = Role::normal;
    bool rides_scroll = false;
    std::vector<Phase> phases;  ///< 1 to 32
    std::vector<Part>
        parts;             ///< beside `[[phase]]` tables, the top-level `[[part]]`s: kept through all phases
    PatternId last_words;  ///< a pattern whose first tick is fired where it is shot down
    std::vector<MonsterId> splits_into;  ///< left where it is shot down; every second one is mirrored
    std::string music;                   ///< replaces the stage's while it lives
    std::string death_sound;             ///< by default, an explosion that suits its size

    bool is_boss() const { return role == Role::midboss || role == Role::boss; }
};

}  // namespace starwake
