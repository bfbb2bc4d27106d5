#pragma once

#include <array>
#include <cstdint>

namespace starwake::sim {

inline constexpr int player_limit = 2;

/// Replays store these values.
enum class Button : std::uint16_t {
    left = 1,
    right = 2,
    up = 4,
    down = 8,
    fire = 16,
    focus = 32,
    bomb = 64,
    start = 128,      ///< This joins the run, or continues it after the last life.
    auto_bomb = 256,  ///< With this assist, a hit sets off a bomb if there is one.
    ghost = 512,      ///< Hostile things pass through in this tick, as with Setup::invulnerable.
    burn = 1024,
    auto_burn = 2048,  ///< With this assist, a full meter is burnt at once.
    away = 4096,       ///< The player has dropped out of an online run. The ship waits as a wreck does.
};

/// An Input is what one player holds during one tick.
struct Input {
    std::uint16_t buttons = 0;
    /// The analogue stick runs from -127 to 127, and is used when no direction button is held.
    std::int8_t stick_x = 0, stick_y = 0;

    constexpr bool held(Button button) const { return (buttons & static_cast<std::uint16_t>(button)) != 0; }
    constexpr Input& hold(Button button) {
        buttons |= static_cast<std::uint16_t>(button);
        return *this;
    }
    friend constexpr bool operator==(Input, Input) = default;
};

using Inputs = std::array<Input, player_limit>;

}  // namespace starwake::sim
