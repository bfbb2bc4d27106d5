#pragma once
// Holds what weapons and bullets need beyond their pools: drones, charges, beams, curved lasers and changes
// of kind.

#include <array>
#include <tuple>
#include <vector>

#include <starwake/content/weapon.hpp>
#include <starwake/pattern/script.hpp>
#include <starwake/sim/entities.hpp>
#include <starwake/sim/input.hpp>
#include <starwake/sim/key.hpp>

namespace starwake::sim {

/// No more curved lasers than this are alive at once.
inline constexpr std::size_t ribbon_limit = 4096;

enum class BeamState : std::uint8_t {
    off,
    open,     ///< It reaches the edge of the field.
    stopped,  ///< It ends at rock or a monster.
};

struct WeaponState {
    Vec2 muzzle;  ///< This is on the field.
    Vec2 motion;  ///< The muzzle moved this far in the last tick.
    Angle heading;
    Ticks held = 0;  ///< Fire has been held for this long, up to the weapon's charge.
    bool clinging = false;
    Vec2 perch;  ///< A clinging drone is here, or on its way.
    BeamState beam = BeamState::off;
    Vec2 beam_end;

    auto fields() const { return std::tie(muzzle, motion, heading, held, clinging, perch, beam, beam_end); }
};

/// Holds the running pattern of one of a ship's weapons.
struct WeaponScript {
    std::uint8_t weapon = 0;
    pattern::Script script;

    auto fields() const { return std::tie(weapon, script); }
};

/// Holds the state of one ship's weapons.
struct Armament {
    std::vector<WeaponState> weapons;  ///< There is one for each of the ship's.
    std::vector<WeaponScript> scripts;
    /// This ring holds where the ship has been. It is empty unless a drone trails.
    std::vector<Vec2> trail;
    std::uint32_t newest = 0;  ///< This indexes `trail`.
    Vec2 centre;               ///< The ship was here when its muzzles were last placed.

    auto fields() const { return std::tie(weapons, scripts, trail, newest, centre); }
};

/// A link outlives its bullet, so that those behind it still learn the way.
struct RibbonLink {
    Key bullet;
    Vec2 motion;

    auto fields() const { return std::tie(bullet, motion); }
};

/// Joins the bullets of one curved laser. Each repeats the move that the one before it made a tick earlier.
struct Ribbon {
    BulletId kind;
    Vec2 muzzle;
    std::int32_t to_come = 0;       ///< This many segments have yet to leave the muzzle.
    Vec2 onward;                    ///< Once the head is gone, the rest go on like this from where it was.
    std::vector<RibbonLink> links;  ///< The head is first.

    auto fields() const { return std::tie(kind, muzzle, to_come, onward, links); }
};

/// This bullet will change its kind.
struct BulletChange {
    Key bullet;
    Ticks wait = 0;

    auto fields() const { return std::tie(bullet, wait); }
};

struct Arms {
    std::array<Armament, player_limit> of_player;
    std::vector<BulletScript> shot_scripts;  ///< These keys name shots.
    std::vector<Ribbon> ribbons;
    std::vector<BulletChange> changes;

    auto fields() const { return std::tie(of_player, shot_scripts, ribbons, changes); }
};

}  // namespace starwake::sim
