#pragma once
// The units that several keys share. Their ranges keep the simulation's numbers from overflowing.

#include <starwake/content/basics.hpp>
#include <starwake/load/fields.hpp>

namespace starwake::load::units {

constexpr Unit between(double low, double high, std::string_view name = {}) {
    return {{low, high}, name};
}

inline constexpr Unit position = between(-2048, 2048, "px");
inline constexpr Unit distance = between(0, 2048, "px");
inline constexpr Unit size = between(1, 2048, "px");
inline constexpr Unit small_size = between(1, 512, "px");
inline constexpr Unit radius = between(0, small_size.range.high / 2, "px");
inline constexpr Unit speed = between(0, speed_limit, "px/tick");
inline constexpr Unit signed_speed = between(-speed_limit, speed_limit, "px/tick");
inline constexpr Unit scroll_speed = between(0, ticks_per_second* speed_limit, "px/s");
inline constexpr Unit degrees = between(-360, 360, "degrees");
inline constexpr Unit turning = between(-180, 180, "°/tick");
inline constexpr Unit steering = between(0, 180, "°/tick");
inline constexpr Unit fraction = between(0, 1);
inline constexpr Unit seconds = between(0, 36'000, "s");
inline constexpr Unit ticks = between(0, 36'000 * ticks_per_second, "ticks");
inline constexpr Unit period_ticks = between(1, ticks.range.high, "ticks");
inline constexpr Unit damage = between(0, 1'000'000);
inline constexpr Unit score = between(0, 1'000'000'000);
inline constexpr Unit stock = between(0, 99);
inline constexpr Unit level = between(1, 99);
inline constexpr Unit percent = between(0, 10'000, "%");

}  // namespace starwake::load::units
