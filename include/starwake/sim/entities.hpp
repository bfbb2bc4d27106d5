#pragma once
// Describes what each kind of entity has beyond the position and motion that its pool keeps. fields() lists a
// struct's whole state, for hashing.

#include <array>
#include <optional>
#include <tuple>

#include <starwake/content/ship.hpp>
#include <starwake/pattern/script.hpp>
#include <starwake/sim/key.hpp>

namespace starwake::sim {

enum class ShipState : std::uint8_t {
    flying,
    hit,      ///< The ship is held still, in its hit colour, while a bomb can yet save it.
    wrecked,  ///< The ship hits nothing. It waits to respawn, or stays if it was the last.
};

struct Ship {
    ShipId kind;
    std::uint8_t player = 0;
    ShipState state = ShipState::flying;
    Ticks state_ticks = 0;  ///< This counts from the last change of state.
    Ticks safety = 0;       ///< The ship cannot be hit for this many more ticks.
    Ticks focus = 0;        ///< This runs from 0 to Rules::focus_ticks.
    Ticks bomb_ticks = 0;   ///< The bomb lasts for this many more ticks.
    Vec2 bomb_centre;
    bool bomb_held = false;
    bool firing = false;
    bool skimming = false;
    std::array<Ticks, weapon_limit> reloading{};
    WeaponSet weapon_set = WeaponSet::none;
    std::int32_t shields = 0;

    auto fields() const {
        return std::tie(kind, player, state, state_ticks, safety, focus, bomb_ticks, bomb_centre, bomb_held,
                        firing, skimming, reloading, weapon_set, shields);
    }
};

struct Shot {
    BulletId kind;
    std::uint8_t player = 0;
    bool fresh = true;  ///< The shot was fired in this tick.
    std::int32_t pierce = 0;
    Angle direction;
    std::uint8_t rebounds = 0;

    auto fields() const { return std::tie(kind, player, fresh, pierce, direction, rebounds); }
};

struct Bullet {
    Angle direction;
    BulletId kind;
    std::uint16_t born = 0;  ///< These are the low bits of the tick that fired it.
    bool grazed = false;
    bool head = false;  ///< The bullet is a laser's first segment.
    std::uint8_t rebounds = 0;

    auto fields() const { return std::tie(direction, kind, born, grazed, head, rebounds); }
};

struct Pickup {
    PickupId kind;
    Ticks age = 0;
    std::optional<std::uint8_t> owner;  ///< A shard flies to this player's ship.

    auto fields() const { return std::tie(kind, age, owner); }
};

/// A burning ship lays one link of its wake in each tick, along the path of its tail.
struct WakeLink {
    Vec2 from, to;
    std::uint8_t player = 0;
    Ticks age = 0;

    auto fields() const { return std::tie(from, to, player, age); }
};

/// Holds progress along a path.
struct PathState {
    PathId path;
    std::uint16_t leg = 0;
    Ticks leg_ticks = 0;
    Vec2 velocity;
    Angle heading = half_turn;
    Fixed speed;
    Vec2 via, target;  ///< A glide's points are measured from where it began.

    // These are derived from the other members.
    Ticks straight_until =
        0;        ///< While leg_ticks is below this, a tick only moves the monster by `velocity`.
    Vec2 swayed;  ///< The leg's sway has moved the monster this far.

    auto fields() const { return std::tie(path, leg, leg_ticks, velocity, heading, speed, via, target); }
};

/// A mount says how a part sits on its parent.
struct Mount {
    Key parent;  ///< A monster that is not a part has a default key.
    Vec2 offset;
    Angle turn;
    Angle orbit;
    std::uint8_t depth = 0;
    bool shields = false;
    bool below = false;
    std::optional<std::uint8_t> phase;  ///< If set, the part lasts only for this phase of its parent.
    Angle swing;
    Ticks swing_ticks = 1;

    auto fields() const {
        return std::tie(parent, offset, turn, orbit, depth, shields, below, phase, swing, swing_ticks);
    }
};

struct Monster {
    MonsterId kind;
    std::uint8_t phase = 0;
    bool mirrored = false;
    bool of_boss = false;  ///< The monster is a boss or mid-boss, or a part of one.
    bool holds_clock = false;
    bool buried = false;  ///< The monster lies still and harmless under soft rock.
    PickupId drop;
    Vec2 half_size;  ///< This is the size of the hitbox, and not of the sprite.
    std::int32_t health = 1;
    std::int32_t full_health = 1;  ///< The present phase began with this health.
    std::int32_t shields = 0;      ///< This many living parts protect the monster.
    Ticks age = 0;
    Ticks phase_ticks = 0;
    Ticks ticks_away = 0;  ///< The monster has been off the field for this long.
    Ticks last_hurt = -1;  ///< This was the monster's age when it last lost health.
    Angle turn;            ///< This is the sum of all the orbits that carry the monster.
    PathState path_state;
    Mount mount;

    auto fields() const {
        return std::tie(kind, phase, mirrored, of_boss, holds_clock, buried, drop, half_size, health,
                        full_health, shields, age, phase_ticks, ticks_away, last_hurt, turn, path_state,
                        mount);
    }
};

enum class GunActivity : std::uint8_t { waiting, warning, firing, spent };

/// Holds the state of one Gun of a living monster's present phase.
struct GunState {
    Key owner;
    std::uint8_t phase = 0;
    std::uint16_t index = 0;  ///< This indexes the phase's guns.
    GunActivity activity = GunActivity::waiting;
    Ticks reloading = 0;
    Ticks activity_ticks = 0;  ///< This counts from the start of the warning or the beam.
    std::int32_t firings = 0;
    Angle aim = half_turn;  ///< A barrel points this way.
    Vec2 drift;             ///< The pattern has moved itself this far from the gun.
    pattern::Script script;

    auto fields() const {
        return std::tie(owner, phase, index, activity, reloading, activity_ticks, firings, aim, drift,
                        script);
    }
};

/// Steers a bullet that its pattern has not finished with.
struct BulletScript {
    Key bullet;
    PatternId pattern;
    pattern::Script script;

    auto fields() const { return std::tie(bullet, pattern, script); }
};

/// Speeds up a bullet that a barrel fired.
struct BulletAcceleration {
    Key bullet;
    Fixed speed;  ///< The bullet's next move has this speed.
    bool rides_scroll = false;

    auto fields() const { return std::tie(bullet, speed, rides_scroll); }
};

}  // namespace starwake::sim
