#pragma once
// These say what a ship's weapons can do, and work the buttons that depend on the moment.

#include <starwake/sim/queries.hpp>

namespace starwake::bots {

/// Says whether a weapon that the ship has in use, with or without focus, digs soft rock.
bool digs(const sim::World& world, const Content& content, sim::Slot ship, bool focused);

inline bool can_dig(const sim::World& world, const Content& content, sim::Slot ship) {
    return digs(world, content, ship, false) || digs(world, content, ship, true);
}

/// Says whether focus brings in a weapon of its own.
bool has_focus_weapon(const ShipDef& ship);

/// Gives how fast the ship's fire flies, for leading a target.
Fixed shot_speed(const sim::World& world, const Content& content, sim::Slot ship, bool focused);

/// Says whether a dialogue or a scripted flight has the ship.
bool is_out_of_hand(const sim::World& world, int player);

inline sim::Input without_fire(sim::Input input) {
    constexpr auto fire = static_cast<std::uint16_t>(sim::Button::fire);
    input.buttons = static_cast<std::uint16_t>(input.buttons & ~fire);
    return input;
}

/// Gives the input to play for the one that is wanted. It lets go of fire for a tick when a charge is ready,
/// and leaves alone a ship that is out of hand.
sim::Input handled(const sim::World& world, const Content& content, int player, sim::Input wanted);

}  // namespace starwake::bots
