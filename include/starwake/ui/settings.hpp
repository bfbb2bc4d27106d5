#pragma once

#include <starwake/content/basics.hpp>
#include <starwake/input/controls.hpp>

#include <array>
#include <optional>
#include <string>
#include <vector>

namespace starwake::ui {

inline constexpr int slowest_game_speed = 50;
inline constexpr int least_dead_zone = 15, most_dead_zone = 60;
inline constexpr std::size_t initials_length = 3;

/// Everything that a player chooses and that is remembered. Amounts are in per cent.
struct Settings {
    bool fullscreen = false;
    bool vsync = true;
    int window_width = 0, window_height = 0;  ///< While both are 0, the size is chosen to suit the display.
    std::optional<std::pair<int, int>> window_position;  ///< There is none until the user moves the window.
    int rotation = 0;                                    ///< This counts quarter turns clockwise.
    int renderer = 0;  ///< It is 0 for automatic, 1 for the CPU and 2 for the GPU.

    int music = 70, effects = 80;
    std::string language;  ///< This is a code such as "zh_CN", or empty for the system's language.

    input::Bindings bindings = input::Bindings::defaults();
    int dead_zone = 20;
    int rumble = 70;
    bool mouse_flight = false;

    int game_speed = 100;
    bool auto_fire = false, auto_bomb = false, auto_burn = false;
    bool show_core = false;
    int background = 100, shake = 100, flashes = 100;
    bool high_contrast = false;

    std::array<std::string, 2> ships;  ///< An ID that is not on offer stands for the first that is.
    Difficulty difficulty = Difficulty::easy;
    int players = 1;
    std::string initials = "ACE";
    std::string online_name, relay;  ///< Either may be empty.
    std::vector<std::string> mods;   ///< These name folders among the player's mods, lowest first.

    friend bool operator==(const Settings&, const Settings&) = default;

    /// Auto-fire is no assist, since it does nothing that a held button does not.
    bool has_assists() const { return game_speed < 100 || auto_bomb || auto_burn; }
};

}  // namespace starwake::ui
