#pragma once
// The kinds of value that definitions share. The bounds are what keeps the simulation's numbers from
// overflowing.

#include <initializer_list>
#include <string>

#include <starwake/content/basics.hpp>
#include <starwake/math/angle.hpp>

#include "limits.hpp"
#include "toml/toml_table.hpp"

namespace starwake::load {

namespace bounds {
inline constexpr Bounds place{-2048, 2048};
inline constexpr Bounds distance{0, 2048};
inline constexpr Bounds size{1, 2048};
inline constexpr Bounds small_size{1, 512};
inline constexpr Bounds speed{0, speed_limit};
inline constexpr Bounds signed_speed{-speed_limit, speed_limit};
inline constexpr Bounds scroll_speed{0, speed_limit* ticks_per_second};
inline constexpr Bounds angle{-360, 360};
inline constexpr Bounds turning{-180, 180};
inline constexpr Bounds steering{0, 180};
inline constexpr Bounds fraction{0, 1};
inline constexpr Bounds seconds{0, 36'000};
inline constexpr Bounds ticks{0, 36'000 * ticks_per_second};
inline constexpr Bounds period_ticks{1, ticks.high};
inline constexpr Bounds health{1, 10'000'000};
inline constexpr Bounds damage{0, 1'000'000};
inline constexpr Bounds score{0, 1'000'000'000};
inline constexpr Bounds stock{0, 99};  ///< lives, bombs and levels of power
inline constexpr Bounds level{1, 99};
inline constexpr Bounds percent{0, 10'000};
}  // namespace bounds

/// From seconds, to the nearest tick. A time above zero is at least one tick.
std::optional<Ticks> time_of(const TomlValue& value);
Ticks read_time(const TomlTable& table, std::string_view key, Ticks fallback);
/// The same, but never less than one tick.
std::optional<Ticks> period_of(const TomlValue& value);
Ticks read_period(const TomlTable& table, std::string_view key, Ticks fallback);

/// From px a second to px a tick.
std::optional<Fixed> scroll_speed_of(const TomlValue& value);
Fixed read_scroll_speed(const TomlTable& table, std::string_view key, Fixed fallback);

std::optional<Angle> find_angle(const TomlTable& table, std::string_view key, Bounds range);
Angle read_angle(const TomlTable& table, std::string_view key, Bounds range);

/// From `[width, height]`, or one number for both.
Vec2 read_size(const TomlTable& table, std::string_view key, Vec2 fallback, Bounds range);
/// `inset`, which leaves at least 1 px of the size.
Vec2 read_inset(const TomlTable& table, Vec2 size);

std::optional<Rgb> colour_of(const TomlValue& value);
Rgb read_colour(const TomlTable& table, std::string_view key, Rgb fallback);

/// Words for the player to read.
std::optional<std::string> words_of(const TomlValue& value);
std::string read_words(const TomlTable& table, std::string_view key, std::string_view fallback = {});

/// `difficulties`
ByDifficulty<bool> read_presence(const TomlTable& table);

/// The items under a key, or its one value. Empty after reporting that there are more than `most`.
std::vector<TomlValue> read_list(const TomlTable& table, std::string_view key,
                                 std::size_t most = limits::list_items);
std::vector<TomlTable> read_tables(const TomlTable& table, std::string_view key,
                                   std::size_t most = limits::list_items);

/// Reports each of the keys that is present as `"key" reason`.
void refuse_keys(const TomlTable& table, std::initializer_list<std::string_view> keys,
                 std::string_view reason);

/// Reports the key if it is missing.
void require_key(const TomlTable& table, std::string_view key, std::string_view example);

/// The two values of `[a, b]`, or one value twice.
std::optional<std::array<TomlValue, 2>> find_pair(const TomlTable& table, std::string_view key);

// Below, `convert` takes a TomlValue and gives an optional T.

/// The two ends may come in either order.
template <typename T, typename Convert>
starwake::Range<T> read_ends(const TomlTable& table, std::string_view key, starwake::Range<T> fallback,
                             Convert convert) {
    const auto pair = find_pair(table, key);
    if (!pair) return fallback;
    return {convert((*pair)[0]).value_or(fallback.low), convert((*pair)[1]).value_or(fallback.high)};
}

/// One coordinate, or `[low, high]`.
std::optional<starwake::Range<Fixed>> find_span(const TomlTable& table, std::string_view key);

/// Easy and hard are like normal unless they are given.
template <typename T, typename Convert>
ByDifficulty<T> read_by_difficulty(const TomlTable& table, std::string_view key, ByDifficulty<T> fallback,
                                   Convert convert) {
    const std::optional<TomlValue> value = table.find(key);
    if (!value) return fallback;
    if (!value->is_table()) return ByDifficulty<T>{convert(*value).value_or(fallback[Difficulty::normal])};
    const TomlTable levels = *value->table();
    const auto level = [&](std::string_view name, T otherwise) {
        const std::optional<TomlValue> given = levels.find(name);
        return given ? convert(*given).value_or(otherwise) : otherwise;
    };
    const T normal = level("normal", fallback[Difficulty::normal]);
    return {level("easy", normal), normal, level("hard", normal)};
}

inline auto whole_within(Bounds range) {
    return [range](const TomlValue& value) { return value.integer(range); };
}

inline auto fixed_within(Bounds range) {
    return [range](const TomlValue& value) { return value.fixed(range); };
}

}  // namespace starwake::load
