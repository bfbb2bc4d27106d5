#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <variant>

#include <starwake/content/basics.hpp>
#include <starwake/math/angle.hpp>

namespace starwake {

inline constexpr std::size_t weapon_limit = 32;
inline constexpr std::int32_t trail_limit = 120;

enum class Trigger : std::uint8_t { always, focused, unfocused, bomb };

/// Names a set of weapons. It is a hash of the name, so it does not depend on what else was loaded.
enum class WeaponSet : std::uint64_t { none };

/// This is FNV-1a, with the lowest bit set so that it is never `none`.
constexpr WeaponSet weapon_set_named(std::string_view name) {
    std::uint64_t hash = 0xCBF29CE484222325U;
    for (const char letter : name) hash = (hash ^ static_cast<unsigned char>(letter)) * 0x100000001B3U;
    return static_cast<WeaponSet>(hash << 1U | 1U);
}

/// Fires one shot at a time.
struct ShotWeapon {
    BulletId shot;
    Ticks every_ticks = 4;
    bool release = false;  ///< It fires when the button is let go.
};

/// Runs a pattern, turned so that the pattern's down is the way that the weapon points.
struct PatternWeapon : ShotWeapon {
    PatternId pattern;
};

/// Reaches at once to the first rock or monster, for as long as it is fired.
struct BeamWeapon {
    Fixed width = 12;
    Fixed damage = 1;  ///< This is dealt each tick. Fractions add up over several.
    std::int32_t pierce = 0;
    Fixed dig;
    std::optional<Rgb> colour;
};

enum class DroneMoves : std::uint8_t { fixed, trail, hold };

/// Says how a muzzle moves apart from its ship.
struct DroneFlight {
    DroneMoves moves = DroneMoves::fixed;
    DroneMoves focus_moves = DroneMoves::fixed;
    std::int32_t trail = 12;
    Fixed cling;
    Fixed leash = 240;

    bool uses(DroneMoves way) const { return moves == way || focus_moves == way; }
    bool is_loose() const { return uses(DroneMoves::trail) || uses(DroneMoves::hold) || cling > 0; }
};

/// One of a ship's muzzles.
struct Weapon {
    std::variant<ShotWeapon, PatternWeapon, BeamWeapon> fires;
    Range<std::int32_t> power{1, 99};
    Trigger when = Trigger::always;
    WeaponSet set = WeaponSet::none;
    Ticks charge = 0;
    Vec2 offset;
    Vec2 focus_offset;
    Angle angle;
    Angle focus_angle;
    bool aim = false;
    bool mirrored = false;  ///< This is the twin of the weapon before it.
    std::string drone;
    Vec2 drone_size{16, 16};
    DroneFlight flight;

    /// Gives null for a beam.
    const ShotWeapon* shots() const {
        const ShotWeapon* single = std::get_if<ShotWeapon>(&fires);
        return single != nullptr ? single : std::get_if<PatternWeapon>(&fires);
    }
    const BeamWeapon* beam() const { return std::get_if<BeamWeapon>(&fires); }
    bool waits_for_release() const { return shots() != nullptr && shots()->release; }
    /// Says whether fire must be held before anything comes out.
    bool charges() const { return charge > 0 || waits_for_release(); }
};

}  // namespace starwake
